//! Gathering puzzles into arrays.

use std::collections::TryReserveError;

use numpy::PyArray1;
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use tilebase::Puzzle;

use crate::signed;

/// The puzzles gathered between two looks for Ctrl-C.
const STRETCH: usize = 1 << 16;

/// The cells of the starts, the cells of the goals, and the distances.
pub(crate) type Arrays<'py> = (
    Bound<'py, PyArray1<u8>>,
    Bound<'py, PyArray1<u8>>,
    Bound<'py, PyArray1<i8>>,
);

/// Runs `puzzles` to the end without the GIL. The goals are left empty unless `with_goals`.
pub(crate) fn gather(
    py: Python<'_>,
    puzzles: impl Iterator<Item = Puzzle> + Send,
    with_goals: bool,
) -> PyResult<Arrays<'_>> {
    let (mut starts, mut goals, mut distances) = (Vec::new(), Vec::new(), Vec::new());
    let mut keep = |puzzle: Puzzle| {
        append(&mut starts, puzzle.start.cells())?;
        if with_goals {
            append(&mut goals, puzzle.goal.cells())?;
        }
        append(&mut distances, &[signed(puzzle.distance)])
    };
    let mut puzzles = puzzles.peekable();
    while py.detach(|| puzzles.peek().is_some()) {
        py.detach(|| puzzles.by_ref().take(STRETCH).try_for_each(&mut keep))
            .map_err(|_| PyMemoryError::new_err("there is no memory for so many boards"))?;
        py.check_signals()?;
    }
    Ok((
        PyArray1::from_vec(py, starts),
        PyArray1::from_vec(py, goals),
        PyArray1::from_vec(py, distances),
    ))
}

/// Like `extend_from_slice`, but a lack of memory does not end the interpreter.
fn append<T: Copy>(column: &mut Vec<T>, items: &[T]) -> Result<(), TryReserveError> {
    column.try_reserve(items.len())?;
    column.extend_from_slice(items);
    Ok(())
}
