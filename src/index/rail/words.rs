//! Numbering the ways to put coloured tiles in order.

/// A colour for each tile of a rail, in two bits, the first tile lowest.
pub(crate) type Word = u32;

pub(crate) const COLOURS: usize = 4;

/// A word is looked up in two halves, so that both tables stay in the cache.
const LOW_TILES: usize = 7;
const LOW_BITS: usize = 2 * LOW_TILES;

/// The words with the same tiles of each colour as a given one, ranked from the least.
#[derive(Debug)]
pub(crate) struct Words {
    /// By high half, the rank of its first word. One more entry ends the last.
    firsts: Vec<u32>,
    /// By low half, its place among those with the same colours.
    places: Vec<u16>,
    /// The low halves, by their tally and then in order.
    lows: Vec<u16>,
    /// By high half, where in `lows` those that complete it begin.
    completions: Vec<u16>,
}

/// A hexadecimal digit for the number of tiles of each colour.
fn tally(word: Word, tiles: usize) -> u16 {
    (0..tiles)
        .map(|nth| 1 << (4 * (word >> (2 * nth) & 3)))
        .sum()
}

impl Words {
    /// `tiles` is from 8 to 15.
    pub(crate) fn like(word: Word, tiles: usize) -> Self {
        let halves = |tiles: usize| (0..1 << (2 * tiles)).map(move |half| tally(half, tiles));
        let mut counts = vec![0; 1 << u16::BITS];
        let count = |tally| {
            counts[usize::from(tally)] += 1;
            counts[usize::from(tally)] - 1
        };
        let places: Vec<u16> = halves(LOW_TILES).map(count).collect();
        let mut starts = counts.clone();
        let mut earlier = 0;
        for start in &mut starts {
            earlier += std::mem::replace(start, earlier);
        }
        let mut lows = vec![0; places.len()];
        for ((tally, place), low) in halves(LOW_TILES).zip(&places).zip(0..) {
            lows[usize::from(starts[usize::from(tally)] + place)] = low;
        }

        let (mut firsts, mut completions, all) = (vec![0], Vec::new(), tally(word, tiles));
        for high in halves(tiles - LOW_TILES) {
            // Too many of one colour make digits that add up to more than a low half has.
            let rest = usize::from(all.wrapping_sub(high));
            firsts.push(firsts[firsts.len() - 1] + u32::from(counts[rest]));
            completions.push(starts[rest]);
        }
        Self {
            firsts,
            places,
            lows,
            completions,
        }
    }

    /// Whether two words of so many `tiles` have the same number of each colour, and no other bits.
    pub(crate) fn are_alike(words: [Word; 2], tiles: usize) -> bool {
        let [first, second] = words.map(|word| (tally(word, tiles), word >> (2 * tiles)));
        first == second && first.1 == 0
    }

    pub(crate) fn len(&self) -> usize {
        self.firsts[self.firsts.len() - 1] as usize
    }

    #[inline(always)]
    pub(crate) fn rank(&self, word: Word) -> usize {
        let (high, low) = (word as usize >> LOW_BITS, word as usize % (1 << LOW_BITS));
        self.firsts[high] as usize + usize::from(self.places[low])
    }

    /// A way from ranks to their words, for ranks that do not fall.
    #[inline(always)]
    pub(crate) fn unranker(&self) -> impl FnMut(usize) -> Word {
        let mut high = 0;
        #[inline(always)]
        move |rank| {
            while self.firsts[high + 1] as usize <= rank {
                high += 1;
            }
            let place = rank - self.firsts[high] as usize;
            (high << LOW_BITS) as Word
                | Word::from(self.lows[usize::from(self.completions[high]) + place])
        }
    }
}
