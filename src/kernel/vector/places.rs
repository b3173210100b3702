//! The places of a block of queries in a table, and reading them.

#![allow(unsafe_code, reason = "a vector kernel")]

use super::Simd;
use crate::index::{UNREACHABLE, half_factorial};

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

pub(super) struct Places {
    groups: [[u8; BLOCK]; GROUPS],
    /// [`UNREACHABLE`] where a query has no place, and 0 elsewhere: a mask for what is read.
    unreachable: [u8; BLOCK],
}

impl Places {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self {
            groups: [[0; BLOCK]; GROUPS],
            unreachable: [0; BLOCK],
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

    /// Fills `answers` from the first places.
    #[inline(always)]
    pub(super) fn look_up(&self, data: &[u8], tiles: usize, answers: &mut [u8]) {
        let count = answers.len().min(BLOCK);
        // A group counts in the orders of the tiles after its last digit.
        let weights = [2, 5, tiles.min(7), 9, tiles].map(|later| half_factorial(later) as u32);
        let (mut offsets, mut greatest) = ([0; BLOCK], 0);
        for query in 0..BLOCK {
            let mut offset = 0u32;
            for group in 0..group_of_segment(tiles) + 1 {
                offset = offset
                    .wrapping_add(weights[group].wrapping_mul(self.groups[group][query].into()));
            }
            offsets[query] = offset;
            greatest = offset.max(greatest);
        }
        assert!(
            (greatest as usize) < data.len(),
            "a place is outside the table"
        );
        // Volatile, because the compiler's own vector form of this loop is twice as slow.
        let read = |answers: &mut [u8], offsets: &[u32]| {
            for (answer, &offset) in answers.iter_mut().zip(offsets) {
                // SAFETY: no offset exceeds `greatest`, which is within `data`. One check for the
                // block is much cheaper than one for each read.
                *answer = unsafe { data.as_ptr().add(offset as usize).read_volatile() };
            }
        };
        let (whole, rest) = answers.as_chunks_mut::<16>();
        for (answers, offsets) in whole.iter_mut().zip(offsets.as_chunks::<16>().0) {
            read(answers, offsets);
        }
        read(rest, &offsets[16 * whole.len()..]);
        for query in 0..count {
            answers[query] |= self.unreachable[query];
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
