//! The order in which a group's tiles are read, and its Lehmer rank.

use super::Cells;

/// The most tiles in a group. A table for one more would take gigabytes.
pub(crate) const MAX_GROUP_TILES: usize = 8;

/// For each tile of a group, from the last that is read: its *name*, in three bits, which is where
/// it comes when all are home.
///
/// Counting from the last lets a smaller group pass for eight tiles whose first few never move,
/// which leaves its rank as it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Order(u32);

impl Order {
    pub(crate) const HOME: Self = Self(0o7654_3210);

    /// The order that has `names`, from the last tile on.
    pub(crate) fn new(names: impl Iterator<Item = u32>) -> Self {
        Self(
            names
                .zip(0..)
                .fold(Self::HOME.0, |order, (name, position)| {
                    order & !(7 << (3 * position)) | name << (3 * position)
                }),
        )
    }

    /// Every order of `tiles` tiles, in no useful sequence.
    pub(crate) fn all(tiles: usize) -> Vec<Self> {
        (1..tiles as u32).fold(vec![Self::HOME], |orders, from| {
            let insertions = |order: Self| (0..=from).map(move |to| order.carry(from, to));
            orders.into_iter().flat_map(insertions).collect()
        })
    }

    /// The number of orders of `tiles` tiles.
    pub(crate) fn count(tiles: usize) -> usize {
        (1..=tiles).product()
    }

    /// The position, from the last, of the tile in `cell` among those in `occupied`.
    #[inline(always)]
    pub(crate) fn position(occupied: Cells, cell: usize) -> u32 {
        (u32::from(occupied) >> cell).count_ones() - 1
    }

    #[inline(always)]
    pub(crate) const fn name(self, position: u32) -> u32 {
        self.0 >> (3 * position) & 7
    }

    /// Takes the tile at one position past its neighbours to another, as a vertical move does.
    #[inline(always)]
    pub(crate) fn carry(self, from: u32, to: u32) -> Self {
        let upwards_of = |position: u32| u32::MAX << (3 * position);
        let others = self.0 & !upwards_of(from) | self.0 >> 3 & upwards_of(from);
        let opened = others & !upwards_of(to) | (others & upwards_of(to)) << 3;
        Self(opened | self.name(from) << (3 * to))
    }

    #[inline(always)]
    pub(crate) fn rank(self) -> usize {
        let half = |shift: u32| (self.0 >> shift) as usize % HALVES;
        usize::from(RANKS.first_four[half(12)]) + usize::from(RANKS.last_four[half(0)])
    }
}

const HALVES: usize = 1 << 12;

/// What each half of an order adds to its rank. Neither depends on the order within the other.
struct Ranks {
    first_four: [u16; HALVES],
    last_four: [u8; HALVES],
}

static RANKS: Ranks = {
    let mut ranks = Ranks {
        first_four: [0; HALVES],
        last_four: [0; HALVES],
    };
    let mut half = 0;
    while half < HALVES {
        // A Lehmer digit counts the greater names that are still to come.
        let (mut first_four, mut last_four) = (0, 0);
        let mut position = 4;
        while position > 0 {
            position -= 1;
            let (mut greater_before, mut greater_after) = (0, 0);
            let name = Order(half as u32).name(position);
            let mut other = 0;
            while other < 4 {
                let is_greater = Order(half as u32).name(other) > name;
                greater_before += (is_greater && other > position) as u32;
                greater_after += (is_greater && other < position) as u32;
                other += 1;
            }
            first_four = first_four * (position + 5) + (7 - name).saturating_sub(greater_before);
            last_four = last_four * (position + 1) + greater_after;
        }
        ranks.first_four[half] = (first_four * 24) as u16;
        ranks.last_four[half] = last_four as u8;
        half += 1;
    }
    ranks
};
