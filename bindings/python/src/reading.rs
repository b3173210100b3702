//! Reading boards, shapes and settings from text.

use std::fmt::Display;
use std::str::FromStr;

use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use tilebase::{Board, BoardParser, Remedy, Shape};

use crate::error::{Exception, Result};
use crate::query_error::mixed_shapes_error;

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
        tiles: Option<&str>,
        fallback: Option<Sides>,
    ) -> Result<Self> {
        let parser = parser(shape, tiles, fallback)?;
        let (start, goal) = if let Some(start) = start {
            parser.query(start, goal)?
        } else {
            let goal = with_goal(parser, goal)?.default_goal()?;
            (goal, goal)
        };
        Ok(Self { start, goal })
    }

    #[getter]
    fn shape(&self) -> Sides {
        sides_of(self.goal.shape())
    }

    #[getter]
    fn start(&self) -> &[u8] {
        self.start.cells()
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
    tiles: Option<&str>,
    fallback: Option<Sides>,
) -> Result<(Sides, Bound<'py, PyArray1<u8>>)> {
    let given = with_goal(parser(shape, tiles, fallback)?, goal)?;
    let shape = match boards.first().map(|first| given.query(first, None)) {
        Some(Ok((start, _))) => start.shape(),
        Some(Err(cause)) => return Err(Exception::in_query(0, &cause)),
        None => given.default_goal()?.shape(),
    };
    let settled = parser(Some(sides_of(shape)), tiles, None)?;
    let cells = read_each(py, &boards, shape, |index, text| {
        let query = settled.query(text, None);
        let explain = |cause| match given.query(text, None) {
            Ok((board, _)) => {
                let message = format!(
                    "query {index}: the board is {}, but that of query 0 is {shape}; ask about \
                     one shape at a time",
                    board.shape()
                );
                mixed_shapes_error(message, index).into()
            }
            // Nobody asked for the first board's shape, so a slip is best told without it.
            Err(own) if own.remedy() != Some(Remedy::GiveShape) => Exception::in_query(index, &own),
            Err(_) => Exception::in_query(index, &cause),
        };
        Ok(query.map_err(explain)?.0)
    })?;
    Ok((sides_of(shape), cells))
}

/// The cells of goals, which unlike other boards may be named.
#[pyfunction]
pub(crate) fn read_goals<'py>(
    py: Python<'py>,
    goals: Vec<PyBackedStr>,
    shape: Sides,
    tiles: Option<&str>,
) -> Result<Bound<'py, PyArray1<u8>>> {
    let parser = parser(Some(shape), tiles, None)?;
    read_each(py, &goals, shape_of(shape)?, |index, text| {
        let goal = parser.clone().goal(text).and_then(|it| it.default_goal());
        goal.map_err(|cause| Exception::in_query(index, &cause))
    })
}

fn read_each<'py>(
    py: Python<'py>,
    texts: &[PyBackedStr],
    shape: Shape,
    read: impl Fn(usize, &str) -> Result<Board> + Sync,
) -> Result<Bound<'py, PyArray1<u8>>> {
    let mut cells = Vec::with_capacity(texts.len() * shape.cells());
    py.detach(|| {
        texts.iter().enumerate().try_for_each(|(index, text)| {
            read(index, text).map(|board| cells.extend_from_slice(board.cells()))
        })
    })?;
    Ok(PyArray1::from_vec(py, cells))
}

fn parser(
    shape: Option<Sides>,
    tiles: Option<&str>,
    fallback: Option<Sides>,
) -> Result<BoardParser> {
    let mut parser = BoardParser::new();
    if let Some(sides) = shape {
        parser = parser.shape(shape_of(sides)?);
    }
    if let Some(sides) = fallback {
        parser = parser.fallback_shape(shape_of(sides)?);
    }
    if let Some(names) = tiles {
        parser = parser.tiles(names).map_err(Exception::bad_value)?;
    }
    Ok(parser)
}

fn with_goal(parser: BoardParser, goal: Option<&str>) -> Result<BoardParser> {
    Ok(match goal {
        Some(goal) => parser.goal(goal)?,
        None => parser,
    })
}
