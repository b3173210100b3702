//! An open table, and every query on it.

use std::path::{Path, PathBuf};

use numpy::{PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyBytes;
use tilebase::{Distances, Move, Notation, Solutions, Solver};

use crate::error::Result;
use crate::puzzles::{Arrays, gather};
use crate::reading::{Query, Sides, setting, shape_of, sides_of};
use crate::signed;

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
    fn find(py: Python<'_>, shape: Sides, metric: &str) -> Result<Self> {
        let (shape, metric) = (shape_of(shape)?, setting(metric)?);
        Ok(Self(py.detach(|| tilebase::Table::find(shape, metric))?))
    }

    #[staticmethod]
    fn open(py: Python<'_>, path: PathBuf) -> Result<Self> {
        Ok(Self(py.detach(|| tilebase::Table::open(path))?))
    }

    #[staticmethod]
    fn from_bytes(py: Python<'_>, data: PyBackedBytes) -> Result<Self> {
        Ok(Self(py.detach(|| tilebase::Table::from_bytes(data))?))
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
        Ok(py.detach(|| self.0.verify(threads))?)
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

    fn distance(&self, query: &Query) -> Result<i8> {
        Ok(signed(self.0.distance(&query.start, &query.goal)?))
    }

    fn distances(
        &self,
        py: Python<'_>,
        shape: Sides,
        starts: PyReadonlyArray1<'_, u8>,
        goals: PyReadonlyArray1<'_, u8>,
        mut answers: PyReadwriteArray1<'_, u8>,
        threads: usize,
    ) -> Result<()> {
        let table = self.0.with_shape(shape_of(shape)?)?;
        let batch = table.batch().threads(threads);
        let starts = starts.as_slice().map_err(PyErr::from)?;
        let goals = goals.as_slice().map_err(PyErr::from)?;
        let answers = answers.as_slice_mut().map_err(PyErr::from)?;
        Ok(py.detach(|| batch.distances(starts, goals, answers))?)
    }

    fn solve(&self, query: &Query, notation: &str) -> Result<Option<String>> {
        let spell = speller(query, setting(notation)?);
        self.ask(query, |solutions| Ok(Some(spell(&solutions.path()?))))
    }

    fn solve_all(&self, py: Python<'_>, query: &Query, notation: &str) -> Result<Vec<String>> {
        let spell = speller(query, setting(notation)?);
        py.detach(|| {
            self.ask(query, |solutions| {
                solutions.paths().map(|path| Ok(spell(&path?))).collect()
            })
        })
    }

    fn best_moves(&self, query: &Query, notation: &str) -> Result<Vec<String>> {
        let spell = speller(query, setting(notation)?);
        self.ask(query, |solutions| {
            Ok(solutions.best_moves()?.chunks(1).map(spell).collect())
        })
    }

    fn count_paths(&self, query: &Query) -> Result<u64> {
        self.ask(query, |solutions| solutions.count())
    }

    /// The verdict, its number, the moves played and the distance.
    fn grade(&self, query: &Query, moves: &str, notation: &str) -> Result<(&str, i64, usize, i8)> {
        let solver = Solver::with_table(self.0.clone(), self.0.metric())?;
        let grade = solver.grade(&query.start, &query.goal, moves, setting(notation)?)?;
        let (name, number) = (grade.verdict.name(), grade.verdict.number());
        Ok((name, number, grade.length, signed(grade.distance)))
    }

    fn counts(&self, query: &Query) -> Result<&[u64]> {
        Ok(self.0.counts(&query.goal)?)
    }

    #[expect(
        clippy::too_many_arguments,
        reason = "one for each of a sampler's settings"
    )]
    fn sample<'py>(
        &self,
        py: Python<'py>,
        query: &Query,
        count: u64,
        distances: Option<&str>,
        random_goals: bool,
        per_distance: bool,
        seed: Option<u64>,
    ) -> Result<Arrays<'py>> {
        let table = self.0.with_shape(query.goal.shape())?;
        let sampler = table.sampler().distances(selection(distances)?);
        let mut sampler = sampler.per_distance(per_distance).goal(query.goal);
        if random_goals {
            sampler = sampler.random_goals();
        }
        if let Some(seed) = seed {
            sampler = sampler.seed(seed);
        }
        let puzzles = py.detach(|| sampler.draw(count))?;
        Ok(gather(py, puzzles, random_goals)?)
    }

    fn export<'py>(
        &self,
        py: Python<'py>,
        query: &Query,
        distances: Option<&str>,
    ) -> Result<Arrays<'py>> {
        let puzzles = self.0.export(&query.goal, selection(distances)?)?;
        Ok(gather(py, puzzles, false)?)
    }
}

impl Table {
    /// Puts `question` to the shortest paths. With none, the answer is `None`, empty or 0.
    fn ask<T: Default>(
        &self,
        query: &Query,
        question: impl FnOnce(Solutions<'_>) -> tilebase::Result<T>,
    ) -> Result<T> {
        let solutions = self.0.solve(&query.start, &query.goal)?;
        Ok(solutions.map(question).transpose()?.unwrap_or_default())
    }
}

fn speller(query: &Query, notation: Notation) -> impl Fn(&[Move]) -> String {
    move |moves| notation.spell(&query.start, moves).to_string()
}

fn selection(distances: Option<&str>) -> Result<Distances> {
    match distances {
        None => Ok(Distances::Any),
        Some("unreachable") => Ok(Distances::Unreachable),
        Some(text) => setting(text),
    }
}
