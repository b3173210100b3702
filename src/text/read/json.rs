//! One row of JSON Lines.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::Value;

/// An object as columns: in order, and with repeated keys kept so that they can be reported.
///
/// serde_json refuses values nested more than 128 deep.
#[derive(Debug, Default)]
pub(super) struct Object {
    pub(super) keys: Vec<String>,
    pub(super) values: Vec<Value>,
}

impl Object {
    /// A string as it is, nothing for `null`, and anything else as JSON, which spells a board too.
    pub(super) fn text(&self, position: usize) -> Cow<'_, str> {
        match self.values.get(position) {
            None | Some(Value::Null) => "".into(),
            Some(Value::String(text)) => text.into(),
            Some(other) => other.to_string().into(),
        }
    }
}

impl<'de> Deserialize<'de> for Object {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Object {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = map.next_entry()? {
            self.keys.push(key);
            self.values.push(value);
        }
        Ok(self)
    }
}
