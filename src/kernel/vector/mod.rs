//! The vector kernel, written once over [`Simd`], with one query in each byte lane.
//!
//! Everything here inlines into [`Simd::run`], the one function compiled with the instruction
//! set enabled. That is why vectors are worked on in plain loops: a closure that is not inlined
//! would be compiled without the instructions, and each intrinsic in it would become a call.

#![allow(
    clippy::needless_range_loop,
    reason = "counted loops unroll; iterators may not inline"
)]

mod blocks;
mod lanes;
mod places;
mod simd;
mod transpose;

pub(super) use simd::{Simd, Window, operations};

use super::{Planes, Rows};
use blocks::answer_vectors;
use simd::PART;

/// Answers the leading valid rows that vectors can reach, and returns how many.
pub(super) fn answer<S: Simd>(
    simd: S,
    planes: Planes<'_>,
    rows: Rows<'_>,
    answers: &mut [u8],
) -> usize {
    let stored = planes.indexer.stored();
    let run = match (stored.rows(), stored.columns()) {
        (2, 2) => answer_vectors::<S, 2, 2>,
        (2, 3) => answer_vectors::<S, 2, 3>,
        (2, 4) => answer_vectors::<S, 2, 4>,
        (2, 5) => answer_vectors::<S, 2, 5>,
        (2, 6) => answer_vectors::<S, 2, 6>,
        (3, 3) => answer_vectors::<S, 3, 3>,
        (3, 4) => answer_vectors::<S, 3, 4>,
        _ => return 0,
    };
    // A load takes a whole part, so it may run past its row.
    let readable = rows.bytes.len().saturating_sub(PART) / rows.format.len;
    let count = readable.min(answers.len());
    let whole = count - count % S::LANES;
    if whole == 0 {
        return 0;
    }
    let done = run(simd, planes, rows, &mut answers[..whole]);
    if done < whole || whole == count {
        return done;
    }
    // One more vector, overlapping the last, is cheaper than the rest row by row.
    let last = count - S::LANES;
    last + run(simd, planes, rows.skip(last), &mut answers[last..count])
}
