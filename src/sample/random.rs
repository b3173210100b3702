//! Random numbers.
//!
//! A seed must give the same boards in every release, so no sequence comes from a crate that is
//! free to change it.

use crate::error::{Error, Result};

/// Steele, Lea and Flood's SplitMix64 generator.
#[derive(Debug, Clone, Copy)]
pub(super) struct Random(u64);

impl Random {
    /// A generator that starts from `seed`, or else from the system's entropy.
    pub(super) fn new(seed: Option<u64>) -> Result<Self> {
        seed.or_else(entropy).map(Self).ok_or(Error::NoEntropy)
    }

    /// A generator of its own for one part of a sample.
    pub(super) fn split(&mut self) -> Self {
        Self(self.next())
    }

    /// A generator that depends only on this one and on `number`.
    pub(super) fn fork(self, number: u128) -> Self {
        Self(mix(mix(self.0 ^ number as u64) ^ (number >> 64) as u64))
    }

    pub(super) fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        mix(self.0)
    }

    pub(super) fn below(&mut self, bound: u64) -> u64 {
        loop {
            let number = self.next();
            let remainder = number % bound;
            // Numbers in the last, incomplete multiple of the bound would favour small results.
            if (number - remainder).checked_add(bound).is_some() {
                return remainder;
            }
        }
    }
}

/// Makes every bit depend on every other.
pub(super) fn mix(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// Asks the system each time, since forked processes would share any state kept here.
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
fn entropy() -> Option<u64> {
    getrandom::u64().ok()
}

/// Bare WebAssembly has no system to ask.
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
fn entropy() -> Option<u64> {
    None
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
