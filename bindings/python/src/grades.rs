//! Answers as the library takes them, and its grades as arrays.

use std::ops::Range;

use pyo3::create_exception;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyList, PyString};
use tilebase::{Grade, UNREACHABLE, Verdict};

use crate::arrays::Output;

create_exception!(
    tilebase._native,
    NotAStringError,
    PyTypeError,
    "Tells the package to spell the answers out, and to ask again."
);

/// The verdicts, as the package numbers them.
pub(crate) const VERDICTS: [&str; 5] = ["optimal", "solved", "unsolved", "illegal", "unreadable"];

/// The verdicts' places in [`VERDICTS`], their numbers, the moves played and the distances.
#[derive(FromPyObject)]
pub(crate) struct Grades<'py>(
    Output<'py, u8>,
    Output<'py, i64>,
    Output<'py, i64>,
    Output<'py, u8>,
);

impl Grades<'_> {
    /// Enters the `grades` of the queries from `first` on.
    pub(crate) fn set(&mut self, first: usize, grades: &[Grade]) -> PyResult<()> {
        let (places, numbers) = (self.0.as_slice_mut()?, self.1.as_slice_mut()?);
        let (lengths, distances) = (self.2.as_slice_mut()?, self.3.as_slice_mut()?);
        for (index, grade) in (first..).zip(grades) {
            places[index] = place(grade.verdict);
            numbers[index] = grade.verdict.number();
            lengths[index] = grade.length as i64;
            distances[index] = grade.distance.unwrap_or(UNREACHABLE);
        }
        Ok(())
    }
}

/// The `answers` at `indexes`, as UTF-8. Any that is no string is a [`NotAStringError`].
pub(crate) fn read_texts(
    answers: &Bound<'_, PyList>,
    indexes: Range<usize>,
) -> PyResult<Vec<PyBackedStr>> {
    let string = |index| {
        let answer = answers.get_item(index)?.cast_into::<PyString>();
        answer.map_err(|_| NotAStringError::new_err(index))
    };
    let mut texts = Vec::with_capacity(indexes.len());
    for index in indexes {
        texts.push(read_text(string(index)?)?);
    }
    Ok(texts)
}

/// All the `answers`, in a form that a job may own.
pub(crate) fn copy_texts(answers: &Bound<'_, PyList>) -> PyResult<Vec<String>> {
    let texts = read_texts(answers, 0..answers.len())?;
    Ok(texts.iter().map(ToString::to_string).collect())
}

/// `answer` as UTF-8. A lone surrogate has none, and is replaced so that it can be graded.
fn read_text(answer: Bound<'_, PyString>) -> PyResult<PyBackedStr> {
    match answer.to_str() {
        Ok(_) => answer.try_into(),
        Err(_) => PyString::new(answer.py(), &answer.to_string_lossy()).try_into(),
    }
}

/// The place of `verdict` in [`VERDICTS`].
fn place(verdict: Verdict) -> u8 {
    match verdict {
        Verdict::Optimal => 0,
        Verdict::Solved(_) => 1,
        Verdict::Unsolved(_) => 2,
        Verdict::Illegal(_) => 3,
        _ => 4,
    }
}
