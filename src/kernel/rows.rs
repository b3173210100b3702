//! What a kernel is given: a table's planes, and rows of bytes that all have one format.

use std::hint::select_unpredictable;

use crate::index::Indexer;
use crate::puzzle::{Board, MAX_TABLE_CELLS, Shape};

/// The longest row that a kernel reads.
pub(crate) const MAX_ROW_LEN: usize = 128;

#[derive(Clone, Copy)]
pub(crate) struct Planes<'a> {
    pub(crate) indexer: &'a Indexer,
    pub(crate) data: &'a [u8],
}

/// Where a row keeps the cells of one board, and which byte stands for what.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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

    /// The tile in `cell` of the board in `row`. A foreign byte gives a number that is no tile.
    #[inline]
    pub(crate) fn tile(&self, row: &[u8], cell: usize) -> u8 {
        let byte = row[usize::from(self.offsets[cell])];
        let digit = byte.wrapping_sub(self.zero);
        let letter = byte.wrapping_sub(self.ten).saturating_add(10);
        let tile = select_unpredictable((1..=9).contains(&digit), digit, letter);
        select_unpredictable(byte == self.blank, 0, tile)
    }

    /// The cells in as many `rows` as `room` has boards. They are decoded there, unless already flat.
    #[inline]
    fn cells<'a, const CELLS: usize>(
        &self,
        rows: &'a [u8],
        len: usize,
        room: &'a mut [[u8; CELLS]],
    ) -> &'a [[u8; CELLS]] {
        if len == CELLS && *self == Self::FLAT {
            return &rows.as_chunks().0[..room.len()];
        }
        for (cells, row) in room.iter_mut().zip(rows.chunks(len)) {
            *cells = std::array::from_fn(|cell| self.tile(row, cell));
        }
        room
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

impl RowFormat {
    /// Whether the bytes of `row` that hold no cell are as they should be.
    #[inline]
    pub(crate) fn fits(&self, row: &[u8]) -> bool {
        let in_range = |range: &ByteRange| {
            row[usize::from(range.offset)].wrapping_sub(range.least) <= range.spread
        };
        self.others.iter().all(in_range)
    }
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

    /// The cells of the starts and of the goals, not yet validated, in up to `count` rows that fit
    /// the format. `room` is for those that must be decoded.
    #[inline]
    pub(super) fn cells<const CELLS: usize>(
        self,
        count: usize,
        room: [&'a mut [[u8; CELLS]]; 2],
    ) -> [&'a [[u8; CELLS]]; 2] {
        let format = self.format;
        let is_unfit = |&row: &usize| !format.fits(&self.bytes[row * format.len..]);
        let count = if format.others.is_empty() {
            count
        } else {
            (0..count).find(is_unfit).unwrap_or(count)
        };
        let [starts, goals] = room.map(|room| &mut room[..count]);
        let goals = match &format.goals {
            Goals::Own(cells) => {
                cells.cells(self.goal_bytes.unwrap_or(self.bytes), format.len, goals)
            }
            Goals::Shared(goal) => {
                goals.fill(std::array::from_fn(|cell| goal.tile(cell)));
                goals
            }
        };
        [format.start.cells(self.bytes, format.len, starts), goals]
    }
}
