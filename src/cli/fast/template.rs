//! Learning, from one row that the general reader understood, a fixed-width format for its like.
//!
//! A kernel may answer a row in that format only because the general reader would give the same
//! query. So the cells may change, and the digits or letters of what is not read, and nothing else.

use std::ops::Range;

use super::margins::Margins;
use crate::cli::layout::{Form, Layout, Roles};
use crate::cli::syntax::fields::{Fields, Separator};
use crate::cli::syntax::json::Object;
use crate::cli::syntax::records::Record;
use crate::cli::syntax::{Query, line};
use crate::kernel::rows::{ByteRange, CellBytes, Goals, MAX_ROW_LEN, RowFormat, Rows};
use crate::puzzle::spelling::tile_of_char;
use crate::puzzle::{Board, MAX_TABLE_CELLS};

/// The formats that rows like one given row may have.
#[derive(Debug)]
pub struct Template {
    /// For rows as wide as that one.
    pub whole: Option<RowFormat>,
    /// For rows whose unread columns differ in width, once those are cut off.
    pub trimmed: Option<(Margins, RowFormat)>,
}

impl Template {
    /// The template of `record`, which the general reader has read as `query`.
    pub fn learn(record: &Record<'_>, layout: &Layout<'_>, query: &Query) -> Option<Self> {
        let row = record.whole;
        // A lone CR may be half of a CRLF in another row.
        if record.lines > 1 || !row.ends_with(b"\n") {
            return None;
        }
        let spans = board_spans(str::from_utf8(record.text().ok()?).ok()?, layout, query)?;
        let first = spans.iter().map(|span| span.start).min()?;
        let last = spans.iter().map(|span| span.end).max()?;
        let format_of = |part| format_of(row, part, &spans, layout, query);
        let whole = format_of(0..row.len());
        let trimmed = Margins::of(row, first..last + 1, layout)
            .and_then(|(margins, middle)| Some((margins, format_of(middle)?)));
        (whole.is_some() || trimmed.is_some()).then_some(Self { whole, trimmed })
    }
}

/// Where the boards of `row` are, in reading order. `None` if rows that differ from it only in
/// unread digits and letters might be read otherwise.
fn board_spans(row: &str, layout: &Layout<'_>, query: &Query) -> Option<Vec<Range<usize>>> {
    match &layout.form {
        Form::Plain(_) if layout.kept.is_empty() => {
            let boards = line::split(line::without_comment(row), &layout.reading.boards).ok()?;
            Some([boards.start].into_iter().chain(boards.goal).collect())
        }
        Form::Columns(roles) => {
            let fields = Fields::of(row.as_bytes(), layout.separator?);
            let is_narrow = |&at: &usize| fields.bytes(at).len() + 1 < query.start.shape().cells();
            let spans = roles.boards.iter().map(|&at| fields.spans.get(at).cloned());
            let has_no_room = roles.watched.iter().all(is_narrow);
            has_no_room.then(|| spans.collect())?
        }
        Form::Json(_) => {
            let object = Object::read(row).ok()?;
            let span = |&position: &usize| {
                // Outside a string, another order of the cells might not be JSON: `012345678`.
                let value = Some(object.raw(position)).filter(|raw| raw.starts_with(['"', '[']))?;
                let start = value.as_ptr().addr() - row.as_ptr().addr();
                Some(start..start + value.len())
            };
            let roles = Roles::new(&object.keys, layout.reading).ok()?;
            roles.boards.iter().map(span).collect()
        }
        _ => None,
    }
}

/// The format of a `part` of `row` that has all its cells.
fn format_of(
    row: &[u8],
    part: Range<usize>,
    spans: &[Range<usize>],
    layout: &Layout<'_>,
    query: &Query,
) -> Option<RowFormat> {
    let shape = query.start.shape();
    if part.len() > MAX_ROW_LEN || shape.cells() > MAX_TABLE_CELLS {
        return None;
    }
    let spans = spans.iter().cloned().flatten();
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
        others: others.map(|offset| range_at(row, offset, layout)).collect(),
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
fn range_at(row: &[u8], offset: usize, layout: &Layout<'_>) -> ByteRange {
    // The semicolon lies between the digits and the letters.
    let has_semicolons = layout.separator == Some(Separator::Semicolon);
    let (least, most) = match (row[offset], &layout.form) {
        (byte, Form::Columns(_)) if byte.is_ascii_alphanumeric() && !has_semicolons => (b'0', b'z'),
        (byte, Form::Columns(_)) if byte.is_ascii_alphabetic() => (b'A', b'z'),
        (b'0'..=b'9', Form::Columns(_) | Form::Plain(_)) => (b'0', b'9'),
        (byte, _) => (byte, byte),
    };
    ByteRange {
        offset: offset as u8,
        least,
        spread: most - least,
    }
}
