//! Learning, from one row that the general reader understood, a fixed-width format for its like.

use std::ops::RangeInclusive;

use super::parts::Parts;
use super::slot::{Content, Slot};
use crate::cli::forms::{Outline, Query, Row, Syntax};
use crate::cli::input::records::Record;
use crate::kernel::rows::{ByteRange, CellBytes, Goals, MAX_ROW_LEN, RowFormat, Rows};
use crate::puzzle::spelling::tile_of_char;
use crate::puzzle::{Board, MAX_TABLE_CELLS};

/// The formats that rows like one given row may have.
#[derive(Debug)]
pub struct Template {
    pub parts: Parts,
    /// For rows whose slots are as wide as that one's, which need no squeezing.
    pub whole: Option<RowFormat>,
    /// For rows with their slots taken out.
    pub squeezed: Option<RowFormat>,
}

impl Template {
    /// The template of `record`, which the general reader has read as `row`.
    pub fn learn(record: &Record<'_>, outline: &Outline, row: &Row) -> Option<Self> {
        let bytes = record.whole;
        // A lone CR may be half of a CRLF in another row.
        if record.lines > 1 || !bytes.ends_with(b"\n") || str::from_utf8(bytes).is_err() {
            return None;
        }
        let parts = Parts::of(bytes, outline, &row.query)?;
        let moves = parts
            .moves
            .map(|slot| &bytes[parts.slots[slot].span.clone()]);
        if moves != row.moves.as_deref().map(str::as_bytes) {
            return None;
        }
        let boards = parts.boards.iter().cloned().flatten();
        let cells: Vec<usize> =
            (boards.filter(|&at| tile_of_char(bytes[at].into()).is_some())).collect();
        let slot_at = |at: usize| parts.slots.iter().find(|slot| slot.span.contains(&at));
        let sample = Sample {
            bytes,
            cells: &cells,
            query: &row.query,
        };
        let is_bare = outline.syntax == Syntax::Bare;
        let whole = sample.format(0..bytes.len(), |at| match slot_at(at) {
            Some(slot) => stand_ins(bytes[at], slot),
            // A distance after the boards, or a number in a comment.
            None if is_bare && bytes[at].is_ascii_digit() => b'0'..=b'9',
            None => bytes[at]..=bytes[at],
        });
        let outside_slots = (0..bytes.len()).filter(|&at| slot_at(at).is_none());
        let squeezed = sample.format(outside_slots, |at| bytes[at]..=bytes[at]);
        let template = Self {
            // Moves are rarely as wide in one row as in the next.
            whole: whole.filter(|_| parts.moves.is_none()),
            squeezed: squeezed.filter(|_| !parts.slots.is_empty()),
            parts,
        };
        (template.whole.is_some() || template.squeezed.is_some()).then_some(template)
    }
}

/// The row to learn from.
struct Sample<'a> {
    bytes: &'a [u8],
    /// Where its cells are, in reading order.
    cells: &'a [usize],
    query: &'a Query,
}

impl Sample<'_> {
    /// The format of the bytes at `places`. Where there is no cell, any `allowed` byte may stand.
    fn format(
        &self,
        places: impl Iterator<Item = usize>,
        allowed: impl Fn(usize) -> RangeInclusive<u8>,
    ) -> Option<RowFormat> {
        let (query, shape) = (self.query, self.query.start.shape());
        let places: Vec<usize> = places.take(MAX_ROW_LEN + 1).collect();
        if places.len() > MAX_ROW_LEN
            || shape.cells() > MAX_TABLE_CELLS
            || self.cells.len() != shape.cells() << usize::from(query.has_own_goal)
        {
            return None;
        }
        let row: Vec<u8> = places.iter().map(|&at| self.bytes[at]).collect();
        let offset = |at| places.binary_search(at).ok();
        let offsets: Vec<usize> = self.cells.iter().map(offset).collect::<Option<_>>()?;
        let (start, goal) = offsets.split_at(shape.cells());
        let range = |offset: usize| {
            let allowed = allowed(places[offset]);
            ByteRange {
                offset: offset as u8,
                least: *allowed.start(),
                spread: allowed.end() - allowed.start(),
            }
        };
        let others = (0..row.len()).filter(|offset| !offsets.contains(offset));
        let format = RowFormat {
            shape,
            len: row.len(),
            start: cell_bytes(&row, start, &query.start),
            goals: match query.has_own_goal {
                true => Goals::Own(cell_bytes(&row, goal, &query.goal)),
                false => Goals::Shared(query.goal),
            },
            others: others.map(range).collect(),
        };
        let read = Rows::new(&format, &row).first_query();
        (read == Some((query.start, query.goal))).then_some(format)
    }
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

/// Bytes that `slot` allows wherever it has `byte`.
fn stand_ins(byte: u8, slot: &Slot) -> RangeInclusive<u8> {
    let ranges = [b'0'..=b'z', b'a'..=b'z', b'A'..=b'Z', b'0'..=b'9'];
    let fits = |range: &RangeInclusive<u8>| {
        // Other letters might spell the name of a goal.
        let is_safe = !slot.is_watched || *range.end() == b'9';
        is_safe && range.contains(&byte) && !range.contains(&slot.stop)
    };
    let found = ranges.into_iter().find(fits);
    // No JSON number may begin with 0.
    (found.filter(|_| slot.content != Content::JsonNumber)).unwrap_or(byte..=byte)
}
