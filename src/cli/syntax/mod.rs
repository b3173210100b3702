//! How text divides: bytes into records, a record into fields, and a line or a grid into boards.
//!
//! These are plain functions of the text. They know nothing of the file that it came from.

pub mod answer_row;
pub mod blocks;
pub mod comments;
pub mod fields;
pub mod grid;
pub mod json;
pub mod line;
pub mod numbered;
pub mod printed;
mod query;
pub mod records;
pub mod resemblance;
pub mod sighting;
mod unicode;

pub use query::Query;
pub use unicode::escape_invalid_utf8;
