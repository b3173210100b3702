//! The vector kernel, written once over [`Simd`], with one query in each byte lane.
//!
//! A [`reader`] transposes rows into vectors, and the [`locator`] validates the boards and works out
//! their [`places`] in the table. [`distances`] reads those. [`best`] and [`walk`] first move the
//! starts, as [`spots`], and read the places of their neighbours.
//!
//! Everything here inlines into [`Simd::run`], the one function compiled with the instruction
//! set enabled. That is why vectors are worked on in plain loops: a closure that is not inlined
//! would be compiled without the instructions, and each intrinsic in it would become a call.

#![allow(
    clippy::needless_range_loop,
    reason = "counted loops unroll; iterators may not inline"
)]

mod best;
mod digits;
mod distances;
mod locator;
mod places;
mod reader;
mod side;
mod simd;
mod spots;
mod transpose;
mod walk;
mod walkers;

pub(super) use best::BestMoves;
pub(super) use distances::Distances;
pub(super) use simd::{Simd, Window, operations};
pub(super) use walk::FirstPaths;

use std::ops::Range;

use super::{Planes, Rows};
use crate::puzzle::MAX_TABLE_CELLS;
use simd::PART;

/// A vector for each cell of a board, or for each of its tiles.
type Vectors<S> = [<S as Simd>::Bytes; MAX_TABLE_CELLS];

/// A question to ask of each row, with room for the answers.
pub(super) trait Task {
    /// Answers `queries`, which are whole vectors, from a `ROWS` by `COLUMNS` table.
    ///
    /// It stops at one that is invalid or meets damage, and returns how far it got. Answers after
    /// that may have been overwritten.
    fn run<S: Simd, const ROWS: usize, const COLUMNS: usize>(
        &mut self,
        simd: S,
        planes: Planes<'_>,
        rows: Rows<'_>,
        queries: Range<usize>,
    ) -> usize;
}

/// Answers as many of the first `count` rows as vectors can, and returns how many.
pub(super) fn perform<S: Simd, T: Task>(
    simd: S,
    planes: Planes<'_>,
    rows: Rows<'_>,
    count: usize,
    task: &mut T,
) -> usize {
    let stored = planes.indexer.stored();
    let run = match (stored.rows(), stored.columns()) {
        (2, 2) => run::<S, T, 2, 2>,
        (2, 3) => run::<S, T, 2, 3>,
        (2, 4) => run::<S, T, 2, 4>,
        (2, 5) => run::<S, T, 2, 5>,
        (2, 6) => run::<S, T, 2, 6>,
        (3, 3) => run::<S, T, 3, 3>,
        (3, 4) => run::<S, T, 3, 4>,
        _ => return 0,
    };
    // A load takes a whole part, so it may run past its row.
    let count = count.min(rows.bytes.len().saturating_sub(PART) / rows.format.len);
    let whole = count - count % S::LANES;
    if whole == 0 {
        return 0;
    }
    let done = run(simd, planes, rows, 0..whole, task);
    if done < whole || whole == count {
        return done;
    }
    // One more vector, overlapping the last, is cheaper than the rest row by row.
    run(simd, planes, rows, count - S::LANES..count, task)
}

/// Compiles `task` for one shape, with the instruction set enabled.
fn run<S: Simd, T: Task, const ROWS: usize, const COLUMNS: usize>(
    simd: S,
    planes: Planes<'_>,
    rows: Rows<'_>,
    queries: Range<usize>,
    task: &mut T,
) -> usize {
    simd.run(
        #[inline(always)]
        || task.run::<S, ROWS, COLUMNS>(simd, planes, rows, queries),
    )
}
