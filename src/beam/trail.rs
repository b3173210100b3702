//! How the boards of a beam were reached, in about half a byte for each step of each board.

use crate::puzzle::Direction;

/// Some steps of the blank, and the trail before them.
#[derive(Clone, Copy)]
pub struct Trail {
    /// A 1, and then two bits for each step.
    steps: u32,
    /// A place in [`Trails`].
    earlier: u32,
}

impl Trail {
    pub const EMPTY: Self = Self {
        steps: 1,
        earlier: u32::MAX,
    };
}

/// The trails that have filled up.
#[derive(Default)]
pub struct Trails(Vec<Trail>);

impl Trails {
    /// With one more layer's, they fit 128 MiB.
    const MOST: usize = 15 << 20;

    /// The steps that they have room for, with some to spare.
    pub const STEPS: usize = 12 * Self::MOST;

    pub fn is_full(&self) -> bool {
        self.0.len() > Self::MOST
    }

    #[inline]
    pub fn extend(&mut self, trail: &mut Trail, direction: Direction) {
        if trail.steps >> 30 != 0 {
            self.0.push(*trail);
            *trail = Trail {
                earlier: self.0.len() as u32 - 1,
                ..Trail::EMPTY
            };
        }
        trail.steps = trail.steps << 2 | direction as u32;
    }

    pub fn steps(&self, last: Trail) -> Vec<Direction> {
        let mut steps = Vec::new();
        for trail in std::iter::successors(Some(&last), |trail| self.0.get(trail.earlier as usize))
        {
            let step = |nth| Direction::ALL[(trail.steps >> (2 * nth) & 3) as usize];
            steps.extend((0..trail.steps.ilog2() / 2).map(step));
        }
        steps.reverse();
        steps
    }
}
