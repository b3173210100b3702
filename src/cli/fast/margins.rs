//! Cutting unread columns off both ends of rows, so that what is left has a fixed width.

use std::ops::Range;

use crate::cli::layout::{Form, Layout};
use crate::cli::syntax::fields::Separator;

/// Longer rows are left to the general reader, which enforces the limit on their length.
const MAX_SCAN: usize = 4096;

/// The unread columns before and after a row's *middle*, which holds its boards.
#[derive(Debug, Clone)]
pub struct Margins {
    /// The separator, and the bytes that could change how a row is cut.
    is_special: [bool; 256],
    separator: u8,
    columns_before: usize,
    middle_len: usize,
    /// With none, the middle includes the line ending.
    columns_after: usize,
}

impl Margins {
    /// The margins of `row`, whose boards are within `middle`, and its middle as they define it.
    pub fn of(
        row: &[u8],
        mut middle: Range<usize>,
        layout: &Layout<'_>,
    ) -> Option<(Self, Range<usize>)> {
        let (Form::Columns(roles), Some(separator)) = (&layout.form, layout.separator) else {
            return None;
        };
        if separator == Separator::Spaces || layout.assumes_index || !roles.watched.is_empty() {
            return None;
        }
        let separator = separator as u8;
        let mut columns_after = memchr::memchr_iter(separator, &row[middle.end - 1..]).count();
        let width = roles.boards.iter().max()? + 1 + columns_after;
        // Fields past the header's must stay as empty as they are here.
        if columns_after == 0 || (1..width).contains(&layout.names.len()) {
            (columns_after, middle.end) = (0, row.len());
        }
        let mut is_special = [false; 256];
        for byte in [separator, b'"', b'#', b'\r', b'\n'] {
            is_special[usize::from(byte)] = true;
        }
        let margins = Self {
            is_special,
            separator,
            columns_before: *roles.boards.iter().min()?,
            middle_len: middle.len(),
            columns_after,
        };
        (middle.len() < row.len()
            && margins.cut(&[row, &[0; 8]].concat()) == Some((middle.start, row.len())))
        .then_some((margins, middle))
    }

    /// The first special byte from `start` on.
    #[inline(always)]
    fn next_special(&self, bytes: &[u8], mut start: usize) -> Option<usize> {
        // Eight bytes at a time, because a loop over bytes would be mispredicted in every row.
        const ONES: u64 = u64::MAX / 0xff;
        loop {
            let word = u64::from_le_bytes(*bytes.get(start..)?.first_chunk()?);
            // Subtracting `limit` from each byte first borrows at the lowest one that is below it.
            let below = |word: u64, limit: u8| {
                word.wrapping_sub(ONES * u64::from(limit)) & !word & ONES << 7
            };
            let candidates =
                below(word, b'#' + 1) | below(word ^ (ONES * u64::from(self.separator)), 1);
            if candidates == 0 {
                start += 8;
                continue;
            }
            start += candidates.trailing_zeros() as usize / 8;
            if self.is_special[usize::from(bytes[start])] {
                return Some(start);
            }
            start += 1;
        }
    }

    /// Where the middle of the first row of `bytes` starts, and where that row ends.
    ///
    /// It may miss a row that ends in the last few bytes.
    #[inline(always)]
    pub fn cut(&self, bytes: &[u8]) -> Option<(usize, usize)> {
        let bytes = &bytes[..bytes.len().min(MAX_SCAN)];
        let field_end = |start: usize| self.next_special(bytes, start);
        let skip_fields = |start: usize, count: usize| {
            let is_inner = |end: &usize| bytes[*end] == self.separator;
            (0..count).try_fold(start, |at, _| Some(field_end(at).filter(is_inner)? + 1))
        };
        let middle = skip_fields(0, self.columns_before)?;
        let after = middle + self.middle_len;
        let Some(inner_columns) = self.columns_after.checked_sub(1) else {
            return (after <= bytes.len()).then_some((middle, after));
        };
        let end = field_end(skip_fields(after, inner_columns)?)?;
        match bytes[end..] {
            [b'\n', ..] => Some((middle, end + 1)),
            [b'\r', b'\n', ..] => Some((middle, end + 2)),
            _ => None,
        }
    }
}
