//! Orders of tiles, and their Lehmer ranks.

use super::lookup::{ABOVE, FOURS, IDENTITY, ROTATIONS, Rotation, low_nibbles};

/// How many orders of `count` tiles have each parity; 1 where there are too few tiles to swap.
#[inline]
pub(crate) const fn half_factorial(count: usize) -> usize {
    const HALVES: [usize; 12] = {
        let mut halves = [1; 12];
        let mut count = 3;
        while count < 12 {
            halves[count] = count * halves[count - 1];
            count += 1;
        }
        halves
    };
    HALVES[count]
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
    pub(super) const IN_ORDER: Self = Self(IDENTITY);

    /// The name of the blank, where an order has it. No tile's name has both of its high bits.
    pub(super) const BLANK: u8 = 0b1100;

    #[inline]
    pub(super) fn position_of_blank(self) -> usize {
        (self.0 & self.0 << 1 & 0x8888_8888_8888_8888).trailing_zeros() as usize / 4
    }

    #[inline]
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

    /// The order once the blank has gone from cell `from` to its neighbour `to`.
    #[inline]
    pub(crate) fn after_step(self, from: usize, to: usize) -> Self {
        let Rotation { window, up, down } = ROTATIONS[from % 16][to % 16];
        let inside = self.0 & window;
        Self(self.0 ^ inside | (inside << (up % 64) | inside >> (down % 64)) & window)
    }

    /// Half the Lehmer rank, and whether the order is odd.
    ///
    /// Ranks 2k and 2k+1 differ by one swap, so the two together identify the order.
    #[inline]
    pub(crate) fn rank(self, count: usize) -> (usize, bool) {
        match count {
            8 => self.rank_of_eight(),
            // With a constant count the loop unrolls.
            11 => self.rank_of(11),
            _ => self.rank_of(count),
        }
    }

    #[inline(always)]
    fn rank_of_eight(self) -> (usize, bool) {
        let pairs = self.0 & 0x0707_0707 | self.0 >> 1 & 0x3838_3838;
        let fours = (pairs & 0x003f_003f | pairs >> 2 & 0x0fc0_0fc0) as usize;
        let (front, back) = (FOURS[0][fours % 4096], FOURS[1][fours >> 16]);
        (usize::from(front / 2 + back / 2), (front ^ back) % 2 == 1)
    }

    #[inline(always)]
    fn rank_of(self, count: usize) -> (usize, bool) {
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
        // With a constant count the divisions become multiplications.
        match count {
            8 => Self::unrank_of(half_rank, odd, 8),
            11 => Self::unrank_of(half_rank, odd, 11),
            _ => Self::unrank_of(half_rank, odd, count),
        }
    }

    #[inline(always)]
    fn unrank_of(half_rank: usize, odd: bool, count: usize) -> Self {
        let mut digits = [0; 16];
        let mut rest = half_rank as u32;
        for radix in 3..count + 1 {
            digits[count - radix] = (rest % radix as u32) as usize;
            rest /= radix as u32;
        }
        digits[count - 2] = (digits.iter().sum::<usize>() + usize::from(odd)) % 2;

        let (mut tiles, mut unused) = (0, Self::IN_ORDER);
        for (position, &digit) in digits[..count].iter().enumerate() {
            tiles |= (unused.get(digit) as u64) << (4 * position);
            unused = unused.remove(digit);
        }
        Self(tiles)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_for_eight_tiles_undoes_unranking() {
        for half_rank in 0..half_factorial(8) {
            for odd in [false, true] {
                assert_eq!(Tiles::unrank(half_rank, odd, 8).rank(8), (half_rank, odd));
            }
        }
    }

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
