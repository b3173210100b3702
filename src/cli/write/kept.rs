//! A column of the input that is copied to the output.

use std::ops::Range;

use super::column::Column;
use super::text::are_plain;
use super::{RowWriter, Value};

/// One field of each of some rows.
#[derive(Clone, Copy)]
pub struct KeptColumn<'a> {
    pub input: &'a [u8],
    /// Every `step`th of these, from the first on, is where a row has the field.
    pub spans: &'a [Range<usize>],
    pub step: usize,
    /// Whether the fields are JSON values, and not text.
    pub is_json: bool,
}

impl<'a> KeptColumn<'a> {
    #[inline(always)]
    pub fn value(self, row: usize) -> Value<'a> {
        let text = &self.input[self.spans[row * self.step].clone()];
        match self.is_json {
            true => Value::Json(str::from_utf8(text).unwrap_or_default()),
            false => Value::Text(text),
        }
    }

    /// Makes `column`, which is the `nth` of the output, from the first `rows`.
    pub(super) fn fill(self, column: &mut Column, nth: usize, rows: usize, writer: &RowWriter) {
        if writer.is_unpunctuated(nth) {
            let spans = (0..rows).map(|row| &self.spans[row * self.step]);
            let cells = spans.map(|span| (&self.input[span.start..], span.len()));
            column.copy(self.input.len(), cells);
            if are_plain(column.text(), column.first_bytes()) {
                return;
            }
        }
        column.write(rows, |out, row| writer.cell(out, nth, self.value(row)));
    }
}
