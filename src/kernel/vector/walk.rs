//! First paths: a block of queries walks downhill together.
//!
//! In each *round*, every lane tries its first move not yet ruled out, and then the table is read
//! for the whole block. A lane that learns which move is next plays it, and the rest fall behind.

use std::ops::Range;

use super::places::{BLOCK, Places};
use super::spots::SpotReader;
use super::transpose::store_rows;
use super::walkers::{Rules, Walkers};
use super::{PART, Simd, Task};
use crate::kernel::{Planes, Rows};
use crate::puzzle::{Columns, NO_MOVE};

/// A row of `moves` for each query, long enough for its distance, which is given in `lengths`.
pub(in crate::kernel) struct FirstPaths<'a> {
    pub(in crate::kernel) columns: &'a Columns,
    pub(in crate::kernel) lengths: &'a [u8],
    pub(in crate::kernel) moves: &'a mut [u8],
}

impl Task for FirstPaths<'_> {
    #[inline(always)]
    fn run<S: Simd, const ROWS: usize, const COLUMNS: usize>(
        &mut self,
        simd: S,
        planes: Planes<'_>,
        rows: Rows<'_>,
        queries: Range<usize>,
    ) -> usize {
        let mut reader = SpotReader::<S, ROWS, COLUMNS>::new(simd, planes.indexer, rows);
        let rules = Rules::new(simd, self.columns);
        let width = self.moves.len() / self.lengths.len();
        // A trail holds the paths of one vector of queries, as a vector for each move.
        let trail_len = width.max(PART);
        let (mut starts, mut block, mut trails) = (Vec::new(), Vec::new(), Vec::new());
        for first in queries.clone().step_by(BLOCK) {
            let end = queries.end.min(first + BLOCK);
            let mut done = reader.read(first..end, &mut starts);
            block.clear();
            for (vector, &spots) in starts.iter().enumerate() {
                let lengths = simd.read(&self.lengths[first + vector * S::LANES..]);
                block.push(Walkers::new(simd, spots, lengths));
            }
            trails.clear();
            trails.resize(block.len() * trail_len, simd.splat(NO_MOVE));
            walk(&rules, planes.data, &mut block, &mut trails);

            for (vector, trail) in trails.chunks(trail_len).enumerate() {
                let first = first + vector * S::LANES;
                store_rows(simd, trail, width, &mut self.moves[first * width..]);
                let sound = block[vector].count_sound();
                if sound < S::LANES {
                    done = done.min(first + sound);
                }
            }
            if done < end {
                return done;
            }
        }
        queries.end
    }
}

/// Plays rounds until no lane has a move left to try.
///
/// Each round lowers a lane's distance or rules out a move, so this ends whatever the table holds.
#[inline(always)]
fn walk<S: Simd, const ROWS: usize, const COLUMNS: usize>(
    rules: &Rules<S>,
    data: &[u8],
    block: &mut [Walkers<S, ROWS, COLUMNS>],
    trails: &mut [S::Bytes],
) {
    let (mut places, mut found) = (Places::new(), [0; BLOCK]);
    let trail_len = trails.len() / block.len();
    for round in 0.. {
        let mut is_over = true;
        for (vector, walkers) in block.iter_mut().enumerate() {
            let first = vector * S::LANES;
            if !walkers.is_walking() {
                continue;
            }
            if round > 0 {
                let trail = &mut trails[vector * trail_len..][..round.min(trail_len)];
                walkers.advance(rules, &found[first..], trail);
            }
            walkers.try_next(rules, &mut places, first);
            is_over &= !walkers.is_walking();
        }
        if is_over {
            return;
        }
        places.look_up(data, ROWS * COLUMNS - 1, &mut found);
    }
}
