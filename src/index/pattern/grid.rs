//! Sets of cells, and how they hang together.

use std::iter;

use crate::puzzle::Shape;

/// A set of cells, a bit each.
pub(crate) type Cells = u16;

/// The members of `cells`, from the lowest.
pub(crate) fn each_cell(mut cells: Cells) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        cell
    })
}

/// The cells of one shape.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Grid {
    shape: Shape,
    all: Cells,
    first_column: Cells,
    last_column: Cells,
}

impl Grid {
    pub(crate) fn new(shape: Shape) -> Self {
        let row_starts = (0..shape.cells()).step_by(shape.columns());
        let first_column: Cells = row_starts.map(|cell| 1 << cell).sum();
        Self {
            shape,
            all: Cells::MAX >> (Cells::BITS as usize - shape.cells()),
            first_column,
            last_column: first_column << (shape.columns() - 1),
        }
    }

    pub(crate) fn shape(self) -> Shape {
        self.shape
    }

    pub(crate) fn all(self) -> Cells {
        self.all
    }

    /// The cells next to any of `cells`.
    pub(crate) fn beside(self, cells: Cells) -> Cells {
        let columns = self.shape.columns();
        let sideways = (cells & !self.first_column) >> 1 | (cells & !self.last_column) << 1;
        (sideways | cells >> columns | cells << columns) & self.all
    }

    /// The cells that a blank in `cell` can reach without entering `occupied`.
    pub(crate) fn region(self, occupied: Cells, cell: usize) -> Cells {
        let mut region = 1 << cell;
        loop {
            let grown = region | self.beside(region) & !occupied;
            if grown == region {
                return region;
            }
            region = grown;
        }
    }

    /// The regions that `occupied` leaves, in the order of their lowest cells.
    pub(crate) fn regions(self, occupied: Cells) -> impl Iterator<Item = Cells> {
        let mut free = self.all & !occupied;
        iter::from_fn(move || {
            let region = self.region(occupied, each_cell(free).next()?);
            free &= !region;
            Some(region)
        })
    }

    /// Every set of `count` cells, at least one, in rising order.
    pub(crate) fn sets_of(self, count: usize) -> impl Iterator<Item = Cells> {
        // Gosper's step to the next number with as many ones.
        let next = |&set: &u32| {
            let carried = set + (set & set.wrapping_neg());
            Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2))
        };
        iter::successors(Some((1 << count) - 1), next)
            .take_while(move |&set| set <= self.all.into())
            .map(|set| set as Cells)
    }

    /// Whether an odd number of `cells` are dark on a chessboard. Each move of a tile changes it.
    pub(crate) fn parity(self, cells: Cells) -> u8 {
        let places = each_cell(cells).map(|cell| self.shape.row_and_column(cell));
        (places.map(|(row, column)| row + column).sum::<usize>() % 2) as u8
    }
}
