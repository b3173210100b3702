use std::fmt::{self, Write};

use super::{Metric, Shape};

/// A way for the blank to go. Directions sort as their letters do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// `d`
    Down,
    /// `l`
    Left,
    /// `r`
    Right,
    /// `u`
    Up,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Down, Self::Left, Self::Right, Self::Up];

    /// The way the tiles go when the blank goes this way.
    #[must_use]
    pub fn opposite(self) -> Self {
        Self::ALL[3 - self as usize]
    }

    /// One of `d`, `l`, `r` and `u`.
    pub fn letter(self) -> char {
        ['d', 'l', 'r', 'u'][self as usize]
    }

    /// The change in cell number from one cell to the next this way.
    pub(crate) fn stride(self, shape: Shape) -> isize {
        let columns = shape.columns() as isize;
        [columns, -1, 1, -columns][self as usize]
    }
}

/// The blank's motion in one move. Moves sort by letter, then by count, and print as `d` or `d2`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move {
    /// Where the blank goes.
    pub direction: Direction,
    /// How many tiles slide: always 1 in the single-tile metric.
    pub tiles: u8,
}

impl Move {
    /// The route of each move open to a blank in `cell`.
    pub(crate) fn routes_from(shape: Shape, cell: usize, metric: Metric) -> Vec<Vec<usize>> {
        let moves = Moves::from_cell(shape, cell, metric);
        moves
            .map(|step| step.route(shape, cell).collect())
            .collect()
    }

    /// The cells that a blank in `cell` passes through, if this is one of its moves.
    pub(super) fn route(self, shape: Shape, cell: usize) -> impl Iterator<Item = usize> {
        let stride = self.direction.stride(shape);
        (1..isize::from(self.tiles) + 1).map(move |nth| cell.wrapping_add_signed(stride * nth))
    }
}

/// A set of moves, which it yields in order: a byte for each direction, and a bit for each count.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Moves(u32);

impl Moves {
    /// The moves open to a blank in `cell`.
    pub(crate) fn from_cell(shape: Shape, cell: usize, metric: Metric) -> Self {
        let (row, column) = shape.row_and_column(cell);
        let room = [
            shape.rows() - 1 - row,
            column,
            shape.columns() - 1 - column,
            row,
        ];
        let counts = room.map(|room| [0, 1, 3, 7, 15, 31, 63, 127][room % 8]);
        Self(u32::from_le_bytes(counts)).within(metric)
    }

    /// Those of the moves that `metric` has.
    #[inline]
    pub(crate) fn within(self, metric: Metric) -> Self {
        Self(if metric.allows(2) {
            self.0
        } else {
            self.0 & 0x0101_0101
        })
    }

    pub(crate) fn contains(self, step: Move) -> bool {
        let counts = self.0.to_le_bytes()[step.direction as usize];
        (1..8).contains(&step.tiles) && counts >> (step.tiles - 1) & 1 == 1
    }

    pub(crate) fn without(self, direction: Direction) -> Self {
        Self(self.0 & !(0xff << (8 * direction as u32)))
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let bit = self.0.trailing_zeros();
        let direction = match bit / 8 {
            0 => Direction::Down,
            1 => Direction::Left,
            2 => Direction::Right,
            3 => Direction::Up,
            _ => return None,
        };
        self.0 &= self.0 - 1;
        Some(Move {
            direction,
            tiles: bit as u8 % 8 + 1,
        })
    }
}

impl From<Direction> for Move {
    fn from(direction: Direction) -> Self {
        Self {
            direction,
            tiles: 1,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.direction.letter())?;
        match self.tiles {
            1 => Ok(()),
            tiles => write!(f, "{tiles}"),
        }
    }
}
