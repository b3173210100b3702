//! The loop over blocks of rows: locate every query of a block, then read the table.

use super::Simd;
use super::lanes::Locator;
use super::transpose::load_columns;
use crate::batch::rows::MAX_ROW_LEN;
use crate::batch::{Planes, Rows};
use crate::index::UNREACHABLE;
use crate::puzzle::MAX_CELLS;

/// Reads are done apart from the arithmetic, so that many of them wait for memory together.
const BLOCK: usize = 256;

/// How many rows ahead the input is asked for.
const LOOKAHEAD: usize = 256;

const CACHE_LINE: usize = 64;

/// Answers whole vectors of rows for a `ROWS` by `COLUMNS` table, up to the first invalid row.
#[inline(always)]
pub(in crate::batch) fn answer_vectors<S: Simd, const ROWS: usize, const COLUMNS: usize>(
    simd: S,
    planes: Planes<'_>,
    rows: Rows<'_>,
    answers: &mut [u8],
) -> usize {
    let format = rows.format;
    let goal_column = if rows.goal_bytes.is_some() {
        MAX_CELLS
    } else {
        0
    };
    let locator = Locator::<S, ROWS, COLUMNS>::new(simd, planes.indexer, format, goal_column);
    let mut columns = [simd.splat(0); MAX_ROW_LEN];
    let mut offsets = [0; BLOCK];
    let mut penalties = [0; BLOCK];

    let mut done = 0;
    for answers in answers.chunks_mut(BLOCK) {
        let mut valid = 0;
        while valid < answers.len() {
            let rows = rows.skip(done + valid);
            read(simd, rows.bytes, format.len, &mut columns);
            if let Some(goals) = rows.goal_bytes {
                read(simd, goals, format.len, &mut columns[goal_column..]);
            }
            let mut excess = simd.splat(0);
            for range in &format.others {
                let byte = columns[usize::from(range.offset) % MAX_ROW_LEN];
                let above_least = simd.sub(byte, simd.splat(range.least));
                excess = simd.or(
                    excess,
                    simd.saturating_sub(above_least, simd.splat(range.spread)),
                );
            }
            let in_format = simd.equal(excess, simd.splat(0));

            let located = locator.locate(&columns, &mut offsets[valid..][..S::LANES]);
            let penalty = simd.select(located.reachable, simd.splat(0), simd.splat(UNREACHABLE));
            penalties[valid..][..S::LANES].copy_from_slice(simd.to_array(penalty).as_ref());
            let valid_lanes = simd.leading_true(simd.both(in_format, located.valid));
            // A branch, so that the next vector's address does not wait for this one's verdict.
            if valid_lanes < S::LANES {
                let answers = &mut answers[..valid + valid_lanes];
                look_up(planes.data, &offsets, &penalties, answers);
                return done + answers.len();
            }
            valid += S::LANES;
        }
        look_up(planes.data, &offsets, &penalties, answers);
        done += valid;
    }
    done
}

#[inline(always)]
fn read<S: Simd>(simd: S, rows: &[u8], len: usize, columns: &mut [S::Bytes]) {
    let ahead = rows.as_ptr().wrapping_add(LOOKAHEAD * len);
    for line in 0..(S::LANES * len).div_ceil(CACHE_LINE) {
        simd.prefetch(ahead.wrapping_add(line * CACHE_LINE));
    }
    load_columns(simd, rows, len, columns);
}

/// Unreachable pairs all have offset 0, so they cost neither a branch nor a cache miss.
#[inline(always)]
fn look_up(data: &[u8], offsets: &[u32; BLOCK], penalties: &[u8; BLOCK], answers: &mut [u8]) {
    const UNROLL: usize = 8;
    let (groups, rest) = answers.as_chunks_mut::<UNROLL>();
    for (group, offsets) in groups.iter_mut().zip(offsets.as_chunks::<UNROLL>().0) {
        for lane in 0..UNROLL {
            group[lane] = data[offsets[lane] as usize];
        }
    }
    for (answer, &offset) in rest.iter_mut().zip(&offsets[groups.len() * UNROLL..]) {
        *answer = data[offset as usize];
    }
    for (answer, penalty) in answers.iter_mut().zip(penalties) {
        *answer |= penalty;
    }
}
