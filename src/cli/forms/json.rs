//! JSON objects as rows of columns: a line each, spread over lines, or in one array.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::by_role::ByRole;
use super::layout::{Form, Layout};
use super::opening::Opening;
use super::roles::Roles;
use super::row::{Draft, Kept, Outline, Syntax, span_in};
use super::selection::require;
use super::text::boards::Query;
use super::text::unicode::escape_invalid_utf8;
use crate::cli::error::{Fault, RowError};
use crate::cli::input::Line;
use crate::cli::input::records::{ByLine, Framing, Record};

/// The deepest nesting of a row, its own braces included.
const MAX_DEPTH: usize = 128;

#[derive(Debug)]
struct Json {
    sequence: Sequence,
    /// The key of the first row's moves, which every row must have.
    moves: Option<String>,
}

/// The layout of an array of objects, if the next line opens one. That line may have any length.
pub fn open_array(opening: &mut Opening<'_>) -> Result<Option<Layout>, RowError> {
    match opening.lines.is_empty() && opening.stream.peek_with(is_array)? == Some(true) {
        true => layout(Sequence::Array, opening.stream.line, opening).map(Some),
        false => Ok(None),
    }
}

/// The layout of objects like the one that `line` begins, if it does.
pub fn open(opening: &mut Opening<'_>, line: &Line) -> Result<Option<Layout>, RowError> {
    let sequence = match line.text().trim().strip_prefix('{') {
        Some("") => Sequence::Spread,
        Some(rest) if rest.contains(':') => Sequence::Lines,
        _ => return Ok(None),
    };
    layout(sequence, line.number, opening).map(Some)
}

/// The layout of objects from `line` on. A title above them stays, to be refused as a row.
fn layout(sequence: Sequence, line: u64, opening: &mut Opening<'_>) -> Result<Layout, RowError> {
    let reading = opening.reading;
    opening.stream.rewind_to(line);
    let mut first = String::new();
    while let Some(record) = opening.stream.peek(&sequence)? {
        first = sequence
            .object(&record.text())
            .unwrap_or_default()
            .into_owned();
        if !record.text().trim().trim_start_matches('[').is_empty() {
            break;
        }
    }
    let object = Object::read(&first).unwrap_or_default();
    let (names, text) = (&object.keys, |position| text_of(object.raw(position)));
    let roles = Roles::new(names, reading).ok();
    let roles = roles
        .as_ref()
        .filter(|it| it.check_within(names.len(), &[]).is_ok());
    let moves = roles.and_then(|it| it.moves).map(|at| names[at].clone());
    let start = roles.map(|it| text(it.boards[0])).unwrap_or_default();
    let layout = Layout {
        framing: Box::new(sequence),
        ..Layout::new(
            Json { sequence, moves },
            reading.given_first_board(&start),
            line,
        )
    };
    let doubts = roles.map(|roles| ByRole { text, roles, names }.doubts(reading));
    Ok(layout.doubting(doubts.into_iter().flatten()))
}

impl Form for Json {
    fn read(&self, _: &str, draft: &mut Draft<'_>) -> Result<Option<Box<Query>>, Fault> {
        let (reading, record) = (draft.reading, escape_invalid_utf8(draft.record, r"\\"));
        let line = self.sequence.object(&record)?;
        if line.is_empty() {
            return Ok(None);
        }
        let object = Object::read(&line)?;
        let (names, kept) = (&object.keys, reading.keep.positions(&object.keys)?);
        (draft.kept).extend(kept.iter().map(|&at| Kept::Json(object.raw(at).to_owned())));
        if reading.columns.is_none() {
            require(names, "start")?;
        }
        // The keys may be in an order of their own.
        let mut roles = Roles::new(names, reading)?;
        roles.check_within(names.len(), &kept)?;
        if let Some(key) = &self.moves {
            roles.moves = Some(require(names, key.trim())?);
        }
        let text = |position| match object.raw(position) {
            // This is how tilebase itself writes that there is no path.
            "null" if roles.moves == Some(position) && !reading.free_text => "unsolvable".into(),
            "null" if roles.moves == Some(position) => "null".into(),
            raw => text_of(raw),
        };
        let query = ByRole {
            text,
            roles: &roles,
            names,
        }
        .read(draft)?;
        draft.set_outline(|| {
            // Outside a string or a list, another order of the cells might not be JSON: `012345678`.
            let are_enclosed = roles
                .boards
                .iter()
                .all(|&at| object.raw(at).starts_with(['"', '[']));
            (are_enclosed && self.sequence == Sequence::Lines).then(|| Outline {
                spans: object.values.iter().map(|it| span_in(&line, it)).collect(),
                roles,
                kept,
                syntax: Syntax::Json,
            })
        });
        Ok(Some(query))
    }
}

/// An object's entries in order. Repeated keys are kept so that they can be reported, and values
/// are as they were written so that no long id is rounded.
#[derive(Debug, Default)]
struct Object<'a> {
    keys: Vec<String>,
    values: Vec<&'a str>,
}

impl<'a> Object<'a> {
    fn read(text: &'a str) -> Result<Self, Fault> {
        let fault = |cause| match text.contains("NaN") || text.contains("Infinity") {
            true => Fault::Json(cause).advise("JSON has no NaN or Infinity, so write null"),
            false => Fault::Json(cause),
        };
        let mut parser = serde_json::Deserializer::from_str(text);
        let object = parser.deserialize_map(Self::default()).map_err(fault)?;
        parser.end().map_err(fault)?;
        if text.len() > 2 * MAX_DEPTH && depths(text.as_bytes()).any(|(_, depth)| depth > MAX_DEPTH)
        {
            return Err(Fault::TooDeep(MAX_DEPTH));
        }
        Ok(object)
    }

    /// A value as JSON: a part of the text that was read.
    fn raw(&self, position: usize) -> &'a str {
        self.values.get(position).unwrap_or(&"null")
    }
}

/// Where each bracket outside strings is, and the depth after it.
fn depths(bytes: &[u8]) -> impl Iterator<Item = (usize, usize)> {
    let (mut depth, mut is_in_string, mut is_escaped) = (0usize, false, false);
    bytes.iter().enumerate().filter_map(move |(at, byte)| {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = is_in_string,
            b'"' => is_in_string = !is_in_string,
            _ if is_in_string => {}
            b'{' | b'[' | b'}' | b']' => {
                depth = if b"{[".contains(byte) {
                    depth + 1
                } else {
                    depth.saturating_sub(1)
                };
                return Some((at, depth));
            }
            _ => {}
        }
        None
    })
}

/// How a file's objects follow each other.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Sequence {
    Lines,
    /// Each over several lines, as jq prints them.
    Spread,
    Array,
}

/// Whether `bytes` start with an array of objects, if there are enough of them to tell.
fn is_array(bytes: &[u8]) -> Option<bool> {
    let first = bytes.iter().position(|byte| !b" \t".contains(byte))?;
    if bytes[first] != b'[' {
        return Some(false);
    }
    let inside = bytes[first + 1..].trim_ascii_start();
    Some(match inside.first()? {
        b'{' => b"\"}".contains(inside[1..].trim_ascii_start().first()?),
        other => *other == b']',
    })
}

impl Framing for Sequence {
    fn find<'a>(&self, bytes: &'a [u8], are_all: bool) -> Option<Record<'a>> {
        match self {
            Self::Lines => ByLine.find(bytes, are_all),
            _ => Some(Record::of(&bytes[..self.record_len(bytes, are_all)?])),
        }
    }

    fn sure_len(&self, bytes: &[u8]) -> usize {
        match self {
            Self::Lines => ByLine.sure_len(bytes),
            _ => 0,
        }
    }
}

impl Sequence {
    /// The length of the record that `bytes` start with, if they show where it ends or are all there
    /// is. A record is white space, a bracket of the array, or an object with the mark after it.
    fn record_len(self, bytes: &[u8], is_all: bool) -> Option<usize> {
        let after_space = |at: usize| bytes.len() - bytes[at..].trim_ascii_start().len();
        match bytes.first()? {
            // No chunk ends in white space, so a comma that has only that after it was cut off.
            byte if byte.is_ascii_whitespace() => {
                let len = after_space(0);
                return (is_all || self.record_len(&bytes[len..], false).is_some()).then_some(len);
            }
            b'[' | b']' if self == Self::Array => return Some(1),
            _ => {}
        }
        let end = depths(bytes).find(|&(_, depth)| depth == 0)?.0 + 1;
        let mark = after_space(end);
        match bytes.get(mark) {
            _ if self != Self::Array => Some(end),
            Some(b',') if is_all && mark + 1 == bytes.len() => Some(mark + 1),
            Some(b',') => (after_space(mark + 1) < bytes.len()).then_some(mark + 1),
            Some(b']') => Some(mark + 1),
            Some(_) => Some(end),
            None => None,
        }
    }

    /// The object in `record`, on one line. It is empty for a bracket of the array.
    fn object(self, record: &str) -> Result<Cow<'_, str>, Fault> {
        let object = match (self, record) {
            (Self::Lines, _) => return Ok(record.into()),
            (Self::Spread, _) => record,
            (Self::Array, "[") => "",
            (Self::Array, _) => record.strip_suffix([',', ']']).ok_or(Fault::BrokenArray)?,
        };
        if memchr::memchr2(b'\n', b'\r', object.as_bytes()).is_none() {
            return Ok(object.trim_ascii().into());
        }
        // Without the empty ones, every kind of line ending gives the same text.
        let lines = object.split(['\n', '\r']).map(str::trim_ascii);
        let lines: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
        Ok(lines.join(" ").into())
    }
}

/// A string as it is, nothing for `null`, and anything else as JSON, which spells a board too.
pub fn text_of(raw: &str) -> Cow<'_, str> {
    match raw {
        "null" => "".into(),
        _ if raw.starts_with('"') => serde_json::from_str(raw).map_or(raw.into(), Cow::Owned),
        _ => raw.into(),
    }
}

impl<'a> Visitor<'a> for Object<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = map.next_entry::<String, &RawValue>()? {
            self.keys.push(key);
            self.values.push(value.get());
        }
        Ok(self)
    }
}
