//! Rows of values in each output format.

use std::fmt::Display;
use std::io::Write;

use super::text::write_text;
use crate::cli::read::Kept;
use crate::cli::syntax::json::text_of;
use crate::puzzle::{Board, Move, Notation};

/// How rows are printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Format {
    /// Tab-separated, with no header.
    #[default]
    Text,
    /// Comma-separated, with a header.
    Csv,
    /// One object a line.
    Json,
}

/// How answers are printed.
#[derive(Debug, Clone, Copy, Default)]
pub struct Printing {
    pub format: Format,
    pub notation: Notation,
}

#[derive(Debug, Clone, Copy)]
pub enum Value<'a> {
    Number(i64),
    Board(&'a Board),
    /// Moves played one after another from a board, or `None` if there is no path.
    Path(&'a Board, Option<&'a [Move]>),
    /// Moves that are each played from the board, or `None` if there is no path.
    Choices(&'a Board, Option<&'a [Move]>),
    /// Text that may come from a user.
    Text(&'a [u8]),
    /// A user's JSON value.
    Json(&'a str),
}

impl Value<'_> {
    pub fn distance(distance: Option<u8>) -> Self {
        Self::Number(distance.map_or(-1, i64::from))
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
    notation: Notation,
    /// What comes before the first row.
    pub header: Vec<u8>,
    /// What comes before each column's value, and last before an error's.
    prefixes: Vec<Vec<u8>>,
    /// What comes after a row that is no error.
    ending: &'static str,
}

impl RowWriter {
    /// A writer of columns with these `names`. If it `has_errors`, CSV gets a column for them.
    pub fn new(printing: Printing, names: &[String], has_errors: bool) -> Self {
        let Printing { format, notation } = printing;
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
            header: Vec::new(),
            prefixes: names.iter().enumerate().map(prefix).collect(),
            ending: if format == Format::Json { "}\n" } else { "\n" },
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

    pub fn row<'a>(&self, out: &mut Vec<u8>, values: impl IntoIterator<Item = Value<'a>>) {
        self.values(out, values);
        out.extend_from_slice(self.ending.as_bytes());
    }

    /// A row of `kept` values, with an error in place of the rest.
    pub fn error_row(&self, out: &mut Vec<u8>, kept: &[Kept], error: &impl Display) {
        self.values(out, kept.iter().map(Value::from));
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

    fn values<'a>(&self, out: &mut Vec<u8>, values: impl IntoIterator<Item = Value<'a>>) {
        for (value, prefix) in values.into_iter().zip(&self.prefixes) {
            out.extend_from_slice(prefix);
            self.value(out, value);
        }
    }

    fn value(&self, out: &mut Vec<u8>, value: Value<'_>) {
        let (json, notation) = (self.format == Format::Json, self.notation);
        match value {
            Value::Number(number) => put(out, number),
            Value::Board(board) => match self.format {
                Format::Text => put(out, board),
                // With row breaks, no spreadsheet takes a board for a number and drops its 0.
                Format::Csv => put(out, format_args!("{board:#}")),
                Format::Json => put(out, format_args!("\"{board:#}\"")),
            },
            Value::Path(_, None) | Value::Choices(_, None) => {
                put(out, if json { "null" } else { "unsolvable" })
            }
            Value::Path(_, Some([])) | Value::Choices(_, Some([])) if !json => put(out, '-'),
            Value::Path(start, Some(path)) if json => {
                put(out, format_args!("\"{}\"", notation.spell(start, path)))
            }
            Value::Path(start, Some(path)) => put(out, notation.spell(start, path)),
            Value::Choices(start, Some(moves)) => {
                let spell = |&step| notation.spell(start, &[step]).to_string();
                let spelled: Vec<String> = moves.iter().map(spell).collect();
                match json {
                    true => put(out, serde_json::Value::from(spelled)),
                    false => self.text(out, spelled.join(",").as_bytes()),
                }
            }
            Value::Text(text) => self.text(out, text),
            Value::Json(raw) if json => put(out, raw),
            Value::Json(raw) => self.text(out, text_of(raw).as_bytes()),
        }
    }

    fn text(&self, out: &mut Vec<u8>, text: &[u8]) {
        write_text(self.format, out, text);
    }
}

fn put(out: &mut Vec<u8>, value: impl Display) {
    write!(out, "{value}").expect("a Vec takes any write");
}
