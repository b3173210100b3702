//! Rows of values in each output format.

use std::fmt::Display;
use std::io::Write;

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

#[derive(Debug, Clone, Copy)]
pub(in crate::cli) enum Value<'a> {
    Number(i64),
    Board(&'a Board),
    /// Moves played one after another from a board, or `None` if there is no path.
    Path(&'a Board, Option<&'a [Move]>),
    /// Moves that are each played from the board, or `None` if there is no path.
    Choices(&'a Board, Option<&'a [Move]>),
    /// Text that may come from a user.
    Text(&'a [u8]),
    /// A user's JSON value, and the text that it stands for.
    Json(&'a str, &'a str),
}

/// Appends rows to a buffer, a value at a time.
#[derive(Debug, Clone)]
pub(in crate::cli) struct RowWriter {
    format: Format,
    notation: Notation,
    names: Vec<String>,
    /// Whether rows may be errors, for which CSV needs a column.
    has_errors: bool,
    column: usize,
}

impl RowWriter {
    pub(in crate::cli) fn new(
        format: Format,
        notation: Notation,
        names: Vec<String>,
        has_errors: bool,
    ) -> Self {
        Self {
            format,
            notation,
            names,
            has_errors,
            column: 0,
        }
    }

    pub(in crate::cli) fn header(&self, out: &mut Vec<u8>) {
        if self.format == Format::Csv {
            let mut writer = Self {
                has_errors: false,
                ..self.clone()
            };
            let error = self.has_errors.then_some("error");
            for name in self.names.iter().map(String::as_str).chain(error) {
                writer.value(out, Value::Text(name.as_bytes()));
            }
            writer.end(out);
        }
    }

    pub(in crate::cli) fn value(&mut self, out: &mut Vec<u8>, value: Value<'_>) {
        self.begin_value(out, None);
        let json = self.format == Format::Json;
        let notation = self.notation;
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
                let spelled: Vec<String> = moves
                    .iter()
                    .map(|&step| notation.spell(start, &[step]).to_string())
                    .collect();
                match json {
                    true => put(out, serde_json::Value::from(spelled)),
                    false => self.text(out, spelled.join(",").as_bytes()),
                }
            }
            Value::Text(text) => self.text(out, text),
            Value::Json(raw, _) if json => put(out, raw),
            Value::Json(_, text) => self.text(out, text.as_bytes()),
        }
    }

    pub(in crate::cli) fn end(&mut self, out: &mut Vec<u8>) {
        out.extend_from_slice(match self.format {
            Format::Json => b"}\n",
            Format::Csv if self.has_errors && self.column == self.names.len() => b",\n",
            Format::Text | Format::Csv => b"\n",
        });
        self.column = 0;
    }

    /// Sets the row aside with the values it has, for [`RowWriter::end_with_error`] to finish.
    pub(in crate::cli) fn suspend(&mut self) -> usize {
        std::mem::take(&mut self.column)
    }

    /// Finishes a row that has its first `values`, with an error in place of the rest.
    pub(in crate::cli) fn end_with_error(&mut self, out: &mut Vec<u8>, values: usize, error: &str) {
        self.column = values;
        while self.format == Format::Csv && self.column < self.names.len() {
            self.begin_value(out, None);
        }
        self.begin_value(out, Some("error"));
        let prefix = if self.format == Format::Text {
            "error: "
        } else {
            ""
        };
        self.text(out, format!("{prefix}{error}").as_bytes());
        self.end(out);
    }

    fn begin_value(&mut self, out: &mut Vec<u8>, name: Option<&str>) {
        match (self.format, self.column) {
            (Format::Json, 0) => out.push(b'{'),
            (_, 0) => {}
            (Format::Text, _) => out.push(b'\t'),
            (Format::Csv | Format::Json, _) => out.push(b','),
        }
        if self.format == Format::Json {
            self.text(
                out,
                name.unwrap_or_else(|| &self.names[self.column]).as_bytes(),
            );
            out.push(b':');
        }
        self.column += 1;
    }

    fn text(&self, out: &mut Vec<u8>, text: &[u8]) {
        if self.format == Format::Json {
            return serde_json::to_writer(out, &String::from_utf8_lossy(text))
                .expect("a Vec takes any write");
        }
        let guard: &[u8] = if is_formula(text) { b"'" } else { b"" };
        if self.format == Format::Text {
            out.extend_from_slice(guard);
            for &byte in text {
                match byte {
                    ..b' ' => out.extend(byte.escape_ascii()),
                    _ => out.push(byte),
                }
            }
        } else if text.iter().any(|byte| b",\"\r\n".contains(byte)) {
            let mut quoted = vec![0; 2 * text.len()];
            let (_, _, len) = csv_core::quote(text, &mut quoted, b'"', b'\\', true);
            out.extend([b"\"", guard, &quoted[..len], b"\""].concat());
        } else {
            out.extend(guard.iter().chain(text));
        }
    }
}

fn put(out: &mut Vec<u8>, value: impl Display) {
    write!(out, "{value}").expect("a Vec takes any write");
}

/// Whether a spreadsheet would run `text`, and not show it.
fn is_formula(text: &[u8]) -> bool {
    let is_number = || str::from_utf8(text).is_ok_and(|text| text.trim().parse::<f64>().is_ok());
    matches!(text.trim_ascii_start(), [b'=' | b'+' | b'-' | b'@', _, ..]) && !is_number()
}
