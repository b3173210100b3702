//! The boards that a search has been to, so that it does not go again by another way.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::kernel;

/// A hash table that forgets a board when another takes its slot. Threads share it without locks,
/// since a lost update only repeats some work.
///
/// A slot holds the moves that were left, in a byte, under the low 56 bits of the board's hash. The
/// hash is one to one and its top byte is part of the slot's index, so no two boards are confused.
pub(super) struct Seen {
    slots: Box<[AtomicU64]>,
    shift: u32,
}

impl Seen {
    const MIN_SLOTS: usize = 1 << 8;
    /// 67 MB, which only the very hardest boards come to.
    const MAX_SLOTS: usize = 1 << 23;

    pub(super) fn new() -> Self {
        Self::with_slots(Self::MIN_SLOTS)
    }

    fn with_slots(count: usize) -> Self {
        Self {
            slots: (0..count).map(|_| AtomicU64::new(0)).collect(),
            shift: u64::BITS - count.ilog2(),
        }
    }

    /// Grows to hold about `boards` boards, if it is smaller and may.
    pub(super) fn reserve(&mut self, boards: u64) {
        let count = boards.min(Self::MAX_SLOTS as u64).next_power_of_two() as usize;
        if count <= self.slots.len() {
            return;
        }
        let mut grown = Self::with_slots(count);
        for (slot, index) in self.slots.iter_mut().zip(0u64..) {
            let slot = *slot.get_mut();
            let hash = index << self.shift | slot >> 8;
            *grown.slots[(hash >> grown.shift) as usize].get_mut() = slot;
        }
        *self = grown;
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, tiles: u64) {
        let index = (hash(tiles) >> self.shift) as usize;
        kernel::prefetch(self.slots.as_ptr().wrapping_add(index));
    }

    /// Notes a visit with at least one move left, and says whether no earlier one had as many.
    #[inline(always)]
    pub(super) fn is_news(&self, tiles: u64, moves_left: u8) -> bool {
        let hash = hash(tiles);
        let slot = &self.slots[(hash >> self.shift) as usize];
        let (old, new) = (
            slot.load(Ordering::Relaxed),
            hash << 8 | u64::from(moves_left),
        );
        let is_news = (old ^ new > 0xff) | (old < new);
        slot.store(if is_news { new } else { old }, Ordering::Relaxed);
        is_news
    }
}

#[inline(always)]
fn hash(tiles: u64) -> u64 {
    (tiles ^ tiles >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
