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

    /// How many cells lie beyond `cell` this way, and the step in cell number to each next one.
    fn room_and_step(self, shape: Shape, cell: usize) -> (usize, isize) {
        let (row, column) = shape.row_and_column(cell);
        match self {
            Self::Down => (shape.rows() - 1 - row, shape.columns() as isize),
            Self::Left => (column, -1),
            Self::Right => (shape.columns() - 1 - column, 1),
            Self::Up => (row, -(shape.columns() as isize)),
        }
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
    /// The moves open to a blank in `cell`, in order.
    pub(crate) fn all_from(
        shape: Shape,
        cell: usize,
        metric: Metric,
    ) -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().flat_map(move |direction| {
            let (room, _) = direction.room_and_step(shape, cell);
            (1..=room as u8)
                .take_while(move |&tiles| metric.allows(tiles.into()))
                .map(move |tiles| Self { direction, tiles })
        })
    }

    /// The route of each move open to a blank in `cell`.
    pub(crate) fn routes_from(shape: Shape, cell: usize, metric: Metric) -> Vec<Vec<usize>> {
        let routes = Self::all_from(shape, cell, metric).filter_map(|step| step.route(shape, cell));
        routes.map(Iterator::collect).collect()
    }

    /// The cells that a blank in `cell` passes through, or `None` if this is no move from there.
    pub(crate) fn route(self, shape: Shape, cell: usize) -> Option<impl Iterator<Item = usize>> {
        let (room, step) = self.direction.room_and_step(shape, cell);
        let tiles = usize::from(self.tiles);
        let nth = move |n: usize| cell.wrapping_add_signed(step * n as isize);
        (1..=room).contains(&tiles).then(|| (1..tiles + 1).map(nth))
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
