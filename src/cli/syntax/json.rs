//! JSON objects as rows of columns, and where they end.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::cli::error::Fault;

/// The deepest nesting of a row, its own braces included.
const MAX_DEPTH: usize = 128;

/// An object's entries in order. Repeated keys are kept so that they can be reported, and values
/// are as they were written so that no long id is rounded.
#[derive(Debug, Default)]
pub struct Object<'a> {
    pub keys: Vec<String>,
    values: Vec<&'a str>,
}

impl<'a> Object<'a> {
    pub fn read(text: &'a str) -> Result<Self, Fault> {
        let fault = |cause| Fault::json(cause, text);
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
    pub fn raw(&self, position: usize) -> &'a str {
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
pub enum Sequence {
    Lines,
    /// Each over several lines, as jq prints them.
    Spread,
    Array,
}

/// Whether `bytes` start with an array of objects, if there are enough of them to tell.
pub fn is_array(bytes: &[u8]) -> Option<bool> {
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

impl Sequence {
    /// The length of the record that `bytes` start with, if they show where it ends or are all there
    /// is. A record is white space, a bracket of the array, or an object with the mark after it.
    pub fn record_len(self, bytes: &[u8], is_all: bool) -> Option<usize> {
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
    pub fn object(self, record: &str) -> Result<Cow<'_, str>, Fault> {
        let object = match (self, record) {
            (Self::Lines, _) => return Ok(record.into()),
            (Self::Spread, _) => record,
            (Self::Array, "[") => "",
            (Self::Array, _) => record.strip_suffix([',', ']']).ok_or(Fault::BrokenArray)?,
        };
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
