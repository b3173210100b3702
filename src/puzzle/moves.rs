use std::fmt::{self, Write};
use std::num::NonZero;

use super::{MAX_CELLS, Metric, Shape};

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

    pub(crate) const fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    /// No shortest path turns back, or makes two moves where one `multi`-tile move would do.
    #[inline(always)]
    pub(crate) fn may_follow(self, last: Option<Self>, multi: bool) -> bool {
        last != Some(self.opposite()) && !(multi && last == Some(self))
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
    /// The slide that takes the blank `from` one cell `to` another in its row or column.
    pub(crate) fn between(shape: Shape, from: usize, to: usize) -> Option<Self> {
        let mut slides = Moves::from_cell(shape, from, Metric::Multi);
        slides.find(|step| step.route(shape, from).last() == Some(to))
    }

    /// The route of each move open to a blank in `cell`.
    pub(crate) fn routes_from(shape: Shape, cell: usize, metric: Metric) -> Vec<Vec<usize>> {
        let moves = Moves::from_cell(shape, cell, metric);
        moves
            .map(|step| step.route(shape, cell).collect())
            .collect()
    }

    /// Plays this on `cells`, and gives the blank's new cell, unless that is off the board.
    #[inline]
    pub(crate) fn play(self, shape: Shape, cells: &mut [u8], blank: usize) -> Option<usize> {
        let slide = |blank, cell| {
            cells.swap(blank, cell);
            cell
        };
        let is_legal = Room::around(shape, blank).allows(self);
        is_legal.then(|| self.route(shape, blank).fold(blank, slide))
    }

    /// The cells that a blank in `cell` passes through, if this is one of its moves.
    fn route(self, shape: Shape, cell: usize) -> impl Iterator<Item = usize> {
        let stride = self.direction.stride(shape);
        (1..isize::from(self.tiles) + 1).map(move |nth| cell.wrapping_add_signed(stride * nth))
    }
}

/// How many cells lie beyond the blank each way: a byte for each direction.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Room(u32);

impl Room {
    #[inline]
    pub(crate) fn around(shape: Shape, blank: usize) -> Self {
        let (row, column) = shape.row_and_column(blank);
        let (below, right) = (shape.rows() - 1 - row, shape.columns() - 1 - column);
        Self((below | column << 8 | right << 16 | row << 24) as u32)
    }

    pub(crate) fn towards(self, direction: Direction) -> u8 {
        self.0.to_le_bytes()[direction as usize]
    }

    /// Whether `step` is a move of some metric, and keeps the blank on the board.
    pub(crate) fn allows(self, step: Move) -> bool {
        (1..=self.towards(step.direction)).contains(&step.tiles)
    }
}

/// The blank's cell above its [`Room`], so that one addition moves it and finds the edges.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Cursor(u64);

impl Cursor {
    #[inline]
    pub(crate) fn at(shape: Shape, blank: usize) -> Self {
        Self((blank as u64) << 32 | u64::from(Room::around(shape, blank).0))
    }

    /// By direction, what going one cell adds.
    #[inline]
    pub(crate) fn strides(shape: Shape) -> [i64; 4] {
        // One less room that way, and one more the opposite way.
        const CHANGES: [i64; 4] = [0xff_ffff, 0xff00, -0xff00, -0xff_ffff];
        Direction::ALL.map(|way| ((way.stride(shape) as i64) << 32) + CHANGES[way as usize])
    }

    #[inline(always)]
    pub(crate) fn cell(self) -> usize {
        (self.0 >> 32) as usize % MAX_CELLS
    }

    /// The cursor after one of the [strides](Self::strides), unless that is off the board.
    #[inline(always)]
    pub(crate) fn after(self, stride: i64) -> Option<Self> {
        let next = self.0.wrapping_add_signed(stride);
        // No side is as long as 128, so only a byte that went below 0 has its top bit.
        (next & 0x8080_8080 == 0).then_some(Self(next))
    }
}

/// The moves open to a blank, which it yields in order.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Moves {
    /// How many there are, and how many are still to come: a byte for each direction.
    all: u32,
    left: u32,
}

impl Moves {
    pub(crate) fn from_cell(shape: Shape, cell: usize, metric: Metric) -> Self {
        let room = Room::around(shape, cell).0.to_le_bytes();
        let reach = if metric.allows(2) { u8::MAX } else { 1 };
        let all = u32::from_le_bytes(room.map(|room| room.min(reach)));
        Self { all, left: all }
    }

    /// All but those in `direction`. None must have been taken yet.
    pub(crate) fn without(mut self, direction: Direction) -> Self {
        self.left &= !(0xff << (8 * direction as u32));
        self
    }

    pub(crate) fn is_empty(self) -> bool {
        self.left == 0
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let byte = NonZero::new(self.left)?.trailing_zeros() / 8;
        let direction = match byte {
            0 => Direction::Down,
            1 => Direction::Left,
            2 => Direction::Right,
            _ => Direction::Up,
        };
        self.left -= 1 << (8 * byte);
        let tiles = ((self.all - self.left) >> (8 * byte)) as u8;
        Some(Move { direction, tiles })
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
