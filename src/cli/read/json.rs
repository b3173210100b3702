//! One row of JSON Lines.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::cli::error::Fault;

/// serde_json builds no value that is nested deeper than this.
const MAX_DEPTH: usize = 128;

/// The last object read, as columns: in order, with repeated keys kept so that they can be
/// reported, and with values as they were written so that no long id is rounded.
#[derive(Debug, Default)]
pub(super) struct Object {
    line: String,
    pub(super) keys: Vec<String>,
    spans: Vec<Range<usize>>,
}

impl Object {
    /// Reads `line`. After a fault the object is empty.
    pub(super) fn read(&mut self, line: &str) -> Result<(), Fault> {
        line.clone_into(&mut self.line);
        self.keys.clear();
        self.spans.clear();
        let mut parser = serde_json::Deserializer::from_str(line);
        let entries = parser
            .deserialize_map(Entries)
            .and_then(|entries| parser.end().map(|()| entries));
        let fault = |cause| Fault::json(cause, line);
        let entries = entries.map_err(fault)?;
        if line.matches(['[', '{']).count() >= MAX_DEPTH {
            serde_json::from_str::<serde_json::Value>(line).map_err(fault)?;
        }
        for (key, value) in entries {
            let start = value.get().as_ptr().addr() - line.as_ptr().addr();
            self.keys.push(key);
            self.spans.push(start..start + value.get().len());
        }
        Ok(())
    }

    /// Where a value is in the line.
    pub(super) fn span(&self, position: usize) -> Range<usize> {
        self.spans.get(position).cloned().unwrap_or_default()
    }

    /// A value as JSON.
    pub(super) fn raw(&self, position: usize) -> &str {
        self.spans
            .get(position)
            .map_or("null", |span| &self.line[span.clone()])
    }

    /// A string as it is, nothing for `null`, and anything else as JSON, which spells a board too.
    pub(super) fn text(&self, position: usize) -> Cow<'_, str> {
        match self.raw(position) {
            "null" => "".into(),
            raw if raw.starts_with('"') => serde_json::from_str(raw).map_or(raw.into(), Cow::Owned),
            raw => raw.into(),
        }
    }
}

struct Entries;

impl<'de> Visitor<'de> for Entries {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
