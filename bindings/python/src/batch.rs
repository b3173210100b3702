//! The library's batches, on flat arrays.
//!
//! Where the size of the answers is known, the package allocates them, since NumPy does that best.

use std::sync::Mutex;

use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::PyList;
use tilebase::{BatchSolver, Board, Move, Notation, Shape};

use crate::approximate::{bounds, grade_numbers, padded_rows};
use crate::arrays::{Output, readable, writable};
use crate::blocks::in_blocks;
use crate::error::Result;
use crate::grades::{Grades, read_texts};
use crate::reading::{Sides, setting, shape_of};
use crate::solver::{Solver, signed_bound};

type Bytes<'py> = PyReadonlyArray1<'py, u8>;
type Array<'py, T> = Bound<'py, PyArray1<T>>;

/// A table answers this many queries of any kind too soon for anyone to press Ctrl-C.
const FEW: usize = 1 << 16;

/// A solver for many boards of one shape.
#[pyclass(frozen, module = "tilebase._native")]
pub(crate) struct Batch {
    solver: Solver,
    shape: Shape,
    threads: usize,
    /// The queries that reached a limit, if the batch is to go on past them.
    unanswered: Option<Mutex<Vec<usize>>>,
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (solver, shape, threads, keep_going = false))]
    fn new(solver: &Solver, shape: Sides, threads: usize, keep_going: bool) -> Result<Self> {
        Ok(Self {
            solver: Solver(solver.0.clone().threads(threads)),
            shape: shape_of(shape)?,
            threads,
            unanswered: keep_going.then(Mutex::default),
        })
    }

    #[getter]
    fn unanswered(&self) -> Option<Vec<usize>> {
        Some(self.unanswered.as_ref()?.lock().ok()?.clone())
    }

    #[getter]
    fn columns(&self) -> Vec<String> {
        self.batch().columns().iter().map(Move::to_string).collect()
    }

    fn distances(
        &self,
        starts: Bytes<'_>,
        goals: Bytes<'_>,
        mut out: Output<'_, u8>,
    ) -> Result<()> {
        let (py, out) = (starts.py(), writable(&mut out)?);
        let (starts, goals) = (readable(&starts)?, readable(&goals)?);
        // However many they are, looking distances up takes less time than making the arrays did.
        self.ask(py, 0, |batch| batch.distances(starts, goals, out))
    }

    fn best_moves(
        &self,
        starts: Bytes<'_>,
        goals: Bytes<'_>,
        mut out: Output<'_, bool>,
    ) -> Result<()> {
        let out = writable(&mut out)?;
        self.ask_about(&starts, &goals, |batch, starts, goals| {
            batch.best_moves(starts, goals, out)
        })
    }

    fn count_paths(
        &self,
        starts: Bytes<'_>,
        goals: Bytes<'_>,
        mut out: Output<'_, u64>,
    ) -> Result<()> {
        let out = writable(&mut out)?;
        self.ask_about(&starts, &goals, |batch, starts, goals| {
            batch.count_paths(starts, goals, out)
        })
    }

    fn lower_bounds<'py>(&self, starts: Bytes<'py>, goals: Bytes<'py>) -> Result<Array<'py, i16>> {
        let bounds = self.ask_about(&starts, &goals, |batch, starts, goals| {
            batch.lower_bounds(starts, goals)
        })?;
        Ok(PyArray1::from_iter(
            starts.py(),
            bounds.into_iter().map(signed_bound),
        ))
    }

    /// The padded rows of moves, and their lengths.
    fn solve<'py>(
        &self,
        starts: Bytes<'py>,
        goals: Bytes<'py>,
    ) -> Result<(Array<'py, u8>, Array<'py, u8>)> {
        let paths = self.ask_about(&starts, &goals, |batch, starts, goals| {
            batch.solve(starts, goals)
        })?;
        let (py, (moves, lengths)) = (starts.py(), paths.into_parts());
        Ok((
            PyArray1::from_vec(py, moves),
            PyArray1::from_vec(py, lengths),
        ))
    }

    /// The padded rows of moves, and the two bounds of each query.
    fn approximate<'py>(
        &self,
        starts: Bytes<'py>,
        goals: Bytes<'py>,
    ) -> Result<(Array<'py, u8>, Array<'py, i64>)> {
        let found = self.ask_about(&starts, &goals, |batch, starts, goals| {
            batch.approximate(starts, goals)
        })?;
        let (py, moves) = (starts.py(), padded_rows(&found, &self.batch().columns()));
        let bounds = found.iter().flat_map(|found| bounds(found.as_ref()));
        Ok((
            PyArray1::from_vec(py, moves),
            PyArray1::from_iter(py, bounds),
        ))
    }

    /// Writes out padded rows of moves, with `None` for a query that has no path.
    fn spell<'py>(
        &self,
        starts: Bytes<'py>,
        moves: Bytes<'py>,
        has_path: PyReadonlyArray1<'py, bool>,
        notation: &str,
    ) -> Result<Bound<'py, PyList>> {
        let (py, notation): (_, Notation) = (starts.py(), setting(notation)?);
        let (moves, has_path) = (readable(&moves)?, readable(&has_path)?);
        let (columns, width) = (self.batch().columns(), moves.len() / has_path.len().max(1));
        let starts = readable(&starts)?.chunks(self.shape.cells());
        let paths = PyList::empty(py);
        for (index, (start, has_path)) in starts.zip(has_path).enumerate() {
            let start = Board::new(self.shape, start)?;
            let row = moves[index * width..][..width].iter();
            let path = row.map_while(|&column| columns.get(usize::from(column)).copied());
            let path: Vec<Move> = path.collect();
            let text = || notation.spell(&start, &path).to_string();
            paths.append(has_path.then(text))?;
            py.check_signals()?;
        }
        Ok(paths)
    }

    fn grade(
        &self,
        starts: Bytes<'_>,
        goals: Bytes<'_>,
        answers: Bound<'_, PyList>,
        notation: &str,
        extract: bool,
        mut out: Grades<'_>,
    ) -> Result<()> {
        let (py, notation, cells) = (starts.py(), setting(notation)?, self.shape.cells());
        let (starts, goals) = (readable(&starts)?, readable(&goals)?);
        let count = starts.len() / cells;
        let grade_from = |batch: BatchSolver<'_>, first: usize, texts: &[PyBackedStr]| {
            let boards = first * cells..(first + texts.len()) * cells;
            let goals = match goals.len() == starts.len() {
                true => &goals[boards.clone()],
                false => goals,
            };
            match extract {
                true => batch.grade_free_text(&starts[boards], goals, texts, notation),
                false => batch.grade(&starts[boards], goals, texts, notation),
            }
            .map_err(|error| counted_from(first, error))
        };
        if !self.solver.0.is_instant(self.shape) {
            // Searches should not begin if the last query has a slip.
            let texts = read_texts(&answers, 0..count)?;
            let grades = self.ask(py, count, |batch| grade_from(batch, 0, &texts))?;
            return Ok(out.set(0, &grades)?);
        }
        // With a table, reading the strings is a large part of the work.
        in_blocks(
            py,
            count,
            self.threads,
            |block| read_texts(&answers, block),
            |first, texts| grade_from(self.batch().threads(1), first, texts),
            |first, grades| out.set(first, &grades),
        )
    }

    fn grade_columns(
        &self,
        starts: Bytes<'_>,
        goals: Bytes<'_>,
        moves: Bytes<'_>,
        mut out: Grades<'_>,
    ) -> Result<()> {
        let moves = readable(&moves)?;
        let grades = self.ask_about(&starts, &goals, |batch, starts, goals| {
            batch.grade_columns(starts, goals, moves)
        })?;
        Ok(out.set(0, &grades)?)
    }

    /// The numbers of each grade in turn.
    fn grade_approximately<'py>(
        &self,
        starts: Bytes<'py>,
        goals: Bytes<'py>,
        answers: Bound<'py, PyList>,
        notation: &str,
        extract: bool,
    ) -> Result<Array<'py, i64>> {
        let (texts, notation) = (read_texts(&answers, 0..answers.len())?, setting(notation)?);
        let grades = self.ask_about(&starts, &goals, |batch, starts, goals| match extract {
            true => batch.grade_free_text_approximately(starts, goals, &texts, notation),
            false => batch.grade_approximately(starts, goals, &texts, notation),
        })?;
        Ok(PyArray1::from_iter(
            starts.py(),
            grades.into_iter().flat_map(grade_numbers),
        ))
    }

    fn legal_moves(&self, boards: Bytes<'_>, mut out: Output<'_, bool>) -> Result<()> {
        let (py, boards, out) = (boards.py(), readable(&boards)?, writable(&mut out)?);
        Ok(py.detach(|| self.batch().legal_moves(boards, out))?)
    }

    fn play(&self, boards: Bytes<'_>, moves: Bytes<'_>, mut out: Output<'_, u8>) -> Result<()> {
        let (py, boards, moves) = (boards.py(), readable(&boards)?, readable(&moves)?);
        let out = writable(&mut out)?;
        Ok(py.detach(|| self.batch().play(boards, moves, out))?)
    }

    fn rank(&self, boards: Bytes<'_>, mut out: Output<'_, u64>) -> Result<()> {
        let (py, boards, out) = (boards.py(), readable(&boards)?, writable(&mut out)?);
        Ok(py.detach(|| self.batch().rank(boards, out))?)
    }

    fn unrank(&self, ranks: PyReadonlyArray1<'_, u64>, mut out: Output<'_, u8>) -> Result<()> {
        let (py, ranks, out) = (ranks.py(), readable(&ranks)?, writable(&mut out)?);
        Ok(py.detach(|| self.batch().unrank(ranks, out))?)
    }
}

impl Batch {
    fn batch(&self) -> BatchSolver<'_> {
        self.solver.0.batch(self.shape)
    }

    /// Asks `count` questions without the GIL, and watches for Ctrl-C unless they are sure to be quick.
    fn ask<T: Send>(
        &self,
        py: Python<'_>,
        count: usize,
        question: impl FnOnce(BatchSolver<'_>) -> tilebase::Result<T> + Send,
    ) -> Result<T> {
        if count <= FEW && self.solver.0.is_instant(self.shape) {
            Ok(py.detach(|| question(self.batch()))?)
        } else {
            (self.solver).slowly(py, |solver, _| {
                let batch = solver.batch(self.shape);
                let Some(unanswered) = &self.unanswered else {
                    return Ok(question(batch)?);
                };
                let note = |index, _| {
                    unanswered
                        .lock()
                        .expect("a push does not panic")
                        .push(index)
                };
                Ok(question(batch.keep_going(&note))?)
            })
        }
    }

    fn ask_about<T: Send>(
        &self,
        starts: &Bytes<'_>,
        goals: &Bytes<'_>,
        question: impl FnOnce(BatchSolver<'_>, &[u8], &[u8]) -> tilebase::Result<T> + Send,
    ) -> Result<T> {
        let (py, starts, goals) = (starts.py(), readable(starts)?, readable(goals)?);
        let count = starts.len() / self.shape.cells();
        self.ask(py, count, |batch| question(batch, starts, goals))
    }
}

/// `error`, from a batch that began at query `first` of the caller's.
fn counted_from(first: usize, mut error: tilebase::Error) -> tilebase::Error {
    if let tilebase::Error::Query { index, .. } = &mut error {
        *index += first;
    }
    error
}
