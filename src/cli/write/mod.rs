//! Answers as text, CSV or JSON Lines, and where they go.

mod fields;
mod output;
mod paths;
mod rows;
mod stats;

pub(super) use fields::Answer;
pub use fields::{Field, Printing};
pub use output::Output;
pub use paths::PathPrinter;
pub use rows::Format;
pub(super) use rows::{RowWriter, Value};
pub use stats::stats;
