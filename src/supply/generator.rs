//! Making a table of any kind.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::cancel::Cancel;
use crate::error::{Error, Result, megabytes};
use crate::format::{Recipe, TableKind};
use crate::generate::Plan;
use crate::patterns::Patterns;
use crate::puzzle::{Metric, Shape};
use crate::store::{Replacement, Stored, TableFile, folder, mapping};
use crate::table::Table;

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
    recipe: Recipe,
    threads: usize,
    cancel: Cancel,
    on_progress: Box<dyn FnMut(Progress) + Send + 'a>,
}

impl<'a> Generator<'a> {
    /// A generator of the complete table of `shape`, in the single-tile metric, on all cores.
    ///
    /// Shapes of over 12 cells have none; see [`Generator::large_patterns`].
    pub fn new(shape: Shape) -> Self {
        Self::of(Recipe::complete(shape, Metric::Single))
    }

    pub(crate) fn of(recipe: Recipe) -> Self {
        Self {
            recipe,
            threads: 0,
            cancel: Cancel::new(),
            on_progress: Box::new(|_| {}),
        }
    }

    /// Sets what counts as one move.
    pub fn metric(mut self, metric: Metric) -> Self {
        self.recipe.metric = metric;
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
        Table::read(self.make()?)
    }

    /// Makes the table, saves it as [`Table::save`] does, and returns it.
    ///
    /// # Errors
    ///
    /// Those of [`Generator::run`], or [`Error::Io`]. A file that cannot be written is reported
    /// before the work, not after.
    pub fn save(mut self, path: impl AsRef<Path>) -> Result<Table> {
        Table::read(self.make_at(path.as_ref())?)
    }

    /// Makes the table, saves it where [`Table::find`] looks, and returns its path.
    ///
    /// # Errors
    ///
    /// Those of [`Generator::save`], or [`Error::NoTableFolder`].
    pub fn install(mut self) -> Result<PathBuf> {
        self.plan()?;
        let path = folder::prepare(self.recipe)?;
        self.make_at(&path)?;
        Ok(path)
    }

    /// Turns to the small pattern tables, which take a few megabytes and under a second.
    pub fn small_patterns(mut self) -> PatternGenerator<'a> {
        self.recipe.kind = TableKind::SmallPatterns;
        PatternGenerator(self)
    }

    /// Turns to the large pattern tables, which make a search on over 12 cells much faster.
    pub fn large_patterns(mut self) -> PatternGenerator<'a> {
        self.recipe.kind = TableKind::LargePatterns;
        PatternGenerator(self)
    }

    pub(super) fn plan(&self) -> Result<Plan> {
        let Recipe {
            shape,
            metric,
            kind,
        } = self.recipe;
        if kind == TableKind::Complete {
            return Plan::new(self.recipe).ok_or(Error::TooLargeForTable { shape });
        }
        Error::unless_small(shape, "pattern tables")?;
        Plan::new(self.recipe).ok_or(Error::NoSource { shape, metric })
    }

    pub(crate) fn make(&mut self) -> Result<TableFile> {
        let plan = self.plan()?;
        let mut file = mapping::allocate(plan.file_len()).map_err(|cause| Error::OutOfMemory {
            megabytes: megabytes(plan.file_len()),
            cause,
        })?;
        plan.fill(&mut file, self.threads, &mut |fraction| {
            (self.on_progress)(Progress { fraction });
            self.cancel.check()
        })?;
        Ok(TableFile::in_memory(file))
    }

    pub(crate) fn make_at(&mut self, path: &Path) -> Result<TableFile> {
        Replacement::check(path).map_err(Error::io(path))?;
        let file = self.make()?;
        file.save(path, &self.cancel)?;
        Ok(file)
    }
}

impl fmt::Debug for Generator<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator")
            .field("recipe", &self.recipe)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}

/// A [`Generator`] that has been turned to [`Patterns`], with its metric, threads, progress and way
/// to cancel.
///
/// ```
/// use tilebase::{Generator, TableKind};
///
/// let patterns = Generator::new("3x4".parse()?).threads(2).small_patterns().run()?;
/// assert_eq!(patterns.kind(), TableKind::SmallPatterns);
/// # Ok::<(), tilebase::Error>(())
/// ```
#[must_use]
#[derive(Debug)]
pub struct PatternGenerator<'a>(Generator<'a>);

impl PatternGenerator<'_> {
    /// Makes the tables in memory.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] above 16 cells, [`Error::NoSource`] for multi-tile moves on any shape
    /// but 3x3 and 4x4,
    /// [`Error::OutOfMemory`] or [`Error::Cancelled`].
    pub fn run(mut self) -> Result<Patterns> {
        Patterns::read(self.0.make()?)
    }

    /// Makes the tables, saves them as [`Patterns::save`] does, and returns them.
    ///
    /// # Errors
    ///
    /// Those of [`PatternGenerator::run`], or [`Error::Io`]. A file that cannot be written is
    /// reported before the work, not after.
    pub fn save(mut self, path: impl AsRef<Path>) -> Result<Patterns> {
        Patterns::read(self.0.make_at(path.as_ref())?)
    }

    /// Makes the tables, saves them where a [`Solver`](crate::Solver) looks, and returns their path.
    ///
    /// # Errors
    ///
    /// Those of [`PatternGenerator::save`], or [`Error::NoTableFolder`].
    pub fn install(self) -> Result<PathBuf> {
        self.0.install()
    }
}
