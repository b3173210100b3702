//! The batches that need only the rules of the puzzle, and no source.

use super::{BatchSolver, SHARE, check_length};
use crate::error::{Error, Result};
use crate::index::{MAX_RANKED_CELLS, board_count, rank_of};
use crate::kernel::{board_at, cells_at};
use crate::puzzle::Board;

impl BatchSolver<'_> {
    /// Writes a row for each board that marks its legal moves.
    ///
    /// # Errors
    ///
    /// [`Error::SliceLength`], or [`Error::Query`] for the first invalid board.
    pub fn legal_moves(&self, boards: &[u8], legal: &mut [bool]) -> Result<()> {
        let (count, width) = (
            boards.len().div_ceil(self.shape.cells()),
            self.columns.len(),
        );
        self.check_boards("boards", boards, count)?;
        check_length("legal moves", legal.len(), count, width)?;
        let by_blank = self.columns.legal(self.shape, self.solver.metric);
        self.in_shares(legal.chunks_mut(SHARE * width), |first, rows| {
            for (index, row) in (first..).zip(rows.chunks_mut(width)) {
                let (_, blank) = cells_at(self.shape, boards, index)?;
                row.copy_from_slice(&by_blank[blank * width..][..width]);
            }
            Ok(())
        })
    }

    /// Plays one move on each board, and writes the boards `after` it.
    ///
    /// # Errors
    ///
    /// [`Error::SliceLength`], or for the first query at fault, [`Error::Query`] or
    /// [`Error::IllegalStep`]. [`NO_MOVE`](crate::NO_MOVE) is not a legal move.
    pub fn play(&self, boards: &[u8], moves: &[u8], after: &mut [u8]) -> Result<()> {
        self.check_boards("boards", boards, moves.len())?;
        self.write_boards(after, moves.len(), |index, after| {
            let ((cells, blank), column) = (cells_at(self.shape, boards, index)?, moves[index]);
            let step = self.columns.get(column);
            after.copy_from_slice(cells);
            match step.and_then(|step| step.play(self.shape, after, blank)) {
                Some(_) => Ok(()),
                None => Err(Error::IllegalStep {
                    index,
                    board: board_at(self.shape, boards, index)?,
                    column,
                    step,
                }),
            }
        })
    }

    /// Writes each board's [rank](Board::rank).
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] above 20 cells, [`Error::SliceLength`], or [`Error::Query`] for the
    /// first invalid board.
    pub fn rank(&self, boards: &[u8], ranks: &mut [u64]) -> Result<()> {
        self.rank_count()?;
        self.check_boards("boards", boards, ranks.len())?;
        self.in_shares(ranks.chunks_mut(SHARE), |first, ranks| {
            for (index, rank) in (first..).zip(ranks) {
                *rank = rank_of(cells_at(self.shape, boards, index)?.0);
            }
            Ok(())
        })
    }

    /// Writes the board of each [rank](Board::rank).
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] above 20 cells, [`Error::SliceLength`], or [`Error::NoSuchRank`] for
    /// the first that is too great.
    pub fn unrank(&self, ranks: &[u64], boards: &mut [u8]) -> Result<()> {
        let (shape, count) = (self.shape, self.rank_count()?);
        self.write_boards(boards, ranks.len(), |index, cells| {
            let rank = ranks[index];
            let board = Board::unrank(shape, rank).ok_or_else(|| Error::NoSuchRank {
                index,
                rank,
                shape,
                greatest: count - 1,
            })?;
            cells.copy_from_slice(board.cells());
            Ok(())
        })
    }

    fn rank_count(&self) -> Result<u64> {
        board_count(self.shape).ok_or(Error::TooLarge {
            shape: self.shape,
            work: "ranks",
            limit: MAX_RANKED_CELLS,
        })
    }

    fn write_boards(
        &self,
        output: &mut [u8],
        count: usize,
        write: impl Fn(usize, &mut [u8]) -> Result<()> + Sync,
    ) -> Result<()> {
        self.check_boards("resulting boards", output, count)?;
        let cells = self.shape.cells();
        self.in_shares(output.chunks_mut(SHARE * cells), |first, output| {
            for (index, output) in (first..).zip(output.chunks_mut(cells)) {
                write(index, output)?;
            }
            Ok(())
        })
    }

    fn check_boards(&self, slice: &'static str, boards: &[u8], count: usize) -> Result<()> {
        check_length(slice, boards.len(), count, self.shape.cells())
    }
}
