//! Fills the planes of a complete table.
//!
//! There is no queue. Every entry starts unreached, and is lowered to one more than a neighbour
//! until nothing changes. The entries whose blank is in one row are contiguous, so a *pass* lowers
//! one such row from the rows above it, or below, while all threads share those read-only. Passes
//! go down the board and up again, and each follows any number of horizontal moves, so a plane
//! takes only as many as its hardest path has vertical moves, or a few more.

mod link;
mod plane;
mod relax;

use super::Report;
use crate::cancel::Cancelled;
use crate::format::{HEADER_LEN, Header};
use crate::index::Indexer;
use crate::puzzle::{Metric, Shape};
use plane::Schedule;

/// Writes a whole table into `file`, which has the table's length.
///
/// `progress` hears the fraction done, which never falls and ends at 1. It may stop the work.
pub(crate) fn fill(
    file: &mut [u8],
    shape: Shape,
    indexer: &Indexer,
    metric: Metric,
    threads: usize,
    progress: &mut Report<'_>,
) -> Result<(), Cancelled> {
    let (header, data) = file.split_at_mut(HEADER_LEN);
    let schedule = Schedule::new(indexer, metric, threads);
    let planes = data.chunks_mut(indexer.plane_len());
    for (done, (plane, goal_blank)) in planes.zip(indexer.goal_blanks()).enumerate() {
        schedule.fill(plane, goal_blank, &mut |fraction| {
            progress((done as f64 + fraction) / indexer.plane_count() as f64)
        })?;
    }
    let described = Header::describe(shape, metric, indexer.clone(), data, threads);
    header.copy_from_slice(&described.to_bytes());
    progress(1.0)
}
