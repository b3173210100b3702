//! From the text of one board to its cells.

use std::borrow::Cow;

use super::board::explain;
use super::error::Cause;
use super::spelling::{Word, may_be_blank, tile_of_char, words};
use super::{Board, BoardError, Excerpt, MAX_SMALL_CELLS, Shape};

/// Stands for a cell that is no tile, until it proves to be the blank or an error.
const UNKNOWN: u8 = u8::MAX;

/// The cells that some text lists, before its shape is settled and they are known to be a board.
#[derive(Debug, Clone)]
pub(super) struct CellList<'a> {
    text: Cow<'a, str>,
    cells: [u8; MAX_SMALL_CELLS],
    len: usize,
    /// The shape that the row breaks give.
    pub(super) shape: Option<Shape>,
    /// The text of the cell that stands where the blank must be, if it is none of `0 . x _ *`.
    odd_blank: Option<Box<str>>,
}

impl<'a> CellList<'a> {
    pub(super) fn read(text: &'a str) -> Result<Self, BoardError> {
        let mut list = Self {
            text: text.into(),
            cells: [0; MAX_SMALL_CELLS],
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
        let mut words = words(text).peekable();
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
                let cells = without_float_notation(word.text);
                cells.chars().for_each(|c| list.push(tile_of_char(c)));
            } else {
                list.push(word.tile());
            }
        }
        if list.cells().contains(&UNKNOWN) || !list.cells().contains(&0) {
            list.find_blank(text, packed)?;
        }

        // A break after every cell, as in `1;2;3`, says nothing about rows.
        if rows > 1 && rows < list.len {
            if ragged || list.len != rows * columns {
                return Err(Cause::Ragged(Excerpt::of(text)).into());
            }
            list.shape = Some(Shape::new(rows, columns)?);
        }
        if list.len > MAX_SMALL_CELLS {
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
        &self.cells[..self.len.min(MAX_SMALL_CELLS)]
    }

    /// Takes a cell such as `-1` for the blank if there is no other, and refuses what is no cell.
    #[cold]
    fn find_blank(&mut self, text: &str, packed: bool) -> Result<(), BoardError> {
        let cells_of = |word: Word<'_>| match packed {
            true => without_float_notation(word.text)
                .chars()
                .map(String::from)
                .collect(),
            false => vec![word.text.to_owned()],
        };
        let written: Vec<String> = words(text)
            .flat_map(cells_of)
            .take(MAX_SMALL_CELLS)
            .collect();
        let cells = self.cells();
        let has_all_tiles_without = |at: usize| {
            let others = [&cells[..at], &cells[at + 1..]].concat();
            (1..self.len).all(|tile| others.iter().any(|&other| usize::from(other) == tile))
        };
        // `b` and `16` are tiles too, so they count only where nothing else is amiss.
        let is_blank = |&at: &usize| {
            let is_misplaced = written[at].starts_with("16") && self.len != 16;
            may_be_blank(&written[at])
                && !is_misplaced
                && (cells[at] == UNKNOWN || has_all_tiles_without(at))
        };
        let only = |found: Vec<usize>| found.first().copied().filter(|_| found.len() == 1);
        if !cells.contains(&0) {
            let blank = only((0..cells.len()).filter(is_blank).collect());
            let odd = only(
                (0..cells.len())
                    .filter(|&at| has_all_tiles_without(at))
                    .collect(),
            );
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
        Err(self.with_blank_hint(cause.into()))
    }

    fn with_blank_hint(&self, error: BoardError) -> BoardError {
        match &self.odd_blank {
            Some(blank) if self.len >= 4 && !self.cells().contains(&0) => {
                Cause::UnknownBlank(error, blank.to_string()).into()
            }
            _ => error,
        }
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
    pub(super) fn usual_shape(&self) -> Result<Shape, BoardError> {
        match self.len {
            9 => Ok(Shape::THREE_BY_THREE),
            16 => Shape::new(4, 4),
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
                true => self.with_blank_hint(error),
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
