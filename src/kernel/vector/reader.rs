//! From rows in memory to a located query in each lane.

use super::locator::{Located, Locator};
use super::transpose::{load_columns, load_columns_of_any_rows};
use super::{PART, Simd};
use crate::index::Indexer;
use crate::kernel::rows::{ByteRange, MAX_ROW_LEN};
use crate::kernel::{Goals, Rows, prefetch};

/// How many rows ahead the input is asked for.
const LOOKAHEAD: usize = 256;

/// The most times that [`Reader::locate`] pauses.
pub(super) const PAUSES: usize = 8;

const CACHE_LINE: usize = 64;

/// Reads rows for a `ROWS` by `COLUMNS` table.
pub(super) struct Reader<'a, S: Simd, const ROWS: usize, const COLUMNS: usize> {
    simd: S,
    rows: Rows<'a>,
    locator: Locator<S, ROWS, COLUMNS>,
    /// A vector for each byte of the rows last read.
    columns: [S::Bytes; MAX_ROW_LEN],
}

impl<'a, S: Simd, const ROWS: usize, const COLUMNS: usize> Reader<'a, S, ROWS, COLUMNS> {
    #[inline(always)]
    pub(super) fn new(simd: S, indexer: &Indexer, rows: Rows<'a>) -> Self {
        Self {
            simd,
            rows,
            locator: Locator::new(simd, indexer, rows.format, goal_column(rows)),
            columns: [simd.splat(0); MAX_ROW_LEN],
        }
    }

    /// Locates a vector of rows from `first` on, and counts those before the first invalid one.
    ///
    /// It calls `pause` between its stages, for scalar work that can go on beside the vector work.
    #[inline(always)]
    pub(super) fn locate(&mut self, first: usize, mut pause: impl FnMut()) -> (Located<S>, usize) {
        let (simd, rows, cells) = (self.simd, self.rows.skip(first), ROWS * COLUMNS);
        pause();
        // The commonest rows have lengths known here, which spares working out their addresses.
        let pair_line = 2 * (cells + 1);
        match rows.format.len {
            len if len == cells => load_flat(simd, rows.bytes, cells, &mut self.columns),
            len if len == pair_line => load_columns(simd, rows.bytes, pair_line, &mut self.columns),
            len => load_columns_of_any_rows(simd, rows.bytes, len, &mut self.columns),
        }
        if let Some(goals) = rows.goal_bytes {
            load_flat(simd, goals, cells, &mut self.columns[PART..]);
        }
        pause();
        let in_format = in_ranges(simd, &self.columns, &rows.format.others);
        let located = self.locator.locate(&self.columns, &mut pause);
        let valid = simd.leading_true(simd.both(in_format, located.boards.valid));
        (located, valid)
    }

    /// The cell of the goal's blank in the rows last read, before any mirroring.
    #[inline(always)]
    pub(super) fn goal_blank(&self) -> S::Bytes {
        let simd = self.simd;
        let goal = match &self.rows.format.goals {
            Goals::Shared(goal) => return simd.splat(goal.blank() as u8),
            Goals::Own(goal) => goal,
        };
        let mut blank = simd.splat(0);
        for cell in 1..ROWS * COLUMNS {
            let column = goal_column(self.rows) + usize::from(goal.offsets[cell]);
            let is_blank = simd.equal(self.columns[column], simd.splat(goal.blank));
            blank = simd.select(is_blank, simd.splat(cell as u8), blank);
        }
        blank
    }
}

/// The column that the offsets of the goal's cells count from.
#[inline(always)]
fn goal_column(rows: Rows<'_>) -> usize {
    if rows.goal_bytes.is_some() { PART } else { 0 }
}

/// Flat boards come from far off in memory, whereas text has just been copied into the cache.
#[inline(always)]
fn load_flat<S: Simd>(simd: S, rows: &[u8], len: usize, columns: &mut [S::Bytes]) {
    let ahead = rows.as_ptr().wrapping_add(LOOKAHEAD * len);
    for line in 0..(S::LANES * len).div_ceil(CACHE_LINE) {
        prefetch(ahead.wrapping_add(line * CACHE_LINE));
    }
    load_columns(simd, rows, len, columns);
}

#[inline(always)]
fn in_ranges<S: Simd>(simd: S, columns: &[S::Bytes; MAX_ROW_LEN], ranges: &[ByteRange]) -> S::Mask {
    let mut excess = simd.splat(0);
    for range in ranges {
        let byte = columns[usize::from(range.offset)];
        let above_least = simd.sub(byte, simd.splat(range.least));
        excess = simd.or(
            excess,
            simd.saturating_sub(above_least, simd.splat(range.spread)),
        );
    }
    simd.is_zero(excess)
}
