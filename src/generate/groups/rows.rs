//! From a set of orders for each footprint to the file's row of footprints for each order.

use super::blocks::{Block, Blocks};
use crate::parallel;

/// The bits on each side of a square that is transposed in one piece.
const SIDE: usize = u64::BITS as usize;
const BLOCKS_IN_A_WORD: usize = SIDE / Block::BITS as usize;

/// The words of each column that a thread takes at a time: one cache line.
const SHARE: usize = 8;

/// Fills `rows`, which come by rank, from `columns`.
pub(super) fn write<'a>(
    rows: impl Iterator<Item = &'a mut [u8]>,
    columns: &[Vec<Block>],
    blocks: &Blocks,
    threads: usize,
) {
    // With fewer than four pairs of tiles, some bits of a block stand for no order.
    let mut by_bit: Vec<Option<&mut [u8]>> = Vec::new();
    by_bit.resize_with(blocks.len() * Block::BITS as usize, || None);
    for (row, &bit) in rows.zip(blocks.bits()) {
        by_bit[bit] = Some(row);
    }
    let shares = by_bit.chunks_mut(SHARE * SIDE).enumerate();
    parallel::for_each(threads, shares, |(share, rows)| {
        for (across, columns) in columns.chunks(SIDE).enumerate() {
            for (rows, down) in rows.chunks_mut(SIDE).zip(share * SHARE..) {
                let mut square = [0; SIDE];
                for (word, column) in square.iter_mut().zip(columns) {
                    let blocks = column[down * BLOCKS_IN_A_WORD..][..BLOCKS_IN_A_WORD].iter();
                    *word = blocks.rfold(0, |word, &block| word << Block::BITS | u64::from(block));
                }
                transpose(&mut square);
                for (row, word) in rows.iter_mut().zip(square) {
                    if let Some(row) = row {
                        row.as_chunks_mut().0[across] = word.to_le_bytes();
                    }
                }
            }
        }
    });
}

/// Swaps the two off-diagonal quarters of the square, then those of each quarter, and so on.
fn transpose(square: &mut [u64; SIDE]) {
    let mut left = u64::MAX;
    for half in [32, 16, 8, 4, 2, 1] {
        left ^= left << half;
        for band in square.chunks_exact_mut(2 * half) {
            let (top, bottom) = band.split_at_mut(half);
            for (top, bottom) in top.iter_mut().zip(bottom) {
                let differing = (*top >> half ^ *bottom) & left;
                *top ^= differing << half;
                *bottom ^= differing;
            }
        }
    }
}
