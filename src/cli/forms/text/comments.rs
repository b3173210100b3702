//! Comments, and the boards that look like one because their blank is written `#`.

use super::boards::{self, is_empty_row};
use super::csv::Quoting;
use super::resemblance::{like_a_query, like_cells};
use crate::cli::error::Fault;
use crate::puzzle::{BoardParser, MAX_CELLS};

/// Whether `#` begins a comment.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Comments {
    On,
    Off,
}

impl Comments {
    /// `line` up to its `#`, unless that begins what a spreadsheet puts in place of a value.
    pub fn strip(self, line: &str) -> &str {
        const ERRORS: [&str; 7] = ["DIV/0!", "N/A", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"];
        match line.split_once('#').filter(|_| self == Self::On) {
            Some((before, after)) if !ERRORS.iter().any(|it| after.starts_with(it)) => before,
            _ => line,
        }
    }

    /// The same for a row with free text, whose quotes may hold a `#`.
    pub fn strip_unquoted(self, row: &str) -> &str {
        let hash = Quoting::Loose.field_len(row.as_bytes(), |byte| byte == b'#');
        let hash = hash.unwrap_or(row.len());
        &row[..hash + self.strip(&row[hash..]).len()]
    }

    /// Whether `line` is nothing but a comment.
    pub fn cover(self, line: &str) -> bool {
        let (before, comment) = line.split_at(self.strip(line).len());
        // A spreadsheet may quote or indent a comment, but `"#1",283104765` is an id and a board.
        let has_later_data = || {
            let later = comment.trim_start_matches(|c| !"\",;\t".contains(c));
            later.contains(|c: char| c.is_ascii_digit())
        };
        !comment.is_empty()
            && (before.trim().is_empty() || is_empty_row(before) && !has_later_data())
    }

    /// Whether `line` is no query: an empty row or a comment.
    pub fn skip(self, line: &str) -> bool {
        is_empty_row(line) || self.cover(line)
    }

    /// Refuses a `line` whose comment may be a board.
    #[inline]
    pub fn check(self, line: &str, parser: &BoardParser) -> Result<(), Fault> {
        match self.hide_board(line, parser) {
            true => Err(Fault::HashBlank),
            false => Ok(()),
        }
    }

    /// Whether the `#` that begins the comment on `line` is the blank of a board.
    pub fn hide_board(self, line: &str, parser: &BoardParser) -> bool {
        let hash = self.strip(line).len();
        if hash == line.len() {
            return false;
        }
        let (before, after) = (&line[..hash], &line[hash + 1..]);
        if after.starts_with(char::is_whitespace) && boards::query(before, parser).is_ok() {
            return false;
        }
        // The board may follow an id. After another board, it would be read along with that.
        let starts = [Some(0), (!like_a_query(before)).then_some(hash)];
        // Not 0, which would make `#1` a tile.
        let line = line.replace('#', "_");
        starts.into_iter().flatten().any(|from| {
            let text = &line[from..];
            let cells = parser
                .words(text)
                .take_while(like_cells)
                .take(2 * MAX_CELLS + 1);
            let cells: Vec<_> = cells.collect();
            // A row that was commented out has a blank of its own after the first few tiles.
            let own_blank = cells.iter().rposition(|word| word.tile() == Some(0));
            (cells[own_blank.unwrap_or(0)..].iter())
                .filter(|last| from + last.end() > hash)
                .any(|last| boards::query(&text[..last.end()], parser).is_ok())
        })
    }
}

/// Whether no other digits in the comment of `line`, if it has one, could make it hide a board.
pub fn is_inert(line: &str) -> bool {
    line.split_once('#').is_none_or(|(before, comment)| {
        before.ends_with([' ', '\t']) && comment.matches(char::is_numeric).count() < 3
    })
}
