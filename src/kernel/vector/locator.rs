//! [`Indexer::offset`] and the validation of both boards, for a query in each lane.

use super::digits::{groups, lehmer_digits};
use super::places::GROUPS;
use super::side::Side;
use super::{Simd, Vectors};
use crate::index::Indexer;
use crate::kernel::rows::MAX_ROW_LEN;
use crate::kernel::{Goals, RowFormat};
use crate::puzzle::MAX_TABLE_CELLS;

/// A set of tiles with a bit for each: tiles 1 to 8, then the rest.
type TileSet<S> = [<S as Simd>::Bytes; 2];

/// The set that holds just the tile at the index.
const SINGLETONS: [[u8; 16]; 2] = [
    [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64],
];

/// Where the query in each lane is.
pub(super) struct Located<S: Simd> {
    pub(super) reachable: S::Mask,
    /// The offset in the table, where the query is valid and reachable.
    pub(super) groups: [S::Bytes; GROUPS],
    pub(super) boards: Relabelled<S>,
    /// The number of the first segment in the goal's plane.
    pub(super) first_segment: S::Bytes,
}

/// The boards in each lane, once mirrored and renamed.
pub(super) struct Relabelled<S: Simd> {
    /// The start's tiles in order, each named by its position in the goal.
    pub(super) names: Vectors<S>,
    pub(super) start_blank: S::Bytes,
    pub(super) goal_blank: S::Bytes,
    pub(super) valid: S::Mask,
}

/// A board without its blank.
struct Squeezed<S: Simd> {
    tiles: Vectors<S>,
    blank: S::Bytes,
    valid: S::Mask,
}

enum Goal<S: Simd> {
    Own(Side<S>),
    Shared { names: S::Bytes, blank: S::Bytes },
}

/// Locates queries of one format in a `ROWS` by `COLUMNS` table.
pub(super) struct Locator<S: Simd, const ROWS: usize, const COLUMNS: usize> {
    simd: S,
    start: Side<S>,
    goal: Goal<S>,
    /// By the stored cell of the goal's blank, the number of its plane's first segment.
    first_segments: S::Bytes,
    /// By a blank's stored cell, what it adds to the parity that the tiles need.
    parities: S::Bytes,
}

impl<S: Simd, const ROWS: usize, const COLUMNS: usize> Locator<S, ROWS, COLUMNS> {
    const CELLS: usize = ROWS * COLUMNS;
    const TILES: usize = Self::CELLS - 1;
    /// The last cell that a goal's blank can be in once mirrored.
    const LAST_HOME: usize = (ROWS - 1) / 2 * COLUMNS + (COLUMNS - 1) / 2;

    /// `goal_column` is the column that the offsets of the goal's cells count from.
    #[inline(always)]
    pub(super) fn new(simd: S, indexer: &Indexer, format: &RowFormat, goal_column: usize) -> Self {
        // A goal with its blank in the first cell is not mirrored, only transposed if need be.
        let upright = indexer.view(format.shape, 0);
        let (start, goal) = match &format.goals {
            Goals::Own(goal) => (
                Side::new(simd, &format.start, &upright.order, 0),
                Goal::Own(Side::new(simd, goal, &upright.order, goal_column)),
            ),
            Goals::Shared(goal) => {
                let view = indexer.view_of(goal);
                let names = simd.table(view.names(goal.cells()));
                let blank = simd.splat(view.stored_cell[goal.blank()]);
                (
                    Side::new(simd, &format.start, &view.order, 0),
                    Goal::Shared { names, blank },
                )
            }
        };
        let (mut first_segments, mut parities) = ([0; 16], [0; 16]);
        for cell in 0..Self::CELLS {
            first_segments[cell] = indexer.view(indexer.stored(), cell).plane * Self::CELLS as u8;
            parities[cell] = u8::from(upright.needs_odd(cell));
        }
        Self {
            simd,
            start,
            goal,
            first_segments: simd.table(first_segments),
            parities: simd.table(parities),
        }
    }

    /// Whether the rows begin with their starts, and have goals from `goal_column` on, both packed
    /// and in stored order.
    #[inline(always)]
    pub(super) fn has_packed_pairs(&self, goal_column: usize) -> bool {
        matches!(&self.goal, Goal::Own(goal) if goal.is_packed_at(goal_column, Self::CELLS))
            && self.start.is_packed_at(0, Self::CELLS)
    }

    /// The bytes of the start's cells and of the goal's, in stored order. A shared goal has any.
    #[inline(always)]
    pub(super) fn cells(&self, columns: &[S::Bytes; MAX_ROW_LEN]) -> [Vectors<S>; 2] {
        let start = self.start.cells(columns, Self::CELLS);
        match &self.goal {
            Goal::Own(goal) => [start, goal.cells(columns, Self::CELLS)],
            Goal::Shared { .. } => [start, start],
        }
    }

    /// Calls `pause` six times on the way, or four for a shared goal, which is less work.
    #[inline(always)]
    pub(super) fn locate(
        &self,
        [start, goal]: [Vectors<S>; 2],
        pause: &mut impl FnMut(),
    ) -> Located<S> {
        let simd = self.simd;
        let boards = match &self.goal {
            Goal::Own(side) => self.relabel(start, goal, side, pause),
            Goal::Shared { names, blank } => self.relabel_for_shared(&start, *names, *blank, pause),
        };

        pause();
        let digits = lehmer_digits(simd, Self::TILES, &boards.names);
        let mut sum = digits[0];
        for position in 1..Self::TILES - 1 {
            sum = simd.add(sum, digits[position]);
        }
        if COLUMNS.is_multiple_of(2) {
            sum = simd.add(sum, simd.lookup(self.parities, boards.start_blank));
            sum = simd.add(sum, simd.lookup(self.parities, boards.goal_blank));
        }
        let reachable = simd.disjoint(sum, simd.splat(1));

        pause();
        let first_segment = simd.lookup(self.first_segments, boards.goal_blank);
        let segment = simd.add(first_segment, boards.start_blank);
        Located {
            reachable,
            groups: groups(simd, Self::TILES, segment, &digits),
            boards,
            first_segment,
        }
    }

    #[inline(always)]
    fn relabel_for_shared(
        &self,
        start: &Vectors<S>,
        goal_names: S::Bytes,
        goal_blank: S::Bytes,
        pause: &mut impl FnMut(),
    ) -> Relabelled<S> {
        pause();
        let start = self.squeeze(start, &self.start, Self::TILES);
        pause();
        let mut names = start.tiles;
        for position in 0..Self::TILES {
            names[position] = self.simd.lookup(goal_names, start.tiles[position]);
        }
        Relabelled {
            names,
            start_blank: start.blank,
            goal_blank,
            valid: start.valid,
        }
    }

    #[inline(always)]
    fn relabel(
        &self,
        mut start: Vectors<S>,
        mut goal: Vectors<S>,
        goal_side: &Side<S>,
        pause: &mut impl FnMut(),
    ) -> Relabelled<S> {
        let simd = self.simd;
        self.mirror(&mut start, &mut goal, goal_side.blank);

        pause();
        // A tile's name is its position in the goal. For each bit of that, collect who lacks it.
        let goal = self.squeeze(&goal, goal_side, Self::LAST_HOME);
        let name_bits = (Self::TILES - 1).ilog2() as usize + 1;
        let mut lacking = [[simd.splat(0); 2]; 4];
        for position in 0..Self::TILES {
            let tile = self.singleton(goal.tiles[position]);
            for bit in 0..name_bits {
                if position >> bit & 1 == 0 {
                    lacking[bit] = self.union(lacking[bit], tile);
                }
            }
        }

        pause();
        let start = self.squeeze(&start, &self.start, Self::TILES);
        pause();
        let mut names = [simd.splat(0); MAX_TABLE_CELLS];
        for position in 0..Self::TILES {
            if position == Self::TILES / 2 {
                pause();
            }
            let tile = self.singleton(start.tiles[position]);
            for bit in 0..name_bits {
                let mut has_bit = simd.disjoint(tile[0], lacking[bit][0]);
                if Self::TILES > 8 {
                    has_bit = simd.both(has_bit, simd.disjoint(tile[1], lacking[bit][1]));
                }
                names[position] = simd.add_where(has_bit, names[position], 1 << bit);
            }
        }
        Relabelled {
            names,
            start_blank: start.blank,
            goal_blank: goal.blank,
            valid: simd.both(start.valid, goal.valid),
        }
    }

    /// Mirrors both boards as [`View`](crate::index::View) does, by where the goal's blank is.
    #[inline(always)]
    fn mirror(&self, start: &mut Vectors<S>, goal: &mut Vectors<S>, blank: S::Bytes) {
        let simd = self.simd;
        let in_last_cell = simd.equal(goal[Self::TILES], blank);
        let (mut low, mut right) = (in_last_cell, in_last_cell);
        for cell in 0..Self::TILES {
            if 2 * (cell / COLUMNS) >= ROWS {
                low = simd.either(low, simd.equal(goal[cell], blank));
            }
            if 2 * (cell % COLUMNS) >= COLUMNS {
                right = simd.either(right, simd.equal(goal[cell], blank));
            }
        }
        for column in 0..COLUMNS {
            self.swap(low, start, goal, column, (ROWS - 1) * COLUMNS + column);
        }
        for row in 0..ROWS {
            for column in 0..COLUMNS / 2 {
                let first = row * COLUMNS;
                self.swap(
                    right,
                    start,
                    goal,
                    first + column,
                    first + COLUMNS - 1 - column,
                );
            }
        }
        if (ROWS, COLUMNS) == (3, 3) {
            let on_left_edge = simd.equal(goal[3], blank);
            self.swap(on_left_edge, start, goal, 1, 3);
            self.swap(on_left_edge, start, goal, 2, 6);
            self.swap(on_left_edge, start, goal, 5, 7);
        }
    }

    #[inline(always)]
    fn swap(
        &self,
        mask: S::Mask,
        start: &mut Vectors<S>,
        goal: &mut Vectors<S>,
        a: usize,
        b: usize,
    ) {
        let simd = self.simd;
        (start[a], start[b]) = (
            simd.select(mask, start[b], start[a]),
            simd.select(mask, start[a], start[b]),
        );
        (goal[a], goal[b]) = (
            simd.select(mask, goal[b], goal[a]),
            simd.select(mask, goal[a], goal[b]),
        );
    }

    /// Drops the blank, which is no later than `last_blank` in a valid board, and decodes the rest.
    #[inline(always)]
    fn squeeze(&self, cells: &Vectors<S>, side: &Side<S>, last_blank: usize) -> Squeezed<S> {
        let simd = self.simd;
        let mut tiles = *cells;
        let mut blank = simd.splat(last_blank as u8);
        let mut passed = simd.equal(cells[0], side.blank);
        let mut present = [simd.splat(0); 2];
        for position in 0..Self::TILES {
            let mut byte = cells[position + 1];
            if position < last_blank {
                byte = simd.select(passed, byte, cells[position]);
                blank = simd.decrement_where(passed, blank);
                passed = simd.either(passed, simd.equal(cells[position + 1], side.blank));
            }
            tiles[position] = side.decode(simd, byte, Self::TILES);
            present = self.union(present, self.singleton(tiles[position]));
        }
        // With a blank found, the other cells can hold every tile only by holding each once.
        let every_tile = ((1u16 << Self::TILES) - 1).to_le_bytes();
        let mut valid = simd.both(passed, simd.equal(present[0], simd.splat(every_tile[0])));
        if Self::TILES > 8 {
            valid = simd.both(valid, simd.equal(present[1], simd.splat(every_tile[1])));
        }
        Squeezed {
            tiles,
            blank,
            valid,
        }
    }

    #[inline(always)]
    fn singleton(&self, tile: S::Bytes) -> TileSet<S> {
        let simd = self.simd;
        [
            simd.lookup(simd.table(SINGLETONS[0]), tile),
            simd.lookup(simd.table(SINGLETONS[1]), tile),
        ]
    }

    #[inline(always)]
    fn union(&self, a: TileSet<S>, b: TileSet<S>) -> TileSet<S> {
        [self.simd.or(a[0], b[0]), self.simd.or(a[1], b[1])]
    }
}
