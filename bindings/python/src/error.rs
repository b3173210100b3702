//! The library's errors as Python exceptions.

use std::fmt::Display;
use std::io;
use std::path::Path;

use pyo3::exceptions::{PyFileNotFoundError, PyMemoryError, PyOSError, PyValueError};
use pyo3::{PyErr, import_exception};
use tilebase::Error;

use crate::query_error::{board_error, move_error, time_limit_error, too_far_error};
use crate::remedy::with_remedy;

import_exception!(tilebase._errors, TableError);

pub(crate) type Result<T, E = Exception> = std::result::Result<T, E>;

/// A [`PyErr`] that `?` can make from the library's errors, with or without the GIL.
pub(crate) struct Exception(PyErr);

impl Exception {
    /// The error for an invalid board at `index` of a batch.
    pub(crate) fn in_query(index: usize, cause: &tilebase::BoardError) -> Self {
        let message = with_remedy(format!("query {index}: {cause}"), cause.remedy());
        Self(board_error(message, Some(index)))
    }

    /// The error for an argument, other than a board, that has no meaning.
    pub(crate) fn bad_value(cause: impl Display) -> Self {
        Self(PyValueError::new_err(cause.to_string()))
    }
}

impl From<Error> for Exception {
    fn from(error: Error) -> Self {
        let message = with_remedy(&error, error.remedy());
        let (index, cause) = match &error {
            Error::Unanswered { index, cause, .. } => (Some(*index), &**cause),
            _ => (None, &error),
        };
        Self(match cause {
            Error::Board(_) | Error::WrongShape { .. } => board_error(message, None),
            Error::Query { index, .. } | Error::NoSuchRank { index, .. } => {
                board_error(message, Some(*index))
            }
            Error::Unplayable { .. } => move_error(message, None),
            Error::IllegalStep { index, .. } => move_error(message, Some(*index)),
            Error::Format { .. } => TableError::new_err(message),
            Error::TimeLimit { lower_bound, .. } => time_limit_error(message, index, *lower_bound),
            Error::TooFar { lower_bound, .. } => too_far_error(message, index, *lower_bound),
            Error::Io { path, cause, .. } => os_error(path, cause),
            Error::MissingTable { .. } => PyFileNotFoundError::new_err(message),
            Error::TooLargeForTable { shape, .. } => PyValueError::new_err(format!(
                "{message}; tilebase.Patterns serves up to 16 cells, and boards can be drawn with: \
                 tilebase.sample(10, shape=\"{shape}\", distance=20)"
            )),
            Error::NoTableFolder => PyOSError::new_err(message),
            Error::OutOfMemory { .. } | Error::SearchLimit { .. } => {
                PyMemoryError::new_err(message)
            }
            _ => PyValueError::new_err(message),
        })
    }
}

impl From<tilebase::BoardError> for Exception {
    fn from(error: tilebase::BoardError) -> Self {
        Error::from(error).into()
    }
}

impl From<PyErr> for Exception {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<Exception> for PyErr {
    fn from(exception: Exception) -> Self {
        exception.0
    }
}

/// The subclass of `OSError` that Python's own `open` would raise, naming the file.
fn os_error(path: &Path, cause: &io::Error) -> PyErr {
    match cause.raw_os_error() {
        // Elsewhere the code is not an `errno`.
        Some(errno) if cfg!(unix) => {
            let message = cause.to_string();
            let message = message.trim_end_matches(&format!(" (os error {errno})"));
            PyOSError::new_err((errno, message.to_owned(), path.as_os_str().to_owned()))
        }
        _ => io::Error::new(cause.kind(), format!("{}: {cause}", path.display())).into(),
    }
}
