//! Finding and reading one entry.

use super::Patterns;
use super::pages::Pages;
use crate::error::Result;
use crate::format::Defect;
use crate::index::pattern::{Cells, Footprints};
use crate::kernel;
use crate::store::Stored;

/// An entry, all but the number of its footprint.
#[derive(Clone, Copy, Default)]
pub(crate) struct Lookup {
    /// The first bit of its row.
    pub(super) row: u64,
    pub(super) occupied: Cells,
    pub(super) blank: usize,
}

/// The entries of all the tables. It is small, so that a loop can keep its copy in registers.
#[derive(Clone, Copy)]
pub(crate) struct Entries<'a> {
    pub(super) patterns: &'a Patterns,
    pages: Pages<'a>,
    footprints: &'a Footprints,
}

impl<'a> Entries<'a> {
    pub(super) fn of(patterns: &'a Patterns) -> Self {
        Self {
            patterns,
            pages: Pages::of(patterns),
            footprints: &patterns.header().footprints,
        }
    }

    /// Starts to bring into the cache what [`Entries::fetch`] reads.
    #[inline(always)]
    pub(crate) fn prepare(self, lookup: &Lookup) {
        kernel::prefetch(self.footprints.address(lookup.occupied));
    }

    /// Returns the place of an entry, and starts to bring it into the cache.
    #[inline(always)]
    pub(crate) fn fetch(self, lookup: &Lookup) -> u64 {
        let place = lookup.row + self.footprints.number(lookup.occupied, lookup.blank) as u64;
        self.pages.prefetch(place);
        place
    }

    #[inline(always)]
    pub(crate) fn read(self, place: u64) -> Result<u8> {
        let entry = self.pages.bit(place);
        entry.ok_or_else(|| self.patterns.damaged(Defect::DataChecksum))
    }
}
