//! Lowering entries to one more than their neighbours, in loops that the compiler vectorises.

use crate::index::UNREACHABLE;
use crate::puzzle::Metric;

/// Lowers each entry to one more than its neighbour, and says whether any changed.
pub(super) fn lower(entries: &mut [u8], neighbours: &[u8]) -> bool {
    let mut changes = 0;
    for (entry, neighbour) in entries.iter_mut().zip(neighbours) {
        let lowered = neighbour.saturating_add(1).min(*entry);
        changes |= lowered ^ *entry;
        *entry = lowered;
    }
    changes != 0
}

/// Follows every horizontal move among the same chunk of each segment of a row.
///
/// Such a move keeps the order of the tiles, so neighbours have the same place in their chunks.
pub(super) fn spread_along_row(chunks: &mut [&mut [u8]], metric: Metric, scratch: &mut [u8]) {
    match metric {
        Metric::Single => {
            let rightwards = (1..chunks.len()).map(|column| [column, column - 1]);
            let leftwards = (1..chunks.len()).rev().map(|column| [column - 1, column]);
            for columns in rightwards.chain(leftwards) {
                if let Ok([entries, neighbours]) = chunks.get_disjoint_mut(columns) {
                    lower(entries, neighbours);
                }
            }
        }
        Metric::Multi => {
            scratch.fill(UNREACHABLE);
            for chunk in &*chunks {
                for (least, &entry) in scratch.iter_mut().zip(&**chunk) {
                    *least = entry.min(*least);
                }
            }
            for chunk in chunks {
                lower(chunk, scratch);
            }
        }
    }
}
