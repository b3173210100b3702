//! The words that boards are written in.
//!
//! Text is *words* separated by *gaps*. A board is either *packed*, with one character a cell and
//! perhaps one word a row, or *spaced*, with one word a cell. Its first word says which.

use super::tile_names::TileNames;

/// The characters that are a blank, unless they name a tile.
pub(super) const BLANKS: [&str; 6] = ["0", ".", "_", "*", "x", "X"];

/// Whether `c` separates cells.
#[inline]
pub(crate) fn is_gap(c: char) -> bool {
    // Readers ask this of every character, several times.
    const ASCII: [bool; 128] = {
        let (mut gaps, mut byte) = ([false; 128], 0);
        while byte < gaps.len() {
            gaps[byte] = is_mark_or_space(byte as u8 as char);
            byte += 1;
        }
        gaps
    };
    (ASCII.get(c as usize).copied()).unwrap_or_else(|| is_mark_or_space(c))
}

/// Quotes and `=` count, because spreadsheets write `="012345678"`.
#[cold]
const fn is_mark_or_space(c: char) -> bool {
    match c {
        ',' | ';' | '/' | '|' | '[' | ']' | '(' | ')' | '{' | '}' | '"' | '\'' | '=' => true,
        '“' | '”' | '‘' | '’' | '，' | '；' | '\u{feff}' | '\u{200b}' => true,
        _ => c.is_whitespace(),
    }
}

/// The tile that one character stands for where tiles have no names, with 0 for the blank.
pub(crate) fn tile_of_char(c: char) -> Option<u8> {
    match c {
        '.' | 'x' | 'X' | '_' | '*' => Some(0),
        _ => c.to_digit(16).map(|tile| tile as u8),
    }
}

fn named_tile(names: &TileNames, cell: &str) -> Option<u8> {
    names.tile(cell).or(BLANKS.contains(&cell).then_some(0))
}

/// Whether `cell` is the blank of a board that has no other. It may mean something else elsewhere.
pub(crate) fn may_be_blank(cell: &str) -> bool {
    let is_named = |name: &&str| cell.eq_ignore_ascii_case(name);
    ["-", "-1", "b", "none", "null"].iter().any(is_named)
        || cell.starts_with("-1.") && cell.parse() == Ok(-1.0)
}

/// A run of characters between gaps.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Word<'a> {
    /// The gap before the word.
    pub(crate) gap: &'a str,
    pub(crate) text: &'a str,
    /// Where the word starts in the whole text.
    pub(crate) offset: usize,
    names: Option<&'a TileNames>,
    /// Whether `123` or `12.` is a number here, and not a packed row.
    is_among_numbers: bool,
}

impl Word<'_> {
    /// Where the word ends in the whole text.
    pub(crate) fn end(&self) -> usize {
        self.offset + self.text.len()
    }

    /// The same word, where it is known to be no packed row.
    pub(crate) fn as_one_cell(self) -> Self {
        Self {
            is_among_numbers: true,
            ..self
        }
    }

    /// The tile, if the word is one cell: a character, a number or a name.
    pub(crate) fn tile(&self) -> Option<u8> {
        match (self.names, self.text.as_bytes()) {
            (None, [only]) => tile_of_char(char::from(*only)),
            (None, _) => self.number(),
            (Some(names), _) => named_tile(names, self.text)
                .or_else(|| named_tile(names, &self.number()?.to_string())),
        }
    }

    /// The tile that each character stands for, as in a packed row.
    pub(crate) fn packed_tiles(&self) -> impl Iterator<Item = Option<u8>> {
        self.text.chars().map(|c| match self.names {
            Some(names) => named_tile(names, c.encode_utf8(&mut [0; 4])),
            None => tile_of_char(c),
        })
    }

    /// The word as a whole number, which may be a float as NumPy writes it.
    fn number(&self) -> Option<u8> {
        match self.text.as_bytes() {
            [b'0'..=b'9', b'0'..=b'9'] => self.text.parse().ok(),
            [b'0'..=b'9', b'.'] | [b'1', b'0' | b'1', b'.'] => self.without_dot().parse().ok(),
            // No packed board looks like these: it would have two blanks, or a sign.
            [_, b'.', b'0', ..]
            | [_, _, b'.', b'0', ..]
            | [b'1', _, _, b'.', b'0', ..]
            | [.., b'+', _, _] => {
                let number: f64 = self.text.parse().ok()?;
                (f64::from(number as u8) == number).then_some(number as u8)
            }
            [b'1'..=b'9', ..] if self.is_among_numbers => {
                let number: usize = self.without_dot().parse().ok()?;
                (number <= super::MAX_CELLS).then_some(number as u8)
            }
            _ => None,
        }
    }

    fn without_dot(&self) -> &str {
        self.text.strip_suffix('.').unwrap_or(self.text)
    }

    /// Whether the word is one cell, in any spelling. It may be that of too large a board.
    pub(crate) fn is_cell(&self) -> bool {
        self.tile().is_some()
            || may_be_blank(self.text)
            || self.is_among_numbers && self.text.len() <= 4 && self.text.parse::<u16>().is_ok()
    }

    /// Whether the gap before the word has a mark that is only ever written between rows.
    pub(crate) fn follows_slash(&self) -> bool {
        self.gap.contains(['/', '|'])
    }

    pub(super) fn follows_row_break(&self) -> bool {
        self.gap.contains(['/', '|', '\n', ']', ')', '}'])
    }

    /// Whether a board that starts with this word, followed by `next`, is packed.
    pub(crate) fn begins_packed_board(&self, next: Option<&Word<'_>>) -> bool {
        match self.text.len() {
            1 => false,
            2 => next.is_some_and(|next| {
                next.follows_slash() && (next.text.len() > 1 || !self.is_cell())
            }),
            _ => !self.is_cell(),
        }
    }
}

/// The words of `text`.
pub(crate) fn words(text: &str) -> impl Iterator<Item = Word<'_>> + Clone {
    words_with(text, None)
}

/// The words of `text`, whose tiles may have `names`.
pub(super) fn words_with<'a>(
    text: &'a str,
    names: Option<&'a TileNames>,
) -> impl Iterator<Item = Word<'a>> + Clone {
    // Two packed boards have two dots at most, and far fewer words than a board with a tile 100.
    let has_floats = move || text.matches('.').nth(2).is_some();
    let has_hundreds = move || {
        let is_number = |word: &&str| word.starts_with(|c: char| c.is_ascii_digit());
        text.len() > 200 && text.split(is_gap).filter(is_number).nth(99).is_some()
    };
    let (mut end, mut floats, mut hundreds) = (0, None, None);
    std::iter::from_fn(move || {
        let offset = end + text[end..].find(|c| !is_gap(c))?;
        let rest = &text[offset..];
        let len = rest.find(is_gap).unwrap_or(rest.len());
        let word = Word {
            gap: &text[end..offset],
            text: &rest[..len],
            offset,
            names,
            is_among_numbers: match len {
                3 | 4 if rest[..len].ends_with('.') => *floats.get_or_insert_with(has_floats),
                3 | 4 => *hundreds.get_or_insert_with(has_hundreds),
                _ => false,
            },
        };
        end = word.end();
        Some(word)
    })
}

/// Whether `text` is one list in brackets whose only breaks are those of its lines. NumPy wraps a long
/// list wherever a line is full, so they say nothing about rows.
pub(crate) fn is_wrapped_list(text: &str) -> bool {
    let inside = text
        .trim()
        .strip_prefix('[')
        .and_then(|it| it.strip_suffix(']'));
    inside.is_some_and(|it| !it.contains(['[', ']', '(', ')', '/', '|', ';']))
}
