//! The kinds of table, and what tells one table from another.

use std::fmt;

use crate::index::rail::Square;
use crate::puzzle::{Metric, Shape};

/// What a table file holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TableKind {
    /// The distance between every two boards.
    Complete,
    /// Lower bounds for a search, in a few megabytes.
    SmallPatterns,
    /// Closer lower bounds, for a faster search.
    LargePatterns,
}

impl fmt::Display for TableKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Complete => "complete table",
            Self::SmallPatterns => "small pattern tables",
            Self::LargePatterns => "large pattern tables",
        })
    }
}

/// All that it takes to make one particular table file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Recipe {
    /// The shape of the boards.
    pub shape: Shape,
    /// What counts as one move.
    pub metric: Metric,
    /// What the file holds.
    pub kind: TableKind,
}

impl Recipe {
    pub(crate) const fn complete(shape: Shape, metric: Metric) -> Self {
        let kind = TableKind::Complete;
        Self {
            shape,
            metric,
            kind,
        }
    }

    /// Whether pattern tables can be made.
    pub(crate) fn has_patterns(shape: Shape, metric: Metric) -> bool {
        match metric {
            Metric::Single => shape.is_small(),
            Metric::Multi => Square::new(shape).is_some(),
        }
    }

    pub(crate) const fn patterns(shape: Shape, metric: Metric, is_large: bool) -> Self {
        Self {
            shape,
            metric,
            kind: match is_large {
                true => TableKind::LargePatterns,
                false => TableKind::SmallPatterns,
            },
        }
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            shape,
            metric,
            kind,
        } = self;
        match metric {
            Metric::Single => write!(f, "{shape} {kind}"),
            _ => write!(f, "{shape} {metric}-tile {kind}"),
        }
    }
}
