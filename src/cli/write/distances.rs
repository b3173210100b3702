//! Rows that hold nothing but a distance.

use super::phrases::Phrases;
use super::{RowWriter, Value};
use crate::index::UNREACHABLE;

/// As many short rows as a byte can count the length of.
const GROUP: usize = 63;

/// A row padded to 4 bytes, and its length. The alignment makes its place in an array a shift.
#[derive(Clone, Copy)]
#[repr(align(8))]
struct ShortRow([u8; 4], u8);

/// The output row for each of a kernel's answers.
pub struct DistanceRows {
    rows: Phrases,
    /// The same, if all are short, as rows of plain text are.
    short_rows: Option<[ShortRow; 256]>,
}

impl DistanceRows {
    pub fn new(writer: &RowWriter) -> Self {
        let rows = Phrases::new(0..=u8::MAX, |out, answer| {
            writer.row(
                out,
                [Value::distance((answer != UNREACHABLE).then_some(answer))],
            );
        });
        let short_row = |answer: u8| {
            let (row, mut padded) = (rows.get(answer), [0; 4]);
            padded.get_mut(..row.len())?.copy_from_slice(row);
            Some(ShortRow(padded, row.len() as u8))
        };
        let short_rows: Option<Vec<_>> = (0..=u8::MAX).map(short_row).collect();
        let short_rows = short_rows.and_then(|rows| rows.try_into().ok());
        Self { rows, short_rows }
    }

    pub fn write(&self, out: &mut Vec<u8>, answers: &[u8]) {
        let Some(short_rows) = &self.short_rows else {
            return answers.iter().for_each(|&it| self.rows.write(out, it));
        };
        // With a byte for its length, no write can pass the end of this, and none is checked.
        let mut text = [0; 256 + 4];
        let (groups, rest) = answers.as_chunks::<GROUP>();
        for group in groups {
            let mut len = 0u8;
            for &answer in group {
                let ShortRow(row, row_len) = &short_rows[usize::from(answer)];
                text[usize::from(len)..][..4].copy_from_slice(row);
                len += row_len;
            }
            out.extend_from_slice(&text[..usize::from(len)]);
        }
        rest.iter().for_each(|&it| self.rows.write(out, it));
    }
}
