//! Making tables.

use std::path::PathBuf;

use pyo3::prelude::*;
use tilebase::Generator;

use crate::error::Result;
use crate::reading::{Sides, setting, shape_of};
use crate::table::Table;

/// Makes a table: in memory, or else in the file at `path`, which it then maps.
#[pyfunction]
pub(crate) fn generate(
    py: Python<'_>,
    shape: Sides,
    metric: &str,
    threads: usize,
    progress: Option<Py<PyAny>>,
    path: Option<PathBuf>,
) -> Result<Table> {
    let make = |generator: Generator<'_>| match path {
        Some(path) => generator
            .save(&path)
            .and_then(|_| tilebase::Table::open(path)),
        None => generator.run(),
    };
    with_generator(py, shape, metric, threads, progress, make).map(Table)
}

/// Makes a table in the table folder, and returns its path.
#[pyfunction]
pub(crate) fn install(
    py: Python<'_>,
    shape: Sides,
    metric: &str,
    threads: usize,
    progress: Option<Py<PyAny>>,
) -> Result<PathBuf> {
    with_generator(py, shape, metric, threads, progress, |it| it.install())
}

/// Runs `job` without the GIL. A generator cannot be stopped, so an exception from `progress`
/// ends the reports, and is raised once the job is done.
fn with_generator<T: Send>(
    py: Python<'_>,
    shape: Sides,
    metric: &str,
    threads: usize,
    progress: Option<Py<PyAny>>,
    job: impl FnOnce(Generator<'_>) -> tilebase::Result<T> + Send,
) -> Result<T> {
    let mut reported = Ok(());
    let generator = Generator::new(shape_of(shape)?)
        .metric(setting(metric)?)
        .threads(threads)
        .on_progress(|so_far| {
            if let (Some(progress), Ok(())) = (&progress, &reported) {
                reported = Python::attach(|py| progress.call1(py, (so_far.fraction,)).map(drop));
            }
        });
    let outcome = py.detach(|| job(generator));
    reported?;
    Ok(outcome?)
}
