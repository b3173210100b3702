//! Queries as callers give them: flat slices of cells.

use super::{CellBytes, Goals, RowFormat, Rows};
use crate::error::{Error, Result};
use crate::puzzle::{Board, Shape};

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

    /// The queries from `first` on, for a kernel.
    pub(crate) fn rows(&self, first: usize) -> Rows<'_> {
        let rows = Rows::new(&self.format, self.starts);
        Rows {
            goal_bytes: self.own_goals,
            ..rows
        }
        .skip(first)
    }

    /// The start and goal of one query.
    #[inline]
    pub(crate) fn get(&self, index: usize) -> Result<(Board, Board)> {
        let shape = self.format.shape;
        let start = board_at(shape, self.starts, index)?;
        let goal = match self.format.goals {
            Goals::Shared(goal) => goal,
            Goals::Own(_) => board_at(shape, self.own_goals.unwrap_or_default(), index)?,
        };
        Ok((start, goal))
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
    Board::new(shape, &boards[index * shape.cells()..][..shape.cells()])
        .map_err(|cause| Error::Query { index, cause })
}
