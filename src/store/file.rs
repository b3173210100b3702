//! What tables of every kind have in common.

use std::path::{Path, PathBuf};

use super::mapping;
use crate::cancel::Cancel;
use crate::error::{Error, Result};
use crate::format::{Defect, FormatError, HEADER_LEN, Recipe};
use crate::puzzle::{Metric, Shape};

pub(crate) type Bytes = Box<dyn AsRef<[u8]> + Send + Sync>;

/// The bytes of a table file, and where they came from.
pub(crate) struct TableFile {
    bytes: Bytes,
    path: Option<PathBuf>,
}

impl TableFile {
    pub(crate) fn open(path: &Path) -> Result<Self> {
        Ok(Self {
            bytes: Box::new(mapping::map_file(path).map_err(Error::io(path))?),
            path: Some(path.to_owned()),
        })
    }

    pub(crate) fn in_memory(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Self {
        Self {
            bytes: Box::new(bytes),
            path: None,
        }
    }

    #[inline]
    pub(crate) fn bytes(&self) -> &[u8] {
        (*self.bytes).as_ref()
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub(crate) fn save(&self, path: &Path, cancel: &Cancel) -> Result<()> {
        let (header, body) = self.bytes().split_at(HEADER_LEN);
        super::save(path, header, body, cancel)
    }

    /// The header that `read` finds, or its complaint with the file's name.
    pub(crate) fn header<H>(&self, read: fn(&[u8]) -> Result<H, FormatError>) -> Result<H> {
        read(self.bytes()).map_err(|cause| Error::format(self.path(), cause))
    }

    /// The error for a file that was made from `recipe`.
    #[cold]
    pub(crate) fn damaged(&self, recipe: Recipe, defect: Defect) -> Error {
        Error::format(self.path(), defect.in_table(recipe))
    }
}

/// A file that has been opened as one kind of table.
pub(crate) trait Stored: Sized {
    /// The table of this kind that is part of the library, and the way to get it.
    const BUILT_IN: (Recipe, fn() -> Self);

    /// Makes the checks that are due on opening.
    fn read(file: TableFile) -> Result<Self>;

    fn file(&self) -> &TableFile;

    /// What the file's header says that it holds.
    fn recipe(&self) -> Recipe;

    /// The shape as the user knows it, which may be the file's transposed.
    fn orientation(&self) -> Shape {
        self.recipe().shape
    }

    #[inline]
    fn check_shape(&self, query: Shape) -> Result<()> {
        let table = self.orientation();
        if query == table || query == table.transposed() {
            return Ok(());
        }
        let path = self.file().path.clone();
        Err(Error::WrongShape { path, table, query })
    }

    fn check_metric(&self, query: Metric) -> Result<()> {
        let table = self.recipe().metric;
        if query == table {
            return Ok(());
        }
        let path = self.file().path.clone();
        Err(Error::WrongMetric { path, table, query })
    }

    fn damaged(&self, defect: Defect) -> Error {
        self.file().damaged(self.recipe(), defect)
    }
}
