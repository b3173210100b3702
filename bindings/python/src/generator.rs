//! Making tables of either kind.

use std::path::PathBuf;
use std::sync::Arc;

use pyo3::prelude::*;
use tilebase::{Metric, PatternGenerator, Progress, Shape};

use crate::error::Result;
use crate::interrupt::interruptibly;
use crate::patterns::Patterns;
use crate::reading::{Sides, setting, shape_of};
use crate::table::Table;

/// Makes a table in memory, in a file that it then maps, or in the table folder.
#[pyclass(frozen, module = "tilebase._native")]
pub(crate) struct Generator {
    shape: Shape,
    metric: Metric,
    threads: usize,
    progress: Option<Arc<Py<PyAny>>>,
}

#[pymethods]
impl Generator {
    #[new]
    fn new(
        shape: Sides,
        metric: &str,
        threads: usize,
        progress: Option<Py<PyAny>>,
    ) -> Result<Self> {
        Ok(Self {
            shape: shape_of(shape)?,
            metric: setting(metric)?,
            threads,
            progress: progress.map(Arc::new),
        })
    }

    fn table(&self, py: Python<'_>, path: Option<PathBuf>) -> Result<Table> {
        let table = self.run(py, |generator| match path {
            Some(path) => (generator.save(&path)).and_then(|_| tilebase::Table::open(path)),
            None => generator.run(),
        });
        table.map(Table)
    }

    fn patterns(&self, py: Python<'_>, small: bool, path: Option<PathBuf>) -> Result<Patterns> {
        let patterns = self.run(py, |generator| match path {
            Some(path) => (of_patterns(generator, small).save(&path))
                .and_then(|_| tilebase::Patterns::open(path)),
            None => of_patterns(generator, small).run(),
        });
        patterns.map(Patterns)
    }

    fn install_table(&self, py: Python<'_>) -> Result<PathBuf> {
        self.run(py, |generator| generator.install())
    }

    fn install_patterns(&self, py: Python<'_>, small: bool) -> Result<PathBuf> {
        self.run(py, |generator| of_patterns(generator, small).install())
    }
}

impl Generator {
    /// Runs `job` without the GIL, until it is done or Ctrl-C or `progress` raises an exception.
    fn run<T: Send>(
        &self,
        py: Python<'_>,
        job: impl FnOnce(tilebase::Generator<'_>) -> tilebase::Result<T> + Send,
    ) -> Result<T> {
        interruptibly(py, |caller| {
            let report = |so_far: Progress| {
                if let Some(progress) = self.progress.clone() {
                    caller.run(move |py| progress.call1(py, (so_far.fraction,)).map(drop));
                }
            };
            let generator = tilebase::Generator::new(self.shape)
                .metric(self.metric)
                .threads(self.threads)
                .cancel(caller.cancel.clone())
                .on_progress(report);
            Ok(job(generator)?)
        })
    }
}

fn of_patterns(generator: tilebase::Generator<'_>, small: bool) -> PatternGenerator<'_> {
    if small {
        generator.small_patterns()
    } else {
        generator.large_patterns()
    }
}
