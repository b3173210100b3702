//! What can be printed about a query.

use clap::ValueEnum;

use super::Value;
use crate::puzzle::{Board, Move};

/// A column of the output.
#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Field {
    /// The start
    Start,
    /// The goal
    Goal,
    /// The fewest moves, or -1
    Distance,
    /// The lexicographically first shortest path
    Path,
    /// All best first moves
    Next,
    /// The number of shortest paths
    Count,
}

/// As much about a query as some fields need.
#[derive(Debug, Default)]
pub struct Answer {
    pub distance: Option<u8>,
    pub path: Option<Vec<Move>>,
    pub next: Option<Vec<Move>>,
    pub count: u64,
}

impl Field {
    pub fn names(fields: &[Self]) -> impl Iterator<Item = String> {
        let values = fields.iter().filter_map(Self::to_possible_value);
        values.map(|value| value.get_name().to_owned())
    }

    pub fn needs_paths(self) -> bool {
        matches!(self, Self::Path | Self::Next | Self::Count)
    }
}

impl Answer {
    /// The value of `field`, for the query that this answers.
    pub fn value<'a>(&'a self, field: Field, start: &'a Board, goal: &'a Board) -> Value<'a> {
        match field {
            Field::Start => Value::Board(start),
            Field::Goal => Value::Board(goal),
            Field::Distance => Value::distance(self.distance),
            Field::Path => Value::Path(start, self.path.as_deref()),
            Field::Next => Value::Choices(start, self.next.as_deref()),
            Field::Count => Value::Number(self.count as i64),
        }
    }
}

impl From<Option<u8>> for Answer {
    fn from(distance: Option<u8>) -> Self {
        Self {
            distance,
            ..Self::default()
        }
    }
}
