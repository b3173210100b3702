//! Rows of values in each output format.

use std::fmt::Display;
use std::io::Write;

use super::phrases::Phrases;
use super::text::write_text;
use super::{Format, Printing};
use crate::cli::forms::{Kept, text_of};
use crate::puzzle::{Board, Move, Notation};
use crate::solver::Verdict;

#[derive(Debug, Clone, Copy)]
pub enum Value<'a> {
    Number(i64),
    Board(&'a Board),
    /// Moves played one after another from a board, or `None` if there is no path.
    Path(&'a Board, Option<&'a [Move]>),
    /// Moves that are each played from the board, or `None` if there is no path.
    Choices(&'a Board, Option<&'a [Move]>),
    /// A [`Value::Path`] that is spelled already.
    Letters(Option<&'a [u8]>),
    Verdict(Verdict),
    /// Text that may come from a user.
    Text(&'a [u8]),
    /// A user's JSON value.
    Json(&'a str),
}

impl Value<'_> {
    pub fn distance(distance: Option<impl Into<i64>>) -> Self {
        Self::Number(distance.map_or(-1, Into::into))
    }
}

impl<'a> From<&'a Kept> for Value<'a> {
    fn from(kept: &'a Kept) -> Self {
        match kept {
            Kept::Text(text) => Self::Text(text),
            Kept::Json(raw) => Self::Json(raw),
        }
    }
}

/// Appends whole rows to a buffer.
#[derive(Debug)]
pub struct RowWriter {
    pub format: Format,
    pub notation: Notation,
    runs: bool,
    spaced: bool,
    /// What comes before the first row.
    pub header: Vec<u8>,
    /// What comes before each column's value, and last before an error's.
    prefixes: Vec<Vec<u8>>,
    /// What comes after a row that is no error.
    ending: &'static str,
    /// The numbers from -1 to 254, by their lowest byte.
    numbers: Phrases,
}

/// A row that is being written.
pub struct Line<'a> {
    writer: &'a RowWriter,
    out: &'a mut Vec<u8>,
    column: usize,
}

impl Line<'_> {
    #[inline(always)]
    pub fn put(&mut self, value: Value<'_>) {
        put_short(self.out, &self.writer.prefixes[self.column]);
        self.writer.value(self.out, value);
        self.column += 1;
    }

    #[inline(always)]
    pub fn end(self) {
        put_short(self.out, self.writer.ending.as_bytes());
    }
}

impl RowWriter {
    /// A writer of columns with these `names`. If it `has_errors`, CSV gets a column for them.
    pub fn new(printing: Printing, names: &[String], has_errors: bool) -> Self {
        let Printing {
            format,
            notation,
            runs,
            spaced,
        } = printing;
        let names: Vec<&str> = names.iter().map(String::as_str).chain(["error"]).collect();
        let prefix = |(column, &name): (usize, &&str)| match (format, column) {
            (Format::Json, 0) => format!("{{{}:", serde_json::Value::from(name)).into_bytes(),
            (Format::Json, _) => format!(",{}:", serde_json::Value::from(name)).into_bytes(),
            (_, 0) => Vec::new(),
            (Format::Text, _) => b"\t".into(),
            (Format::Csv, _) => b",".into(),
        };
        let mut writer = Self {
            format,
            notation,
            runs,
            spaced,
            header: Vec::new(),
            prefixes: names.iter().enumerate().map(prefix).collect(),
            ending: if format == Format::Json { "}\n" } else { "\n" },
            numbers: Phrases::new(0..=u8::MAX, |out, key| {
                put(out, i16::from(key.wrapping_add(1)) - 1)
            }),
        };
        if format == Format::Csv {
            let (mut header, count) = (Vec::new(), names.len() - usize::from(!has_errors));
            let titles = names.iter().map(|name| Value::Text(name.as_bytes()));
            writer.row(&mut header, titles.take(count));
            writer.header = header;
            writer.ending = if has_errors { ",\n" } else { "\n" };
        }
        writer
    }

    /// The number of values in a row.
    pub fn columns(&self) -> usize {
        self.prefixes.len() - 1
    }

    #[inline(always)]
    pub fn line<'a>(&'a self, out: &'a mut Vec<u8>) -> Line<'a> {
        Line {
            writer: self,
            out,
            column: 0,
        }
    }

    /// Appends `value` as column `nth`, with what comes before it, and ends the row after the last.
    #[inline(always)]
    pub(super) fn cell(&self, out: &mut Vec<u8>, nth: usize, value: Value<'_>) {
        let mut line = Line {
            column: nth,
            ..self.line(out)
        };
        line.put(value);
        if line.column == self.columns() {
            line.end();
        }
    }

    /// Whether plain text in column `nth` is a whole [cell](Self::cell) just as it stands.
    pub(super) fn is_unpunctuated(&self, nth: usize) -> bool {
        self.prefixes[nth].is_empty() && nth + 1 < self.columns()
    }

    pub fn row<'a>(&self, out: &mut Vec<u8>, values: impl IntoIterator<Item = Value<'a>>) {
        let mut line = self.line(out);
        values.into_iter().for_each(|value| line.put(value));
        line.end();
    }

    /// A row of `kept` values, with an error in place of the rest.
    pub fn error_row(&self, out: &mut Vec<u8>, kept: &[Kept], error: &impl Display) {
        let mut line = self.line(out);
        kept.iter().for_each(|kept| line.put(kept.into()));
        let (before, label, after) = match self.format {
            Format::Text => (self.prefixes[kept.len()].clone(), "error: ", "\n"),
            Format::Csv => (self.prefixes[kept.len()..].concat(), "", "\n"),
            Format::Json if kept.is_empty() => (b"{\"error\":".into(), "", "}\n"),
            Format::Json => (b",\"error\":".into(), "", "}\n"),
        };
        out.extend(before);
        self.text(out, format!("{label}{error}").as_bytes());
        put(out, after);
    }

    /// Inlined, so that it shrinks to one arm where the kind of `value` is known.
    #[inline(always)]
    fn value(&self, out: &mut Vec<u8>, value: Value<'_>) {
        let json = self.format == Format::Json;
        match value {
            Value::Number(number) => self.number(out, number),
            Value::Board(board) => self.board(out, board),
            Value::Path(_, None) | Value::Choices(_, None) | Value::Letters(None) => {
                out.extend_from_slice(if json { b"null" } else { b"unsolvable" });
            }
            Value::Path(_, Some([])) | Value::Choices(_, Some([])) | Value::Letters(Some([]))
                if !json =>
            {
                out.push(b'-');
            }
            Value::Path(start, Some(path)) if self.runs => {
                self.quoted(out, |out| put(out, self.notation.spell_runs(start, path)));
            }
            Value::Path(start, Some(path)) => {
                self.quoted(out, |out| put(out, self.notation.spell(start, path)));
            }
            Value::Letters(Some(letters)) => self.quoted(out, |out| out.extend_from_slice(letters)),
            Value::Choices(start, Some(moves)) => self.choices(out, start, moves),
            Value::Verdict(verdict) => self.quoted(out, |out| {
                out.extend_from_slice(verdict.name().as_bytes());
                // Only text has no column for the number.
                if self.format == Format::Text
                    && !matches!(verdict, Verdict::Optimal | Verdict::Unreadable)
                {
                    out.push(b' ');
                    self.number(out, verdict.number());
                }
            }),
            Value::Text(text) => self.text(out, text),
            Value::Json(raw) if json => out.extend_from_slice(raw.as_bytes()),
            Value::Json(raw) => self.text(out, text_of(raw).as_bytes()),
        }
    }

    #[inline(always)]
    fn number(&self, out: &mut Vec<u8>, number: i64) {
        match number {
            -1..255 => self.numbers.write(out, number as u8),
            _ => put(out, number),
        }
    }

    fn board(&self, out: &mut Vec<u8>, board: &Board) {
        match self.format {
            _ if self.spaced => self.quoted(out, |out| put(out, board.spaced())),
            Format::Text => put(out, board),
            // With row breaks, no spreadsheet takes a board for a number and drops its 0.
            _ => self.quoted(out, |out| put(out, format_args!("{board:#}"))),
        }
    }

    fn choices(&self, out: &mut Vec<u8>, start: &Board, moves: &[Move]) {
        let spell = |&step| self.notation.spell(start, &[step]).to_string();
        let spelled: Vec<String> = moves.iter().map(spell).collect();
        match self.format {
            Format::Json => put(out, serde_json::Value::from(spelled)),
            _ => self.text(out, spelled.join(",").as_bytes()),
        }
    }

    /// Makes a string in JSON of what `write` appends, which needs no escapes.
    #[inline(always)]
    fn quoted(&self, out: &mut Vec<u8>, write: impl FnOnce(&mut Vec<u8>)) {
        let quote: &[u8] = if self.format == Format::Json {
            b"\""
        } else {
            b""
        };
        put_short(out, quote);
        write(out);
        put_short(out, quote);
    }

    #[inline(always)]
    fn text(&self, out: &mut Vec<u8>, text: &[u8]) {
        write_text(self.format, out, text);
    }
}

/// Appends `bytes`, with no call for the usual lengths.
#[inline(always)]
fn put_short(out: &mut Vec<u8>, bytes: &[u8]) {
    match bytes {
        [] => {}
        [byte] => out.push(*byte),
        _ => out.extend_from_slice(bytes),
    }
}

fn put(out: &mut Vec<u8>, value: impl Display) {
    write!(out, "{value}").expect("a Vec takes any write");
}
