//! Open pattern tables.

use std::path::{Path, PathBuf};

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyBytes;
use tilebase::{Metric, Source, TableKind};

use crate::error::Result;
use crate::interrupt::interruptibly;
use crate::reading::{Sides, sides_of};
use crate::solver::Solver;

/// Open pattern tables, which Python treats as it does a [`Table`](crate::table::Table).
#[pyclass(frozen, module = "tilebase._native")]
pub(crate) struct Patterns(pub(crate) tilebase::Patterns);

#[pymethods]
impl Patterns {
    #[staticmethod]
    fn builtin() -> Self {
        Self(tilebase::Patterns::builtin())
    }

    #[staticmethod]
    fn open(py: Python<'_>, path: PathBuf) -> Result<Self> {
        Ok(Self(py.detach(|| tilebase::Patterns::open(path))?))
    }

    #[staticmethod]
    fn from_bytes(py: Python<'_>, data: PyBackedBytes) -> Result<Self> {
        Ok(Self(py.detach(|| tilebase::Patterns::from_bytes(data))?))
    }

    fn to_bytes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        PyBytes::new_with(py, self.0.size(), |bytes| Ok(self.0.write_to(bytes)?))
    }

    fn save(&self, py: Python<'_>, path: PathBuf) -> Result<()> {
        Ok(py.detach(|| self.0.save(path))?)
    }

    fn verify(&self, py: Python<'_>, threads: usize) -> Result<()> {
        let source = Source::Patterns(self.0.clone());
        interruptibly(py, |caller| Ok(source.verify(threads, &caller.cancel)?))
    }

    fn solver(&self, metric: &str) -> Result<Solver> {
        Solver::of(Source::Patterns(self.0.clone()), metric)
    }

    #[getter]
    fn small(&self) -> bool {
        self.0.kind() == TableKind::SmallPatterns
    }

    #[getter]
    fn metric(&self) -> String {
        Metric::Single.to_string()
    }

    #[getter]
    fn shape(&self) -> Sides {
        sides_of(self.0.shape())
    }

    #[getter]
    fn path(&self) -> Option<&Path> {
        self.0.path()
    }

    #[getter]
    fn size(&self) -> usize {
        self.0.size()
    }

    #[getter]
    fn checksum(&self) -> u32 {
        self.0.checksum()
    }
}
