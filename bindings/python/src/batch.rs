//! The library's batches, on flat arrays.
//!
//! Where the size of the answers is known, the package allocates them, since NumPy does that best.

use std::sync::{Arc, Mutex};

use numpy::{Element, PyArray1, PyArrayMethods, PyReadonlyArray1};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyList;
use tilebase::{BatchSolver, Board, Cancel, Grade, Move, Notation, Shape};

use crate::approximate::{bounds, grade_numbers, padded_rows};
use crate::arrays::{Output, readable, writable};
use crate::blocks::in_blocks;
use crate::error::Result;
use crate::grades::{Grades, copy_texts, read_texts};
use crate::job::Answer;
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
    unanswered: Option<Arc<Mutex<Vec<usize>>>>,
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
            unanswered: keep_going.then(Arc::default),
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

    fn distances(&self, starts: Bytes<'_>, goals: Bytes<'_>, out: Array<'_, u8>) -> Result<Answer> {
        // However many they are, looking distances up takes less time than making the arrays did.
        self.fill(
            starts,
            goals,
            out,
            usize::MAX,
            |batch, starts, goals, out| batch.distances(starts, goals, out),
        )
    }

    fn best_moves(
        &self,
        starts: Bytes<'_>,
        goals: Bytes<'_>,
        out: Array<'_, bool>,
    ) -> Result<Answer> {
        self.fill(starts, goals, out, FEW, |batch, starts, goals, out| {
            batch.best_moves(starts, goals, out)
        })
    }

    fn count_paths(
        &self,
        starts: Bytes<'_>,
        goals: Bytes<'_>,
        out: Array<'_, u64>,
    ) -> Result<Answer> {
        self.fill(starts, goals, out, FEW, |batch, starts, goals, out| {
            batch.count_paths(starts, goals, out)
        })
    }

    fn lower_bounds<'py>(&self, starts: Bytes<'py>, goals: Bytes<'py>) -> Result<Array<'py, i16>> {
        let (py, starts, goals) = (starts.py(), readable(&starts)?, readable(&goals)?);
        let is_quick = self.count(starts) <= FEW;
        let bounds = self.look_up(py, is_quick, |batch| batch.lower_bounds(starts, goals))?;
        Ok(PyArray1::from_iter(
            py,
            bounds.into_iter().map(signed_bound),
        ))
    }

    /// The padded rows of moves, and their lengths.
    fn solve(&self, starts: Bytes<'_>, goals: Bytes<'_>) -> Result<Answer> {
        self.ask(
            [starts, goals],
            |batch, [starts, goals]| Ok(batch.solve(starts, goals)?.into_parts()),
            |py, (moves, lengths)| {
                (
                    PyArray1::from_vec(py, moves),
                    PyArray1::from_vec(py, lengths),
                )
                    .into_py_any(py)
            },
        )
    }

    /// The padded rows of moves, and the two bounds of each query.
    fn approximate(&self, starts: Bytes<'_>, goals: Bytes<'_>) -> Result<Answer> {
        let columns = self.batch().columns();
        self.ask(
            [starts, goals],
            |batch, [starts, goals]| batch.approximate(starts, goals),
            move |py, found| {
                let moves = PyArray1::from_vec(py, padded_rows(&found, &columns));
                let bounds = found.iter().flat_map(|found| bounds(found.as_ref()));
                (moves, PyArray1::from_iter(py, bounds)).into_py_any(py)
            },
        )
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
        out: Bound<'_, PyAny>,
    ) -> Result<Answer> {
        let (py, notation, cells) = (starts.py(), setting(notation)?, self.shape.cells());
        let count = self.count(readable(&starts)?);
        if !self.solver.0.is_instant(self.shape) {
            // Searches should not begin if the last query has a slip.
            let texts = copy_texts(&answers)?;
            return self.ask(
                [starts, goals],
                move |batch, boards| grade(batch, boards, &texts, notation, extract),
                enter_in(out.unbind()),
            );
        }
        let (starts, goals) = (readable(&starts)?, readable(&goals)?);
        let mut out: Grades<'_> = out.extract()?;
        // With a table, reading the strings is a large part of the work.
        in_blocks(
            py,
            count,
            self.threads,
            |block| read_texts(&answers, block),
            |first, texts| {
                let boards = first * cells..(first + texts.len()) * cells;
                let goals = match goals.len() == starts.len() {
                    true => &goals[boards.clone()],
                    false => goals,
                };
                let batch = self.batch().threads(1);
                grade(batch, [&starts[boards], goals], texts, notation, extract)
                    .map_err(|error| counted_from(first, error))
            },
            |first, grades| out.set(first, &grades),
        )?;
        Ok(py.None())
    }

    fn grade_columns(
        &self,
        starts: Bytes<'_>,
        goals: Bytes<'_>,
        moves: Bytes<'_>,
        out: Py<PyAny>,
    ) -> Result<Answer> {
        self.ask(
            [starts, goals, moves],
            |batch, [starts, goals, moves]| batch.grade_columns(starts, goals, moves),
            enter_in(out),
        )
    }

    /// The numbers of each grade in turn.
    fn grade_approximately(
        &self,
        starts: Bytes<'_>,
        goals: Bytes<'_>,
        answers: Bound<'_, PyList>,
        notation: &str,
        extract: bool,
    ) -> Result<Answer> {
        let (texts, notation) = (copy_texts(&answers)?, setting(notation)?);
        self.ask(
            [starts, goals],
            move |batch, [starts, goals]| match extract {
                true => batch.grade_free_text_approximately(starts, goals, &texts, notation),
                false => batch.grade_approximately(starts, goals, &texts, notation),
            },
            |py, grades| {
                PyArray1::from_iter(py, grades.into_iter().flat_map(grade_numbers)).into_py_any(py)
            },
        )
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

    fn count(&self, boards: &[u8]) -> usize {
        boards.len() / self.shape.cells()
    }

    /// Whether a complete table answers for `starts`, which then need not be copied for a job.
    fn has_table(&self, py: Python<'_>, starts: &[u8]) -> Result<bool> {
        let is_instant = || self.solver.0.is_instant(self.shape);
        if !is_instant() && self.count(starts) > FEW {
            // If the batch needs a table that cannot be had, it says so itself.
            (self.solver).slowly(py, |solver, _| Ok(solver.table(self.shape).is_ok()))?;
        }
        Ok(is_instant())
    }

    /// Asks what takes no search, without the GIL, and watches for Ctrl-C unless a table `is_quick`.
    fn look_up<T: Send>(
        &self,
        py: Python<'_>,
        is_quick: bool,
        question: impl FnOnce(BatchSolver<'_>) -> tilebase::Result<T> + Send,
    ) -> Result<T> {
        if is_quick && self.solver.0.is_instant(self.shape) {
            Ok(py.detach(|| question(self.batch()))?)
        } else {
            (self.solver).slowly(py, |solver, _| Ok(question(solver.batch(self.shape))?))
        }
    }

    /// Puts `question` to `inputs`, of which the starts are the first. Searches are a job.
    fn ask<T: Send + 'static, const N: usize>(
        &self,
        inputs: [Bytes<'_>; N],
        question: impl FnOnce(BatchSolver<'_>, [&[u8]; N]) -> tilebase::Result<T> + Send + 'static,
        deliver: impl FnOnce(Python<'_>, T) -> PyResult<Answer> + Send + 'static,
    ) -> Result<Answer> {
        let (py, mut slices) = (inputs[0].py(), [&[][..]; N]);
        for (slice, input) in slices.iter_mut().zip(&inputs) {
            *slice = readable(input)?;
        }
        if self.has_table(py, slices[0])? {
            let is_quick = self.count(slices[0]) <= FEW;
            let found = self.look_up(py, is_quick, |batch| question(batch, slices))?;
            return Ok(deliver(py, found)?);
        }
        // A job outlasts this call, so it cannot borrow. Beside a search, a copy costs nothing.
        let (copies, shape) = (slices.map(<[u8]>::to_vec), self.shape);
        let unanswered = self.unanswered.clone();
        let work = move |solver: tilebase::Solver, _: &Cancel| {
            let (batch, inputs) = (solver.batch(shape), copies.each_ref().map(Vec::as_slice));
            let Some(unanswered) = unanswered else {
                return Ok(question(batch, inputs)?);
            };
            let note = |index, _| {
                unanswered
                    .lock()
                    .expect("a push does not panic")
                    .push(index)
            };
            Ok(question(batch.keep_going(&note), inputs)?)
        };
        self.solver.start(py, work, deliver)
    }

    /// Like `ask`, for a question that writes to `out`. A table is quick for up to `few` queries.
    fn fill<T: Element + Copy + Default + 'static>(
        &self,
        starts: Bytes<'_>,
        goals: Bytes<'_>,
        out: Array<'_, T>,
        few: usize,
        question: impl FnOnce(BatchSolver<'_>, &[u8], &[u8], &mut [T]) -> tilebase::Result<()>
        + Send
        + 'static,
    ) -> Result<Answer> {
        let py = starts.py();
        if self.has_table(py, readable(&starts)?)? {
            let (starts, goals, mut out) = (readable(&starts)?, readable(&goals)?, out.readwrite());
            let (is_quick, out) = (self.count(starts) <= few, writable(&mut out)?);
            self.look_up(py, is_quick, |batch| question(batch, starts, goals, out))?;
            return Ok(py.None());
        }
        let (mut found, out) = (vec![T::default(); out.len()?], out.unbind());
        self.ask(
            [starts, goals],
            |batch, [starts, goals]| question(batch, starts, goals, &mut found).map(|()| found),
            move |py, found| {
                writable(&mut out.bind(py).readwrite())?.copy_from_slice(&found);
                Ok(py.None())
            },
        )
    }
}

/// Delivers grades by entering them in the arrays of `out`.
fn enter_in(out: Py<PyAny>) -> impl FnOnce(Python<'_>, Vec<Grade>) -> PyResult<Answer> {
    move |py, grades| {
        out.extract::<Grades<'_>>(py)?.set(0, &grades)?;
        Ok(py.None())
    }
}

/// `error`, from a batch that began at query `first` of the caller's.
fn counted_from(first: usize, mut error: tilebase::Error) -> tilebase::Error {
    if let tilebase::Error::Query { index, .. } = &mut error {
        *index += first;
    }
    error
}

fn grade(
    batch: BatchSolver<'_>,
    [starts, goals]: [&[u8]; 2],
    texts: &[impl AsRef<[u8]> + Sync],
    notation: Notation,
    extract: bool,
) -> tilebase::Result<Vec<Grade>> {
    match extract {
        true => batch.grade_free_text(starts, goals, texts, notation),
        false => batch.grade(starts, goals, texts, notation),
    }
}
