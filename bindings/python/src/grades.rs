//! Answers as the library takes them, and its grades as arrays.

use std::ops::Range;

use numpy::{PyArray1, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};
use tilebase::{Grade, UNREACHABLE, Verdict};

use crate::batch::Array;

/// The verdicts, as the package numbers them.
pub(crate) const VERDICTS: [&str; 5] = ["optimal", "solved", "unsolved", "illegal", "unreadable"];

/// The verdicts' places in [`VERDICTS`], their numbers, the moves played and the distances.
#[derive(IntoPyObject)]
pub(crate) struct Grades<'py>(
    Array<'py, u8>,
    Array<'py, i64>,
    Array<'py, i64>,
    Array<'py, u8>,
);

impl<'py> Grades<'py> {
    pub(crate) fn new(py: Python<'py>, count: usize) -> Self {
        Self(
            PyArray1::zeros(py, count, false),
            PyArray1::zeros(py, count, false),
            PyArray1::zeros(py, count, false),
            PyArray1::zeros(py, count, false),
        )
    }

    /// Enters the `grades` of the queries from `first` on.
    pub(crate) fn set(&self, first: usize, grades: &[Grade]) -> PyResult<()> {
        let (mut places, mut numbers) = (self.0.readwrite(), self.1.readwrite());
        let (mut lengths, mut distances) = (self.2.readwrite(), self.3.readwrite());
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

/// Some answers as UTF-8, side by side. The memory is reused.
#[derive(Default)]
pub(crate) struct Texts {
    bytes: Vec<u8>,
    spans: Vec<Range<usize>>,
}

impl Texts {
    /// Copies the `answers` at `indexes`. One that is no string goes to `spell`, after its index.
    pub(crate) fn read(
        &mut self,
        answers: &Bound<'_, PyList>,
        indexes: Range<usize>,
        spell: &Bound<'_, PyAny>,
    ) -> PyResult<Vec<&[u8]>> {
        self.bytes.clear();
        self.spans.clear();
        for index in indexes {
            let string = match answers.get_item(index)?.cast_into_exact::<PyString>() {
                Ok(string) => string,
                Err(other) => spell.call1((index, other.into_inner()))?.cast_into()?,
            };
            let start = self.bytes.len();
            self.bytes
                .extend_from_slice(string.to_string_lossy().as_bytes());
            self.spans.push(start..self.bytes.len());
        }
        Ok(self
            .spans
            .iter()
            .map(|span| &self.bytes[span.clone()])
            .collect())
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
