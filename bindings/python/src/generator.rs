//! Making tables of any kind.

use std::path::PathBuf;

use pyo3::prelude::*;
use tilebase::{Metric, PatternGenerator, Progress, Shape};

use crate::error::Result;
use crate::job::{Answer, Job, Report, Reporter, plainly};
use crate::reading::{Sides, setting, shape_of};
use crate::table::{Opened, Table};

/// Makes a table in memory, in a file that it then maps, or in the table folder.
#[pyclass(frozen, module = "tilebase._native")]
pub(crate) struct Generator {
    shape: Shape,
    metric: Metric,
    threads: usize,
    /// Whether its jobs tell of their progress, which makes them wait for the GIL.
    reports: bool,
}

#[pymethods]
impl Generator {
    #[new]
    fn new(shape: Sides, metric: &str, threads: usize, reports: bool) -> Result<Self> {
        Ok(Self {
            shape: shape_of(shape)?,
            metric: setting(metric)?,
            threads,
            reports,
        })
    }

    /// `small` is `None` for a complete table, here and below.
    fn make(&self, py: Python<'_>, small: Option<bool>, path: Option<PathBuf>) -> Result<Answer> {
        self.start(py, move |generator| {
            let opened = match (small, &path) {
                (None, None) => generator.run().map(Opened::Complete),
                (None, Some(path)) => generator.save(path).map(Opened::Complete),
                (Some(small), None) => of_patterns(generator, small).run().map(Opened::Patterns),
                (Some(small), Some(path)) => {
                    (of_patterns(generator, small).save(path)).map(Opened::Patterns)
                }
            }?;
            let opened = path.map_or(Ok(opened), |path| Opened::at(&path, small.is_some()))?;
            Ok(Table(opened))
        })
    }

    fn install(&self, py: Python<'_>, small: Option<bool>) -> Result<Answer> {
        self.start(py, move |generator| {
            let path = match small {
                None => generator.install(),
                Some(small) => of_patterns(generator, small).install(),
            };
            // Making a `pathlib.Path` would run Python code.
            path.map(PathBuf::into_os_string)
        })
    }
}

impl Generator {
    fn start<T: for<'py> IntoPyObject<'py> + Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(tilebase::Generator<'_>) -> tilebase::Result<T> + Send + 'static,
    ) -> Result<Answer> {
        let Self {
            shape,
            metric,
            threads,
            reports,
        } = *self;
        let run = move |cancel, reporter: Reporter| {
            let report = |so_far: Progress| {
                if reports {
                    reporter.report(Report::Progress(so_far.fraction));
                }
            };
            let generator = tilebase::Generator::new(shape).metric(metric);
            let generator = generator.threads(threads).cancel(cancel);
            Ok(work(generator.on_progress(report))?)
        };
        Job::start(py, run, plainly)
    }
}

fn of_patterns(generator: tilebase::Generator<'_>, small: bool) -> PatternGenerator<'_> {
    if small {
        generator.small_patterns()
    } else {
        generator.large_patterns()
    }
}
