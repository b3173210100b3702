//! From a (start, goal) pair to a place in a table.
//!
//! Renaming the tiles so that the goal's read 0, 1, 2, ... keeps every distance, but cannot move
//! the goal's blank. Mirroring both boards can, so a table needs one *plane* for each class of
//! cells that mirror onto each other. A plane has one *segment* for each cell of the start's
//! blank, and a segment one entry for each order of the tiles that can reach the goal.

mod finder;
mod indexer;
mod lookup;
pub(crate) mod pattern;
pub(crate) mod rail;
mod rank;
mod tiles;
mod view;

pub(crate) use finder::{Entry, Spot, has_each_tile};
pub(crate) use indexer::Indexer;
pub(crate) use rank::{MAX_RANKED_CELLS, board_count, rank_of};
pub(crate) use tiles::{Tiles, digit_sum_parity, half_factorial};
pub(crate) use view::View;

/// The answer for a start that cannot reach its goal. It reads as -1 in a signed byte.
pub const UNREACHABLE: u8 = u8::MAX;

/// The greatest distance that an exact answer can give.
pub(crate) const MAX_DISTANCE: u8 = UNREACHABLE - 1;
