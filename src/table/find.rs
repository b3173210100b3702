//! Finding a table without being told where it is.

use super::{Generator, Table, indexer_for};
use crate::cancel::Cancel;
use crate::error::{Error, Result, megabytes};
use crate::format::{Defect, Recipe};
use crate::puzzle::{Metric, Shape};
use crate::store::folder;

/// A program that must be small is built with this flag, and the linker then drops those tables.
pub(crate) const FINDS_BUILT_IN: bool = !cfg!(tilebase_no_builtin);

impl Table {
    /// Tables for up to this many cells take a fraction of a second, so they are made when needed.
    pub(crate) const MADE_ON_DEMAND: usize = 10;

    /// The table for `shape` and `metric`: from the table folder, else built in, else made now.
    ///
    /// The folder is `TILEBASE_DIR`, or else `tilebase` in the platform's cache folder. A table for
    /// 12 cells is never made here; see [`Generator::install`].
    ///
    /// # Errors
    ///
    /// The shape has more than 12 cells, its 12-cell table is not installed or the folder cannot be
    /// read, or the file in the folder cannot be [opened](Table::open).
    pub fn find(shape: Shape, metric: Metric) -> Result<Self> {
        Self::find_or_make(shape, metric, 0, &Cancel::new())
    }

    pub(crate) fn find_or_make(
        shape: Shape,
        metric: Metric,
        threads: usize,
        cancel: &Cancel,
    ) -> Result<Self> {
        if let Some(table) = Self::installed(shape, metric)? {
            Ok(table)
        } else if FINDS_BUILT_IN && (shape, metric) == (Shape::THREE_BY_THREE, Metric::Single) {
            Ok(Self::builtin())
        } else if shape.cells() <= Self::MADE_ON_DEMAND {
            let generator = Generator::new(shape).metric(metric);
            generator.threads(threads).cancel(cancel.clone()).run()
        } else {
            Err(Error::MissingTable {
                shape,
                metric,
                megabytes: megabytes(indexer_for(shape)?.data_len()),
            })
        }
    }

    /// Whether there is a table to open or make. An unreadable folder has none to offer.
    pub(crate) fn is_at_hand(shape: Shape, metric: Metric) -> bool {
        shape.cells() <= Self::MADE_ON_DEMAND
            || matches!(folder::find(Recipe::complete(shape, metric)), Ok(Some(_)))
    }

    /// The table in the table folder, if there is one.
    pub(crate) fn installed(shape: Shape, metric: Metric) -> Result<Option<Self>> {
        let recipe = Recipe::complete(shape, metric);
        let open = |path| {
            let table = Self::open(path)?;
            table
                .check_metric(metric)
                .and_then(|()| table.with_shape(shape))
                .map_err(|_| table.damaged(Defect::Misnamed))
        };
        let path = match folder::find(recipe) {
            // A service account often cannot read the home folder that it was left with.
            Err(_) if shape.cells() <= Self::MADE_ON_DEMAND => None,
            found => found?,
        };
        (path.map(open).transpose()).map_err(|error| error.expecting(recipe))
    }
}
