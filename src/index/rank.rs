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
    ///
    /// # Panics
    ///
    /// If the board has more than 20 cells. [`Board::checked_rank`] does not.
    pub fn rank(&self) -> u64 {
        self.checked_rank()
            .expect("ranks fit 64 bits up to 20 cells")
    }

    /// The [rank](Board::rank), or `None` above 20 cells, where ranks do not fit 64 bits.
    #[inline]
    pub fn checked_rank(&self) -> Option<u64> {
        (self.shape().cells() <= MAX_RANKED_CELLS).then(|| rank_of(self.cells()))
    }

    /// The board of `shape` with this [rank](Board::rank), or `None` if it is n! or more, or the
    /// shape has more than 20 cells.
    #[inline]
    pub fn unrank(shape: Shape, mut rank: u64) -> Option<Self> {
        if rank >= board_count(shape)? {
            return None;
        }
        let digits = weights(shape.cells()).map(|weight| {
            let digit = rank / weight;
            rank %= weight;
            digit as usize
        });
        if !shape.is_small() {
            let mut unused: Vec<u8> = (0..shape.cells() as u8).collect();
            return Self::from_tiles(shape, digits.map(|digit| unused.remove(digit)));
        }
        let (mut cells, mut blank, mut unused) = ([0; MAX_SMALL_CELLS], 0, Tiles::IN_ORDER);
        for (cell, digit) in digits.enumerate() {
            cells[cell] = unused.get(digit) as u8;
            blank += cell * usize::from(cells[cell] == 0);
            unused = unused.remove(digit);
        }
        Some(Self::from_permutation(shape, cells, blank))
    }
}

/// The rank of a valid board of at most [`MAX_RANKED_CELLS`].
#[inline]
pub(crate) fn rank_of(cells: &[u8]) -> u64 {
    let weights = weights(cells.len());
    if cells.len() > MAX_SMALL_CELLS {
        let digit = |cell: usize| cells[cell..].iter().filter(|&&t| t < cells[cell]).count();
        let term = |(cell, weight)| digit(cell) as u64 * weight;
        return weights.enumerate().map(term).sum();
    }
    // Nibble `n` counts the unused tiles below `n`, which is the digit of tile `n`.
    let (mut smaller, mut rank) = (IDENTITY, 0);
    for (&tile, weight) in cells.iter().zip(weights) {
        rank += (smaller >> (4 * tile) & 0xf) * weight;
        smaller -= ABOVE[usize::from(tile) % MAX_SMALL_CELLS];
    }
    rank
}

/// The most cells of a shape whose boards 64 bits can number.
pub(crate) const MAX_RANKED_CELLS: usize = 20;

const FACTORIALS: [u64; MAX_RANKED_CELLS + 1] = {
    let mut factorials = [1; MAX_RANKED_CELLS + 1];
    let mut count = 2;
    while count <= MAX_RANKED_CELLS {
        factorials[count] = count as u64 * factorials[count - 1];
        count += 1;
    }
    factorials
};

/// How many boards have `shape`, whether or not they reach one another, if 64 bits hold that.
pub(crate) fn board_count(shape: Shape) -> Option<u64> {
    FACTORIALS.get(shape.cells()).copied()
}

/// What each cell's digit counts in: the orders of the cells after it.
#[inline]
fn weights(cells: usize) -> impl ExactSizeIterator<Item = u64> {
    FACTORIALS[..cells].iter().rev().copied()
}
