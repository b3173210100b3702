use std::fmt;
use std::str::FromStr;

use super::error::Cause;
use super::{BoardError, Excerpt};

/// What counts as one move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[non_exhaustive]
pub enum Metric {
    /// Sliding one tile.
    #[default]
    Single,
    /// Sliding any number of tiles of one row or column.
    Multi,
}

impl Metric {
    /// Whether sliding `tiles` tiles at once is a move.
    pub(crate) fn allows(self, tiles: usize) -> bool {
        tiles == 1 || (tiles > 1 && self == Self::Multi)
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Single => "single",
            Self::Multi => "multi",
        })
    }
}

impl FromStr for Metric {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        match text.to_ascii_lowercase().as_str() {
            "single" => Ok(Self::Single),
            "multi" => Ok(Self::Multi),
            _ => Err(BoardError::from(Cause::UnknownName {
                found: Excerpt::of(text),
                setting: "metric",
                choices: "single or multi",
            })),
        }
    }
}
