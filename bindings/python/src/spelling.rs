//! A short cut from the commonest boards of integers to the text that the library reads fastest.

use numpy::{PyArrayDescrMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt, PyList, PyString, PyTuple};

const DIGITS: &[u8; 16] = b"0123456789abcdef";
const MAX_CELLS: usize = u128::BITS as usize;

/// Writes a list, tuple or array that holds each tile once, flat or in rows, as in `283/104/765`,
/// or above 16 cells in decimal.
///
/// Anything else gives `None`, and is left to the package to read or to explain.
#[pyfunction]
pub(crate) fn spell_plain<'py>(board: &Bound<'py, PyAny>) -> Option<Bound<'py, PyString>> {
    let mut cells = Cells::new();
    match board.cast_exact::<PyUntypedArray>() {
        Ok(array) => cells.push_array(array),
        Err(_) => cells.push_sequence(board),
    }?;
    cells.spell(board.py())
}

struct Cells {
    cells: [u8; MAX_CELLS],
    len: usize,
    /// A bit for each tile so far.
    tiles: u128,
    /// The length of the first row, once it has ended.
    columns: Option<usize>,
    rows: usize,
}

impl Cells {
    fn new() -> Self {
        Self {
            cells: [0; MAX_CELLS],
            len: 0,
            tiles: 0,
            columns: None,
            rows: 0,
        }
    }

    fn push_array(&mut self, array: &Bound<'_, PyUntypedArray>) -> Option<()> {
        let dtype = array.dtype();
        let is_plain = matches!(dtype.kind(), b'i' | b'u')
            && dtype.is_native_byteorder() != Some(false)
            && matches!(array.ndim(), 1 | 2)
            && array.len() <= MAX_CELLS;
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
            *self = Self::new();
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
        self.tiles |= 1u128.checked_shl(tile.try_into().ok()?)?;
        *self.cells.get_mut(self.len)? = tile as u8;
        self.len += 1;
        Some(())
    }

    fn end_row(&mut self) -> Option<()> {
        let columns = *self.columns.get_or_insert(self.len);
        self.rows += 1;
        (columns >= 2 && self.len == self.rows * columns).then_some(())
    }

    fn spell<'py>(&self, py: Python<'py>) -> Option<Bound<'py, PyString>> {
        if self.len < 4 || self.rows == 1 || self.tiles.trailing_ones() as usize != self.len {
            return None;
        }
        let (mut text, mut len) = ([0; 4 * MAX_CELLS], 0);
        let mut push = |character| (text[len], len) = (character, len + 1);
        for row in self.cells[..self.len].chunks(self.columns.unwrap_or(self.len)) {
            for (left, &tile) in (0..row.len()).rev().zip(row) {
                if self.len <= DIGITS.len() {
                    push(DIGITS[usize::from(tile)]);
                    continue;
                }
                for unit in [100, 10, 1].into_iter().filter(|&unit| unit <= tile.max(1)) {
                    push(b'0' + tile / unit % 10);
                }
                if left > 0 {
                    push(b' ');
                }
            }
            push(b'/');
        }
        Some(PyString::new(py, str::from_utf8(&text[..len - 1]).ok()?))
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
