//! The words that boards are written in.
//!
//! Text is *words* separated by *gaps*. A board is either *packed*, with one character a cell and
//! perhaps one word a row, or *spaced*, with one word a cell. Its first word says which.

/// Whether `c` separates cells. Quotes and `=` do, because spreadsheets write `="012345678"`.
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

/// Whether `cell` is the blank of a board that has no other. It may mean something else elsewhere.
pub(crate) fn may_be_blank(cell: &str) -> bool {
    let is_number = || {
        // `16.` is a packed row.
        let is_float =
            cell.len() == 2 || cell.contains(".0") || cell.contains("e+") || cell == "-1.";
        is_float
            && cell
                .parse()
                .is_ok_and(|number: f64| number == -1.0 || number == 16.0)
    };
    let is_named = |name: &&str| cell.eq_ignore_ascii_case(name);
    ["-", "b", "none", "null"].iter().any(is_named) || cell.starts_with(['-', '1']) && is_number()
}

/// A run of characters between gaps.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Word<'a> {
    /// The gap before the word.
    pub(crate) gap: &'a str,
    pub(crate) text: &'a str,
    /// Where the word starts in the whole text.
    pub(crate) offset: usize,
    /// Whether it ends in a dot, in text with more of them than two boards have blanks.
    is_among_floats: bool,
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
            // Elsewhere `12.` is a packed row.
            [b'1', b'2'..=b'5', b'.'] if self.is_among_floats => self.text[..2].parse().ok(),
            // No packed board looks like these: it would have two blanks, or a sign.
            [_, b'.', b'0', ..] | [_, _, b'.', b'0', ..] | [.., b'+', _, _] => {
                let number: f64 = self.text.parse().ok()?;
                (f64::from(number as u8) == number).then_some(number as u8)
            }
            _ => None,
        }
    }

    /// Whether the word is one cell, in any spelling.
    pub(crate) fn is_cell(&self) -> bool {
        self.tile().is_some() || may_be_blank(self.text)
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
    let mut end = 0;
    std::iter::from_fn(move || {
        let offset = end + text[end..].find(|c| !is_gap(c))?;
        let rest = &text[offset..];
        let len = rest.find(is_gap).unwrap_or(rest.len());
        let word = Word {
            gap: &text[end..offset],
            text: &rest[..len],
            offset,
            is_among_floats: len == 3
                && rest[..len].ends_with('.')
                && text.matches('.').nth(2).is_some(),
        };
        end = word.end();
        Some(word)
    })
}
