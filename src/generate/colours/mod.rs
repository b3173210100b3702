//! Fills multi-tile pattern tables.
//!
//! Each is a breadth-first search from home, with a bit for each rail. Its layers are rows and
//! columns by turns, and each line of the next layer is one thread's to fill.

mod plan;

pub(crate) use plan::plan;

use super::Report;
use crate::cancel::Cancelled;
use crate::format::{ColourHeader, HEADER_LEN, Home};
use crate::index::rail::{Axis, Line};
use crate::parallel;

/// A bit for each word.
type Segment = Vec<u64>;

pub(crate) fn fill(
    file: &mut [u8],
    header: &ColourHeader,
    threads: usize,
    progress: &mut Report<'_>,
) -> Result<(), Cancelled> {
    let tables = file[HEADER_LEN..].chunks_mut(header.table_len());
    let entries = header.homes.len() * 2 * header.square.side() * header.words.len();
    let mut done = 0;
    for (table, &home) in tables.zip(&header.homes) {
        search(table, header, home, threads, &mut |rails| {
            done += rails;
            // The last of the work is the checksums.
            progress(done as f64 / (entries + 1) as f64)
        })?;
    }
    header.write(file);
    progress(1.0)
}

/// Fills one `table`, and reports the rails of each layer.
fn search(
    table: &mut [u8],
    header: &ColourHeader,
    home: Home,
    threads: usize,
    report: &mut dyn FnMut(usize) -> Result<(), Cancelled>,
) -> Result<(), Cancelled> {
    let empty = || vec![vec![0u64; header.segment_len() / 8]; header.square.side()];
    // By axis. A rail's neighbours are all one nearer or one further, so only the layer before the
    // last can come up again.
    let mut layers = [empty(), empty()];
    let mut next = empty();
    let rank = header.words.rank(home.word);
    layers[Axis::Row as usize][home.line.number()][rank / 64] = 1 << (rank % 64);
    for distance in 1.. {
        let axis = Axis::Row.after(distance);
        let (last, before_last) = (&layers[axis.other() as usize], &layers[axis as usize]);
        match last
            .iter()
            .flatten()
            .map(|bits| bits.count_ones() as usize)
            .sum()
        {
            0 => break,
            rails => report(rails)?,
        }
        let lines = header.square.lines(axis).zip(&mut next).zip(before_last);
        parallel::for_each(threads, lines, |((line, next), before_last)| {
            next.fill(0);
            reach(header, last, line, next);
            next.iter_mut()
                .zip(before_last)
                .for_each(|(next, old)| *next &= !old);
        });
        if distance & 2 != 0 {
            let start = header.segment_start(Line::new(axis, 0));
            let entries = table[start..].as_chunks_mut().0.iter_mut();
            for (entries, bits) in entries.zip(next.iter().flatten()) {
                *entries = (u64::from_le_bytes(*entries) | bits).to_le_bytes();
            }
        }
        std::mem::swap(&mut layers[axis as usize], &mut next);
    }
    Ok(())
}

/// Marks in `reached` each rail of the line `to` that crosses one of `layer`.
fn reach(header: &ColourHeader, layer: &[Segment], to: Line, reached: &mut [u64]) {
    const BATCH: usize = 256;
    let ColourHeader { square, words, .. } = header;
    for (from, segment) in square.lines(to.axis().other()).zip(layer) {
        let (crossing, mut unrank) = (square.crossing(from, to), words.unranker());
        // In batches, the arithmetic compiles to vector code and the cache misses overlap.
        let mut mark = |batch: &mut [u32]| {
            batch
                .iter_mut()
                .for_each(|word| *word = square.cross(*word, crossing));
            batch
                .iter_mut()
                .for_each(|word| *word = words.rank(*word) as u32);
            for &mut rank in batch {
                reached[rank as usize / 64] |= 1 << (rank % 64);
            }
        };
        let (mut batch, mut len) = ([0; BATCH + 64], 0);
        for (&(mut bits), first) in segment.iter().zip((0..).step_by(64)) {
            while bits != 0 {
                batch[len] = unrank(first + bits.trailing_zeros() as usize);
                (len, bits) = (len + 1, bits & (bits - 1));
            }
            if len >= BATCH {
                mark(&mut batch[..std::mem::take(&mut len)]);
            }
        }
        mark(&mut batch[..len]);
    }
}
