//! Making tables.

use std::path::PathBuf;
use std::sync::Arc;

use pyo3::prelude::*;
use tilebase::{Generator, Progress};

use crate::error::Result;
use crate::interrupt::{Caller, interruptibly};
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

/// Runs `job` without the GIL, until it is done or Ctrl-C or `progress` raises an exception.
fn with_generator<T: Send>(
    py: Python<'_>,
    shape: Sides,
    metric: &str,
    threads: usize,
    progress: Option<Py<PyAny>>,
    job: impl FnOnce(Generator<'_>) -> tilebase::Result<T> + Send,
) -> Result<T> {
    let generator = Generator::new(shape_of(shape)?).metric(setting(metric)?);
    interruptibly(py, |caller| {
        let generator = generator.threads(threads).cancel(caller.cancel.clone());
        Ok(job(generator.on_progress(reporter(progress, caller)))?)
    })
}

fn reporter(progress: Option<Py<PyAny>>, caller: &Caller) -> impl Fn(Progress) + Send {
    let progress = progress.map(Arc::new);
    move |so_far| {
        if let Some(progress) = progress.clone() {
            caller.send(move |py| progress.call1(py, (so_far.fraction,)).map(drop));
        }
    }
}
