//! Queries that span lines: a grid, or a start and then its goal.

mod blocks;
mod form;
mod rows;
mod survey;

pub use survey::{open, open_damaged};

use super::layout::Layout;
use super::lines::Lines;
use super::reading::Reading;
use crate::cli::error::Fault;
use blocks::Height;
use form::Grids;

/// The layout of boards that go in pairs, each on a line like the `first`.
pub fn open_pairs(first: &str, line: u64, reading: &Reading) -> Result<Layout, Fault> {
    let reading = reading.given_first_board(first);
    let mut grids = Grids::new(Height::Line, &reading);
    grids.lines = Lines::like(first, line, &reading)?;
    Ok(grids.layout(reading, line))
}
