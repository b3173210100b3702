//! From rows in memory to a located query in each lane.

use super::locator::{Located, Locator};
use super::transpose::{load_columns, load_columns_of_any_rows};
use super::{PART, Simd, Vectors};
use crate::index::Indexer;
use crate::kernel::rows::{ByteRange, MAX_ROW_LEN};
use crate::kernel::{Goals, Rows, prefetch};

/// How many rows ahead the input is asked for.
const LOOKAHEAD: usize = 256;

/// The most times that [`Reader::locate`] pauses.
pub(super) const PAUSES: usize = 8;

const CACHE_LINE: usize = 64;

pub(super) type Gaps = [ByteRange; 2];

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

    /// If the rows are *pair lines*, the ranges of their gaps. Such a line is the commonest text: a
    /// packed start, a gap of one byte, a packed goal, and another gap.
    #[inline(always)]
    pub(super) fn gaps_of_pair_lines(&self) -> Option<Gaps> {
        let (format, cells) = (self.rows.format, ROWS * COLUMNS);
        let gaps = Gaps::try_from(&format.others[..]).ok()?;
        let fits = format.len == 2 * (cells + 1)
            && self.locator.has_packed_pairs(cells + 1)
            && gaps.map(|gap| usize::from(gap.offset)) == [cells, format.len - 1];
        fits.then_some(gaps)
    }

    /// Locates a vector of rows from `first` on, and counts those before the first invalid one.
    ///
    /// With `gaps`, they are read as pair lines, which is faster.
    /// It calls `pause` between its stages, for scalar work that can go on beside the vector work.
    #[inline(always)]
    pub(super) fn locate(
        &mut self,
        first: usize,
        gaps: Option<&Gaps>,
        mut pause: impl FnMut(),
    ) -> (Located<S>, usize) {
        let (simd, rows) = (self.simd, self.rows.skip(first));
        pause();
        let (cells, excess) = match gaps {
            Some(gaps) => self.load_pair_lines(rows.bytes, gaps),
            None => self.load(rows),
        };
        pause();
        let located = self.locator.locate(cells, &mut pause);
        let valid = simd.leading_true(simd.both(simd.is_zero(excess), located.boards.valid));
        (located, valid)
    }

    /// The cells of a vector of `rows`, and anything but 0 where another byte is out of its range.
    #[inline(always)]
    fn load(&mut self, rows: Rows<'_>) -> ([Vectors<S>; 2], S::Bytes) {
        let (simd, cells) = (self.simd, ROWS * COLUMNS);
        // Flat boards have a length known here, which spares working out each row's address.
        if rows.format.len == cells {
            load_flat(simd, rows.bytes, cells, &mut self.columns);
        } else {
            load_columns_of_any_rows(simd, rows.bytes, rows.format.len, &mut self.columns);
        }
        if let Some(goals) = rows.goal_bytes {
            load_flat(simd, goals, cells, &mut self.columns[PART..]);
        }
        let mut all_excess = simd.splat(0);
        for range in &rows.format.others {
            let byte = self.columns[usize::from(range.offset)];
            all_excess = simd.or(all_excess, excess(simd, byte, range));
        }
        (self.locator.cells(&self.columns), all_excess)
    }

    /// The same for pair lines. With every place known here, the columns stay in registers.
    #[inline(always)]
    fn load_pair_lines(&self, rows: &[u8], gaps: &Gaps) -> ([Vectors<S>; 2], S::Bytes) {
        let (simd, cells) = (self.simd, ROWS * COLUMNS);
        let mut columns = [simd.splat(0); 2 * PART];
        load_columns(simd, rows, 2 * (cells + 1), &mut columns);
        let (mut boards, mut all_excess) = ([[columns[0]; _]; 2], simd.splat(0));
        for side in 0..2 {
            let columns = &columns[side * (cells + 1)..];
            boards[side][..cells].copy_from_slice(&columns[..cells]);
            all_excess = simd.or(all_excess, excess(simd, columns[cells], &gaps[side]));
        }
        (boards, all_excess)
    }

    /// The cell of the goal's blank in the rows last read with no gaps, before any mirroring.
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

/// Anything but 0 where `byte` is out of `range`.
#[inline(always)]
fn excess<S: Simd>(simd: S, byte: S::Bytes, range: &ByteRange) -> S::Bytes {
    let above_least = simd.sub(byte, simd.splat(range.least));
    simd.saturating_sub(above_least, simd.splat(range.spread))
}
