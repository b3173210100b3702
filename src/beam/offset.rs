//! Places on a board, and the ways between them.

use std::ops::{Add, Neg, Sub};

use crate::puzzle::{Direction, Shape};

/// So many rows down and columns to the right.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd)]
pub struct Offset(pub i32, pub i32);

impl Offset {
    pub const ZERO: Self = Self(0, 0);

    /// From the first cell to `cell`.
    pub fn of(cell: usize, shape: Shape) -> Self {
        let (cell, columns) = (cell as i32, shape.columns() as i32);
        Self(cell / columns, cell % columns)
    }

    pub fn step(direction: Direction) -> Self {
        [Self(1, 0), Self(0, -1), Self(0, 1), Self(-1, 0)][direction as usize]
    }

    /// Every offset of at most `radius` either way, row by row.
    pub fn within(radius: i32) -> impl Iterator<Item = Self> + Clone {
        (-radius..=radius)
            .flat_map(move |down| (-radius..=radius).map(move |right| Self(down, right)))
    }

    /// The place of the nearest offset among those [`within`](Self::within) `radius`.
    pub fn rank(self, radius: i32) -> usize {
        let place = |part: i32| part.clamp(-radius, radius) + radius;
        (place(self.0) * (2 * radius + 1) + place(self.1)) as usize
    }

    /// The cell this far from the first, if it is on the board.
    pub fn cell(self, shape: Shape) -> Option<usize> {
        let (row, column) = (self.0 as usize, self.1 as usize);
        (row < shape.rows() && column < shape.columns()).then(|| row * shape.columns() + column)
    }

    /// The number of steps.
    pub fn length(self) -> i32 {
        self.0.abs() + self.1.abs()
    }

    /// Its image under each symmetry of the square.
    pub fn images(self) -> [Self; 8] {
        let Self(a, b) = self;
        let images = [
            (a, b),
            (a, -b),
            (-a, b),
            (-a, -b),
            (b, a),
            (b, -a),
            (-b, a),
            (-b, -a),
        ];
        images.map(|(down, right)| Self(down, right))
    }
}

impl Add for Offset {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Neg for Offset {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0, -self.1)
    }
}

impl Sub for Offset {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}
