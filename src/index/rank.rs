//! The rank of a board among all of its shape.

use super::Tiles;
use super::lookup::{ABOVE, IDENTITY};
use crate::puzzle::{Board, MAX_SMALL_CELLS, Shape};

impl Board {
    /// The board's place, from 0, among all n! boards of its shape in lexicographic order of
    /// their cells, with the blank as 0. This is its Lehmer rank.
    ///
    /// ```
    /// use tilebase::Board;
    ///
    /// let board: Board = "123456780".parse()?;
    /// assert_eq!(board.rank(), 46_233);
    /// assert_eq!(Board::unrank(board.shape(), 46_233), Some(board));
    /// # Ok::<(), tilebase::BoardError>(())
    /// ```
    pub fn rank(&self) -> u64 {
        // Nibble `n` counts the unused tiles below `n`, which is the digit of tile `n`.
        let (mut smaller, mut rank) = (IDENTITY, 0);
        for (&tile, weight) in self.cells().iter().zip(weights(self.shape())) {
            rank += (smaller >> (4 * tile) & 0xf) * weight;
            smaller -= ABOVE[usize::from(tile) % MAX_SMALL_CELLS];
        }
        rank
    }

    /// The board of `shape` with this [rank](Board::rank), or `None` if it is n! or more.
    pub fn unrank(shape: Shape, mut rank: u64) -> Option<Self> {
        if rank >= board_count(shape) {
            return None;
        }
        let (mut cells, mut blank, mut unused) = ([0; MAX_SMALL_CELLS], 0, Tiles::IN_ORDER);
        for (cell, weight) in weights(shape).enumerate() {
            let digit = (rank / weight) as usize;
            rank %= weight;
            cells[cell] = unused.get(digit) as u8;
            blank += cell * usize::from(cells[cell] == 0);
            unused = unused.remove(digit);
        }
        Some(Self::from_permutation(shape, cells, blank))
    }
}

const FACTORIALS: [u64; MAX_SMALL_CELLS + 1] = {
    let mut factorials = [1; MAX_SMALL_CELLS + 1];
    let mut count = 2;
    while count <= MAX_SMALL_CELLS {
        factorials[count] = count as u64 * factorials[count - 1];
        count += 1;
    }
    factorials
};

/// How many boards have `shape`, whether or not they reach one another.
pub(crate) fn board_count(shape: Shape) -> u64 {
    FACTORIALS[shape.cells()]
}

/// What each cell's digit counts in: the orders of the cells after it.
fn weights(shape: Shape) -> impl Iterator<Item = u64> {
    FACTORIALS[..shape.cells()].iter().rev().copied()
}
