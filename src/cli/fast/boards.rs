//! The boards of a single row, as a kernel would read them.

use crate::kernel::{CellBytes, Goals, Rows};
use crate::puzzle::Board;

impl Rows<'_> {
    /// The start and goal in the first row, if it fits the format and both are valid.
    #[inline]
    pub(super) fn first_query(&self) -> Option<(Board, Board)> {
        let (format, row) = (self.format, self.bytes);
        if !format.fits(row) {
            return None;
        }
        let board = |bytes: &CellBytes| {
            let tiles = (0..format.shape.cells()).map(|cell| bytes.tile(row, cell));
            Board::from_tiles(format.shape, tiles)
        };
        let goal = match &format.goals {
            Goals::Shared(goal) => *goal,
            Goals::Own(bytes) => board(bytes)?,
        };
        Some((board(&format.start)?, goal))
    }
}
