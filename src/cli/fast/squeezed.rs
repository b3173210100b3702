//! Giving rows of mixed widths one width, by taking out what is in their slots.

use std::ops::Range;

use super::slot::Slot;

/// Most stretches between slots are no longer than this.
const COPY: usize = 32;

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
        if between > 0 {
            copy_at_least(&input[from..], &mut row[to..], between)?;
        }
        let start = from + between;
        from = start + slot.measure(&input[start..])?;
        spans.push(start..from);
        (to, last_end) = (to + between, slot.span.end);
    }
    copy_at_least(&input[from..], &mut row[to..], len - to)?;
    Some(from + len - to)
}

/// Copies `len` bytes, or more if that makes it a copy of fixed size and not a call.
#[inline(always)]
fn copy_at_least(from: &[u8], to: &mut [u8], len: usize) -> Option<()> {
    match (from.first_chunk::<COPY>(), to.first_chunk_mut()) {
        (Some(from), Some(to)) if len <= COPY => *to = *from,
        _ => copy_exactly(from.get(..len)?, to),
    }
    Some(())
}

/// Apart, or the compiler would make one call of both copies.
#[inline(never)]
fn copy_exactly(from: &[u8], to: &mut [u8]) {
    to[..from.len()].copy_from_slice(from);
}
