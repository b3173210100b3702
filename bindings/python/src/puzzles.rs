//! Data sets: drawing or listing puzzles, and gathering them into arrays.

use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use tilebase::{Board, Cancel, Distances, Puzzle, Shape, UNREACHABLE};

use crate::batch::readable;
use crate::error::{Exception, Result};
use crate::reading::{Query, Sides, setting, shape_of};
use crate::solver::Solver;

type Bytes<'py> = Bound<'py, PyArray1<u8>>;

/// The cells of the starts, the cells of the goals, and the distances.
type Arrays<'py> = (Bytes<'py>, Bytes<'py>, Bytes<'py>);

/// What to draw, as the attributes of a Python object.
#[derive(FromPyObject)]
pub(crate) struct Draw<'py> {
    count: u64,
    distances: Option<String>,
    random_goals: bool,
    per_distance: bool,
    seed: Option<u64>,
    threads: usize,
    /// The cells of starts, each with those of as many goals or of one for all.
    excluded: Vec<(PyReadonlyArray1<'py, u8>, PyReadonlyArray1<'py, u8>)>,
}

/// Draws puzzles with the goal of `query`, or in its shape with random goals.
#[pyfunction]
pub(crate) fn sample<'py>(
    py: Python<'py>,
    solver: &Solver,
    query: &Query,
    draw: Draw<'py>,
) -> Result<Arrays<'py>> {
    let (shape, distances) = (query.goal.shape(), selection(draw.distances.as_deref())?);
    let mut excluded = Vec::new();
    for (starts, goals) in &draw.excluded {
        let goals = boards(shape, readable(goals)?)?.into_iter().cycle();
        excluded.extend(boards(shape, readable(starts)?)?.into_iter().zip(goals));
    }
    let columns = solver.slowly(py, |solver, caller| {
        let solver = solver.clone().threads(draw.threads);
        let mut sampler = (solver.sampler(shape).goal(query.goal))
            .distances(distances)
            .per_distance(draw.per_distance)
            .exclude(excluded);
        if draw.random_goals {
            sampler = sampler.random_goals();
        }
        if let Some(seed) = draw.seed {
            sampler = sampler.seed(seed);
        }
        let puzzles = sampler.try_draw(draw.count)?;
        Columns::gather(puzzles, draw.random_goals, &caller.cancel)
    })?;
    Ok(columns.into_arrays(py))
}

/// Lists the puzzles with the goal of `query`.
#[pyfunction]
pub(crate) fn export<'py>(
    py: Python<'py>,
    solver: &Solver,
    query: &Query,
    distances: Option<&str>,
) -> Result<Arrays<'py>> {
    let distances = selection(distances)?;
    let columns = solver.slowly(py, |solver, caller| {
        let table = solver.complete_table(query.goal.shape())?;
        let puzzles = table.export(&query.goal, distances)?;
        Columns::gather(puzzles.map(Ok), false, &caller.cancel)
    })?;
    Ok(columns.into_arrays(py))
}

/// Raises an error for the first board that is invalid.
#[pyfunction]
pub(crate) fn check_boards(cells: PyReadonlyArray1<'_, u8>, shape: Sides) -> Result<()> {
    boards(shape_of(shape)?, readable(&cells)?).map(drop)
}

fn selection(distances: Option<&str>) -> Result<Distances> {
    match distances {
        None => Ok(Distances::Any),
        Some("unreachable") => Ok(Distances::Unreachable),
        Some(text) => setting(text),
    }
}

fn boards(shape: Shape, cells: &[u8]) -> Result<Vec<Board>> {
    let board = |(index, cells)| {
        Board::new(shape, cells).map_err(|cause| Exception::in_query(index, &cause))
    };
    cells.chunks(shape.cells()).enumerate().map(board).collect()
}

#[derive(Default)]
struct Columns {
    starts: Vec<u8>,
    goals: Vec<u8>,
    distances: Vec<u8>,
}

impl Columns {
    /// Runs `puzzles` to the end. The goals are left empty unless `with_goals`.
    fn gather(
        puzzles: impl Iterator<Item = tilebase::Result<Puzzle>>,
        with_goals: bool,
        cancel: &Cancel,
    ) -> Result<Self> {
        let mut columns = Self::default();
        for puzzle in puzzles {
            if cancel.is_requested() {
                return Err(tilebase::Error::Cancelled.into());
            }
            let puzzle = puzzle?;
            append(&mut columns.starts, puzzle.start.cells())?;
            if with_goals {
                append(&mut columns.goals, puzzle.goal.cells())?;
            }
            let distance = puzzle.distance.unwrap_or(UNREACHABLE);
            append(&mut columns.distances, &[distance])?;
        }
        Ok(columns)
    }

    fn into_arrays(self, py: Python<'_>) -> Arrays<'_> {
        [self.starts, self.goals, self.distances]
            .map(|column| PyArray1::from_vec(py, column))
            .into()
    }
}

/// Like `extend_from_slice`, but a lack of memory does not end the interpreter.
fn append(column: &mut Vec<u8>, items: &[u8]) -> PyResult<()> {
    (column.try_reserve(items.len()))
        .map_err(|_| PyMemoryError::new_err("there is no memory for so many boards"))?;
    column.extend_from_slice(items);
    Ok(())
}
