//! The file that this release makes for a recipe.

use super::{Report, colours, complete, groups};
use crate::cancel::Cancelled;
use crate::format::{ColourHeader, GroupHeader, HEADER_LEN, Recipe, TableKind};
use crate::index::Indexer;
use crate::puzzle::Metric;

/// The layout of a file that is yet to be filled.
pub(crate) enum Plan {
    Complete(Recipe, Box<Indexer>),
    Groups(GroupHeader),
    Colours(ColourHeader),
}

impl Plan {
    /// `None` if there is no such table.
    pub(crate) fn new(recipe: Recipe) -> Option<Self> {
        Some(match (recipe.kind, recipe.metric) {
            (TableKind::Complete, _) => Self::Complete(recipe, Indexer::new(recipe.shape)?.into()),
            _ if !Recipe::has_patterns(recipe.shape, recipe.metric) => return None,
            (_, Metric::Single) => Self::Groups(groups::plan(recipe)),
            (_, Metric::Multi) => Self::Colours(colours::plan(recipe)?),
        })
    }

    pub(crate) fn file_len(&self) -> usize {
        match self {
            Self::Complete(_, indexer) => HEADER_LEN + indexer.data_len(),
            Self::Colours(header) => header.paging().file_len(),
            Self::Groups(header) => header.paging().file_len(),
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
            Self::Groups(header) => groups::fill(file, header, threads, progress),
            Self::Colours(header) => colours::fill(file, header, threads, progress),
        }
    }
}
