//! Making tables of either kind.

use std::path::PathBuf;

use pyo3::prelude::*;
use tilebase::{Metric, PatternGenerator, Progress, Shape};

use crate::error::Result;
use crate::job::{Job, Product};
use crate::patterns::Patterns;
use crate::reading::{Sides, setting, shape_of};
use crate::table::Table;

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

    fn table(&self, path: Option<PathBuf>) -> PyResult<Job> {
        self.start(|generator| {
            let table = match path {
                Some(path) => (generator.save(&path)).and_then(|_| tilebase::Table::open(path)),
                None => generator.run(),
            };
            table.map(Table).map(Product::Table)
        })
    }

    fn patterns(&self, small: bool, path: Option<PathBuf>) -> PyResult<Job> {
        self.start(move |generator| {
            let patterns = match path {
                Some(path) => (of_patterns(generator, small).save(&path))
                    .and_then(|_| tilebase::Patterns::open(path)),
                None => of_patterns(generator, small).run(),
            };
            patterns.map(Patterns).map(Product::Patterns)
        })
    }

    fn install_table(&self) -> PyResult<Job> {
        self.start(|generator| generator.install().map(Product::Installed))
    }

    fn install_patterns(&self, small: bool) -> PyResult<Job> {
        self.start(move |generator| {
            (of_patterns(generator, small).install()).map(Product::Installed)
        })
    }
}

impl Generator {
    fn start(
        &self,
        work: impl FnOnce(tilebase::Generator<'_>) -> tilebase::Result<Product> + Send + 'static,
    ) -> PyResult<Job> {
        let Self {
            shape,
            metric,
            threads,
            reports,
        } = *self;
        Job::start(move |cancel, reporter| {
            let report = |so_far: Progress| {
                if reports {
                    reporter.report(so_far.fraction);
                }
            };
            let generator = tilebase::Generator::new(shape).metric(metric);
            work(
                generator
                    .threads(threads)
                    .cancel(cancel)
                    .on_progress(report),
            )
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
