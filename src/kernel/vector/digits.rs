//! From the order of the tiles in each lane to a place in the table.
//!
//! `tiles` is a constant wherever these inline, so their loops unroll.

use super::places::{GROUPS, group_of_digit, group_of_segment};
use super::{Simd, Vectors};

/// A digit counts the smaller names that come later. That is also the name less the smaller
/// ones that come earlier, so each digit looks to its nearer end: 12 comparisons, not 28.
#[inline(always)]
pub(super) fn lehmer_digits<S: Simd>(simd: S, tiles: usize, names: &Vectors<S>) -> Vectors<S> {
    let mut digits = *names;
    for position in 0..tiles - 1 {
        let is_early = position < tiles / 2;
        let mut digit = if is_early {
            names[position]
        } else {
            simd.splat(0)
        };
        for other in 0..tiles {
            let is_smaller = simd.greater(names[position], names[other]);
            if is_early && other < position {
                digit = simd.decrement_where(is_smaller, digit);
            } else if !is_early && other > position {
                digit = simd.add_where(is_smaller, digit, 1);
            }
        }
        digits[position] = digit;
    }
    digits
}

/// The place of an order in the segment with this number, counting through all the planes.
#[inline(always)]
pub(super) fn groups<S: Simd>(
    simd: S,
    tiles: usize,
    segment: S::Bytes,
    digits: &Vectors<S>,
) -> [S::Bytes; GROUPS] {
    let mut groups = [simd.splat(0); GROUPS];
    groups[group_of_segment(tiles)] = segment;
    // The last two digits only tell the two ranks of an entry apart.
    for position in 0..tiles - 2 {
        let radix = tiles - position;
        let group = &mut groups[group_of_digit(radix)];
        *group = simd.add(times(simd, *group, radix), digits[position]);
    }
    groups
}

/// Multiplies by a constant below 16 with additions, as x86 cannot multiply bytes.
#[inline(always)]
fn times<S: Simd>(simd: S, value: S::Bytes, factor: usize) -> S::Bytes {
    let mut product = simd.splat(0);
    for bit in 0..4 {
        product = simd.add(product, product);
        if factor & 8 >> bit != 0 {
            product = simd.add(product, value);
        }
    }
    product
}
