//! Answers as the library takes them, and its grades as arrays.

use std::ops::Range;

use numpy::{PyArray1, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyList, PyString};
use tilebase::{Grade, UNREACHABLE, Verdict};

/// The verdicts, as the package numbers them.
pub(crate) const VERDICTS: [&str; 5] = ["optimal", "solved", "unsolved", "illegal", "unreadable"];

/// The verdicts' places in [`VERDICTS`], their numbers, the moves played and the distances.
#[derive(IntoPyObject)]
pub(crate) struct Grades(Column<u8>, Column<i64>, Column<i64>, Column<u8>);

type Column<T> = Py<PyArray1<T>>;

impl Grades {
    pub(crate) fn new(py: Python<'_>, count: usize) -> Self {
        Self(
            PyArray1::zeros(py, count, false).unbind(),
            PyArray1::zeros(py, count, false).unbind(),
            PyArray1::zeros(py, count, false).unbind(),
            PyArray1::zeros(py, count, false).unbind(),
        )
    }

    /// Enters the `grades` of the queries from `first` on.
    pub(crate) fn set(&mut self, py: Python<'_>, first: usize, grades: &[Grade]) -> PyResult<()> {
        let (mut places, mut numbers) = (self.0.bind(py).readwrite(), self.1.bind(py).readwrite());
        let (mut lengths, mut distances) =
            (self.2.bind(py).readwrite(), self.3.bind(py).readwrite());
        let (places, numbers) = (places.as_slice_mut()?, numbers.as_slice_mut()?);
        let (lengths, distances) = (lengths.as_slice_mut()?, distances.as_slice_mut()?);
        for (index, grade) in (first..).zip(grades) {
            places[index] = place(grade.verdict);
            numbers[index] = grade.verdict.number();
            lengths[index] = grade.length as i64;
            distances[index] = grade.distance.unwrap_or(UNREACHABLE);
        }
        Ok(())
    }
}

/// The `answers` at `indexes`, as UTF-8. One that is no plain string goes to `spell`, after its index.
pub(crate) fn read_texts(
    answers: &Bound<'_, PyList>,
    indexes: Range<usize>,
    spell: &Bound<'_, PyAny>,
) -> PyResult<Vec<PyBackedStr>> {
    let spelled = |index| {
        let string: Bound<'_, PyString> = spell
            .call1((index, answers.get_item(index)?))?
            .cast_into()?;
        // A lone surrogate has no UTF-8, and must not cost the other answers their grades.
        PyString::new(spell.py(), &string.to_string_lossy()).try_into()
    };
    let mut texts = Vec::with_capacity(indexes.len());
    for index in indexes {
        let string = answers.get_item(index)?.cast_into_exact::<PyString>();
        texts.push(match string.map(PyBackedStr::try_from) {
            Ok(Ok(text)) => text,
            _ => spelled(index)?,
        });
    }
    Ok(texts)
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
