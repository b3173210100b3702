//! Making pattern tables.

use std::path::{Path, PathBuf};

use super::Patterns;
use crate::error::{Error, Result};
use crate::format::Recipe;
use crate::generate;
use crate::puzzle::Metric;
use crate::store::{Replacement, folder};
use crate::table::Generator;

/// Makes [`Patterns`]. Their bytes are the same on every machine, and for any number of threads.
///
/// It starts as a [`Generator`], which sets the threads, the progress and the way to cancel.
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
pub struct PatternGenerator<'a> {
    generator: Generator<'a>,
    is_large: bool,
}

impl<'a> Generator<'a> {
    /// Turns to the small pattern tables, which take a few megabytes and under a second.
    pub fn small_patterns(self) -> PatternGenerator<'a> {
        PatternGenerator {
            generator: self,
            is_large: false,
        }
    }

    /// Turns to the large pattern tables, which make a search on over 12 cells much faster.
    pub fn large_patterns(self) -> PatternGenerator<'a> {
        PatternGenerator {
            generator: self,
            is_large: true,
        }
    }
}

impl PatternGenerator<'_> {
    /// Makes the tables in memory.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] above 16 cells, [`Error::NoSource`] in the multi-tile metric,
    /// [`Error::OutOfMemory`] or [`Error::Cancelled`].
    pub fn run(mut self) -> Result<Patterns> {
        self.make()
    }

    /// Makes the tables, saves them as [`Patterns::save`] does, and returns them.
    ///
    /// # Errors
    ///
    /// Those of [`PatternGenerator::run`], or [`Error::Io`]. A file that cannot be written is
    /// reported before the work, not after.
    pub fn save(mut self, path: impl AsRef<Path>) -> Result<Patterns> {
        let path = path.as_ref();
        Replacement::check(path).map_err(Error::io(path))?;
        let patterns = self.make()?;
        patterns.save_or_cancel(path, &self.generator.cancel)?;
        Ok(patterns)
    }

    /// Makes the tables, saves them where a [`Solver`](crate::Solver) looks, and returns their path.
    ///
    /// # Errors
    ///
    /// Those of [`PatternGenerator::save`], or [`Error::NoTableFolder`].
    pub fn install(self) -> Result<PathBuf> {
        let path = folder::prepare(self.recipe()?)?;
        self.save(&path)?;
        Ok(path)
    }

    fn recipe(&self) -> Result<Recipe> {
        Error::unless_small(self.generator.shape, "pattern tables")?;
        match (self.generator.shape, self.generator.metric) {
            (shape, Metric::Single) => Ok(Recipe::patterns(shape, self.is_large)),
            (shape, metric) => Err(Error::NoSource { shape, metric }),
        }
    }

    fn make(&mut self) -> Result<Patterns> {
        let header = generate::patterns::plan(self.recipe()?);
        let file = self
            .generator
            .fill(header.file_len(), &|file, threads, report| {
                generate::patterns::fill(file, &header, threads, report)
            })?;
        Patterns::from_bytes(file)
    }
}
