//! An open table of any kind.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyBytes;
use tilebase::{Patterns, Source, TableKind};

use crate::error::Result;
use crate::interrupt::interruptibly;
use crate::reading::{Query, Sides, shape_of, sides_of};
use crate::solver::Solver;

/// An open table. Python closes it by dropping it, so a query in flight keeps it alive.
#[pyclass(frozen, module = "tilebase._native")]
pub(crate) struct Table(pub(crate) Opened);

pub(crate) enum Opened {
    Complete(tilebase::Table),
    Patterns(Patterns),
}

/// Calls a method that both kinds have.
macro_rules! ask {
    ($table:ident.$($call:tt)+) => {
        match &$table.0 {
            Opened::Complete(table) => table.$($call)+,
            Opened::Patterns(patterns) => patterns.$($call)+,
        }
    };
}

#[pymethods]
impl Table {
    #[staticmethod]
    fn builtin(holds_patterns: bool) -> Self {
        Self(match holds_patterns {
            true => Opened::Patterns(Patterns::builtin()),
            false => Opened::Complete(tilebase::Table::builtin()),
        })
    }

    #[staticmethod]
    fn open(py: Python<'_>, path: PathBuf, holds_patterns: bool) -> Result<Self> {
        Ok(Self(py.detach(|| Opened::at(&path, holds_patterns))?))
    }

    #[staticmethod]
    fn from_bytes(py: Python<'_>, data: PyBackedBytes, holds_patterns: bool) -> Result<Self> {
        Ok(Self(py.detach(|| match holds_patterns {
            true => Patterns::from_bytes(data).map(Opened::Patterns),
            false => tilebase::Table::from_bytes(data).map(Opened::Complete),
        })?))
    }

    /// The complete table that `solver` has or finds for `shape`.
    #[staticmethod]
    fn of(py: Python<'_>, solver: &Solver, shape: Sides) -> Result<Self> {
        let shape = shape_of(shape)?;
        let table = solver.look_up(py, shape, |solver| solver.complete_table(shape))?;
        Ok(Self(Opened::Complete(table)))
    }

    fn with_shape(&self, shape: Sides) -> Result<Self> {
        let table = self.complete()?.with_shape(shape_of(shape)?)?;
        Ok(Self(Opened::Complete(table)))
    }

    fn to_bytes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        PyBytes::new_with(py, self.size(), |bytes| Ok(ask!(self.write_to(bytes))?))
    }

    fn save(&self, py: Python<'_>, path: PathBuf) -> Result<()> {
        Ok(py.detach(|| ask!(self.save(path)))?)
    }

    fn verify(&self, py: Python<'_>, threads: usize) -> Result<()> {
        let source = self.source();
        interruptibly(py, |cancel| Ok(source.verify(threads, cancel)?))
    }

    fn solver(&self, metric: &str) -> Result<Solver> {
        Solver::of(self.source(), metric)
    }

    #[getter]
    fn shape(&self) -> Sides {
        sides_of(ask!(self.shape()))
    }

    #[getter]
    fn metric(&self) -> String {
        ask!(self.metric()).to_string()
    }

    #[getter]
    fn path(&self) -> Option<&OsStr> {
        ask!(self.path()).map(Path::as_os_str)
    }

    #[getter]
    fn size(&self) -> usize {
        ask!(self.size())
    }

    #[getter]
    fn checksum(&self) -> u32 {
        ask!(self.checksum())
    }

    #[getter]
    fn small(&self) -> bool {
        matches!(&self.0, Opened::Patterns(it) if it.kind() == TableKind::SmallPatterns)
    }

    #[getter]
    fn diameter(&self) -> PyResult<u8> {
        Ok(self.complete()?.diameter())
    }

    fn counts(&self, query: &Query) -> Result<&[u64]> {
        Ok(self.complete()?.counts(&query.goal)?)
    }
}

impl Table {
    fn source(&self) -> Source {
        match &self.0 {
            Opened::Complete(table) => Source::Table(table.clone()),
            Opened::Patterns(patterns) => Source::Patterns(patterns.clone()),
        }
    }

    fn complete(&self) -> PyResult<&tilebase::Table> {
        match &self.0 {
            Opened::Complete(table) => Ok(table),
            Opened::Patterns(_) => Err(PyTypeError::new_err("this needs a complete table")),
        }
    }
}

impl Opened {
    pub(crate) fn at(path: &Path, holds_patterns: bool) -> tilebase::Result<Self> {
        match holds_patterns {
            true => Patterns::open(path).map(Self::Patterns),
            false => tilebase::Table::open(path).map(Self::Complete),
        }
    }
}
