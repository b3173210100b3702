//! Finding a table without being told where it is.

use super::{Generator, Table, indexer_for};
use crate::error::{Error, Result, megabytes};
use crate::puzzle::{Metric, Shape};
use crate::store::folder::{file_name, location};

/// Tables for up to this many cells take a fraction of a second, so they are made when needed.
const MADE_ON_DEMAND: usize = 10;

impl Table {
    /// The table for `shape` and `metric`: from the table folder, else built in, else made now.
    ///
    /// The folder is `TILEBASE_DIR`, or else `tilebase` in the platform's cache folder. A table for
    /// 12 cells is never made here; see [`Generator::install`].
    pub fn find(shape: Shape, metric: Metric) -> Result<Self> {
        let path = location().map(|folder| folder.join(file_name(shape, metric)));
        if let Some(path) = path.filter(|path| path.exists()) {
            let table = Self::open(path)?;
            table.check_metric(metric)?;
            table.with_shape(shape)
        } else if (shape, metric) == (Shape::THREE_BY_THREE, Metric::Single) {
            Ok(Self::builtin())
        } else if shape.cells() <= MADE_ON_DEMAND {
            Generator::new(shape).metric(metric).run()
        } else {
            Err(Error::MissingTable {
                shape,
                metric,
                megabytes: megabytes(indexer_for(shape)?.data_len()),
            })
        }
    }
}
