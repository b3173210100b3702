//! A random order of more numbers than memory could hold.

use crate::sample::random::{Random, mix};

/// Narrower halves would mix poorly.
const LEAST_BITS: u32 = 12;

/// The numbers below a length in random order, of which any place can be read at once.
///
/// It is a Feistel network, repeated until the result is in range (Black and Rogaway's cycle
/// walking).
pub(super) struct Order {
    len: u128,
    high_bits: u32,
    low_bits: u32,
    /// For each round, a key for each half.
    keys: [[u64; 2]; 5],
}

impl Order {
    pub(super) fn new(len: u128, mut random: Random) -> Self {
        let bits = (u128::BITS - len.leading_zeros()).max(LEAST_BITS);
        Self {
            len,
            high_bits: bits.div_ceil(2),
            low_bits: bits / 2,
            keys: std::array::from_fn(|_| [random.next(), random.next()]),
        }
    }

    /// The number at `place`, unless there are fewer places.
    pub(super) fn get(&self, place: u64) -> Option<u128> {
        let place = Some(u128::from(place)).filter(|&place| place < self.len)?;
        let mut number = self.permute(place);
        while number >= self.len {
            number = self.permute(number);
        }
        Some(number)
    }

    fn permute(&self, number: u128) -> u128 {
        let mut high = (number >> self.low_bits) as u64;
        let mut low = (number % (1 << self.low_bits)) as u64;
        for [high_key, low_key] in self.keys {
            high ^= mix(low ^ high_key) >> (u64::BITS - self.high_bits);
            low ^= mix(high ^ low_key) >> (u64::BITS - self.low_bits);
        }
        u128::from(high) << self.low_bits | u128::from(low)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_number_comes_once() {
        for len in [0, 1, 2, 4095, 4096, 4097, 50_000] {
            let order = Order::new(len, Random::new(Some(1)).unwrap());
            let mut numbers: Vec<_> = (0..).map_while(|place| order.get(place)).collect();
            numbers.sort_unstable();
            assert!(numbers.into_iter().eq(0..len));
        }
    }
}
