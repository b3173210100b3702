//! Queries as callers give them: flat slices of cells.

use super::{CellBytes, Goals, RowFormat, Rows};
use crate::error::{Error, Result};
use crate::index::has_each_tile;
use crate::puzzle::{Board, MAX_SMALL_CELLS, Shape};

/// Slices that hold the same number of queries. Their boards are not yet validated.
pub(crate) struct Queries<'a> {
    format: RowFormat,
    starts: &'a [u8],
    own_goals: Option<&'a [u8]>,
}

impl<'a> Queries<'a> {
    /// `goals` holds a board for each of the `count` starts, or one for all.
    pub(crate) fn new(
        shape: Shape,
        starts: &'a [u8],
        goals: &'a [u8],
        count: usize,
    ) -> Result<Self> {
        let own_goals = (goals.len() == starts.len()).then_some(goals);
        if count.checked_mul(shape.cells()) != Some(starts.len())
            || own_goals.is_none() && goals.len() != shape.cells()
        {
            return Err(Error::BatchLength {
                shape,
                starts: starts.len(),
                goals: goals.len(),
                answers: count,
            });
        }
        let format = RowFormat {
            shape,
            len: shape.cells(),
            start: CellBytes::FLAT,
            goals: match own_goals {
                Some(_) => Goals::Own(CellBytes::FLAT),
                None => Goals::Shared(Board::new(shape, goals)?),
            },
            others: Vec::new(),
        };
        Ok(Self {
            format,
            starts,
            own_goals,
        })
    }

    pub(crate) fn len(&self) -> usize {
        self.starts.len() / self.format.len
    }

    /// The queries from `first` on, for a kernel. Their shape must have a table.
    pub(crate) fn rows(&self, first: usize) -> Rows<'_> {
        let rows = Rows::new(&self.format, self.starts);
        Rows {
            goal_bytes: self.own_goals,
            ..rows
        }
        .skip(first)
    }

    /// The start and goal of one query.
    pub(crate) fn get(&self, index: usize) -> Result<(Board, Board)> {
        let board = |boards| board_at(self.format.shape, boards, index);
        let start = board(self.starts)?;
        let goal = match self.format.goals {
            Goals::Shared(goal) => goal,
            Goals::Own(_) => board(self.own_goals.unwrap_or_default())?,
        };
        Ok((start, goal))
    }

    /// Whether a query of a small shape is valid.
    #[inline]
    pub(crate) fn is_valid(&self, index: usize) -> bool {
        let len = self.format.len;
        let is_board = |boards: &[u8]| has_each_tile(&boards[index * len..][..len]);
        is_board(self.starts) && self.own_goals.is_none_or(is_board)
    }

    /// [`Queries::get`] for a query of a small shape that is known to be valid, as one that a
    /// kernel has answered is. With no `Result` to pass through, the boards are not copied.
    #[inline(always)]
    pub(crate) fn get_valid(&self, index: usize) -> (Board, Board) {
        let board = |boards| valid_board_at(self.format.shape, boards, index);
        let goal = match self.format.goals {
            Goals::Shared(goal) => goal,
            Goals::Own(_) => board(self.own_goals.unwrap_or_default()),
        };
        (board(self.starts), goal)
    }

    /// Like [`Queries::get`] for a small shape, but gives the cells where they are.
    #[inline(always)]
    pub(crate) fn small_cells(&self, index: usize) -> Result<(&[u8], &[u8])> {
        if !self.is_valid(index) {
            return Err(self.invalid(index));
        }
        let cells = |boards: &'a [u8]| &boards[index * self.format.len..][..self.format.len];
        let goal = match &self.format.goals {
            Goals::Shared(goal) => goal.cells(),
            Goals::Own(_) => cells(self.own_goals.unwrap_or_default()),
        };
        Ok((cells(self.starts), goal))
    }

    /// The error for the query that a kernel stopped at.
    #[cold]
    pub(crate) fn invalid(&self, index: usize) -> Error {
        self.get(index)
            .expect_err("a kernel stops only at an invalid board")
    }
}

/// The board of query `index` among flat `boards`.
#[inline]
pub(crate) fn board_at(shape: Shape, boards: &[u8], index: usize) -> Result<Board> {
    let cells = &boards[index * shape.cells()..][..shape.cells()];
    if shape.is_small() && has_each_tile(cells) {
        return Ok(valid_board_at(shape, boards, index));
    }
    Board::new(shape, cells).map_err(|cause| Error::Query { index, cause })
}

/// Like [`board_at`], but gives the cells where they are, and the blank's.
#[inline(always)]
pub(crate) fn cells_at(shape: Shape, boards: &[u8], index: usize) -> Result<(&[u8], usize)> {
    let cells = &boards[index * shape.cells()..][..shape.cells()];
    let blank = match shape.is_small() && has_each_tile(cells) {
        true => valid_board_at(shape, boards, index).blank(),
        false => board_at(shape, boards, index)?.blank(),
    };
    Ok((cells, blank))
}

/// For a small shape.
#[inline(always)]
fn valid_board_at(shape: Shape, boards: &[u8], index: usize) -> Board {
    let rest = &boards[index * shape.cells()..];
    // One wide load, less the cells of the next board, is much cheaper than a copy of any length.
    let cells = match rest.first_chunk() {
        Some(&bytes) => u128::from_le_bytes(bytes),
        None => rest
            .iter()
            .rfold(0, |later, &tile| later << 8 | u128::from(tile)),
    } & u128::MAX >> (8 * (MAX_SMALL_CELLS - shape.cells()));
    // Subtracting 1 from each byte first borrows at the lowest one that is 0.
    let ones = u128::MAX / 0xff;
    let blank = (cells.wrapping_sub(ones) & ones << 7).trailing_zeros() as usize / 8;
    Board::from_permutation(shape, cells.to_le_bytes(), blank)
}
