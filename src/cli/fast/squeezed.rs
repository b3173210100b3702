//! Giving rows of mixed widths one width, by taking out what is in their slots.

use std::ops::Range;

use super::slot::Slot;
use crate::cli::copy::{COPY, copy_at_least};

/// What is left of some rows, side by side. The memory is reused from run to run.
#[derive(Default)]
pub struct SqueezedRows {
    bytes: Vec<u8>,
}

impl SqueezedRows {
    /// Squeezes up to `count` of the rows that `input` starts with to `len` bytes each, and adds
    /// the `spans` of their slots. Only the slots are checked here: a kernel checks the rest.
    pub fn fill(
        &mut self,
        input: &[u8],
        slots: &[Slot],
        (count, len): (usize, usize),
        spans: &mut Vec<Range<usize>>,
    ) -> &[u8] {
        (self.bytes).resize(self.bytes.len().max(count * len + COPY), 0);
        let (mut from, mut to) = (0, 0);
        for _ in 0..count {
            let row = &mut self.bytes[to..];
            match squeeze(input, from, slots, row, len, spans) {
                Some(end) => (from, to) = (end, to + len),
                None => break,
            }
        }
        &self.bytes[..to]
    }
}

/// Squeezes the row at `from` in `input` to `len` bytes, and returns where it ends.
#[inline(always)]
fn squeeze(
    input: &[u8],
    mut from: usize,
    slots: &[Slot],
    row: &mut [u8],
    len: usize,
    spans: &mut Vec<Range<usize>>,
) -> Option<usize> {
    let (mut to, mut last_end) = (0, 0);
    for slot in slots {
        let between = slot.span.start - last_end;
        let start = from + between;
        let end = start + slot.measure(input.get(start..)?)?;
        if between > 0 {
            copy_at_least(&input[from..], &mut row[to..], between);
        }
        from = end;
        spans.push(start..from);
        (to, last_end) = (to + between, slot.span.end);
    }
    let rest = Some(&input[from..]).filter(|rest| rest.len() >= len - to)?;
    copy_at_least(rest, &mut row[to..], len - to);
    Some(from + len - to)
}
