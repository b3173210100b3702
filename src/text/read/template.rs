//! Learning, from one row that the general reader understood, a fixed-width format for its like.
//!
//! A kernel may answer a row in that format only because the general reader would give the same
//! query. So the cells may change, and the digits or letters of what is not read, and nothing else.

use super::cells::Separator;
use super::layout::Kind;
use super::{Query, Record, RowReader};
use crate::batch::{ByteRange, CellBytes, Goals, MAX_ROW_LEN, RowFormat, Rows};
use crate::puzzle::spelling::tile_of_char;
use crate::puzzle::{Board, MAX_TABLE_CELLS};

/// The format of `record`, which `reader` has just read as `query`.
pub(in crate::text) fn learn(
    record: &Record<'_>,
    reader: &RowReader<'_>,
    query: &Query,
) -> Option<RowFormat> {
    let (row, shape) = (record.whole, query.start.shape());
    // A lone CR may be half of a CRLF in another row. Spans are off where bytes were not UTF-8.
    let is_simple = record.lines == 1 && row.ends_with(b"\n") && str::from_utf8(row).is_ok();
    if !is_simple || row.len() > MAX_ROW_LEN || shape.cells() > MAX_TABLE_CELLS {
        return None;
    }
    let spans = reader.spans.iter().cloned().flatten();
    let offsets: Vec<usize> = spans
        .filter(|&offset| tile_of_char(row[offset].into()).is_some())
        .collect();
    if offsets.len() != shape.cells() << usize::from(query.has_own_goal) {
        return None;
    }
    let (start, goal) = offsets.split_at(shape.cells());
    let is_other = |offset: &usize| !offsets.contains(offset);
    let format = RowFormat {
        shape,
        len: row.len(),
        start: cell_bytes(row, start, &query.start),
        goals: match query.has_own_goal {
            true => Goals::Own(cell_bytes(row, goal, &query.goal)),
            false => Goals::Shared(query.goal),
        },
        others: (0..row.len())
            .filter(is_other)
            .map(|offset| range_at(row, offset, &reader.layout.kind))
            .collect(),
    };
    let rows = Rows {
        format: &format,
        bytes: row,
        goal_bytes: None,
    };
    (rows.first_query() == Some((query.start, query.goal))).then_some(format)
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
fn range_at(row: &[u8], offset: usize, kind: &Kind) -> ByteRange {
    let (least, most) = match (row[offset], kind) {
        // The semicolon lies between the digits and the letters.
        (b'A'..=b'Z' | b'a'..=b'z', Kind::Columns(Separator::Semicolon, _)) => (b'A', b'z'),
        (b'0'..=b'9', Kind::Columns(Separator::Semicolon, _) | Kind::Plain(_)) => (b'0', b'9'),
        (byte, Kind::Columns(..)) if byte.is_ascii_alphanumeric() => (b'0', b'z'),
        (byte, _) => (byte, byte),
    };
    ByteRange {
        offset: offset as u8,
        least,
        spread: most - least,
    }
}
