//! NumPy's flat arrays as slices.

use numpy::{Element, PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;

/// An array that the package has allocated for answers.
pub(crate) type Output<'py, T> = PyReadwriteArray1<'py, T>;

pub(crate) fn readable<'a, T: Element>(array: &'a PyReadonlyArray1<'_, T>) -> PyResult<&'a [T]> {
    Ok(array.as_slice()?)
}

pub(crate) fn writable<'a, T: Element>(array: &'a mut Output<'_, T>) -> PyResult<&'a mut [T]> {
    Ok(array.as_slice_mut()?)
}
