//! Making a table.

use std::fmt;
use std::path::{Path, PathBuf};

use super::{Table, indexer_for};
use crate::cancel::{Cancel, Cancelled};
use crate::error::{Error, Result, megabytes};
use crate::format::{HEADER_LEN, Recipe};
use crate::generate::{self, Report};
use crate::puzzle::{Metric, Shape};
use crate::store::{Replacement, folder, mapping};

/// What writes a file of one kind, given its zeroed bytes, the threads and where to report.
type Filler<'a> = dyn Fn(&mut [u8], usize, &mut Report<'_>) -> Result<(), Cancelled> + 'a;

/// How far a generation has come.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// An estimate that never falls, and is 1 once the table is complete in memory.
    pub fraction: f64,
}

/// Makes a table. Its bytes are the same on every machine, and for any number of threads.
///
/// ```
/// use tilebase::{Generator, Metric};
///
/// let table = Generator::new("2x3".parse()?).metric(Metric::Multi).run()?;
/// assert_eq!(table.distance(&"123/045".parse()?, &"123/450".parse()?)?, Some(1));
/// # Ok::<(), tilebase::Error>(())
/// ```
#[must_use]
pub struct Generator<'a> {
    pub(crate) shape: Shape,
    pub(crate) metric: Metric,
    threads: usize,
    pub(crate) cancel: Cancel,
    on_progress: Box<dyn FnMut(Progress) + Send + 'a>,
}

impl<'a> Generator<'a> {
    /// A generator of the complete table of `shape`, in the single-tile metric, on all cores.
    ///
    /// Shapes of over 12 cells have none; see [`Generator::large_patterns`].
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            metric: Metric::Single,
            threads: 0,
            cancel: Cancel::new(),
            on_progress: Box::new(|_| {}),
        }
    }

    /// Sets what counts as one move.
    pub fn metric(mut self, metric: Metric) -> Self {
        self.metric = metric;
        self
    }

    /// Sets the number of threads, where 0 means one per core.
    pub fn threads(mut self, threads: usize) -> Self {
        self.threads = threads;
        self
    }

    /// Lets `cancel` stop the work, which then leaves no file.
    pub fn cancel(mut self, cancel: Cancel) -> Self {
        self.cancel = cancel;
        self
    }

    /// Calls `on_progress` from time to time, on the thread that runs the generator.
    pub fn on_progress(mut self, on_progress: impl FnMut(Progress) + Send + 'a) -> Self {
        self.on_progress = Box::new(on_progress);
        self
    }

    /// Makes the table in memory.
    ///
    /// # Errors
    ///
    /// [`Error::TooLargeForTable`], [`Error::OutOfMemory`] or [`Error::Cancelled`].
    pub fn run(mut self) -> Result<Table> {
        self.make()
    }

    fn make(&mut self) -> Result<Table> {
        let (shape, metric, indexer) = (self.shape, self.metric, indexer_for(self.shape)?);
        let file = self.fill(HEADER_LEN + indexer.data_len(), &|file, threads, report| {
            generate::complete::fill(file, shape, &indexer, metric, threads, report)
        })?;
        Table::with_header_checked(file, None)
    }

    /// Makes a file of `size` bytes in memory.
    pub(crate) fn fill(
        &mut self,
        size: usize,
        filler: &Filler<'_>,
    ) -> Result<impl AsRef<[u8]> + Send + Sync + use<>> {
        let mut file = mapping::allocate(size).map_err(|cause| Error::OutOfMemory {
            megabytes: megabytes(size),
            cause,
        })?;
        filler(&mut file, self.threads, &mut |fraction| {
            (self.on_progress)(Progress { fraction });
            self.cancel.check()
        })?;
        Ok(file)
    }

    /// Makes the table, saves it as [`Table::save`] does, and returns it.
    ///
    /// # Errors
    ///
    /// Those of [`Generator::run`], or [`Error::Io`]. A file that cannot be written is reported
    /// before the work, not after.
    pub fn save(mut self, path: impl AsRef<Path>) -> Result<Table> {
        let path = path.as_ref();
        Replacement::check(path).map_err(Error::io(path))?;
        let table = self.make()?;
        table.save_or_cancel(path, &self.cancel)?;
        Ok(table)
    }

    /// Makes the table, saves it where [`Table::find`] looks, and returns its path.
    ///
    /// # Errors
    ///
    /// Those of [`Generator::save`], or [`Error::NoTableFolder`].
    pub fn install(self) -> Result<PathBuf> {
        indexer_for(self.shape)?;
        let path = folder::prepare(Recipe::complete(self.shape, self.metric))?;
        self.save(&path)?;
        Ok(path)
    }
}

impl fmt::Debug for Generator<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator")
            .field("shape", &self.shape)
            .field("metric", &self.metric)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}
