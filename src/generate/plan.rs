//! The file that this release makes for a recipe.

use super::{Report, complete, patterns};
use crate::cancel::Cancelled;
use crate::format::{HEADER_LEN, PatternHeader, Recipe, TableKind};
use crate::index::Indexer;
use crate::puzzle::Metric;

/// The layout of a file that is yet to be filled.
pub(crate) enum Plan {
    Complete(Recipe, Box<Indexer>),
    Patterns(PatternHeader),
}

impl Plan {
    /// `None` if there is no such table.
    pub(crate) fn new(recipe: Recipe) -> Option<Self> {
        Some(match (recipe.kind, recipe.metric) {
            (TableKind::Complete, _) => Self::Complete(recipe, Indexer::new(recipe.shape)?.into()),
            (_, Metric::Single) if recipe.shape.is_small() => {
                Self::Patterns(patterns::plan(recipe))
            }
            _ => return None,
        })
    }

    pub(crate) fn file_len(&self) -> usize {
        match self {
            Self::Complete(_, indexer) => HEADER_LEN + indexer.data_len(),
            Self::Patterns(header) => header.file_len(),
        }
    }

    /// Writes the whole file into `file`, which is zeroed and has its length.
    ///
    /// `progress` hears the fraction done, which never falls and ends at 1. It may stop the work.
    pub(crate) fn fill(
        &self,
        file: &mut [u8],
        threads: usize,
        progress: &mut Report<'_>,
    ) -> Result<(), Cancelled> {
        match self {
            Self::Complete(recipe, indexer) => complete::fill(
                file,
                recipe.shape,
                indexer,
                recipe.metric,
                threads,
                progress,
            ),
            Self::Patterns(header) => patterns::fill(file, header, threads, progress),
        }
    }
}
