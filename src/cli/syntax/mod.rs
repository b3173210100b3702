//! How text divides: bytes into records, a record into fields, and a line or a grid into boards.
//!
//! These are plain functions of the text. They know nothing of the file that it came from.

pub mod fields;
pub mod grid;
pub mod json;
pub mod line;
mod query;
pub mod records;
pub mod resemblance;
mod unicode;

pub use query::Query;
pub use unicode::escape_invalid_utf8;
