//! What can be printed about a query.

use clap::ValueEnum;

use super::{Format, RowWriter, Value};
use crate::error::Result;
use crate::puzzle::{Board, Move, Notation};
use crate::solver::Solver;

/// A column of the output.
#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Field {
    /// The start
    Start,
    /// The goal
    Goal,
    /// The fewest moves, or -1
    Distance,
    /// The least shortest path
    Path,
    /// All best first moves
    Next,
    /// The number of shortest paths
    Count,
}

/// How answers are printed.
#[derive(Debug, Clone, Copy, Default)]
pub struct Printing {
    /// The form of each row.
    pub format: Format,
    /// How moves are written.
    pub notation: Notation,
}

/// As much about a query as some fields need.
#[derive(Debug, Default)]
pub(in crate::cli) struct Answer {
    pub(in crate::cli) distance: Option<u8>,
    path: Option<Vec<Move>>,
    next: Option<Vec<Move>>,
    count: u64,
}

impl Field {
    pub(in crate::cli) fn names(fields: &[Self]) -> impl Iterator<Item = String> {
        let values = fields.iter().filter_map(Self::to_possible_value);
        values.map(|value| value.get_name().to_owned())
    }

    pub(in crate::cli) fn needs_paths(self) -> bool {
        matches!(self, Self::Path | Self::Next | Self::Count)
    }
}

impl Answer {
    pub(in crate::cli) fn find(
        solver: &Solver,
        start: &Board,
        goal: &Board,
        fields: &[Field],
    ) -> Result<Self> {
        if !fields.iter().any(|field| field.needs_paths()) {
            return Ok(Self::of_distance(solver.distance(start, goal)?));
        }
        let Some(solutions) = solver.solve(start, goal)? else {
            return Ok(Self::default());
        };
        let wants = |field| fields.contains(&field);
        Ok(Self {
            distance: Some(solutions.distance()),
            path: wants(Field::Path).then(|| solutions.path()).transpose()?,
            next: wants(Field::Next)
                .then(|| solutions.best_moves())
                .transpose()?,
            count: if wants(Field::Count) {
                solutions.count()?
            } else {
                0
            },
        })
    }

    pub(in crate::cli) fn of_distance(distance: Option<u8>) -> Self {
        Self {
            distance,
            ..Self::default()
        }
    }

    /// Writes the fields, and ends the row.
    pub(in crate::cli) fn write(
        &self,
        writer: &mut RowWriter,
        out: &mut Vec<u8>,
        [start, goal]: [&Board; 2],
        fields: &[Field],
    ) {
        for field in fields {
            let value = match field {
                Field::Start => Value::Board(start),
                Field::Goal => Value::Board(goal),
                Field::Distance => Value::distance(self.distance),
                Field::Path => Value::Path(start, self.path.as_deref()),
                Field::Next => Value::Choices(start, self.next.as_deref()),
                Field::Count => Value::Number(self.count as i64),
            };
            writer.value(out, value);
        }
        writer.end(out);
    }
}

impl Value<'_> {
    pub(in crate::cli) fn distance(distance: Option<u8>) -> Self {
        Self::Number(distance.map_or(-1, i64::from))
    }
}
