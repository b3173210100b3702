//! Where the starts or the goals are among the columns of transposed rows, and how they are spelled.

#![allow(unsafe_code, reason = "a vector kernel")]

use super::{Simd, Vectors};
use crate::kernel::CellBytes;
use crate::kernel::rows::MAX_ROW_LEN;
use crate::puzzle::MAX_TABLE_CELLS;

/// [`CellBytes`], made ready for vectors.
pub(super) struct Side<S: Simd> {
    /// By stored cell, the offset in bytes of its column, which is one of the first [`MAX_ROW_LEN`].
    skips: [usize; MAX_TABLE_CELLS],
    pub(super) blank: S::Bytes,
    zero: S::Bytes,
    ten: S::Bytes,
}

impl<S: Simd> Side<S> {
    /// Takes the cells in the given order, with their offsets counting from `first_column`.
    #[inline(always)]
    pub(super) fn new(simd: S, bytes: &CellBytes, order: &[u8], first_column: usize) -> Self {
        let mut skips = [0; MAX_TABLE_CELLS];
        for cell in 0..MAX_TABLE_CELLS {
            let column = first_column + usize::from(bytes.offsets[usize::from(order[cell])]);
            assert!(column < MAX_ROW_LEN);
            skips[cell] = column * size_of::<S::Bytes>();
        }
        Self {
            skips,
            blank: simd.splat(bytes.blank),
            zero: simd.splat(bytes.zero),
            ten: simd.splat(bytes.ten),
        }
    }

    /// Whether the first `count` cells are in the columns from `first` on, in order.
    #[inline(always)]
    pub(super) fn is_packed_at(&self, first: usize, count: usize) -> bool {
        (0..count).all(|cell| self.skips[cell] == (first + cell) * size_of::<S::Bytes>())
    }

    /// The bytes of the first `count` cells.
    #[inline(always)]
    pub(super) fn cells(&self, columns: &[S::Bytes; MAX_ROW_LEN], count: usize) -> Vectors<S> {
        let mut cells = [columns[0]; MAX_TABLE_CELLS];
        for cell in 0..count {
            // SAFETY: `new` made this a whole number of columns, and fewer than there are. (With a
            // mask for a safe index, LLVM 22 never finishes optimising.)
            cells[cell] = unsafe { *columns.as_ptr().byte_add(self.skips[cell]) };
        }
        cells
    }

    /// The one of `tiles` tiles that `byte` stands for. Any other byte gives a number that is no tile.
    #[inline(always)]
    pub(super) fn decode(&self, simd: S, byte: S::Bytes, tiles: usize) -> S::Bytes {
        let digit = simd.sub(byte, self.zero);
        if tiles < 10 {
            return digit;
        }
        let letter = simd.saturating_add(simd.sub(byte, self.ten), simd.splat(10));
        simd.select(simd.greater(digit, simd.splat(9)), letter, digit)
    }
}
