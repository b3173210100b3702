//! The many ways to write one board.
//!
//! Text is *words* parted by *gaps*. A board is either *packed*, with one character a cell and
//! perhaps one word a row, or *spaced*, with one word a cell. Its first word says which.

use std::borrow::Cow;

use super::board::explain;
use super::error::Cause;
use super::{Board, BoardError, Excerpt, MAX_CELLS, Shape};

/// Whether `c` parts cells. Quotes and `=` do, because spreadsheets write `="012345678"`.
pub(crate) fn is_gap(c: char) -> bool {
    match c {
        '0'..='9' => false,
        ',' | ';' | '/' | '|' | '[' | ']' | '(' | ')' | '{' | '}' | '"' | '\'' | '=' => true,
        '“' | '”' | '‘' | '’' | '，' | '；' | '\u{feff}' | '\u{200b}' => true,
        _ => c.is_whitespace(),
    }
}

/// The tile that one character stands for, with 0 for the blank.
pub(crate) fn tile_of_char(c: char) -> Option<u8> {
    match c {
        '.' | 'x' | 'X' | '_' | '*' => Some(0),
        _ => c.to_digit(16).map(|tile| tile as u8),
    }
}

/// A run of characters between gaps.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Word<'a> {
    /// The gap before the word.
    pub(crate) gap: &'a str,
    pub(crate) text: &'a str,
    /// Where the word starts in the whole text.
    pub(crate) offset: usize,
}

impl Word<'_> {
    /// Where the word ends in the whole text.
    pub(crate) fn end(&self) -> usize {
        self.offset + self.text.len()
    }

    /// The tile, if the word is one cell: a character, a number, or a float as NumPy writes it.
    pub(crate) fn tile(&self) -> Option<u8> {
        match self.text.as_bytes() {
            [only] => tile_of_char(char::from(*only)),
            [b'0'..=b'9', b'0'..=b'9'] => self.text.parse().ok(),
            [b'0'..=b'9', b'.'] | [b'1', b'0' | b'1', b'.'] => {
                self.text.trim_end_matches('.').parse().ok()
            }
            // No packed board looks like these: it would have two blanks, or a sign.
            [_, b'.', b'0', ..] | [_, _, b'.', b'0', ..] | [.., b'+', _, _] => {
                let number: f64 = self.text.parse().ok()?;
                (f64::from(number as u8) == number).then_some(number as u8)
            }
            _ => None,
        }
    }

    /// Whether the gap before the word has a mark that is only ever written between rows.
    pub(crate) fn follows_slash(&self) -> bool {
        self.gap.contains(['/', '|'])
    }

    fn follows_row_break(&self) -> bool {
        self.gap.contains(['/', '|', '\n', ']', ')', '}'])
    }

    /// Whether a board that starts with this word, followed by `next`, is packed.
    pub(crate) fn begins_packed_board(&self, next: Option<&Word<'_>>) -> bool {
        match self.text.len() {
            1 => false,
            2 => next.is_some_and(Word::follows_slash),
            _ => self.tile().is_none(),
        }
    }
}

/// The words of `text`.
pub(crate) fn words(text: &str) -> impl Iterator<Item = Word<'_>> + Clone {
    let mut end = 0;
    std::iter::from_fn(move || {
        let offset = end + text[end..].find(|c| !is_gap(c))?;
        let rest = &text[offset..];
        let word = Word {
            gap: &text[end..offset],
            text: &rest[..rest.find(is_gap).unwrap_or(rest.len())],
            offset,
        };
        end = word.end();
        Some(word)
    })
}

/// The cells that some text lists, before its shape is settled and they are known to be a board.
#[derive(Debug, Clone)]
pub(super) struct Spelling<'a> {
    text: Cow<'a, str>,
    cells: [u8; MAX_CELLS],
    len: usize,
    /// The shape that the row breaks give.
    pub(super) shape: Option<Shape>,
}

impl<'a> Spelling<'a> {
    pub(super) fn read(text: &'a str) -> Result<Self, BoardError> {
        let mut spelling = Self {
            text: text.into(),
            cells: [0; MAX_CELLS],
            len: 0,
            shape: None,
        };
        let not_a_cell = |cell: &str| Cause::NotACell {
            cell: Excerpt::of(cell),
            board: Excerpt::of(text),
        };
        // Semicolons part rows, as in MATLAB, unless something else does.
        let semicolons_part_rows =
            text.contains(';') && !words(text).skip(1).any(|word| word.follows_row_break());
        let begins_row = |word: &Word<'_>| {
            word.follows_row_break() || semicolons_part_rows && word.gap.contains(';')
        };
        let mut words = words(text).peekable();
        let first = words.next().ok_or(Cause::Empty)?;
        let packed = first.begins_packed_board(words.peek());

        let (mut rows, mut columns, mut ragged) = (0, 0, false);
        for word in std::iter::once(first).chain(words) {
            if rows == 0 || packed || begins_row(&word) {
                columns = if rows == 1 { spelling.len } else { columns };
                ragged |= spelling.len != rows * columns;
                rows += 1;
            }
            if packed {
                for c in without_float_notation(word.text).chars() {
                    let tile = tile_of_char(c).ok_or_else(|| not_a_cell(&c.to_string()))?;
                    spelling.push(tile);
                }
            } else {
                spelling.push(word.tile().ok_or_else(|| not_a_cell(word.text))?);
            }
        }

        // A break after every cell, as in `1;2;3`, says nothing about rows.
        if rows > 1 && rows < spelling.len {
            if ragged || spelling.len != rows * columns {
                return Err(Cause::Ragged(Excerpt::of(text)).into());
            }
            spelling.shape = Some(Shape::new(rows, columns)?);
        }
        if spelling.len > MAX_CELLS {
            return Err(Cause::TooLarge(format!("a board of {} cells", spelling.len)).into());
        }
        Ok(spelling)
    }

    fn push(&mut self, tile: u8) {
        if let Some(cell) = self.cells.get_mut(self.len) {
            *cell = tile;
        }
        self.len += 1;
    }

    pub(super) fn into_owned(self) -> Spelling<'static> {
        Spelling {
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
        let cells = &self.cells[..self.len];
        Board::from_tiles(shape, cells.iter().copied()).ok_or_else(|| {
            if self.lost_its_blank(shape) {
                Cause::LostBlank(self.excerpt()).into()
            } else {
                explain(shape, cells, self.excerpt())
            }
        })
    }

    fn lost_its_blank(&self, shape: Shape) -> bool {
        self.len + 1 == shape.cells()
            && !self.cells[..self.len].contains(&0)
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
