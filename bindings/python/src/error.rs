//! The library's errors as Python exceptions.

use std::fmt::Display;
use std::io;
use std::path::Path;

use pyo3::exceptions::{PyFileNotFoundError, PyMemoryError, PyOSError, PyValueError};
use pyo3::{PyErr, import_exception};
use tilebase::Error;

import_exception!(tilebase._errors, BoardError);
import_exception!(tilebase._errors, TableError);

pub(crate) type Result<T, E = Exception> = std::result::Result<T, E>;

/// A [`PyErr`] that `?` can make from the library's errors.
pub(crate) struct Exception(PyErr);

impl Exception {
    /// The error for an invalid board at `index` of a batch.
    pub(crate) fn in_query(index: usize, cause: &tilebase::BoardError) -> Self {
        Self(BoardError::new_err((reworded(cause), index)))
    }

    /// The error for an argument, other than a board, that has no meaning.
    pub(crate) fn bad_value(cause: impl Display) -> Self {
        Self(PyValueError::new_err(reworded(cause)))
    }
}

impl From<Error> for Exception {
    fn from(error: Error) -> Self {
        Self(match &error {
            Error::Board(cause) => BoardError::new_err(reworded(cause)),
            Error::Query { index, cause, .. } => return Self::in_query(*index, cause),
            Error::WrongShape { .. } => BoardError::new_err(error.to_string()),
            Error::Format { .. } => TableError::new_err(reworded(&error)),
            Error::Io { path, cause, .. } => os_error(path, cause),
            Error::NoTableFolder => PyOSError::new_err(error.to_string()),
            Error::OutOfMemory { .. } => PyMemoryError::new_err(error.to_string()),
            Error::MissingTable {
                shape,
                metric,
                megabytes,
                ..
            } => PyFileNotFoundError::new_err(format!(
                "no {shape} table yet; make one ({megabytes} MB) with: \
                 tilebase.Table.install(\"{shape}\", metric=\"{metric}\")"
            )),
            _ => return Self::bad_value(error),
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

/// A message whose way out is in Python's terms, where the library's is in the command's.
fn reworded(message: impl Display) -> String {
    const WORDING: [(&str, &str); 4] = [
        ("give --shape", "give shape="),
        ("with: tilebase generate", "with: tilebase.Table.generate"),
        (", and 16 with --method search", ""),
        ("; --method search can solve easy ones", ""),
    ];
    let reword = |message: String, (command, python)| message.replace::<&str>(command, python);
    WORDING.into_iter().fold(message.to_string(), reword)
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
