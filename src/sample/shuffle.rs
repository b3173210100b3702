//! Random numbers without repeats.
//!
//! A seed must give the same boards in every release, so nothing here comes from a crate that is
//! free to change its sequences.

use std::collections::HashMap;

/// Steele, Lea and Flood's SplitMix64 generator.
#[derive(Debug)]
pub(super) struct Random(pub(super) u64);

impl Random {
    pub(super) fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    fn below(&mut self, bound: u64) -> u64 {
        // Numbers in the last, incomplete multiple of the bound would favour small results.
        let usable = u64::MAX - u64::MAX % bound;
        loop {
            let number = self.next();
            if number < usable {
                return number % bound;
            }
        }
    }
}

/// The numbers below `len` in random order: a Fisher-Yates shuffle that stores only what it moved.
pub(super) fn shuffled(len: u64, mut random: Random) -> impl Iterator<Item = u64> {
    let mut moved = HashMap::new();
    (0..len).map(move |first| {
        let chosen = first + random.below(len - first);
        let displaced = moved.remove(&first).unwrap_or(first);
        if chosen == first {
            displaced
        } else {
            moved.insert(chosen, displaced).unwrap_or(chosen)
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn generator_gives_the_published_splitmix64_sequence() {
        let mut random = Random(1_234_567);
        let sequence = [random.next(), random.next(), random.next()];
        assert_eq!(
            sequence,
            [
                6457827717110365317,
                3203168211198807973,
                9817491932198370423
            ]
        );
    }
}
