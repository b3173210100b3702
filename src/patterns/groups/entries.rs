//! Finding and reading one entry.

use super::GroupTables;
use crate::error::Result;
use crate::index::pattern::{Cells, Footprints};
use crate::kernel;
use crate::patterns::pages::Pages;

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
    pages: Pages<'a>,
    footprints: &'a Footprints,
}

impl<'a> Entries<'a> {
    pub(super) fn of(tables: &'a GroupTables) -> Self {
        Self {
            pages: tables.file.pages(),
            footprints: &tables.header.footprints,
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
        self.pages.bit(place)
    }
}
