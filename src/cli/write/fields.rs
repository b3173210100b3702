//! What can be printed about a query.

use clap::ValueEnum;

use super::Value;
use crate::puzzle::{Board, Move};
use crate::solver::Approximation;

/// A column of the output.
#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Field {
    /// The start
    Start,
    /// The goal
    Goal,
    /// The fewest moves, or -1
    Distance,
    /// A number of moves that no path is shorter than, or -1; without --approximate it takes no search
    Lower,
    /// With --approximate, the length of the path, or -1
    Upper,
    /// The lexicographically first shortest path, or with --approximate a short one
    Path,
    /// All best first moves
    Next,
    /// The number of shortest paths
    Count,
}

/// What the solver may be asked about a query, beyond its distance.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Path,
    BestMoves,
    Count,
}

/// As much about a query as some fields need.
#[derive(Debug, Default)]
pub struct Answer {
    pub distance: Option<u8>,
    /// Some bound, whichever fields are wanted, unless there is no path.
    pub lower: Option<u32>,
    pub path: Option<Vec<Move>>,
    pub next: Option<Vec<Move>>,
    pub count: u64,
}

impl Field {
    pub fn names(fields: &[Self]) -> impl Iterator<Item = String> {
        let values = fields.iter().filter_map(Self::to_possible_value);
        values.map(|value| value.get_name().to_owned())
    }

    pub fn has_exact_value(self) -> bool {
        self != Self::Upper
    }

    pub fn has_approximate_value(self) -> bool {
        !matches!(self, Self::Distance | Self::Next | Self::Count)
    }

    /// Its value in an approximate answer, given [its board](Field::board).
    pub fn approximate_value<'a>(
        self,
        found: Option<&'a Approximation>,
        board: &'a Board,
    ) -> Value<'a> {
        match self {
            Self::Start | Self::Goal => Value::Board(board),
            Self::Lower => Value::distance(found.map(|found| found.lower)),
            Self::Upper => Value::distance(found.map(|found| found.upper)),
            Self::Path => Value::Path(board, found.map(|found| &found.path[..])),
            Self::Distance | Self::Next | Self::Count => unreachable!("it is refused as an option"),
        }
    }

    /// The question that this field answers, unless the query and its distance say it all.
    pub fn question(self) -> Option<Question> {
        match self {
            Self::Start | Self::Goal | Self::Distance | Self::Lower | Self::Upper => None,
            Self::Path => Some(Question::Path),
            Self::Next => Some(Question::BestMoves),
            Self::Count => Some(Question::Count),
        }
    }

    pub fn questions(fields: &[Self]) -> impl Iterator<Item = Question> {
        fields.iter().filter_map(|field| field.question())
    }

    /// The one of a query's boards that this field shows, or whose moves it spells.
    pub fn board<T>(self, start: T, goal: T) -> T {
        if self == Self::Goal { goal } else { start }
    }
}

impl Answer {
    /// The value of `field`, given [its board](Field::board) in the query that this answers.
    pub fn value<'a>(&'a self, field: Field, board: &'a Board) -> Value<'a> {
        match field {
            Field::Start | Field::Goal => Value::Board(board),
            Field::Distance | Field::Upper => Value::distance(self.distance),
            Field::Lower => Value::distance(self.lower),
            Field::Path => Value::Path(board, self.path.as_deref()),
            Field::Next => Value::Choices(board, self.next.as_deref()),
            Field::Count => Value::Number(self.count as i64),
        }
    }
}

impl From<Option<u8>> for Answer {
    fn from(distance: Option<u8>) -> Self {
        Self {
            distance,
            lower: distance.map(u32::from),
            ..Self::default()
        }
    }
}
