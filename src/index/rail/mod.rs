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

/// Which way a rail runs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Axis {
    Row,
    Column,
}

impl Axis {
    pub(crate) const BOTH: [Self; 2] = [Self::Row, Self::Column];

    #[inline(always)]
    pub(crate) fn other(self) -> Self {
        self.after(1)
    }

    /// The axis after so many `changes` of rail.
    #[inline(always)]
    pub(crate) fn after(self, changes: usize) -> Self {
        match (self as usize + changes) % 2 {
            0 => Self::Row,
            _ => Self::Column,
        }
    }
}

/// The row or column of a rail.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Line(u8);

impl Line {
    pub(crate) const COUNT: usize = 2 * MAX_SIDE;

    #[inline(always)]
    pub(crate) fn new(axis: Axis, number: usize) -> Self {
        Self((axis as usize * MAX_SIDE + number) as u8)
    }

    #[inline(always)]
    pub(crate) fn axis(self) -> Axis {
        match self.index() {
            ..MAX_SIDE => Axis::Row,
            _ => Axis::Column,
        }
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
        Self::new(self.axis().other(), number)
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
    pub(crate) fn lines(self, axis: Axis) -> impl ExactSizeIterator<Item = Line> {
        (0..self.side()).map(move |number| Line::new(axis, number))
    }

    /// The rows, and then the columns.
    pub(crate) fn all_lines(self) -> impl Iterator<Item = Line> {
        (Axis::BOTH.into_iter()).flat_map(move |axis| self.lines(axis))
    }

    /// The row or the column of `cell`.
    pub(crate) fn line_through(self, cell: usize, axis: Axis) -> Line {
        let (row, column) = self.shape.row_and_column(cell);
        Line::new(axis, if axis == Axis::Row { row } else { column })
    }

    /// The `nth` cell of `line`.
    pub(crate) fn cell(self, line: Line, nth: usize) -> usize {
        match line.axis() {
            Axis::Row => line.number() * self.side() + nth,
            Axis::Column => nth * self.side() + line.number(),
        }
    }

    /// The cells in the order of a word: line by line along `axis`, and without the `blank`.
    pub(crate) fn reading(self, axis: Axis, blank: usize) -> impl Iterator<Item = usize> {
        let cells = move |line| (0..self.side()).map(move |nth| self.cell(line, nth));
        (self.lines(axis).flat_map(cells)).filter(move |&cell| cell != blank)
    }

    /// Where `symmetry` takes `line`.
    pub(crate) fn image(self, symmetry: Symmetry, line: Line) -> Line {
        let cells = [0, 1].map(|nth| symmetry.cell(self.shape, self.cell(line, nth)));
        match cells.map(|cell| self.line_through(cell, Axis::Row)) {
            [first, second] if first == second => first,
            _ => self.line_through(cells[0], Axis::Column),
        }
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
