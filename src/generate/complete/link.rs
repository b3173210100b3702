//! Vertical moves as maps between runs of entries.
//!
//! A vertical move reorders only the tiles between the blank's two cells. The Lehmer digits before
//! them stay, so the move keeps within a *block* of entries. The digits after them stay too, so it
//! carries whole *runs* of entries along. One small map from runs to runs serves every block.

use crate::index::{Indexer, Tiles, digit_sum_parity, half_factorial};
use crate::parallel;

/// Entries are worked on in *chunks* that span the orders of this many last tiles.
const CHUNK_TILES: usize = 7;

/// The most entries in a chunk: few enough that a row of chunks stays in the first-level cache.
pub(super) const MAX_CHUNK_LEN: usize = half_factorial(CHUNK_TILES);

pub(super) fn chunk_len(indexer: &Indexer) -> usize {
    indexer.segment_len().min(MAX_CHUNK_LEN)
}

/// Where the entries of one segment find their neighbours in another of the same column.
pub(super) struct Link {
    /// The blank's cell after the move.
    pub(super) source: usize,
    tile_count: usize,
    /// The tiles before these are the same throughout a block.
    block_tiles: usize,
    block_len: usize,
    run_len: usize,
    /// For each run of a block, where in the block its neighbours start. A move that reorders the
    /// last two tiles needs one map for blocks whose own tiles are in even order, and one for odd.
    maps: Vec<Vec<u32>>,
}

impl Link {
    /// The link for the blank's slide from cell `target` to cell `source`.
    pub(super) fn new(indexer: &Indexer, target: usize, source: usize, threads: usize) -> Self {
        let (tile_count, width) = (indexer.tile_count(), indexer.stored().columns());
        let block_tiles = (tile_count - target.min(source)).max(CHUNK_TILES.min(tile_count));
        let run_tiles = tile_count - target.max(source);
        let (block_len, run_len) = (half_factorial(block_tiles), half_factorial(run_tiles));

        let skipped = tile_count - block_tiles;
        let neighbour = |half_rank: usize, odd: bool| {
            let mut tiles = Tiles::unrank(half_rank, odd, block_tiles);
            let (mut blank, end) = (target - skipped, source - skipped);
            while blank != end {
                let next = if end > blank {
                    blank + width
                } else {
                    blank - width
                };
                tiles = tiles.after_step(blank, next);
                blank = next;
            }
            tiles.rank(block_tiles).0 as u32
        };
        let build_map = |odd: bool| {
            const PART: usize = 1 << 16;
            let mut map = vec![0; block_len / run_len];
            parallel::for_each(
                threads,
                map.chunks_mut(PART).enumerate(),
                |(part, starts)| {
                    for (run, start) in (part * PART..).zip(starts) {
                        *start = neighbour(run * run_len, odd);
                    }
                },
            );
            map
        };
        let parities: &[bool] = if run_tiles < 2 {
            &[false, true]
        } else {
            &[false]
        };
        Self {
            source,
            tile_count,
            block_tiles,
            block_len,
            run_len,
            maps: parities.iter().copied().map(build_map).collect(),
        }
    }

    /// Copies the neighbours of the chunk that starts at entry `first` from the source's `segment`.
    ///
    /// `odd` is the parity of the tiles throughout the chunk's own segment.
    pub(super) fn gather(&self, segment: &[u8], first: usize, odd: bool, neighbours: &mut [u8]) {
        let (block, within) = (first / self.block_len, first % self.block_len);
        let map = match self.maps.as_slice() {
            [even_map, odd_map] => {
                let fixed_tiles = self.tile_count - self.block_tiles;
                let odd_prefix = digit_sum_parity(block, fixed_tiles, self.tile_count);
                if odd == odd_prefix { even_map } else { odd_map }
            }
            maps => &maps[0],
        };
        let starts = &map[within / self.run_len..];
        let block = &segment[block * self.block_len..][..self.block_len];
        // A constant length turns each copy into a move or two.
        match self.run_len {
            1 => copy_runs(block, starts, neighbours, 1),
            3 => copy_runs(block, starts, neighbours, 3),
            12 => copy_runs(block, starts, neighbours, 12),
            60 => copy_runs(block, starts, neighbours, 60),
            run_len => copy_runs(block, starts, neighbours, run_len),
        }
    }
}

#[inline(always)]
fn copy_runs(block: &[u8], starts: &[u32], runs: &mut [u8], run_len: usize) {
    for (run, &start) in runs.chunks_exact_mut(run_len).zip(starts) {
        let start = start as usize;
        run.copy_from_slice(&block[start..start + run_len]);
    }
}
