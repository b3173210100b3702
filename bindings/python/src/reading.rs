//! Reading boards, shapes and settings from text.

use std::fmt::Display;
use std::str::FromStr;

use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use tilebase::{Board, BoardParser, Shape};

use crate::error::{Exception, Result};

/// A shape as Python holds it: rows, then columns.
pub(crate) type Sides = (usize, usize);

pub(crate) fn sides_of(shape: Shape) -> Sides {
    (shape.rows(), shape.columns())
}

pub(crate) fn shape_of((rows, columns): Sides) -> Result<Shape> {
    Ok(Shape::new(rows, columns)?)
}

/// Reads a shape, a metric, a notation or a range of distances.
pub(crate) fn setting<T: FromStr<Err: Display>>(text: &str) -> Result<T> {
    text.parse().map_err(Exception::bad_value)
}

#[pyfunction]
pub(crate) fn read_shape(text: &str) -> Result<Sides> {
    setting(text).map(sides_of)
}

/// A valid start and goal of one shape. Without a start, it starts at the goal.
#[pyclass(frozen, module = "tilebase._native")]
pub(crate) struct Query {
    pub(crate) start: Board,
    pub(crate) goal: Board,
}

#[pymethods]
impl Query {
    #[new]
    fn new(
        start: Option<&str>,
        goal: Option<&str>,
        shape: Option<Sides>,
        fallback: Option<Sides>,
    ) -> Result<Self> {
        let parser = parser(shape, fallback)?;
        let (start, goal) = match start.or(goal) {
            Some(start) => parser.query(start, goal)?,
            None => parser.default_goal().map(|goal| (goal, goal))?,
        };
        Ok(Self { start, goal })
    }

    #[getter]
    fn shape(&self) -> Sides {
        sides_of(self.goal.shape())
    }

    #[getter]
    fn goal(&self) -> &[u8] {
        self.goal.cells()
    }
}

/// The shape and the cells of boards. The first of them, with `goal`, settles the shape of all.
#[pyfunction]
pub(crate) fn read_boards<'py>(
    py: Python<'py>,
    boards: Vec<PyBackedStr>,
    goal: Option<&str>,
    shape: Option<Sides>,
    fallback: Option<Sides>,
) -> Result<(Sides, Bound<'py, PyArray1<u8>>)> {
    let mut parser = parser(shape, fallback)?;
    if let Some(goal) = goal {
        parser = parser.goal(goal)?;
    }
    let read = |parser: &BoardParser, index: usize| match parser.query(&boards[index], None) {
        Ok((board, _)) => Ok(board),
        Err(cause) => Err(Exception::in_query(index, &cause)),
    };
    let shape = if boards.is_empty() {
        parser.default_goal()?.shape()
    } else {
        read(&parser, 0)?.shape()
    };
    let parser = BoardParser::new().shape(shape);
    let mut cells = Vec::with_capacity(boards.len() * shape.cells());
    py.detach(|| {
        (0..boards.len()).try_for_each(|index| {
            read(&parser, index).map(|board| cells.extend_from_slice(board.cells()))
        })
    })?;
    Ok((sides_of(shape), PyArray1::from_vec(py, cells)))
}

fn parser(shape: Option<Sides>, fallback: Option<Sides>) -> Result<BoardParser> {
    let mut parser = BoardParser::new();
    if let Some(sides) = shape {
        parser = parser.shape(shape_of(sides)?);
    }
    if let Some(sides) = fallback {
        parser = parser.fallback_shape(shape_of(sides)?);
    }
    Ok(parser)
}
