//! Data sets: drawing or listing puzzles, and gathering them into arrays.

use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use tilebase::{Board, Cancel, Distances, Puzzle, Shape, Source, UNREACHABLE};

use crate::arrays::readable;
use crate::error::{Exception, Result};
use crate::job::Answer;
use crate::reading::{Query, Sides, setting, shape_of};
use crate::solver::Solver;

/// Up to so many cells, a sample is drawn from a complete table.
const MAX_TABLE_CELLS: usize = 12;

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
pub(crate) fn sample(
    py: Python<'_>,
    solver: &Solver,
    query: &Query,
    draw: Draw<'_>,
) -> Result<Answer> {
    let (shape, distances) = (query.goal.shape(), selection(draw.distances.as_deref())?);
    let mut excluded = Vec::new();
    for (starts, goals) in &draw.excluded {
        let goals = boards(shape, readable(goals)?)?.into_iter().cycle();
        excluded.extend(boards(shape, readable(starts)?)?.into_iter().zip(goals));
    }
    let goal = query.goal;
    let work = move |solver: tilebase::Solver, cancel: &Cancel| {
        let solver = solver.threads(draw.threads);
        // Where no table serves, nearly every board is too far to solve.
        let has_distances = distances != Distances::Any
            || draw.per_distance
            || shape.cells() <= MAX_TABLE_CELLS
            || !matches!(solver.source(shape)?, Source::Formula);
        let mut sampler = (solver.sampler(shape).goal(goal))
            .distances(distances)
            .per_distance(draw.per_distance)
            .exclude(excluded);
        if draw.random_goals {
            sampler = sampler.random_goals();
        }
        if let Some(seed) = draw.seed {
            sampler = sampler.seed(seed);
        }
        if has_distances {
            let rows = sampler.try_draw(draw.count)?.map(|puzzle| puzzle.map(row));
            return Columns::gather(rows, draw.random_goals, cancel);
        }
        let queries = sampler.try_draw_queries(draw.count)?;
        let rows = queries.map(|query| query.map(|(start, goal)| (start, goal, None)));
        Columns::gather(rows, draw.random_goals, cancel)
    };
    solver.start(py, work, |py, columns| columns.into_arrays(py))
}

/// Lists the puzzles with the goal of `query`.
#[pyfunction]
pub(crate) fn export(
    py: Python<'_>,
    solver: &Solver,
    query: &Query,
    distances: Option<&str>,
) -> Result<Answer> {
    let distances = selection(distances)?;
    let columns = solver.slowly(py, |solver, cancel| {
        let table = solver.complete_table(query.goal.shape())?;
        let puzzles = table.export(&query.goal, distances)?;
        Columns::gather(puzzles.map(row).map(Ok), false, cancel)
    })?;
    Ok(columns.into_arrays(py)?)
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

/// A start, its goal and, if that is known, their distance.
type Row = (Board, Board, Option<u8>);

fn row(puzzle: Puzzle) -> Row {
    let distance = puzzle.distance.unwrap_or(UNREACHABLE);
    (puzzle.start, puzzle.goal, Some(distance))
}

#[derive(Default)]
struct Columns {
    starts: Vec<u8>,
    goals: Vec<u8>,
    distances: Vec<u8>,
}

impl Columns {
    /// Runs `rows` to the end. The goals are left empty unless `with_goals`.
    fn gather(
        rows: impl Iterator<Item = tilebase::Result<Row>>,
        with_goals: bool,
        cancel: &Cancel,
    ) -> Result<Self> {
        let mut columns = Self::default();
        for row in rows {
            if cancel.is_requested() {
                return Err(tilebase::Error::Cancelled.into());
            }
            let (start, goal, distance) = row?;
            append(&mut columns.starts, start.cells())?;
            if with_goals {
                append(&mut columns.goals, goal.cells())?;
            }
            append(&mut columns.distances, distance.as_slice())?;
        }
        Ok(columns)
    }

    /// The cells of the starts, the cells of the goals, and the distances. Either of the last two
    /// may be left empty.
    fn into_arrays(self, py: Python<'_>) -> PyResult<Answer> {
        [self.starts, self.goals, self.distances]
            .map(|column| PyArray1::from_vec(py, column))
            .into_py_any(py)
    }
}

/// Like `extend_from_slice`, but a lack of memory does not end the interpreter.
fn append(column: &mut Vec<u8>, items: &[u8]) -> PyResult<()> {
    (column.try_reserve(items.len()))
        .map_err(|_| PyMemoryError::new_err("there is no memory for so many boards"))?;
    column.extend_from_slice(items);
    Ok(())
}
