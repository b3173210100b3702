//! Searches, and the limits that stop them.

mod bidirectional;
mod formula;
mod ida;
mod limits;
mod watch;

pub(crate) use bidirectional::Layer;
pub use bidirectional::Search;
pub(crate) use formula::Formula;
pub(crate) use ida::{Ida, Witness};
pub(crate) use limits::{Limits, Timer};
pub use watch::Notice;
pub(crate) use watch::{Monitor, Watch};
