//! Fills pattern tables.
//!
//! Each is a breadth-first search from home, over sets of orders: a footprint has a bit for each,
//! and a move takes all of them at once to another footprint.

mod blocks;
mod flood;
mod plan;
mod rows;

pub(crate) use plan::plan;

use super::Report;
use crate::cancel::Cancelled;
use crate::format::{HEADER_LEN, PatternHeader};
use blocks::Blocks;

/// Writes the whole file that `header` describes into `file`, which is zeroed and has its length.
///
/// `progress` hears the fraction done, which never falls and ends at 1. It may stop the work.
pub(crate) fn fill(
    file: &mut [u8],
    header: &PatternHeader,
    threads: usize,
    progress: &mut Report<'_>,
) -> Result<(), Cancelled> {
    let total = header.file_len() as f64;
    for table in &header.tables {
        let blocks = Blocks::new(table.home.tiles());
        let (before, share) = (table.bytes.start as f64, table.bytes.len() as f64);
        let mut report = |fraction| progress((before + fraction * share) / total);
        let columns = flood::flood(header, table.home, &blocks, threads, &mut report)?;
        let bytes = &mut file[HEADER_LEN..][table.bytes.clone()];
        rows::write(bytes.chunks_mut(table.row_len), &columns, &blocks, threads);
    }
    header.write(file);
    progress(1.0)
}
