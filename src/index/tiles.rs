//! Orders of tiles, and their Lehmer ranks.

/// Nibble `n` holds `n`.
const IDENTITY: u64 = 0xfedc_ba98_7654_3210;

/// `ABOVE[n]` has a 1 in each nibble above the `n`th.
const ABOVE: [u64; 16] = {
    let mut above = [0x1111_1111_1111_1110; 16];
    let mut nibble = 0;
    while nibble < 16 {
        above[nibble] <<= 4 * nibble;
        nibble += 1;
    }
    above
};

/// How many orders of `count` tiles have each parity; 1 where there are too few tiles to swap.
pub(crate) const fn half_factorial(count: usize) -> usize {
    match count {
        0..=2 => 1,
        _ => count * half_factorial(count - 1),
    }
}

/// The parity of the first `digits` Lehmer digits of `count` tiles, given as one number.
pub(crate) fn digit_sum_parity(mut prefix: usize, digits: usize, count: usize) -> bool {
    let mut sum = 0;
    for radix in count - digits + 1..=count {
        sum += prefix % radix;
        prefix /= radix;
    }
    sum % 2 == 1
}

/// An order of the tile names `0..count`, a nibble each, with the first in the lowest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub(crate) struct Tiles(u64);

impl Tiles {
    pub(super) fn from_names(names: impl DoubleEndedIterator<Item = u8>) -> Self {
        Self(names.rfold(0, |later, name| later << 4 | u64::from(name)))
    }

    pub(crate) fn get(self, position: usize) -> usize {
        (self.0 >> (4 * position)) as usize & 0xf
    }

    /// Inserts `name` at `position`, moving later tiles up.
    pub(crate) fn insert(self, position: usize, name: usize) -> Self {
        let earlier = low_nibbles(position);
        Self(self.0 & earlier | (name as u64) << (4 * position) | (self.0 & !earlier) << 4)
    }

    pub(crate) fn remove(self, position: usize) -> Self {
        let earlier = low_nibbles(position);
        Self(self.0 & earlier | (self.0 >> 4) & !earlier)
    }

    pub(crate) fn swap(self, a: usize, b: usize) -> Self {
        let difference = (self.get(a) ^ self.get(b)) as u64;
        Self(self.0 ^ difference << (4 * a) ^ difference << (4 * b))
    }

    /// The order once the blank has gone from cell `from` to cell `to`, one row up or down.
    pub(crate) fn after_vertical_step(self, from: usize, to: usize) -> Self {
        // Cells after the blank are one ahead of their tiles' positions.
        let down = usize::from(to > from);
        let (source, target) = (to - down, from + down - 1);
        self.remove(source).insert(target, self.get(source))
    }

    /// Half the Lehmer rank, and whether the order is odd.
    ///
    /// Ranks 2k and 2k+1 differ by one swap, so the two together identify the order.
    #[inline]
    pub(crate) fn rank(self, count: usize) -> (usize, bool) {
        let mut rest = self.0;
        // Nibble `n` counts the unused names below `n`, which is the digit of a tile named `n`.
        let mut smaller = IDENTITY;
        let (mut rank, mut sum) = (0, 0);
        for radix in (2..count + 1).rev() {
            let name = rest as usize & 0xf;
            let digit = (smaller >> (4 * name)) as usize & 0xf;
            smaller -= ABOVE[name];
            rest >>= 4;
            rank = rank * radix + digit;
            sum += digit;
        }
        (rank / 2, sum % 2 == 1)
    }

    /// The inverse of [`Tiles::rank`].
    pub(crate) fn unrank(half_rank: usize, odd: bool, count: usize) -> Self {
        let mut digits = [0; 16];
        let mut rest = half_rank as u32;
        for radix in 3..count + 1 {
            digits[count - radix] = (rest % radix as u32) as usize;
            rest /= radix as u32;
        }
        digits[count - 2] = (digits.iter().sum::<usize>() + usize::from(odd)) % 2;

        let (mut tiles, mut unused) = (0, Self(IDENTITY));
        for (position, &digit) in digits[..count].iter().enumerate() {
            tiles |= (unused.get(digit) as u64) << (4 * position);
            unused = unused.remove(digit);
        }
        Self(tiles)
    }
}

fn low_nibbles(count: usize) -> u64 {
    (1 << (4 * count)) - 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_follow_lexicographic_order_and_parity_counts_inversions() {
        let mut orders = Vec::new();
        for half_rank in 0..half_factorial(6) {
            let mut pair = [false, true].map(|odd| {
                let tiles = Tiles::unrank(half_rank, odd, 6);
                assert_eq!(tiles.rank(6), (half_rank, odd));
                let names: Vec<_> = (0..6).map(|position| tiles.get(position)).collect();
                let smaller_after = |i: usize| names[i..].iter().filter(|&&n| n < names[i]).count();
                assert_eq!((0..6).map(smaller_after).sum::<usize>() % 2 == 1, odd);
                names
            });
            pair.sort();
            orders.extend(pair);
        }
        assert_eq!(orders.len(), 720);
        assert!(orders.is_sorted_by(|a, b| a < b));
    }
}
