//! Cutting a record into fields. All that knows of quotes is here.

use std::borrow::Cow;
use std::ops::Range;

use memchr::memchr;

use crate::cli::input::records::{ByLine, Framing, Record};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Separator {
    Tab = b'\t',
    Semicolon = b';',
    Comma = b',',
    Spaces = b' ',
}

/// What keeps a separator from ending a field.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Quoting {
    /// A quote at the start of the field.
    Csv,
    /// A quote or a bracket anywhere, as in rows that were typed by hand.
    Loose,
}

impl Quoting {
    /// The length of the field that `bytes` starts with, or `None` if a quote is left open.
    #[inline]
    pub fn field_len(self, bytes: &[u8], is_end: impl Fn(u8) -> bool) -> Option<usize> {
        let (mut len, mut depth, is_loose) = (0, 0usize, self == Self::Loose);
        while let Some(&byte) = bytes.get(len) {
            match byte {
                b'"' if len == 0 || is_loose => len += quoted_len(&bytes[len..])? - 1,
                b'[' | b'(' if is_loose => depth += 1,
                b']' | b')' if is_loose => depth = depth.saturating_sub(1),
                _ if depth == 0 && is_end(byte) => break,
                _ => {}
            }
            len += 1;
        }
        Some(len)
    }
}

/// The length of the quoted text that `bytes` starts with, in which `""` stands for a quote.
fn quoted_len(bytes: &[u8]) -> Option<usize> {
    let mut len = 0;
    while bytes.get(len) == Some(&b'"') {
        len += memchr(b'"', &bytes[len + 1..])? + 2;
    }
    Some(len)
}

impl Separator {
    /// Rarest first: a record that has one of them may well have the later ones inside its fields.
    pub const ALL: [Self; 4] = [Self::Tab, Self::Semicolon, Self::Comma, Self::Spaces];

    /// The separator of a record that has no header to tell.
    pub fn of(record: &str) -> Self {
        let divides =
            |separator: &Self| separator.split_loosely(record.trim_matches(' ')).len() > 1;
        Self::ALL.into_iter().find(divides).unwrap_or(Self::Tab)
    }

    /// Cuts `record` where this separator is outside any quotes or brackets.
    pub fn split_loosely(self, record: &str) -> Vec<&str> {
        let spans = self.spans(record.as_bytes(), Quoting::Loose);
        spans.map(|span| &record[span]).collect()
    }

    fn spans(self, record: &[u8], quoting: Quoting) -> impl Iterator<Item = Range<usize>> {
        let mut start = 0;
        std::iter::from_fn(move || {
            let rest = record.get(start..)?;
            let len = quoting.field_len(rest, |byte| byte == self as u8);
            let span = start..start + len.unwrap_or(rest.len());
            start = span.end + 1;
            Some(span)
        })
    }
}

/// The fields of one CSV record, up to the last that is not empty.
#[derive(Debug)]
pub struct Fields<'a> {
    record: &'a [u8],
    /// Where each is in the record, with its quotes.
    pub spans: Vec<Range<usize>>,
}

impl<'a> Fields<'a> {
    pub fn of(record: &'a [u8], separator: Separator) -> Self {
        let text = |span: &Range<usize>| unquoted(&record[span.clone()]);
        let mut spans: Vec<_> = (separator.spans(record, Quoting::Csv))
            .filter(|span| separator != Separator::Spaces || !text(span).is_empty())
            .collect();
        while spans
            .pop_if(|last| text(last).trim_ascii().is_empty())
            .is_some()
        {}
        Self { record, spans }
    }

    /// A field without its quotes. Empty past the last.
    pub fn bytes(&self, position: usize) -> Cow<'a, [u8]> {
        unquoted(&self.record[self.spans.get(position).cloned().unwrap_or_default()])
    }

    pub fn text(&self, position: usize) -> Cow<'a, str> {
        match self.bytes(position) {
            Cow::Borrowed(bytes) => String::from_utf8_lossy(bytes),
            Cow::Owned(bytes) => String::from_utf8_lossy(&bytes).into_owned().into(),
        }
    }

    /// The record with some fields taken out, each with one separator.
    pub fn record_without(&self, is_taken_out: impl Fn(usize) -> bool) -> String {
        let (mut rest, mut from) = (Vec::new(), 0);
        for (position, span) in self.spans.iter().enumerate() {
            if is_taken_out(position) {
                rest.extend_from_slice(&self.record[from..span.start]);
                from = span.end + 1;
            }
        }
        match self.record.get(from..) {
            Some(tail) => rest.extend_from_slice(tail),
            None => drop(rest.pop()),
        }
        String::from_utf8_lossy(&rest).into_owned()
    }

    pub fn names(&self) -> Vec<String> {
        let name = |position| self.text(position).trim().trim_matches('"').to_owned();
        (0..self.spans.len()).map(name).collect()
    }
}

pub fn unquoted(field: &[u8]) -> Cow<'_, [u8]> {
    let (inside, after) = match quoted_len(field) {
        Some(0) => return field.into(),
        Some(len) => (&field[1..len - 1], &field[len..]),
        None => (&field[1..], &[][..]),
    };
    if after.is_empty() && !inside.contains(&b'"') {
        return inside.into();
    }
    let between_quotes: Vec<_> = inside.split(|&byte| byte == b'"').step_by(2).collect();
    [&between_quotes.join(&b'"'), after].concat().into()
}

/// A record on each line, but for those inside a quoted field.
#[derive(Debug)]
pub struct Csv {
    /// Until it is known, any but spaces will do.
    pub separator: Option<Separator>,
    /// In a file with comments, the first field but the line's start in which one can begin. A
    /// quote in a comment opens nothing.
    pub comments_from: Option<usize>,
}

impl Csv {
    /// The record that `bytes` start with, whose first line has a quote.
    fn with_quotes<'a>(&self, bytes: &'a [u8], mut line: Record<'a>) -> Option<Record<'a>> {
        let is_end = |byte: u8| match self.separator {
            Some(separator) => byte == separator as u8 || b"\r\n".contains(&byte),
            None => b"\t;,\r\n".contains(&byte),
        };
        let begins_comment = |position: usize, field: &[u8]| {
            let mut words = field.split(|&byte| byte == b' ');
            self.comments_from
                .is_some_and(|from| match position >= from {
                    true => !field.starts_with(b"\"") && words.any(|word| word.starts_with(b"#")),
                    false => position == 0 && field.trim_ascii_start().starts_with(b"#"),
                })
        };
        let (mut at, mut position) = (0, 0);
        while at <= line.text_len {
            let field = &bytes[at..at + Quoting::Csv.field_len(&bytes[at..], is_end)?];
            at += field.len();
            if at > line.text_len {
                let rest = ByLine.find(&bytes[at..], false)?;
                (line.whole, line.text_len) = (&bytes[..at + rest.whole.len()], at + rest.text_len);
                line.lines += Record::of(field).lines;
                // Text after the closing quote shows that it was another field's opening one.
                line.has_open_quote |= !field[quoted_len(field)?..].trim_ascii().is_empty();
            } else if begins_comment(position, field) {
                break;
            }
            (at, position) = (at + 1, position + 1);
        }
        Some(line)
    }
}

impl Framing for Csv {
    fn find<'a>(&self, bytes: &'a [u8], are_all: bool) -> Option<Record<'a>> {
        let line = ByLine.find(bytes, are_all)?;
        // A line that starts as JSON does is never CSV, whatever its quotes look like.
        let is_json = self.separator.is_none() && bytes.starts_with(b"{\"");
        if is_json || memchr(b'"', line.whole).is_none() {
            return Some(line);
        }
        let unclosed = || Record {
            has_open_quote: true,
            ..Record::of(bytes)
        };
        (self.with_quotes(bytes, line)).or_else(|| are_all.then(unclosed))
    }

    fn sure_len(&self, bytes: &[u8]) -> usize {
        ByLine.sure_len(&bytes[..memchr(b'"', bytes).unwrap_or(bytes.len())])
    }
}
