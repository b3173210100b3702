//! Best moves: read the place of every neighbour, and mark those that are nearer.

use std::ops::Range;

use super::places::{BLOCK, Places};
use super::spots::{DOWN, LEFT, RIGHT, SpotReader, Spots, UP};
use super::{Simd, Task};
use crate::kernel::{Planes, Rows};
use crate::puzzle::{Columns, MAX_SMALL_COLUMNS, MAX_TABLE_CELLS};

/// The most tiles that one move slides on any shape with a table.
const MAX_TILES: usize = MAX_TABLE_CELLS / 2 - 1;

/// A row of `marks` for each query.
pub(in crate::kernel) struct BestMoves<'a> {
    pub(in crate::kernel) columns: &'a Columns,
    pub(in crate::kernel) marks: &'a mut [bool],
}

impl Task for BestMoves<'_> {
    #[inline(always)]
    fn run<S: Simd, const ROWS: usize, const COLUMNS: usize>(
        &mut self,
        simd: S,
        planes: Planes<'_>,
        rows: Rows<'_>,
        queries: Range<usize>,
    ) -> usize {
        let mut reader = SpotReader::<S, ROWS, COLUMNS>::new(simd, planes.indexer, rows);
        let mut block = Block::new(simd, planes.data);
        let (width, reach) = (self.columns.len(), self.columns.reach());
        let mut marks = [[0; BLOCK]; MAX_SMALL_COLUMNS];
        for first in queries.clone().step_by(BLOCK) {
            let end = queries.end.min(first + BLOCK);
            let valid = reader.read(first..end, &mut block.spots);
            block.find_distances();
            block.find_descents::<DOWN>(reach.min(ROWS - 1));
            block.find_descents::<LEFT>(reach);
            block.find_descents::<RIGHT>(reach);
            block.find_descents::<UP>(reach.min(ROWS - 1));
            block.mark(self.columns, &mut marks);
            let done = valid.min(first + block.count_sound(reach));
            let rows = &mut self.marks[first * width..done * width];
            write_rows(&marks[..width], rows);
            if done < end {
                return done;
            }
        }
        queries.end
    }
}

/// The queries whose places are read together.
struct Block<'a, S: Simd, const ROWS: usize, const COLUMNS: usize> {
    simd: S,
    data: &'a [u8],
    spots: Vec<Spots<S, ROWS, COLUMNS>>,
    places: Places,
    distances: [u8; BLOCK],
    /// By the tiles that slide, less one, the set of ways that lead nearer.
    descents: [[u8; BLOCK]; MAX_TILES],
}

impl<'a, S: Simd, const ROWS: usize, const COLUMNS: usize> Block<'a, S, ROWS, COLUMNS> {
    const TILES: usize = Spots::<S, ROWS, COLUMNS>::TILES;

    #[inline(always)]
    fn new(simd: S, data: &'a [u8]) -> Self {
        Self {
            simd,
            data,
            spots: Vec::with_capacity(BLOCK / S::LANES),
            places: Places::new(),
            distances: [0; BLOCK],
            descents: [[0; BLOCK]; MAX_TILES],
        }
    }

    #[inline(always)]
    fn find_distances(&mut self) {
        self.descents = [[0; BLOCK]; MAX_TILES];
        for (vector, spots) in self.spots.iter().enumerate() {
            spots.note_places(&mut self.places, vector * S::LANES, spots.exists);
        }
        self.places
            .look_up(self.data, Self::TILES, &mut self.distances);
    }

    /// Tries the moves along `WAY` that slide up to `reach` tiles.
    #[inline(always)]
    fn find_descents<const WAY: u8>(&mut self, reach: usize) {
        let (simd, mut found) = (self.simd, [0; BLOCK]);
        for extra in 0..reach {
            for (vector, spots) in self.spots.iter().enumerate() {
                let (mut neighbour, mut way) = (*spots, simd.splat(WAY));
                for _ in 0..extra + 1 {
                    way = simd.and(way, neighbour.exits());
                    neighbour.step(way, WAY);
                }
                let is_legal = simd.equal(way, simd.splat(WAY));
                neighbour.note_places(&mut self.places, vector * S::LANES, is_legal);
            }
            self.places.look_up(self.data, Self::TILES, &mut found);
            for vector in 0..BLOCK / S::LANES {
                let first = vector * S::LANES;
                // This is never `UNREACHABLE`, which is what an illegal move finds.
                let nearer =
                    simd.saturating_sub(simd.read(&self.distances[first..]), simd.splat(1));
                let descends = simd.equal(simd.read(&found[first..]), nearer);
                let way = simd.keep(descends, simd.splat(WAY));
                let descents = &mut self.descents[extra][first..];
                simd.write(simd.or(simd.read(descents), way), descents);
            }
        }
    }

    /// Sets each column's `marks` to anything but 0 where its move leads nearer.
    #[inline(always)]
    fn mark(&self, columns: &Columns, marks: &mut [[u8; BLOCK]]) {
        let simd = self.simd;
        for (step, marks) in columns.moves().iter().zip(marks) {
            for (vector, spots) in self.spots.iter().enumerate() {
                let first = vector * S::LANES;
                let descents = simd.read(&self.descents[usize::from(step.tiles) - 1][first..]);
                let way = spots.ways[step.direction as usize];
                simd.write(simd.and(descents, way), &mut marks[first..]);
            }
        }
    }

    /// Counts the queries before the first that shows the table to be damaged.
    #[inline(always)]
    fn count_sound(&self, reach: usize) -> usize {
        let (simd, mut count) = (self.simd, 0);
        for spots in &self.spots {
            let (distance, mut ways) = (simd.read(&self.distances[count..]), simd.splat(0));
            for descents in &self.descents[..reach] {
                ways = simd.or(ways, simd.read(&descents[count..]));
            }
            // At the goal, both the distance and the ways are nothing. Elsewhere, neither is.
            let is_stuck = simd.either(simd.is_zero(distance), simd.is_zero(ways));
            let faults = simd.select(
                spots.is_at_goal(),
                simd.or(distance, ways),
                simd.keep(is_stuck, simd.splat(1)),
            );
            let sound = simd.leading_true(simd.is_zero(simd.keep(spots.exists, faults)));
            if sound < S::LANES {
                return count + sound;
            }
            count += S::LANES;
        }
        count
    }
}

/// Turns a block's marks, which are by column, into a row for each query.
#[inline(always)]
fn write_rows(columns: &[[u8; BLOCK]], rows: &mut [bool]) {
    // With a constant width, the compiler interleaves whole vectors.
    if let [down, left, right, up] = columns {
        let rows = rows.as_chunks_mut().0;
        for query in 0..rows.len().min(BLOCK) {
            rows[query] = [
                down[query] != 0,
                left[query] != 0,
                right[query] != 0,
                up[query] != 0,
            ];
        }
        return;
    }
    for (query, row) in rows.chunks_mut(columns.len()).enumerate() {
        for (mark, column) in row.iter_mut().zip(columns) {
            *mark = column[query % BLOCK] != 0;
        }
    }
}
