//! An open complete table.

use std::path::{Path, PathBuf};

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyBytes;
use tilebase::Source;

use crate::error::Result;
use crate::interrupt::interruptibly;
use crate::reading::{Query, Sides, shape_of, sides_of};
use crate::solver::Solver;

/// An open table. Python closes it by dropping it, so a query in flight keeps it alive.
#[pyclass(frozen, module = "tilebase._native")]
pub(crate) struct Table(pub(crate) tilebase::Table);

#[pymethods]
impl Table {
    #[staticmethod]
    fn builtin() -> Self {
        Self(tilebase::Table::builtin())
    }

    #[staticmethod]
    fn open(py: Python<'_>, path: PathBuf) -> Result<Self> {
        Ok(Self(py.detach(|| tilebase::Table::open(path))?))
    }

    #[staticmethod]
    fn from_bytes(py: Python<'_>, data: PyBackedBytes) -> Result<Self> {
        Ok(Self(py.detach(|| tilebase::Table::from_bytes(data))?))
    }

    /// The complete table that `solver` has or finds for `shape`.
    #[staticmethod]
    fn of(py: Python<'_>, solver: &Solver, shape: Sides) -> Result<Self> {
        let shape = shape_of(shape)?;
        solver.ask(py, shape, |solver| solver.complete_table(shape).map(Self))
    }

    fn with_shape(&self, shape: Sides) -> Result<Self> {
        Ok(Self(self.0.with_shape(shape_of(shape)?)?))
    }

    fn to_bytes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyBytes>> {
        PyBytes::new_with(py, self.0.size(), |bytes| Ok(self.0.write_to(bytes)?))
    }

    fn save(&self, py: Python<'_>, path: PathBuf) -> Result<()> {
        Ok(py.detach(|| self.0.save(path))?)
    }

    fn verify(&self, py: Python<'_>, threads: usize) -> Result<()> {
        let source = Source::Table(self.0.clone());
        interruptibly(py, |caller| Ok(source.verify(threads, &caller.cancel)?))
    }

    fn solver(&self, metric: &str) -> Result<Solver> {
        Solver::of(Source::Table(self.0.clone()), metric)
    }

    #[getter]
    fn shape(&self) -> Sides {
        sides_of(self.0.shape())
    }

    #[getter]
    fn metric(&self) -> String {
        self.0.metric().to_string()
    }

    #[getter]
    fn diameter(&self) -> u8 {
        self.0.diameter()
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

    fn counts(&self, query: &Query) -> Result<&[u64]> {
        Ok(self.0.counts(&query.goal)?)
    }
}
