//! A board on the way, with all that the search knows of it.

use crate::error::Result;
use crate::format::MAX_SPLITS;
use crate::patterns::{Guide, Placing};
use crate::puzzle::{Board, Direction, Metric, Move};

/// A board with room for `GROUPS` groups, so that fewer groups copy fewer bytes.
#[derive(Debug, Clone, Copy)]
#[repr(align(64))]
pub(super) struct Node<const GROUPS: usize> {
    pub(super) placings: [Placing; GROUPS],
    /// A nibble a cell.
    pub(super) tiles: u64,
    pub(super) trail: Trail,
    /// By split: no path that goes through here is shorter.
    pub(super) estimates: [u8; MAX_SPLITS],
    /// The split to look up next.
    pub(super) split: u8,
    pub(super) blank: u8,
    /// The moves made so far.
    pub(super) depth: u8,
    /// The directions left to try, a bit each.
    pub(super) untried: u8,
}

impl<const GROUPS: usize> Node<GROUPS> {
    pub(super) const EMPTY: Self = Self {
        placings: [Placing::NONE; _],
        tiles: 0,
        trail: Trail(0),
        estimates: [0; _],
        split: 0,
        blank: 0,
        depth: 0,
        untried: 0,
    };

    pub(super) fn root(guide: &Guide<'_>, board: &Board, last: Option<Direction>) -> Result<Self> {
        let may_follow = |step: &Move| step.direction.may_follow(last, false);
        let mut root = Self {
            tiles: board.nibbles(),
            blank: board.blank() as u8,
            untried: directions(board.moves(Metric::Single).filter(may_follow)),
            ..Self::EMPTY
        };
        for group in 0..guide.group_count() {
            root.placings[group] = guide.place(group, board)?;
            root.estimates[guide.split_of(group)] += root.placings[group].distance();
        }
        root.split = root.tightest_split();
        Ok(root)
    }

    /// The split with the greatest estimate, which is the likeliest to rule a move out.
    #[inline(always)]
    pub(super) fn tightest_split(&self) -> u8 {
        let keyed = |split: usize| usize::from(self.estimates[split]) * MAX_SPLITS + split;
        ((0..MAX_SPLITS).map(keyed).fold(0, usize::max) % MAX_SPLITS) as u8
    }

    pub(super) fn estimate(&self) -> u8 {
        self.estimates[usize::from(self.tightest_split())]
    }
}

/// The directions of `moves`, a bit each.
pub(super) fn directions(moves: impl Iterator<Item = Move>) -> u8 {
    moves.map(|step| 1 << step.direction as u8).sum()
}

/// The first moves of a path, as many as fit in two bits each.
#[derive(Debug, Clone, Copy)]
pub(super) struct Trail(u128);

impl Trail {
    const CAPACITY: u8 = 64;

    /// Adds a move to a path that has `depth` already.
    #[inline(always)]
    pub(super) fn push(&mut self, depth: u8, direction: u8) {
        self.0 |= u128::from(direction).unbounded_shl(2 * u32::from(depth));
    }

    /// What it holds of a path of `len` moves.
    pub(super) fn moves(self, len: u8) -> impl Iterator<Item = Move> {
        let direction = move |nth: u8| Direction::ALL[(self.0 >> (2 * nth) & 3) as usize];
        (0..len.min(Self::CAPACITY)).map(direction).map(Move::from)
    }
}
