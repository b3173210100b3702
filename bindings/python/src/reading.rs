//! Reading boards, shapes and settings from text.

use std::fmt::Display;
use std::str::FromStr;

use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use tilebase::{Board, BoardError, BoardParser, Shape};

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
        let (start, goal) = if let Some(start) = start {
            parser(shape, fallback, None)?.query(start, goal)?
        } else {
            let goal = parser(shape, fallback, goal)?.default_goal()?;
            (goal, goal)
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
    let parser = parser(shape, fallback, goal)?;
    let shape = match boards.first().map(|first| parser.query(first, None)) {
        Some(Ok((start, _))) => start.shape(),
        Some(Err(cause)) => return Err(Exception::in_query(0, &cause)),
        None => parser.default_goal()?.shape(),
    };
    let parser = BoardParser::new().shape(shape);
    let cells = read_each(py, &boards, shape, |text| Ok(parser.query(text, None)?.0))?;
    Ok((sides_of(shape), cells))
}

/// The cells of goals, which unlike other boards may be named.
#[pyfunction]
pub(crate) fn read_goals(
    py: Python<'_>,
    goals: Vec<PyBackedStr>,
    shape: Sides,
) -> Result<Bound<'_, PyArray1<u8>>> {
    let shape = shape_of(shape)?;
    read_each(py, &goals, shape, |text| {
        BoardParser::new().shape(shape).goal(text)?.default_goal()
    })
}

fn read_each<'py>(
    py: Python<'py>,
    texts: &[PyBackedStr],
    shape: Shape,
    read: impl Fn(&str) -> Result<Board, BoardError> + Sync,
) -> Result<Bound<'py, PyArray1<u8>>> {
    let mut cells = Vec::with_capacity(texts.len() * shape.cells());
    py.detach(|| {
        texts.iter().enumerate().try_for_each(|(index, text)| {
            let board = read(text).map_err(|cause| Exception::in_query(index, &cause));
            board.map(|board| cells.extend_from_slice(board.cells()))
        })
    })?;
    Ok(PyArray1::from_vec(py, cells))
}

fn parser(
    shape: Option<Sides>,
    fallback: Option<Sides>,
    goal: Option<&str>,
) -> Result<BoardParser> {
    let mut parser = BoardParser::new();
    if let Some(sides) = shape {
        parser = parser.shape(shape_of(sides)?);
    }
    if let Some(sides) = fallback {
        parser = parser.fallback_shape(shape_of(sides)?);
    }
    if let Some(goal) = goal {
        parser = parser.goal(goal)?;
    }
    Ok(parser)
}
