//! Where answers come from.

use std::path::Path;

use crate::cancel::Cancel;
use crate::error::{Error, Result};
use crate::puzzle::{MAX_TABLE_CELLS, Metric, Shape};
use crate::search::Search;
use crate::table::Table;

/// What answers the queries of one shape. Every source gives the same answers.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Source {
    /// A lookup in a complete table.
    Table(Table),
    /// A search that uses no table.
    Search(Search),
}

impl Source {
    /// Opens a table file of any kind.
    ///
    /// # Errors
    ///
    /// Those of [`Table::open`].
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Table::open(path).map(Self::Table)
    }

    /// The shape of the source's table, if it has one. It serves the transposed shape too.
    pub fn shape(&self) -> Option<Shape> {
        match self {
            Self::Table(table) => Some(table.shape()),
            Self::Search(_) => None,
        }
    }

    /// Proves every byte of the source's table, as [`Table::verify`] does. A search has none.
    ///
    /// # Errors
    ///
    /// [`Error::Format`] if any byte is wrong, or [`Error::Cancelled`].
    pub fn verify(&self, threads: usize, cancel: &Cancel) -> Result<()> {
        match self {
            Self::Table(table) => table.verify_or_cancel(threads, cancel),
            Self::Search(_) => Ok(()),
        }
    }

    /// The best source at hand, which may have to be made.
    pub(super) fn find(
        shape: Shape,
        metric: Metric,
        threads: usize,
        cancel: &Cancel,
    ) -> Result<Self> {
        if shape.cells() > MAX_TABLE_CELLS {
            return Err(Error::NoSource { shape, metric });
        }
        Table::find_or_make(shape, metric, threads, cancel).map(Self::Table)
    }

    pub(super) fn check_shape(&self, shape: Shape) -> Result<()> {
        match self {
            Self::Table(table) => table.check_shape(shape),
            Self::Search(_) => Ok(()),
        }
    }

    pub(super) fn check_metric(&self, query: Metric) -> Result<()> {
        match self {
            Self::Table(table) => table.check_metric(query),
            Self::Search(_) => Ok(()),
        }
    }
}
