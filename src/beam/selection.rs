//! Choosing the moves that make the next layer.
//!
//! By score alone, the blank would stay where it has work, and never cross a long board to find
//! more. So a board is ranked mainly against those whose blank is in the same cell.

use crate::puzzle::{Direction, MAX_CELLS, Shape};

/// Scores are sorted no finer than into this many bins.
const BINS: usize = 512;
/// Up to this length of side, only the score counts.
const SHORT_SIDE: usize = 6;

/// A move from a board of the layer.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub score: i32,
    pub parent: u32,
    pub direction: Direction,
    pub tiles: u8,
    /// That of the first tile that slides.
    pub home: u8,
    /// The blank's cell after the move.
    pub blank: u8,
}

/// Keeps the `width` best candidates, in their order. Near ties go to the earlier one.
#[inline(never)]
pub fn keep_best(candidates: &mut Vec<Candidate>, width: usize, shape: Shape) {
    let (bases, spread) = bases(candidates, shape);
    let shift = (spread / BINS as u32 * 2 + 1).ilog2();
    let bin = |candidate: Candidate| {
        let base = bases[usize::from(candidate.blank) % MAX_CELLS];
        ((candidate.score - base) >> shift) as usize % BINS
    };
    let mut room = [0_u32; BINS];
    for &candidate in candidates.iter() {
        room[bin(candidate)] += 1;
    }
    let mut left = width as u32;
    for room in &mut room {
        *room = left.min(*room);
        left -= *room;
    }
    // `retain` would branch, and guess wrong half the time.
    let mut kept = 0;
    for index in 0..candidates.len() {
        let candidate = candidates[index];
        candidates[kept] = candidate;
        let room = &mut room[bin(candidate)];
        kept += usize::from(*room > 0);
        *room = room.saturating_sub(1);
    }
    candidates.truncate(kept);
}

/// For each cell of the blank, what its scores are measured from, and how far above that any is.
///
/// That is between the best score of all and the cell's own, and the nearer its own the longer the
/// board is.
fn bases(candidates: &[Candidate], shape: Shape) -> ([i32; MAX_CELLS], u32) {
    let mut ranges = [(i32::MAX, i32::MIN); MAX_CELLS];
    for run in candidates.chunk_by(|a, b| a.blank == b.blank) {
        let range = &mut ranges[usize::from(run[0].blank)];
        let widen = |(least, most), it: &Candidate| (it.score.min(least), it.score.max(most));
        *range = run.iter().fold(*range, widen);
    }
    let ranges = &ranges[..shape.cells()];
    let best = ranges.iter().map(|range| range.0).min().unwrap_or_default();
    let side = shape.landscape().columns().max(SHORT_SIDE);
    let share = ((SHORT_SIDE * SHORT_SIDE) << 16) / (side * side);
    let (mut bases, mut spread) = ([0; MAX_CELLS], 0);
    for (base, &(least, most)) in bases.iter_mut().zip(ranges) {
        if least <= most {
            *base = least - ((i64::from(least - best) * share as i64) >> 16) as i32;
            spread = most.abs_diff(*base).max(spread);
        }
    }
    (bases, spread)
}
