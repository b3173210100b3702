//! Searches, and the limits that stop them.

mod bidirectional;

pub(crate) use bidirectional::Layer;
pub use bidirectional::Search;
