//! Where answers come from.

use std::path::Path;

use crate::cancel::Cancel;
use crate::error::Result;
use crate::format::{KindCode, Recipe};
use crate::patterns::Patterns;
use crate::puzzle::{MAX_TABLE_CELLS, Metric, Shape};
use crate::search::Search;
use crate::store::{Stored, TableFile};
use crate::supply::{self, Finder};
use crate::table::Table;

/// What answers the queries of one shape. Every source gives the same answers.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Source {
    /// A lookup in a complete table.
    Table(Table),
    /// A search that pattern tables guide.
    Patterns(Patterns),
    /// A search that uses no table.
    Search(Search),
    /// A search that a formula guides, for any shape and metric. It has a fixed budget of work,
    /// unless a [time limit](crate::Solver::time_limit) replaces that, so it answers only for
    /// boards near their goal. The others are [`Error::TooFar`](crate::Error::TooFar).
    Formula,
}

impl Source {
    /// Opens a table file of any kind.
    ///
    /// # Errors
    ///
    /// Those of [`Table::open`] and [`Patterns::open`].
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let file = TableFile::open(path.as_ref())?;
        match KindCode::of(file.bytes()) {
            None | Some(KindCode::Complete) => Table::read(file).map(Self::Table),
            Some(_) => Patterns::read(file).map(Self::Patterns),
        }
    }

    /// The shape of the source's table, if it has one. It serves the transposed shape too.
    pub fn shape(&self) -> Option<Shape> {
        match self {
            Self::Table(table) => Some(table.shape()),
            Self::Patterns(patterns) => Some(patterns.shape()),
            Self::Search(_) | Self::Formula => None,
        }
    }

    /// Proves every byte of the source's table, as [`Table::verify`] does. A search has none.
    ///
    /// # Errors
    ///
    /// [`Error::Format`](crate::Error::Format) if any byte is wrong, or [`Error::Cancelled`](crate::Error::Cancelled).
    pub fn verify(&self, threads: usize, cancel: &Cancel) -> Result<()> {
        match self {
            Self::Table(table) => table.verify_or_cancel(threads, cancel),
            Self::Patterns(patterns) => patterns.verify_or_cancel(threads, cancel),
            Self::Search(_) | Self::Formula => Ok(()),
        }
    }

    /// Whether [`Source::find`] would look for a complete table.
    pub(super) fn is_complete_for(shape: Shape, metric: Metric) -> bool {
        shape.cells() <= MAX_TABLE_CELLS
            && (metric != Metric::Single || Table::is_at_hand(shape, metric))
    }

    /// The best source at hand for a small shape, which may have to be made.
    pub(super) fn find(finder: &Finder<'_>) -> Result<Self> {
        if Self::is_complete_for(finder.shape, finder.metric) {
            return finder.table().map(Self::Table);
        }
        match Recipe::has_patterns(finder.shape, finder.metric) {
            true => finder.patterns().map(Self::Patterns),
            false => Ok(Self::Formula),
        }
    }

    /// Whether [`Source::find`] has a table for `shape` that takes no more than a moment.
    pub(super) fn is_at_hand(shape: Shape, metric: Metric) -> bool {
        let is_found =
            |is_large| supply::is_at_hand::<Patterns>(Recipe::patterns(shape, metric, is_large));
        (shape.cells() <= MAX_TABLE_CELLS && Table::is_at_hand(shape, metric))
            || (Recipe::has_patterns(shape, metric) && (is_found(false) || is_found(true)))
    }

    pub(super) fn check_shape(&self, shape: Shape) -> Result<()> {
        match self {
            Self::Table(table) => table.check_shape(shape),
            Self::Patterns(patterns) => patterns.check_shape(shape),
            Self::Search(_) | Self::Formula => Ok(()),
        }
    }

    pub(super) fn check_metric(&self, query: Metric) -> Result<()> {
        match self {
            Self::Table(table) => table.check_metric(query),
            Self::Patterns(patterns) => patterns.check_metric(query),
            Self::Search(_) | Self::Formula => Ok(()),
        }
    }
}
