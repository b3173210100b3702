//! Fills single-tile pattern tables.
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
use crate::format::{GroupHeader, HEADER_LEN};
use crate::index::pattern::{Footprint, Order, each_cell};
use blocks::{Block, Blocks};
use flood::flood;

pub(crate) fn fill(
    file: &mut [u8],
    header: &GroupHeader,
    threads: usize,
    progress: &mut Report<'_>,
) -> Result<(), Cancelled> {
    let total = header.paging().file_len() as f64;
    for table in &header.tables {
        let blocks = Blocks::new(table.home.tiles());
        let (before, share) = (table.bytes.start as f64, table.bytes.len() as f64);
        let mut report = |fraction| progress((before + fraction * share) / total);
        let empty = vec![0; blocks.len()];
        let columns = flood(
            header,
            table.home,
            &blocks,
            threads,
            &mut report,
            empty,
            mark_bit_1,
        )?;
        let bytes = &mut file[HEADER_LEN..][table.bytes.clone()];
        rows::write(bytes.chunks_mut(table.row_len), &columns, &blocks, threads);
    }
    header.write(file);
    progress(1.0)
}

#[expect(clippy::ptr_arg, reason = "the record is a Vec")]
fn mark_bit_1(marked: &mut Vec<Block>, orders: &[Block], distance: usize) {
    if distance & 2 != 0 {
        marked
            .iter_mut()
            .zip(orders)
            .for_each(|(marked, block)| *marked |= block);
    }
}

/// The whole distances of the table with this `home`: by footprint, and then by the `rank` of an order.
pub(crate) fn distances(
    header: &GroupHeader,
    home: Footprint,
    rank: impl Fn(Order) -> usize,
    threads: usize,
) -> Vec<Vec<u8>> {
    let blocks = Blocks::new(home.tiles());
    let mut by_bit = vec![[0; Block::BITS as usize]; blocks.len()];
    for order in Order::all(home.tiles()) {
        by_bit.as_flattened_mut()[blocks.bits()[order.rank()]] = rank(order);
    }
    let note = |distances: &mut Vec<u8>, orders: &[Block], distance| {
        for (&block, ranks) in orders.iter().zip(&by_bit) {
            each_cell(block).for_each(|bit| distances[ranks[bit]] = distance as u8);
        }
    };
    let empty = vec![0; Order::count(home.tiles())];
    let columns = flood(header, home, &blocks, threads, &mut |_| Ok(()), empty, note);
    columns.expect("nothing cancels it")
}
