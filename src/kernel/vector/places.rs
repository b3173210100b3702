//! The places of a block of queries in a table, and reading them.

#![allow(unsafe_code, reason = "a vector kernel")]

use super::Simd;
use crate::index::{UNREACHABLE, half_factorial};
use crate::kernel::prefetch;

/// Reads are done apart from the arithmetic, so that many of them wait for memory together.
pub(super) const BLOCK: usize = 256;

/// An offset's Lehmer digits are combined in *groups* that each fit a byte.
pub(super) const GROUPS: usize = 5;

/// The group of the digit in base `radix`. The four hold up to 60, 42, 72 and 110 values.
pub(super) const fn group_of_digit(radix: usize) -> usize {
    radix.saturating_sub(4) / 2
}

/// The group of the segment's number. Up to 8 tiles, it fits in with the first digit.
pub(super) const fn group_of_segment(tiles: usize) -> usize {
    if tiles <= 8 { 2 } else { 4 }
}

/// Places are first *noted*, a vector at a time, then *settled* as offsets, and then read. The next
/// block's can be noted while those that are settled are on their way from memory.
pub(super) struct Places {
    groups: [[u8; BLOCK]; GROUPS],
    /// [`UNREACHABLE`] where a query has no place, and 0 elsewhere: a mask for what is read.
    unreachable: [u8; BLOCK],
    settled: Settled,
}

struct Settled {
    offsets: [u32; BLOCK],
    /// No offset exceeds this.
    greatest: u32,
    unreachable: [u8; BLOCK],
}

impl Places {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self {
            groups: [[0; BLOCK]; GROUPS],
            unreachable: [0; BLOCK],
            settled: Settled {
                offsets: [0; BLOCK],
                greatest: 0,
                unreachable: [0; BLOCK],
            },
        }
    }

    /// Notes a vector of places, for boards of `tiles` tiles, from query `first` on.
    #[inline(always)]
    pub(super) fn set<S: Simd>(
        &mut self,
        simd: S,
        tiles: usize,
        first: usize,
        groups: &[S::Bytes; GROUPS],
        exists: S::Mask,
    ) {
        // Queries with no place all get offset 0, so they cost neither a branch nor a cache miss.
        for group in 0..group_of_segment(tiles) + 1 {
            simd.write(
                simd.keep(exists, groups[group]),
                &mut self.groups[group][first..],
            );
        }
        let unreachable = simd.select(exists, simd.splat(0), simd.splat(UNREACHABLE));
        simd.write(unreachable, &mut self.unreachable[first..]);
    }

    /// Fills `answers` from the first places noted.
    #[inline(always)]
    pub(super) fn look_up(&mut self, data: &[u8], tiles: usize, answers: &mut [u8]) {
        self.settle(tiles);
        self.read(data, answers);
    }

    #[inline(always)]
    pub(super) fn settle(&mut self, tiles: usize) {
        // A group counts in the orders of the tiles after its last digit.
        let later_tiles = [2, 5, tiles.min(7), 9, tiles];
        let mut greatest = 0;
        for query in 0..BLOCK {
            let mut offset = 0u32;
            for group in 0..group_of_segment(tiles) + 1 {
                let weight = half_factorial(later_tiles[group]) as u32;
                offset = offset.wrapping_add(weight.wrapping_mul(self.groups[group][query].into()));
            }
            self.settled.offsets[query] = offset;
            greatest = offset.max(greatest);
        }
        self.settled.greatest = greatest;
        self.settled.unreachable = self.unreachable;
    }

    /// Asks for a run of `count` settled places: the `nth`, counting round and round the block.
    #[inline(always)]
    pub(super) fn prefetch(&self, data: &[u8], nth: usize, count: usize) {
        for &offset in &self.settled.offsets[nth % (BLOCK / count) * count..][..count] {
            prefetch(data.as_ptr().wrapping_add(offset as usize));
        }
    }

    /// Fills `answers` from the first places settled.
    #[inline(always)]
    pub(super) fn read(&self, data: &[u8], answers: &mut [u8]) {
        if answers.is_empty() {
            return;
        }
        let Settled {
            offsets,
            greatest,
            unreachable,
        } = &self.settled;
        assert!(
            (*greatest as usize) < data.len(),
            "a place is outside the table"
        );
        // SAFETY: no offset exceeds `greatest`, which is within `data`. One check for the block is
        // much cheaper than one for each read. Volatile keeps the compiler from a slower gather.
        let read = |offset: u32| unsafe { data.as_ptr().add(offset as usize).read_volatile() };
        // Eight answers meet in a register, as a store for each would hold the reads up.
        let mut found = [0; BLOCK];
        for (found, offsets) in found
            .as_chunks_mut::<8>()
            .0
            .iter_mut()
            .zip(offsets.as_chunks().0)
        {
            *found = offsets.map(read);
        }
        for query in 0..answers.len().min(BLOCK) {
            answers[query] = found[query] | unreachable[query];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic(expected = "outside the table")]
    fn a_place_past_the_end_is_not_read_as_another() {
        let mut places = Places::new();
        places.groups[0][7] = 12;
        places.look_up(&[0; 12], 3, &mut [0; 8]);
    }
}
