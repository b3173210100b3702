//! The choices that make a board, as the digits of a number.

use super::random::Random;

/// Choices that a number settles for as long as it lasts, and chance from then on.
///
/// No integer numbers all boards of a large shape. But two numbers differ in some digit, so they
/// still give different boards, and a random number gives a uniform one.
pub(super) struct Digits {
    number: u64,
    /// How many numbers there are, and how many the digits so far tell apart.
    count: u64,
    spanned: u64,
    random: Random,
}

impl Digits {
    /// How many numbers have as many of these `radices` as can be had with at most `most`.
    pub(super) fn count(radices: impl Iterator<Item = u64>, most: u64) -> u64 {
        let products = radices.scan(1u64, |product, radix| {
            *product = product.checked_mul(radix).filter(|&next| next <= most)?;
            Some(*product)
        });
        products.last().unwrap_or(1)
    }

    /// The digits of `number`, which is below a [`Digits::count`] of the radices to be asked for.
    pub(super) fn new(number: u64, count: u64, random: Random) -> Self {
        Self {
            number,
            count,
            spanned: 1,
            random,
        }
    }

    pub(super) fn below(&mut self, radix: u64) -> u64 {
        if self.spanned == self.count {
            return self.random.below(radix);
        }
        let digit = self.number % radix;
        self.number /= radix;
        self.spanned *= radix;
        digit
    }
}
