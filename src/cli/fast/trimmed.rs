//! Giving rows of mixed widths one width, by cutting their margins off.

use super::margins::Margins;

/// Most middles are no longer than this.
const COPY: usize = 32;

/// The middles of some rows, side by side. The memory is reused from run to run.
#[derive(Default)]
pub struct TrimmedRows {
    bytes: Vec<u8>,
    /// Where each row ends in the input.
    ends: Vec<usize>,
}

impl TrimmedRows {
    /// Takes the middles, `len` bytes each, of up to `count` of the rows that `input` starts with.
    pub fn cut(&mut self, input: &[u8], margins: &Margins, len: usize, count: usize) {
        (self.bytes).resize(self.bytes.len().max(count * len + COPY), 0);
        self.ends.clear();
        let mut end = 0;
        while self.ends.len() < count
            && let Some((middle, row_len)) = margins.cut(&input[end..])
        {
            let to = &mut self.bytes[self.ends.len() * len..];
            copy_at_least(&input[end + middle..], to, len);
            end += row_len;
            self.ends.push(end);
        }
    }

    /// The middles that were taken, given their length.
    pub fn bytes(&self, len: usize) -> &[u8] {
        &self.bytes[..self.ends.len() * len]
    }

    /// The length in the input of the first `count` rows.
    pub fn input_len(&self, count: usize) -> usize {
        self.ends[..count].last().copied().unwrap_or_default()
    }
}

/// Copies `len` bytes, or more if that makes it a copy of fixed size and not a call.
#[inline]
fn copy_at_least(from: &[u8], to: &mut [u8], len: usize) {
    let mut copied = 0;
    if let (Some(from), Some(to)) = (from.first_chunk::<COPY>(), to.first_chunk_mut()) {
        (*to, copied) = (*from, COPY);
    }
    if copied < len {
        to[copied..len].copy_from_slice(&from[copied..len]);
    }
}
