//! Proving multi-tile pattern tables right.
//!
//! The proof is a plain breadth-first search with a queue. It ranks words and changes rails by
//! their definitions, and shares no code for that with the generator or the search.

use super::ColourTables;
use crate::cancel::Cancel;
use crate::error::Result;
use crate::format::{Defect, Home};
use crate::index::rail::{COLOURS, Word};
use crate::parallel;

/// A thread holds about 270 MB.
const MAX_THREADS: usize = 4;

/// The rails between two looks at the way to cancel.
const STINT: usize = 1 << 16;

impl ColourTables {
    pub(crate) fn verify(&self, threads: usize, cancel: &Cancel) -> Result<()> {
        let header = &self.header;
        let space = Space::new(header.square.side(), header.homes[0].word);
        self.file.verify(|bytes| {
            let tables = bytes.chunks(header.table_len()).zip(&header.homes);
            let threads = parallel::thread_count(threads).min(MAX_THREADS);
            parallel::try_for_each(threads, tables, |_, (table, &home)| {
                match space.search(home, table.len(), cancel)? == table {
                    true => Ok(()),
                    false => Err(self.file.damaged(Defect::WrongEntries)),
                }
            })
        })
    }
}

/// The rails of a table, and the ways between them.
struct Space {
    side: usize,
    /// By the line that is left and the one that is entered: the old place of each tile in the word.
    places: Vec<Vec<Vec<usize>>>,
    /// A hexadecimal digit for the number of tiles of each colour.
    tally: usize,
    /// By the tally of a word's first tiles and the colour of the last of them: the lesser words.
    lesser: Vec<[u32; COLOURS]>,
}

impl Space {
    fn new(side: usize, word: Word) -> Self {
        let cells = side * side;
        let places = |from: usize, to: usize| {
            let blank = from * side + to;
            let across = (0..cells).map(|nth| nth % side * side + nth / side);
            let tiles = across.filter(|&cell| cell != blank);
            tiles.map(|cell| cell - usize::from(cell > blank)).collect()
        };
        let unit = |colour: usize| 1 << (4 * colour);
        let tally = (0..cells - 1).map(|nth| unit(colour(word, nth))).sum();
        // By tally, the number of words.
        let (mut counts, mut lesser) = (vec![1], vec![[0; COLOURS]]);
        for tally in 1..=tally {
            let (mut count, mut below) = (0u32, [0; COLOURS]);
            for last in (0..COLOURS).filter(|last| tally >> (4 * last) & 0xf != 0) {
                below[last] = count;
                // Only a tally with more tiles than any word can overflow.
                count = count.saturating_add(counts[tally - unit(last)]);
            }
            counts.push(count);
            lesser.push(below);
        }
        Self {
            side,
            places: Vec::from_iter(
                (0..side).map(|from| (0..side).map(|to| places(from, to)).collect()),
            ),
            tally,
            lesser,
        }
    }

    fn rank(&self, word: Word) -> usize {
        let (mut rank, mut tally) = (0, self.tally);
        for nth in (0..self.side * self.side - 1).rev() {
            rank += self.lesser[tally][colour(word, nth)] as usize;
            tally -= 1 << (4 * colour(word, nth));
        }
        rank
    }

    /// The `len` bytes that the table with this `home` should have.
    fn search(&self, home: Home, len: usize, cancel: &Cancel) -> Result<Vec<u8>> {
        let (mut entries, mut reached) = (vec![0; len], vec![0u8; len]);
        // Whether a rail is new, which then gets its entry.
        let mut visit = |distance: usize, line: usize, word: Word| {
            let (segment, rank) = (distance % 2 * self.side + line, self.rank(word));
            let (byte, bit) = (segment * (len / 2 / self.side) + rank / 8, 1 << (rank % 8));
            let is_new = reached[byte] & bit == 0;
            reached[byte] |= bit;
            if is_new && distance & 2 != 0 {
                entries[byte] |= bit;
            }
            is_new
        };
        visit(0, home.line.number(), home.word);
        // The words at one distance, by line.
        let mut layer = vec![Vec::new(); self.side];
        layer[home.line.number()].push(home.word);
        for distance in 1.. {
            let mut next = vec![Vec::new(); self.side];
            for (words, places) in layer.iter().zip(&self.places) {
                for words in words.chunks(STINT) {
                    cancel.check()?;
                    for (to, places) in places.iter().enumerate() {
                        let crossed = words.iter().map(|&word| rearrange(word, places));
                        next[to].extend(crossed.filter(|&word| visit(distance, to, word)));
                    }
                }
            }
            layer = next;
            if layer.iter().all(Vec::is_empty) {
                break;
            }
        }
        Ok(entries)
    }
}

fn colour(word: Word, nth: usize) -> usize {
    word as usize >> (2 * nth) & 3
}

fn rearrange(word: Word, places: &[usize]) -> Word {
    (places.iter()).rfold(0, |new, &place| new << 2 | colour(word, place) as Word)
}
