//! Learning, from one row that the general reader understood, a fixed-width format for its like.
//!
//! A kernel may answer a row in that format only because the general reader would give the same
//! query. So the cells may change, and the digits or letters of what is not read, and nothing else.

use std::ops::Range;

use super::cells::Separator;
use super::layout::{Kind, Layout};
use super::margins::Margins;
use super::{Query, Record, RowReader};
use crate::kernel::rows::{ByteRange, CellBytes, Goals, MAX_ROW_LEN, RowFormat, Rows};
use crate::puzzle::spelling::tile_of_char;
use crate::puzzle::{Board, MAX_TABLE_CELLS};

/// The formats that rows like one given row may have.
#[derive(Debug)]
pub(in crate::cli) struct Template {
    /// For rows as wide as that one.
    pub(in crate::cli) whole: Option<RowFormat>,
    /// For rows whose unread columns differ in width, once those are cut off.
    pub(in crate::cli) core: Option<(Margins, RowFormat)>,
}

impl Template {
    /// The template of `record`, which `reader` has just read as `query`.
    pub(in crate::cli) fn learn(
        record: &Record<'_>,
        reader: &RowReader<'_>,
        query: &Query,
    ) -> Option<Self> {
        let row = record.whole;
        // A lone CR may be half of a CRLF in another row. Spans are off where bytes were not UTF-8.
        let is_simple = record.lines == 1 && row.ends_with(b"\n") && str::from_utf8(row).is_ok();
        if !is_simple || reader.spans.iter().any(Range::is_empty) {
            return None;
        }
        let first = reader.spans.iter().map(|span| span.start).min()?;
        let last = reader.spans.iter().map(|span| span.end).max()?;
        let whole = format_of(row, 0..row.len(), reader, query);
        let core = Margins::of(row, first..last, reader.layout)
            .and_then(|(margins, core)| Some((margins, format_of(row, core, reader, query)?)));
        (whole.is_some() || core.is_some()).then_some(Self { whole, core })
    }
}

/// The format of a `part` of `row` that has all its cells.
fn format_of(
    row: &[u8],
    part: Range<usize>,
    reader: &RowReader<'_>,
    query: &Query,
) -> Option<RowFormat> {
    let shape = query.start.shape();
    if part.len() > MAX_ROW_LEN || shape.cells() > MAX_TABLE_CELLS {
        return None;
    }
    let spans = reader.spans.iter().cloned().flatten();
    let cells = spans.filter(|&offset| tile_of_char(row[offset].into()).is_some());
    let offsets: Vec<usize> = cells.map(|offset| offset - part.start).collect();
    if offsets.len() != shape.cells() << usize::from(query.has_own_goal) {
        return None;
    }
    let row = &row[part];
    let (start, goal) = offsets.split_at(shape.cells());
    let others = (0..row.len()).filter(|offset| !offsets.contains(offset));
    let format = RowFormat {
        shape,
        len: row.len(),
        start: cell_bytes(row, start, &query.start),
        goals: match query.has_own_goal {
            true => Goals::Own(cell_bytes(row, goal, &query.goal)),
            false => Goals::Shared(query.goal),
        },
        others: others
            .map(|offset| range_at(row, offset, reader.layout))
            .collect(),
    };
    (Rows::new(&format, row).first_query() == Some((query.start, query.goal))).then_some(format)
}

fn cell_bytes(row: &[u8], offsets: &[usize], board: &Board) -> CellBytes {
    let is_upper_case = offsets.iter().any(|&offset| row[offset] == b'A');
    CellBytes {
        offsets: std::array::from_fn(|cell| offsets.get(cell).map_or(0, |&offset| offset as u8)),
        blank: row[offsets[board.blank()]],
        zero: b'0',
        ten: if is_upper_case { b'A' } else { b'a' },
    }
}

/// The bytes that can stand at `offset`, which holds no cell, and leave the row's meaning alone.
fn range_at(row: &[u8], offset: usize, layout: &Layout) -> ByteRange {
    // The semicolon lies between the digits and the letters.
    let has_semicolons = layout.separator == Some(Separator::Semicolon);
    let (least, most) = match (row[offset], &layout.kind) {
        (byte, Kind::Columns(_)) if byte.is_ascii_alphanumeric() && !has_semicolons => (b'0', b'z'),
        (byte, Kind::Columns(_)) if byte.is_ascii_alphabetic() => (b'A', b'z'),
        (b'0'..=b'9', Kind::Columns(_) | Kind::Plain(_)) => (b'0', b'9'),
        (byte, _) => (byte, byte),
    };
    ByteRange {
        offset: offset as u8,
        least,
        spread: most - least,
    }
}
