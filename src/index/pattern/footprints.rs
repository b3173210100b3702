//! Where a group of tiles stands, whichever is where.

use std::fmt;

use super::{Cells, Grid, MAX_GROUP_TILES, each_cell};

/// The cells that a group's tiles occupy, and the region that holds the blank.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Footprint {
    pub(crate) occupied: Cells,
    pub(crate) region: Cells,
}

impl Footprint {
    pub(crate) fn new(grid: Grid, occupied: Cells, blank: usize) -> Self {
        let region = grid.region(occupied, blank);
        Self { occupied, region }
    }

    /// Every footprint of `tiles` tiles, in the order that numbers them.
    pub(crate) fn all(grid: Grid, tiles: usize) -> impl Iterator<Item = Self> {
        grid.sets_of(tiles).flat_map(move |occupied| {
            let regions = grid.regions(occupied);
            regions.map(move |region| Self { occupied, region })
        })
    }

    pub(crate) fn tiles(self) -> usize {
        self.occupied.count_ones() as usize
    }

    /// One cell of the region, to stand for it.
    pub(crate) fn blank(self) -> usize {
        self.region.trailing_zeros() as usize
    }

    /// The moves that the tiles can make, each from a cell to a cell.
    pub(crate) fn moves(self, grid: Grid) -> impl Iterator<Item = (usize, usize)> {
        each_cell(grid.beside(self.region) & self.occupied).flat_map(move |from| {
            each_cell(grid.beside(1 << from) & self.region).map(move |to| (from, to))
        })
    }
}

/// Numbers the footprints of each size from 0.
pub(crate) struct Footprints {
    /// By the occupied cells: three bits for each cell, which say which region it is in, and above
    /// them the number of the first region's footprint.
    by_occupied: Box<[u64; 1 << Cells::BITS]>,
    /// By the number of tiles.
    counts: [usize; MAX_GROUP_TILES + 1],
}

const FIRST_NUMBER_SHIFT: u32 = 3 * Cells::BITS;

impl Footprints {
    /// Numbers those that have any of `sizes` tiles.
    pub(crate) fn new(grid: Grid, sizes: impl Iterator<Item = usize>) -> Self {
        let zeros = vec![0; 1 << Cells::BITS].into_boxed_slice();
        let mut this = Self {
            by_occupied: zeros.try_into().expect("it has that length"),
            counts: [0; _],
        };
        for tiles in sizes {
            if this.counts[tiles] > 0 {
                continue;
            }
            for occupied in grid.sets_of(tiles) {
                let mut entry = (this.counts[tiles] as u64) << FIRST_NUMBER_SHIFT;
                for (region, nth) in grid.regions(occupied).zip(0..) {
                    this.counts[tiles] += 1;
                    if nth > 0 {
                        each_cell(region).for_each(|cell| entry |= nth << (3 * cell));
                    }
                }
                this.by_occupied[usize::from(occupied)] = entry;
            }
            debug_assert!(this.counts[tiles] <= 1 << (u64::BITS - FIRST_NUMBER_SHIFT));
        }
        this
    }

    pub(crate) fn count(&self, tiles: usize) -> usize {
        self.counts[tiles]
    }

    /// The memory that [`Footprints::number`] reads.
    #[inline(always)]
    pub(crate) fn address(&self, occupied: Cells) -> *const u64 {
        &self.by_occupied[usize::from(occupied)]
    }

    #[inline(always)]
    pub(crate) fn number(&self, occupied: Cells, blank: usize) -> usize {
        let entry = self.by_occupied[usize::from(occupied)];
        ((entry >> FIRST_NUMBER_SHIFT) + (entry >> (3 * blank) & 7)) as usize
    }
}

impl fmt::Debug for Footprints {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Footprints").field(&self.counts).finish()
    }
}
