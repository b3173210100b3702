//! Boards that move within their planes, one in each lane.
//!
//! A *way* is a direction in a plane, as a bit, so that a byte holds a set of them. Each lane is
//! mirrored as its goal requires, so the same direction is a different way from lane to lane.

use std::ops::Range;

use super::digits::{groups, lehmer_digits};
use super::places::Places;
use super::reader::Reader;
use super::{PART, Simd, Vectors};
use crate::index::Indexer;
use crate::kernel::Rows;

pub(super) const DOWN: u8 = 1;
pub(super) const LEFT: u8 = 2;
pub(super) const RIGHT: u8 = 4;
pub(super) const UP: u8 = 8;
pub(super) const HORIZONTAL: u8 = LEFT | RIGHT;
pub(super) const VERTICAL: u8 = DOWN | UP;

/// A table to look up by way. A set of several ways, or of none, gives 0.
pub(super) const fn by_way([down, left, right, up]: [u8; 4]) -> [u8; PART] {
    [0, down, left, 0, right, 0, 0, 0, up, 0, 0, 0, 0, 0, 0, 0]
}

/// Queries of a `ROWS` by `COLUMNS` table, whose starts can move.
#[derive(Clone, Copy)]
pub(super) struct Spots<S: Simd, const ROWS: usize, const COLUMNS: usize> {
    simd: S,
    names: Vectors<S>,
    blank: S::Bytes,
    goal_blank: S::Bytes,
    first_segment: S::Bytes,
    /// By direction on the query's own boards, its way.
    pub(super) ways: [S::Bytes; 4],
    /// Where the query is valid and has a path.
    pub(super) exists: S::Mask,
}

impl<S: Simd, const ROWS: usize, const COLUMNS: usize> Spots<S, ROWS, COLUMNS> {
    pub(super) const TILES: usize = ROWS * COLUMNS - 1;

    /// By way, the change in the blank's cell.
    const STRIDES: [u8; PART] = by_way([COLUMNS as u8, u8::MAX, 1, (COLUMNS as u8).wrapping_neg()]);

    /// By cell, the ways out of it.
    const EXITS: [u8; PART] = {
        let (mut exits, mut cell) = ([0; PART], 0);
        while cell < ROWS * COLUMNS {
            let (row, column) = (cell / COLUMNS, cell % COLUMNS);
            exits[cell] = DOWN * (row + 1 < ROWS) as u8
                + LEFT * (column > 0) as u8
                + RIGHT * (column + 1 < COLUMNS) as u8
                + UP * (row > 0) as u8;
            cell += 1;
        }
        exits
    };

    /// The ways that the blank can go, and none where the query has no place.
    #[inline(always)]
    pub(super) fn exits(&self) -> S::Bytes {
        let simd = self.simd;
        let exits = simd.lookup(simd.table(Self::EXITS), self.blank);
        simd.keep(self.exists, exits)
    }

    /// Takes the blank one cell along `way`, which is one of its exits, or 0 to stay.
    ///
    /// `possible` is a constant set that holds each lane's way, so that the rest compile away.
    #[inline(always)]
    pub(super) fn step(&mut self, way: S::Bytes, possible: u8) {
        let simd = self.simd;
        let from = self.blank;
        self.blank = simd.add(from, simd.lookup(simd.table(Self::STRIDES), way));
        if possible & DOWN != 0 {
            self.rotate(simd.equal(way, simd.splat(DOWN)), from, COLUMNS - 1);
        }
        if possible & UP != 0 {
            self.rotate(simd.equal(way, simd.splat(UP)), self.blank, 1);
        }
    }

    /// A vertical step rotates the tiles between the blank's two cells, `upper` and the one below.
    /// A horizontal step leaves their order as it is.
    #[inline(always)]
    fn rotate(&mut self, is_moving: S::Mask, upper: S::Bytes, by: usize) {
        let (simd, before) = (self.simd, self.names);
        let upper = simd.select(is_moving, upper, simd.splat(u8::MAX));
        for first in 0..(ROWS - 1) * COLUMNS {
            let is_here = simd.equal(upper, simd.splat(first as u8));
            for nth in 0..COLUMNS {
                let name = &mut self.names[first + nth];
                *name = simd.select(is_here, before[first + (nth + by) % COLUMNS], *name);
            }
        }
    }

    /// Notes the place of each lane where it `is_wanted`, as those from `first` on.
    #[inline(always)]
    pub(super) fn note_places(&self, places: &mut Places, first: usize, is_wanted: S::Mask) {
        let simd = self.simd;
        let digits = lehmer_digits(simd, Self::TILES, &self.names);
        let segment = simd.add(self.first_segment, self.blank);
        let groups = groups(simd, Self::TILES, segment, &digits);
        places.set(simd, Self::TILES, first, &groups, is_wanted);
    }

    #[inline(always)]
    pub(super) fn is_at_goal(&self) -> S::Mask {
        let simd = self.simd;
        let mut is_at_goal = simd.equal(self.blank, self.goal_blank);
        for position in 0..Self::TILES - 1 {
            let is_home = simd.equal(self.names[position], simd.splat(position as u8));
            is_at_goal = simd.both(is_at_goal, is_home);
        }
        is_at_goal
    }
}

/// Reads blocks of rows as [`Spots`].
pub(super) struct SpotReader<'a, S: Simd, const ROWS: usize, const COLUMNS: usize> {
    simd: S,
    reader: Reader<'a, S, ROWS, COLUMNS>,
    /// By direction, and then by the cell of the goal's blank, the way.
    ways: [[u8; PART]; 4],
}

impl<'a, S: Simd, const ROWS: usize, const COLUMNS: usize> SpotReader<'a, S, ROWS, COLUMNS> {
    #[inline(always)]
    pub(super) fn new(simd: S, indexer: &Indexer, rows: Rows<'a>) -> Self {
        let (shape, mut ways) = (rows.format.shape, [[0; PART]; 4]);
        // A step in each direction, between the first cell and a neighbour.
        let (right, below) = (1, shape.columns());
        let steps = [(0, below), (right, 0), (0, right), (below, 0)];
        for goal_blank in 0..ROWS * COLUMNS {
            let stored = &indexer.view(shape, goal_blank).stored_cell;
            for (ways, (from, to)) in ways.iter_mut().zip(steps) {
                ways[goal_blank] = match stored[to].wrapping_sub(stored[from]).cast_signed() {
                    2.. => DOWN,
                    -1 => LEFT,
                    1 => RIGHT,
                    _ => UP,
                };
            }
        }
        Self {
            simd,
            reader: Reader::new(simd, indexer, rows),
            ways,
        }
    }

    /// Replaces `block` with the vectors of these `queries`, and returns where the valid ones end.
    ///
    /// This much code is better compiled once for each shape than once for each task too.
    #[inline(never)]
    pub(super) fn read(
        &mut self,
        queries: Range<usize>,
        block: &mut Vec<Spots<S, ROWS, COLUMNS>>,
    ) -> usize {
        self.simd.run(
            #[inline(always)]
            || {
                block.clear();
                let mut first = queries.start;
                while first < queries.end {
                    let (spots, valid) = self.read_vector(first);
                    block.push(spots);
                    if valid < S::LANES {
                        return first + valid;
                    }
                    first += S::LANES;
                }
                first
            },
        )
    }

    #[inline(always)]
    fn read_vector(&mut self, first: usize) -> (Spots<S, ROWS, COLUMNS>, usize) {
        let simd = self.simd;
        let (located, valid) = self.reader.locate(first, None, || {});
        let goal_blank = self.reader.goal_blank();
        let mut ways = [simd.splat(0); 4];
        for direction in 0..4 {
            ways[direction] = simd.lookup(simd.table(self.ways[direction]), goal_blank);
        }
        let spots = Spots {
            simd,
            names: located.boards.names,
            blank: located.boards.start_blank,
            goal_blank: located.boards.goal_blank,
            first_segment: located.first_segment,
            ways,
            exists: simd.both(located.boards.valid, located.reachable),
        };
        (spots, valid)
    }
}
