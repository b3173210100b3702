//! Validating a query and finding its entry in one pass, with no [`Board`](crate::Board) between.

use super::{Indexer, Tiles, View, half_factorial};
use crate::puzzle::{MAX_SMALL_CELLS, MAX_TABLE_CELLS, Shape};

/// By byte, a bit for the tile with that number. Loading it is cheaper than a guarded shift.
static TILE_BITS: [u16; 256] = {
    let (mut bits, mut tile) = ([0; 256], 0);
    while tile < MAX_SMALL_CELLS {
        bits[tile] = 1 << tile;
        tile += 1;
    }
    bits
};

/// Whether `cells`, which are at most [`MAX_SMALL_CELLS`], are a valid board.
#[inline]
pub(crate) fn has_each_tile(cells: &[u8]) -> bool {
    let tiles = cells
        .iter()
        .fold(0, |tiles, &tile| tiles | TILE_BITS[usize::from(tile)]);
    u32::from(tiles) == (1 << cells.len()) - 1
}

/// What [`Indexer::offset`] gives, in a form that takes no branch to use.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Entry {
    pub(crate) offset: usize,
    /// Whether the start reaches the goal. If not, the offset is that of another board.
    pub(crate) exists: bool,
}

/// A start, as its goal's plane sees it.
#[derive(Clone, Copy)]
pub(crate) struct Spot<'a, const CELLS: usize> {
    view: &'a View,
    /// The stored cell of the blank.
    blank: usize,
    tiles: Tiles,
}

impl<const CELLS: usize> Spot<'_, CELLS> {
    #[inline(always)]
    pub(crate) fn entry(self) -> Entry {
        let (half_rank, odd) = self.tiles.rank(CELLS - 1);
        let segment = usize::from(self.view.plane) * CELLS + self.blank;
        Entry {
            offset: segment * half_factorial(CELLS - 1) + half_rank,
            exists: odd == self.view.needs_odd(self.blank),
        }
    }

    /// The blank's cell on the query's own board.
    #[inline(always)]
    pub(crate) fn blank(self) -> usize {
        self.view.order[self.blank % MAX_SMALL_CELLS].into()
    }

    /// With the blank taken to `cell` of the query's own board, which is at most a step away.
    #[inline(always)]
    pub(crate) fn with_blank_at(self, cell: usize) -> Self {
        let blank = usize::from(self.view.stored_cell[cell % MAX_SMALL_CELLS]);
        let tiles = self.tiles.after_step(self.blank, blank);
        Self {
            blank,
            tiles,
            ..self
        }
    }
}

/// Finds the entries of queries of one shape, which has `CELLS` cells.
pub(crate) struct Finder<'a, const CELLS: usize> {
    views: &'a [View; MAX_TABLE_CELLS],
    /// By byte, its cell in the last goal that had it.
    goal_cells: [u8; 256],
}

impl Indexer {
    pub(crate) fn finder<const CELLS: usize>(&self, shape: Shape) -> Finder<'_, CELLS> {
        assert_eq!(shape.cells(), CELLS);
        Finder {
            views: self.views(shape),
            goal_cells: [0; 256],
        }
    }
}

impl<'a, const CELLS: usize> Finder<'a, CELLS> {
    /// `None` unless both boards are valid.
    #[inline(always)]
    pub(crate) fn spot(
        &mut self,
        start: &[u8; CELLS],
        goal: &[u8; CELLS],
    ) -> Option<Spot<'a, CELLS>> {
        let (mut in_start, mut in_goal) = (0, 0);
        for (cell, tile) in goal.iter().map(|&tile| usize::from(tile)).enumerate() {
            self.goal_cells[tile] = cell as u8;
            in_goal |= TILE_BITS[tile];
        }
        let view = &self.views[usize::from(self.goal_cells[0])];
        let names = view.order[..CELLS].iter().map(|&cell| {
            let tile = usize::from(start[usize::from(cell)]);
            in_start |= TILE_BITS[tile];
            view.name_in[usize::from(self.goal_cells[tile]) % MAX_SMALL_CELLS]
        });
        let with_blank = Tiles::from_names(names);
        // So few cells can hold every tile only by holding each once.
        if in_start & in_goal != (1 << CELLS) - 1 {
            return None;
        }
        let blank = with_blank.position_of_blank();
        let tiles = with_blank.remove(blank);
        Some(Spot { view, blank, tiles })
    }
}
