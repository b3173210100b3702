//! The mirrorings that take a board onto itself.

use super::{Cells, Footprint, each_cell};
use crate::puzzle::Shape;

/// Three bits, applied from the lowest: mirror left and right, mirror top and bottom, transpose.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Symmetry(u8);

impl Symmetry {
    /// Those of `shape`, the identity first. Only a square can be transposed.
    pub(crate) fn all(shape: Shape) -> impl Iterator<Item = Self> {
        (0..if shape.is_square() { 8 } else { 4 }).map(Self)
    }

    pub(crate) fn code(self) -> u8 {
        self.0
    }

    pub(crate) fn cell(self, shape: Shape, cell: usize) -> usize {
        let (mut row, mut column) = shape.row_and_column(cell);
        if self.0 & 1 != 0 {
            column = shape.columns() - 1 - column;
        }
        if self.0 & 2 != 0 {
            row = shape.rows() - 1 - row;
        }
        if self.0 & 4 != 0 {
            (row, column) = (column, row);
        }
        row * shape.columns() + column
    }

    pub(crate) fn cells(self, shape: Shape, cells: Cells) -> Cells {
        each_cell(cells)
            .map(|cell| 1 << self.cell(shape, cell))
            .sum()
    }

    pub(crate) fn footprint(self, shape: Shape, footprint: Footprint) -> Footprint {
        Footprint {
            occupied: self.cells(shape, footprint.occupied),
            region: self.cells(shape, footprint.region),
        }
    }
}
