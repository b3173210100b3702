//! From a square board to an entry of a multi-tile pattern table.
//!
//! A *rail* is the boards that the blank reaches along one row or one column. One move leads from
//! any of them to any other, and they have their tiles in one order, so they share an entry. Each
//! board is where a row's rail crosses a column's, and a shortest path changes rails at every move.

mod words;

pub(crate) use words::{COLOURS, Word, Words};

use super::pattern::Symmetry;
use crate::puzzle::Shape;

pub(crate) const MAX_SIDE: usize = 4;

/// The row or column of a rail.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Line(u8);

impl Line {
    pub(crate) const COUNT: usize = 2 * MAX_SIDE;

    /// `axis` is 0 for a row and 1 for a column.
    #[inline(always)]
    pub(crate) fn new(axis: usize, number: usize) -> Self {
        Self((axis * MAX_SIDE + number) as u8)
    }

    #[inline(always)]
    pub(crate) fn axis(self) -> usize {
        self.index() / MAX_SIDE
    }

    #[inline(always)]
    pub(crate) fn number(self) -> usize {
        self.index() % MAX_SIDE
    }

    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    /// The line of the other axis that has this `number`.
    #[inline(always)]
    pub(crate) fn across(self, number: usize) -> Self {
        Self::new(1 - self.axis(), number)
    }
}

/// The geometry of a shape that has rails.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Square {
    shape: Shape,
    /// Two exchanges that transpose the cells of a word: the lower ones' bits, and their distance.
    swaps: [(Word, u32); 2],
}

/// The way from the word of one rail to that of a rail that crosses it.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Crossing {
    /// The bits before the blank, as each of the two rails reads the board.
    before_blank: [Word; 2],
}

impl Square {
    pub(crate) fn new(shape: Shape) -> Option<Self> {
        let swaps = match (shape.rows(), shape.columns()) {
            (3, 3) => [(0x0c0c, 4), (0x0030, 8)],
            (4, 4) => [(0x00cc_00cc, 6), (0xf0f0, 12)],
            _ => return None,
        };
        Some(Self { shape, swaps })
    }

    pub(crate) fn shape(self) -> Shape {
        self.shape
    }

    pub(crate) fn side(self) -> usize {
        self.shape.rows()
    }

    /// The lines of one axis.
    pub(crate) fn lines(self, axis: usize) -> impl ExactSizeIterator<Item = Line> {
        (0..self.side()).map(move |number| Line::new(axis, number))
    }

    /// The row and the column of `cell`.
    pub(crate) fn lines_through(self, cell: usize) -> [Line; 2] {
        let (row, column) = self.shape.row_and_column(cell);
        [Line::new(0, row), Line::new(1, column)]
    }

    /// The `nth` cell of `line`.
    pub(crate) fn cell(self, line: Line, nth: usize) -> usize {
        match line.axis() {
            0 => line.number() * self.side() + nth,
            _ => nth * self.side() + line.number(),
        }
    }

    /// The cells in the order of a word: line by line along `axis`, and without the `blank`.
    pub(crate) fn reading(self, axis: usize, blank: usize) -> impl Iterator<Item = usize> {
        let cells = move |line| (0..self.side()).map(move |nth| self.cell(line, nth));
        (self.lines(axis).flat_map(cells)).filter(move |&cell| cell != blank)
    }

    /// Where `symmetry` takes `line`.
    pub(crate) fn image(self, symmetry: Symmetry, line: Line) -> Line {
        let [first, second] =
            [0, 1].map(|nth| self.lines_through(symmetry.cell(self.shape, self.cell(line, nth))));
        first[usize::from(first[0] != second[0])]
    }

    pub(crate) fn crossing(self, from: Line, to: Line) -> Crossing {
        let before = |a: Line, b: Line| (1 << (2 * (a.number() * self.side() + b.number()))) - 1;
        Crossing {
            before_blank: [before(from, to), before(to, from)],
        }
    }

    /// Puts the blank into `word`, transposes the cells, and takes the blank out again.
    #[inline(always)]
    pub(crate) fn cross(self, word: Word, crossing: Crossing) -> Word {
        let [entering, leaving] = crossing.before_blank;
        let mut cells = word & entering | (word & !entering) << 2;
        for (lower, distance) in self.swaps {
            let difference = (cells ^ cells >> distance) & lower;
            cells ^= difference | difference << distance;
        }
        cells & leaving | cells >> 2 & !leaving
    }
}
