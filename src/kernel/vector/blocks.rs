//! The loop over blocks of rows: locate every query of a block, then read the table.

use super::lanes::Locator;
use super::places::{BLOCK, Places};
use super::transpose::load_columns;
use super::{PART, Simd};
use crate::kernel::rows::{ByteRange, MAX_ROW_LEN};
use crate::kernel::{Planes, Rows};

/// How many rows ahead the input is asked for.
const LOOKAHEAD: usize = 256;

const CACHE_LINE: usize = 64;

/// Answers whole vectors of rows for a `ROWS` by `COLUMNS` table, up to the first invalid row.
pub(super) fn answer_vectors<S: Simd, const ROWS: usize, const COLUMNS: usize>(
    simd: S,
    planes: Planes<'_>,
    rows: Rows<'_>,
    answers: &mut [u8],
) -> usize {
    simd.run(
        #[inline(always)]
        || answer_blocks::<S, ROWS, COLUMNS>(simd, planes, rows, answers),
    )
}

#[inline(always)]
fn answer_blocks<S: Simd, const ROWS: usize, const COLUMNS: usize>(
    simd: S,
    planes: Planes<'_>,
    rows: Rows<'_>,
    answers: &mut [u8],
) -> usize {
    let format = rows.format;
    let goal_column = if rows.goal_bytes.is_some() { PART } else { 0 };
    let locator = Locator::<S, ROWS, COLUMNS>::new(simd, planes.indexer, format, goal_column);
    let mut columns = [simd.splat(0); MAX_ROW_LEN];
    let mut places = Places::new();
    let cells = ROWS * COLUMNS;

    let mut done = 0;
    for answers in answers.chunks_mut(BLOCK) {
        let mut valid = 0;
        while valid < answers.len() {
            let rows = rows.skip(done + valid);
            // Flat boards have a length known here, which spares working out each row's address.
            if format.len == cells {
                read(simd, rows.bytes, cells, &mut columns);
            } else {
                read(simd, rows.bytes, format.len, &mut columns);
            }
            if let Some(goals) = rows.goal_bytes {
                read(simd, goals, cells, &mut columns[PART..]);
            }
            let in_format = in_ranges(simd, &columns, &format.others);
            let located = locator.locate(&columns);
            let exists = simd.both(located.valid, located.reachable);
            places.set(simd, cells - 1, valid, &located.groups, exists);
            let valid_lanes = simd.leading_true(simd.both(in_format, located.valid));
            // A branch, so that the next vector's address does not wait for this one's verdict.
            if valid_lanes < S::LANES {
                valid += valid_lanes;
                break;
            }
            valid += S::LANES;
        }
        places.look_up(planes.data, cells - 1, &mut answers[..valid]);
        done += valid;
        if valid < answers.len() {
            break;
        }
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

#[inline(always)]
fn in_ranges<S: Simd>(simd: S, columns: &[S::Bytes; MAX_ROW_LEN], ranges: &[ByteRange]) -> S::Mask {
    let mut excess = simd.splat(0);
    for range in ranges {
        let byte = columns[usize::from(range.offset) % MAX_ROW_LEN];
        let above_least = simd.sub(byte, simd.splat(range.least));
        excess = simd.or(
            excess,
            simd.saturating_sub(above_least, simd.splat(range.spread)),
        );
    }
    simd.equal(excess, simd.splat(0))
}
