//! Hashes of boards, by which a beam drops repeats.

use std::mem;

use super::score::Tile;
use crate::puzzle::MAX_CELLS;

/// Scrambled numbers: one for each home, then one for each cell.
static KEYS: [u64; 2 * MAX_CELLS] = {
    let (mut keys, mut nth) = ([0; 2 * MAX_CELLS], 0);
    while nth < keys.len() {
        let bits = (nth as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        keys[nth] = (bits ^ bits >> 29)
            .wrapping_mul(0xbf58_476d_1ce4_e5b9)
            .rotate_left(32);
        nth += 1;
    }
    keys
};

/// The sum of each tile's key times its cell's.
pub fn of(tiles: &[Tile]) -> u64 {
    let product = |(cell, tile): (usize, &Tile)| {
        KEYS[tile.home as usize].wrapping_mul(KEYS[MAX_CELLS + cell])
    };
    tiles
        .iter()
        .enumerate()
        .map(product)
        .fold(0, u64::wrapping_add)
}

/// What is added to a hash when the blank goes `from` a cell `to` a tile's. Both are given by home.
#[inline]
pub fn change(blank: u8, tile: u8, from: usize, to: usize) -> u64 {
    let cells = KEYS[MAX_CELLS + from].wrapping_sub(KEYS[MAX_CELLS + to]);
    let homes = KEYS[usize::from(tile)].wrapping_sub(KEYS[usize::from(blank)]);
    homes.wrapping_mul(cells)
}

/// Parts of the hashes of recent boards. A clash loses a board, which costs no more than length.
pub struct Seen(Vec<u32>);

impl Seen {
    pub fn new(slots: usize) -> Self {
        Self(vec![0; slots])
    }

    /// Whether `hash` is new.
    #[inline]
    pub fn insert(&mut self, hash: u64) -> bool {
        let slot = ((hash >> 32) * self.0.len() as u64) >> 32;
        mem::replace(&mut self.0[slot as usize], hash as u32) != hash as u32
    }
}
