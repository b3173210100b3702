//! A short cut from the commonest boards of integers to the text that the library reads fastest.

use numpy::{PyArrayDescrMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt, PyList, PyString, PyTuple};

const DIGITS: &[u8; 16] = b"0123456789abcdef";

/// Writes a list, tuple or array that holds each tile once, flat or in rows, as in `283/104/765`.
///
/// Anything else gives `None`, and is left to the package to read or to explain.
#[pyfunction]
pub(crate) fn spell_plain<'py>(board: &Bound<'py, PyAny>) -> Option<Bound<'py, PyString>> {
    let mut packed = Packed::default();
    match board.cast_exact::<PyUntypedArray>() {
        Ok(array) => packed.push_array(array),
        Err(_) => packed.push_sequence(board),
    }?;
    Some(PyString::new(board.py(), packed.finish()?))
}

#[derive(Default)]
struct Packed {
    text: [u8; 2 * DIGITS.len()],
    len: usize,
    /// A bit for each tile so far.
    tiles: u32,
    /// The length of the first row, once it has ended.
    columns: Option<usize>,
    rows: usize,
}

impl Packed {
    fn push_array(&mut self, array: &Bound<'_, PyUntypedArray>) -> Option<()> {
        let dtype = array.dtype();
        let is_plain = matches!(dtype.kind(), b'i' | b'u')
            && dtype.is_native_byteorder() != Some(false)
            && matches!(array.ndim(), 1 | 2)
            && array.len() <= DIGITS.len();
        let bytes = is_plain.then(|| array.call_method0(intern!(array.py(), "tobytes")))?;
        let bytes = bytes.ok()?.cast_into_exact::<PyBytes>().ok()?;
        let columns = array.shape().get(1).copied();
        for (done, cell) in (1..).zip(bytes.as_bytes().chunks(dtype.itemsize())) {
            self.push_tile(match *cell {
                [a] => a.into(),
                [a, b] => u16::from_ne_bytes([a, b]).into(),
                [a, b, c, d] => u32::from_ne_bytes([a, b, c, d]).into(),
                _ => u64::from_ne_bytes(cell.try_into().ok()?),
            })?;
            if columns.is_some_and(|columns| done == (self.rows + 1) * columns) {
                self.end_row()?;
            }
        }
        Some(())
    }

    fn push_sequence(&mut self, board: &Bound<'_, PyAny>) -> Option<()> {
        for_each_item(board, |cell| self.push_cell(cell)).or_else(|| {
            *self = Self::default();
            for_each_item(board, |row| {
                for_each_item(row, |cell| self.push_cell(cell))?;
                self.end_row()
            })
        })
    }

    fn push_cell(&mut self, cell: &Bound<'_, PyAny>) -> Option<()> {
        let tile: i64 = cell.cast_exact::<PyInt>().ok()?.extract().ok()?;
        self.push_tile(tile.cast_unsigned())
    }

    fn push_tile(&mut self, tile: u64) -> Option<()> {
        self.push(*DIGITS.get(usize::try_from(tile).ok()?)?)?;
        self.tiles |= 1 << tile;
        Some(())
    }

    fn end_row(&mut self) -> Option<()> {
        let columns = *self.columns.get_or_insert(self.len);
        self.push(b'/')?;
        self.rows += 1;
        (columns >= 2 && self.len == self.rows * (columns + 1)).then_some(())
    }

    fn push(&mut self, character: u8) -> Option<()> {
        *self.text.get_mut(self.len)? = character;
        self.len += 1;
        Some(())
    }

    fn finish(&self) -> Option<&str> {
        let cells = self.len - self.rows;
        let is_board = cells >= 4 && self.rows != 1 && u64::from(self.tiles) + 1 == 1 << cells;
        let text = &self.text[..self.len];
        is_board.then(|| str::from_utf8(text.strip_suffix(b"/").unwrap_or(text)).ok())?
    }
}

fn for_each_item<'py>(
    items: &Bound<'py, PyAny>,
    mut take: impl FnMut(&Bound<'py, PyAny>) -> Option<()>,
) -> Option<()> {
    let take = |item| take(&item);
    match items.cast_exact::<PyList>() {
        Ok(list) => list.iter().try_for_each(take),
        Err(_) => items
            .cast_exact::<PyTuple>()
            .ok()?
            .iter()
            .try_for_each(take),
    }
}
