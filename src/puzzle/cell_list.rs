//! From the text of one board to its cells.

use std::borrow::Cow;

use super::board::explain;
use super::error::Cause;
use super::spelling::{Word, is_wrapped_list, may_be_blank, words, words_with};
use super::tile_names::TileNames;
use super::{Board, BoardError, Excerpt, MAX_CELLS, MAX_SMALL_CELLS, Shape};

/// Stands for a cell that is no tile, until it proves to be the blank or an error.
const UNKNOWN: u8 = u8::MAX;

/// The cells that some text lists, before its shape is settled and they are known to be a board.
#[derive(Debug, Clone)]
pub(super) struct CellList<'a> {
    text: Cow<'a, str>,
    cells: [u8; MAX_CELLS],
    len: usize,
    /// The shape that the row breaks give.
    pub(super) shape: Option<Shape>,
    /// The text of the cell that stands where the blank must be, if it is none of `0 . x _ *`.
    odd_blank: Option<Box<str>>,
}

impl<'a> CellList<'a> {
    pub(super) fn read(text: &'a str, names: Option<&TileNames>) -> Result<Self, BoardError> {
        let mut list = Self {
            text: text.into(),
            cells: [0; MAX_CELLS],
            len: 0,
            shape: None,
            odd_blank: None,
        };
        // Semicolons separate rows, as in MATLAB, unless something else does.
        let semicolons_end_rows =
            text.contains(';') && !words(text).skip(1).any(|word| word.follows_row_break());
        let begins_row = |word: &Word<'_>| {
            word.follows_row_break() || semicolons_end_rows && word.gap.contains(';')
        };
        let mut words = words_with(text, names).peekable();
        let first = words.next().ok_or(Cause::Empty)?;
        let packed = first.begins_packed_board(words.peek());

        let (mut rows, mut columns, mut ragged) = (0, 0, false);
        for word in std::iter::once(first).chain(words) {
            if rows == 0 || packed || begins_row(&word) {
                columns = if rows == 1 { list.len } else { columns };
                ragged |= list.len != rows * columns;
                rows += 1;
            }
            if packed {
                let (cells, mut word) = (without_float_notation(word.text), word);
                word.text = &cells;
                word.packed_tiles().for_each(|tile| list.push(tile));
            } else {
                list.push(word.tile());
            }
        }
        let is_too_large = list.len > MAX_CELLS && first.is_cell();
        if !is_too_large && (list.cells().contains(&UNKNOWN) || !list.cells().contains(&0)) {
            list.find_blank(packed, names.is_some())?;
        }

        // A break after every cell, as in `1;2;3`, says nothing about rows.
        if rows > 1 && rows < list.len && !(list.len > MAX_SMALL_CELLS && is_wrapped_list(text)) {
            if ragged || list.len != rows * columns {
                return Err(Cause::Ragged(Excerpt::of(text)).into());
            }
            list.shape = Some(Shape::new(rows, columns)?);
        }
        if list.len > MAX_CELLS {
            return Err(Cause::TooLarge(format!("a board of {} cells", list.len)).into());
        }
        Ok(list)
    }

    fn push(&mut self, tile: Option<u8>) {
        if let Some(cell) = self.cells.get_mut(self.len) {
            *cell = tile.unwrap_or(UNKNOWN);
        }
        self.len += 1;
    }

    fn cells(&self) -> &[u8] {
        &self.cells[..self.len.min(MAX_CELLS)]
    }

    /// The text of each cell.
    fn written(&self, packed: bool) -> Vec<String> {
        let cells_of = |word: Word<'_>| match packed {
            true => without_float_notation(word.text)
                .chars()
                .map(String::from)
                .collect(),
            false => vec![word.text.to_owned()],
        };
        let cells = words(&self.text).flat_map(cells_of);
        cells.take(MAX_CELLS).collect()
    }

    /// Takes a cell such as `-1` for the blank if there is no other, and refuses what is no cell.
    #[cold]
    fn find_blank(&mut self, packed: bool, has_names: bool) -> Result<(), BoardError> {
        let (written, cells) = (self.written(packed), self.cells());
        let mut counts = [0u8; 256];
        cells.iter().for_each(|&it| counts[usize::from(it)] += 1);
        let has_all_tiles = self.len <= MAX_CELLS && !counts[1..self.len].contains(&0);
        let is_spare = |&at: &usize| {
            let tile = usize::from(cells[at]);
            has_all_tiles && (tile >= self.len || counts[tile] > 1)
        };
        // `b` and `16` are tiles too, so they count only where nothing else is amiss.
        let is_blank = |&at: &usize| match cells[at] {
            UNKNOWN => may_be_blank(&written[at]),
            _ if has_names || !is_spare(&at) => false,
            tile => may_be_blank(&written[at]) || usize::from(tile) == self.len && tile >= 16,
        };
        let only = |found: Vec<usize>| found.first().copied().filter(|_| found.len() == 1);
        if counts[0] == 0 {
            let blank = only((0..cells.len()).filter(is_blank).collect());
            let odd = only((0..cells.len()).filter(is_spare).collect());
            self.odd_blank = blank.or(odd).map(|at| written[at].as_str().into());
            blank.into_iter().for_each(|at| self.cells[at] = 0);
        }
        let Some(unknown) = self.cells().iter().position(|&cell| cell == UNKNOWN) else {
            return Ok(());
        };
        let cause = Cause::NotACell {
            cell: Excerpt::of(&written[unknown]),
            board: self.excerpt(),
        };
        Err(self.with_hint(cause.into()))
    }

    /// `error`, with the setting that may make this a board.
    fn with_hint(&self, error: BoardError) -> BoardError {
        match &self.odd_blank {
            Some(blank) if self.len >= 4 && !self.cells().contains(&0) => {
                Cause::UnknownBlank(error, blank.to_string()).into()
            }
            _ if self.is_lettered() => Cause::UnknownNames(error).into(),
            _ => error,
        }
    }

    /// Whether the cells are different characters, with more letters than their number calls for.
    fn is_lettered(&self) -> bool {
        let cells = self.written(true);
        let is_letter = |cell: &&String| cell.chars().all(char::is_alphabetic);
        let is_repeated = |at: usize| cells[..at].contains(&cells[at]);
        let letters = cells.iter().filter(is_letter).count();
        // The blank may be a letter too, but a short word is a title sooner than a board.
        let is_square = self.len >= 9 && self.len.isqrt().pow(2) == self.len;
        letters > 1 + self.len.min(MAX_SMALL_CELLS).saturating_sub(10)
            && cells.len() == self.len
            && (self.cells().contains(&0) || is_square)
            && !(1..cells.len()).any(is_repeated)
    }

    pub(super) fn into_owned(self) -> CellList<'static> {
        CellList {
            text: self.text.into_owned().into(),
            ..self
        }
    }

    pub(super) fn excerpt(&self) -> Excerpt {
        Excerpt::of(&self.text)
    }

    /// Some shape with this many cells.
    pub(super) fn any_shape(&self) -> Option<Shape> {
        let rows = (2..self.len).find(|&rows| self.len.is_multiple_of(rows))?;
        Shape::new(rows, self.len / rows).ok()
    }

    /// The shape that the number of cells alone implies.
    pub(super) fn usual_shape(&self, takes_2x2: bool) -> Result<Shape, BoardError> {
        let side = self.len.isqrt();
        match self.len {
            9.. if side * side == self.len => Shape::new(side, side),
            4 if takes_2x2 && words(&self.text).count() == 1 => Shape::new(2, 2),
            _ if self.lost_its_blank(Shape::THREE_BY_THREE) => {
                Err(Cause::LostBlank(self.excerpt()).into())
            }
            found => Err(BoardError::from(Cause::ShapeNeeded {
                board: self.excerpt(),
                found,
            })),
        }
    }

    pub(super) fn board(&self, shape: Shape) -> Result<Board, BoardError> {
        let cells = self.cells();
        Board::from_tiles(shape, cells.iter().copied()).ok_or_else(|| {
            let error = explain(shape, cells, self.excerpt());
            match self.len == shape.cells() {
                true => self.with_hint(error),
                false if self.lost_its_blank(shape) => Cause::LostBlank(self.excerpt()).into(),
                false => error,
            }
        })
    }

    fn lost_its_blank(&self, shape: Shape) -> bool {
        self.len + 1 == shape.cells()
            && !self.cells().contains(&0)
            && words(&self.text).count() == 1
    }
}

/// Undoes a float column's `283104765.0` or `2.83104765E+08`. Neither is a board as it stands, and
/// rounding cannot have made one board into another: it would repeat a digit.
fn without_float_notation(word: &str) -> Cow<'_, str> {
    let is_float = matches!(word.len(), 10 | 11) && word.ends_with(".0")
        || word.ends_with("+08")
        || word.ends_with("+07");
    match is_float.then(|| word.parse::<f64>()) {
        Some(Ok(number)) => number.to_string().into(),
        _ => word.into(),
    }
}
