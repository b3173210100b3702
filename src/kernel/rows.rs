//! What a kernel is given: a table's planes, and rows of bytes that all have one format.

use std::hint::select_unpredictable;

use crate::index::Indexer;
use crate::puzzle::{Board, MAX_TABLE_CELLS, Shape};

/// The longest row that a kernel reads.
#[allow(dead_code, reason = "some processors have no vector kernel")]
pub(crate) const MAX_ROW_LEN: usize = 128;

#[derive(Clone, Copy)]
pub(crate) struct Planes<'a> {
    pub(crate) indexer: &'a Indexer,
    pub(crate) data: &'a [u8],
}

/// Where a row keeps the cells of one board, and which byte stands for what.
#[derive(Debug, Clone, Copy)]
pub(crate) struct CellBytes {
    pub(crate) offsets: [u8; MAX_TABLE_CELLS],
    pub(crate) blank: u8,
    /// Tiles 1 to 9 count from this byte.
    pub(crate) zero: u8,
    /// Later tiles count from this one.
    pub(crate) ten: u8,
}

impl CellBytes {
    /// Cells in order, each byte its own tile's number.
    pub(crate) const FLAT: Self = Self {
        offsets: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
        blank: 0,
        zero: 0,
        ten: 10,
    };

    /// The board in `row`, if it is a valid one.
    #[inline]
    fn board(&self, row: &[u8], shape: Shape) -> Option<Board> {
        let tile = |&offset: &u8| {
            let byte = row[usize::from(offset)];
            let digit = byte.wrapping_sub(self.zero);
            let letter = byte.wrapping_sub(self.ten).saturating_add(10);
            let tile = select_unpredictable((1..=9).contains(&digit), digit, letter);
            select_unpredictable(byte == self.blank, 0, tile)
        };
        Board::from_tiles(shape, self.offsets[..shape.cells()].iter().map(tile))
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Goals {
    Shared(Board),
    Own(CellBytes),
}

/// A byte of the row that holds no cell, and the values it may have.
#[derive(Debug, Clone, Copy)]
pub(crate) struct ByteRange {
    pub(crate) offset: u8,
    pub(crate) least: u8,
    pub(crate) spread: u8,
}

#[derive(Debug, Clone)]
pub(crate) struct RowFormat {
    /// The table's shape, or its transpose.
    pub(crate) shape: Shape,
    /// At most [`MAX_ROW_LEN`].
    pub(crate) len: usize,
    pub(crate) start: CellBytes,
    pub(crate) goals: Goals,
    pub(crate) others: Vec<ByteRange>,
}

#[derive(Clone, Copy)]
pub(crate) struct Rows<'a> {
    pub(crate) format: &'a RowFormat,
    pub(crate) bytes: &'a [u8],
    /// If the goals are not in `bytes`, their own rows: as many, and flat like the starts.
    pub(crate) goal_bytes: Option<&'a [u8]>,
}

impl<'a> Rows<'a> {
    /// Rows that hold their goals, if they have any.
    pub(crate) fn new(format: &'a RowFormat, bytes: &'a [u8]) -> Self {
        Self {
            format,
            bytes,
            goal_bytes: None,
        }
    }

    /// The rows after the first `count`.
    pub(crate) fn skip(self, count: usize) -> Self {
        let skipped = count * self.format.len;
        Self {
            format: self.format,
            bytes: &self.bytes[skipped..],
            goal_bytes: self.goal_bytes.map(|bytes| &bytes[skipped..]),
        }
    }

    /// The start and goal in the first row, if it fits the format and both are valid.
    #[inline]
    pub(crate) fn first_query(&self) -> Option<(Board, Board)> {
        let format = self.format;
        let in_range = |range: &ByteRange| {
            self.bytes[usize::from(range.offset)].wrapping_sub(range.least) <= range.spread
        };
        if !format.others.iter().all(in_range) {
            return None;
        }
        let goal = match &format.goals {
            Goals::Shared(goal) => *goal,
            Goals::Own(cells) => {
                cells.board(self.goal_bytes.unwrap_or(self.bytes), format.shape)?
            }
        };
        Some((format.start.board(self.bytes, format.shape)?, goal))
    }
}
