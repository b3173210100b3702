//! The one reader of query files: bytes to records, the first records to a layout, and records in
//! that layout to queries.

mod answer_row;
mod cells;
mod columns;
mod framing;
mod grid;
mod header;
mod input;
mod json;
mod layout;
mod looks;
mod margins;
mod plain;
mod query;
mod relay;
mod row;
mod selection;
mod settle;
mod source;
mod template;

pub use columns::Columns;
pub(super) use framing::{Framing, Record};
pub use input::Input;
pub(super) use layout::Layout;
pub(super) use margins::Margins;
pub(super) use plain::{is_empty_row, without_comment};
pub(super) use query::Query;
pub(super) use row::{Kept, RowReader};
pub(super) use settle::settle;
pub(super) use source::{Chunk, Line, Source};
pub(super) use template::Template;

use crate::puzzle::{BoardParser, Notation};

/// What the user has said about the query files.
#[derive(Debug, Clone, Default)]
pub struct Reading {
    /// The shape and the goal of queries that do not give their own.
    pub boards: BoardParser,
    /// The columns to read, in order.
    pub columns: Option<Columns>,
    /// The columns to copy to the front of each answer.
    pub keep: Columns,
    /// Whether the first row is a header, if the user has said.
    pub header: Option<bool>,
    /// The notation of each row's moves, if rows have moves.
    pub moves: Option<Notation>,
}
