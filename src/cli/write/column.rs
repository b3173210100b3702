//! Output that is made a column at a time, in loops that each do one thing, and then joined.

use crate::cli::copy::{COPY, copy_at_least};

/// A cell for each of some rows, with the punctuation around it. The memory is reused.
#[derive(Debug, Default)]
pub struct Column {
    /// The cells side by side, and then enough for a quick copy of the last.
    bytes: Vec<u8>,
    /// Where each cell begins, and last where they all end.
    bounds: Vec<usize>,
}

impl Column {
    /// Takes each cell from the start of a source, with its length. They add up to at most `most`.
    #[inline(always)]
    pub fn copy<'a>(
        &mut self,
        most: usize,
        cells: impl ExactSizeIterator<Item = (&'a [u8], usize)>,
    ) {
        self.bytes.resize(most + COPY, 0);
        self.bounds.resize(1 + cells.len(), 0);
        let (bytes, mut end) = (&mut self.bytes[..], 0);
        for (bound, (source, len)) in self.bounds[1..].iter_mut().zip(cells) {
            copy_at_least(source, &mut bytes[end..], len);
            end += len;
            *bound = end;
        }
    }

    /// Takes each cell from what `write` appends, given its row.
    #[inline(always)]
    pub fn write(&mut self, rows: usize, mut write: impl FnMut(&mut Vec<u8>, usize)) {
        self.bytes.clear();
        self.bounds.resize(1, 0);
        for row in 0..rows {
            write(&mut self.bytes, row);
            self.bounds.push(self.bytes.len());
        }
        self.bytes.extend([0; COPY]);
    }

    /// All the cells, side by side.
    pub fn text(&self) -> &[u8] {
        &self.bytes[..self.bounds.last().map_or(0, |&end| end)]
    }

    /// The first byte of each cell, and any byte for one that is empty.
    pub fn first_bytes(&self) -> impl Iterator<Item = u8> {
        let starts = self
            .bounds
            .split_last()
            .map_or(&[][..], |(_, starts)| starts);
        starts.iter().map(|&start| self.bytes[start])
    }
}

/// Appends the `rows` that `columns` make up.
pub fn join<'a>(columns: &'a [Column], rows: usize, out: &mut Vec<u8>) {
    let len = columns.iter().map(|column| column.text().len()).sum();
    let parts = |column: &'a Column| (&column.bytes[..], &column.bounds[..=rows]);
    match columns {
        [only] => out.extend_from_slice(only.text()),
        // An id and its answer. Where the number of columns is known, they stay in registers.
        [first, second] => interleave(&[parts(first), parts(second)], rows, len, out),
        _ => interleave(&Vec::from_iter(columns.iter().map(parts)), rows, len, out),
    }
}

/// [`join`] for the bytes and bounds of columns whose cells add up to `len`.
#[inline(always)]
fn interleave(columns: &[(&[u8], &[usize])], rows: usize, len: usize, out: &mut Vec<u8>) {
    let mut end = out.len();
    out.resize(end + len + COPY, 0);
    let text = &mut out[..];
    for row in 0..rows {
        for (bytes, bounds) in columns {
            let len = bounds[row + 1] - bounds[row];
            copy_at_least(&bytes[bounds[row]..], &mut text[end..], len);
            end += len;
        }
    }
    out.truncate(end);
}
