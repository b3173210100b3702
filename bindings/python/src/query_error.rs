//! The package's exceptions that know their place in a batch.

use pyo3::prelude::*;
use pyo3::types::PyType;
use pyo3::{PyTypeInfo, import_exception};

import_exception!(tilebase._errors, BoardError);
import_exception!(tilebase._errors, MixedShapesError);
import_exception!(tilebase._errors, MoveError);
import_exception!(tilebase._errors, TimeLimitError);
import_exception!(tilebase._errors, TooFarError);

pub(crate) fn board_error(message: String, index: Option<usize>) -> PyErr {
    QueryError::raise::<BoardError>(message, index, None)
}

pub(crate) fn mixed_shapes_error(message: String, index: usize) -> PyErr {
    QueryError::raise::<MixedShapesError>(message, Some(index), None)
}

pub(crate) fn move_error(message: String, index: Option<usize>) -> PyErr {
    QueryError::raise::<MoveError>(message, index, None)
}

pub(crate) fn time_limit_error(message: String, index: Option<usize>, lower_bound: u8) -> PyErr {
    QueryError::raise::<TimeLimitError>(message, index, Some(lower_bound.into()))
}

pub(crate) fn too_far_error(message: String, index: Option<usize>, lower_bound: u32) -> PyErr {
    QueryError::raise::<TooFarError>(message, index, Some(lower_bound))
}

/// An exception that is built once the GIL is held, and without its `__init__`.
///
/// Python code may give up the GIL. If Python is exiting by then, it ends a daemon thread by
/// unwinding it, which aborts the process if there are Rust frames on the way.
struct QueryError {
    class: fn(Python<'_>) -> Bound<'_, PyType>,
    message: String,
    index: Option<usize>,
    lower_bound: Option<u32>,
}

impl QueryError {
    fn raise<Class: PyTypeInfo>(
        message: String,
        index: Option<usize>,
        lower_bound: Option<u32>,
    ) -> PyErr {
        // Given an instance of the class for its argument, Python raises that instance.
        PyErr::new::<Class, _>(Self {
            class: Class::type_object,
            message,
            index,
            lower_bound,
        })
    }
}

impl<'py> IntoPyObject<'py> for QueryError {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        let class = (self.class)(py);
        let exception = class.call_method1("__new__", (&class,))?;
        exception.setattr("args", (self.message,))?;
        exception.setattr("index", self.index)?;
        if let Some(lower_bound) = self.lower_bound {
            exception.setattr("lower_bound", lower_bound)?;
        }
        Ok(exception)
    }
}
