//! Searches, and the limits that stop them.

mod bidirectional;
mod limits;

pub(crate) use bidirectional::Layer;
pub use bidirectional::Search;
pub(crate) use limits::{Limits, Timer};
