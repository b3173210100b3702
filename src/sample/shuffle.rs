//! A Fisher-Yates shuffle in constant memory.
//!
//! Step `i` of the shuffle swaps place `i` with a random later one, and yields what was there.
//! Remembering the swaps would take memory for each number drawn. So a block of steps finds its
//! numbers by undoing all earlier swaps, which the generator can repeat, and watching where its
//! own places came from.

use std::collections::HashMap;
use std::ops::Range;

use super::random::Random;

/// The steps between two saved states of the generator.
const STRIDE: u64 = 4096;

/// The most steps in a block, which take 30 MB. Each block repeats all the steps before it.
const BLOCK: u64 = 220 * STRIDE;

/// The first `count` of the numbers below `len`, in random order.
pub(super) fn shuffled(len: u64, count: u64, random: Random) -> impl Iterator<Item = u64> {
    in_blocks(len, count.min(len), random, BLOCK)
}

fn in_blocks(len: u64, count: u64, random: Random, block: u64) -> impl Iterator<Item = u64> {
    let mut swaps = Swaps {
        len,
        saved: vec![random],
    };
    // A short first block keeps the first numbers from waiting.
    let first = 0..count.min(STRIDE);
    let next = move |steps: &Range<u64>| {
        (steps.end < count).then(|| steps.end..count.min(steps.end + block))
    };
    std::iter::successors(Some(first), next).flat_map(move |steps| swaps.numbers(steps))
}

struct Swaps {
    len: u64,
    /// The generator as it is at the start of each stride.
    saved: Vec<Random>,
}

impl Swaps {
    /// What `steps` yield. They start at a multiple of the stride.
    fn numbers(&mut self, steps: Range<u64>) -> Vec<u64> {
        let strides = steps.end.div_ceil(STRIDE) as usize;
        let mut chosen = Vec::new();
        while self.saved.len() < strides {
            let random = self.repeat(self.saved.len() - 1, steps.end, &mut chosen);
            self.saved.push(random);
        }
        let mut watched = Watched::new((steps.end - steps.start) as usize);
        for stride in (0..strides).rev() {
            self.repeat(stride, steps.end, &mut chosen);
            for (offset, &place) in chosen.iter().enumerate().rev() {
                let step = stride as u64 * STRIDE + offset as u64;
                watched.follow(place, step);
                if step >= steps.start {
                    watched.watch(place, (step - steps.start) as usize);
                }
            }
        }
        watched.into_places()
    }

    /// Lists the places that one stride chooses before step `end`, and returns the generator.
    fn repeat(&self, stride: usize, end: u64, chosen: &mut Vec<u64>) -> Random {
        let (mut random, first) = (self.saved[stride], stride as u64 * STRIDE);
        let steps = first..end.min(first + STRIDE);
        chosen.clear();
        chosen.extend(steps.map(|step| step + random.below(self.len - step)));
        random
    }
}

/// Where the numbers of a block are, as the swaps are undone.
struct Watched {
    /// By place, which of the block's numbers is there.
    numbers: HashMap<u64, usize>,
    /// A bit for the low bits of each place. It fits the cache, and spares most looks at the map.
    filter: Vec<u64>,
}

impl Watched {
    fn new(count: usize) -> Self {
        Self {
            numbers: HashMap::with_capacity(count),
            filter: vec![0; (count / 2).next_power_of_two()],
        }
    }

    fn word_and_bit(&self, place: u64) -> (usize, u64) {
        let word = (place / 64) as usize & (self.filter.len() - 1);
        (word, 1 << (place % 64))
    }

    fn watch(&mut self, place: u64, number: usize) {
        let (word, bit) = self.word_and_bit(place);
        self.filter[word] |= bit;
        self.numbers.insert(place, number);
    }

    /// Notes that whatever is at `place` came from `origin`.
    #[inline]
    fn follow(&mut self, place: u64, origin: u64) {
        let (word, bit) = self.word_and_bit(place);
        if self.filter[word] & bit != 0
            && let Some(number) = self.numbers.remove(&place)
        {
            self.watch(origin, number);
        }
    }

    /// Before any swap, each number is at the place that equals it.
    fn into_places(self) -> Vec<u64> {
        let mut places = vec![0; self.numbers.len()];
        for (place, number) in self.numbers {
            places[number] = place;
        }
        places
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn textbook(len: u64, count: u64, mut random: Random) -> Vec<u64> {
        let mut moved = HashMap::new();
        let step = |step: u64| {
            let place = step + random.below(len - step);
            let displaced = moved.get(&step).copied().unwrap_or(step);
            moved.insert(place, displaced).unwrap_or(place)
        };
        (0..count).map(step).collect()
    }

    #[test]
    fn blocks_give_what_a_shuffle_that_remembers_its_swaps_gives() {
        // The generator rejects a third of its numbers for the last length.
        for len in [0, 1, 2, STRIDE, 30_000, 100_000, u64::MAX / 3 + 100_000] {
            for block in [STRIDE, 3 * STRIDE] {
                let (count, random) = (len.min(30_000), Random::new(Some(len)).unwrap());
                let numbers: Vec<_> = in_blocks(len, count, random, block).collect();
                assert!(numbers == textbook(len, count, random), "{len} {block}");
            }
        }
    }
}
