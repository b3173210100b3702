//! One JSON object as a row of columns.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::cli::error::Fault;

/// serde_json builds no value that is nested deeper than this.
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
        if text.matches(['[', '{']).count() >= MAX_DEPTH {
            serde_json::from_str::<serde_json::Value>(text).map_err(fault)?;
        }
        Ok(object)
    }

    /// A value as JSON: a part of the text that was read.
    pub fn raw(&self, position: usize) -> &'a str {
        self.values.get(position).unwrap_or(&"null")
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
