//! What every form makes of a record.

use std::ops::Range;

use super::reading::Reading;
use super::roles::Roles;
use super::text::boards::Query;
use super::text::csv::{Fields, Separator};
use crate::cli::error::Fault;

/// All that the rest of the command needs of one record.
#[derive(Debug)]
pub struct Row {
    pub kept: Vec<Kept>,
    pub query: Box<Query>,
    /// The answer to grade, if there is one.
    pub moves: Option<String>,
    /// If it was asked for, and other rows with this outline would be read in the same way.
    pub outline: Option<Box<Outline>>,
}

/// A row that cannot be read or answered. It may lack some of its kept fields.
#[derive(Debug)]
pub struct BadRow {
    pub kept: Vec<Kept>,
    pub fault: Fault,
}

impl From<Fault> for BadRow {
    fn from(fault: Fault) -> Self {
        let kept = Vec::new();
        Self { kept, fault }
    }
}

/// A field that is copied to the output.
#[derive(Debug, Clone)]
pub enum Kept {
    Text(Vec<u8>),
    Json(String),
}

/// Where a form found the fields of a record, and what it took them for.
#[derive(Debug)]
pub struct Outline {
    /// Each field, with its quotes.
    pub spans: Vec<Range<usize>>,
    pub roles: Roles,
    pub kept: Vec<usize>,
    pub syntax: Syntax,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    /// The fields are boards, and any digit outside them is ignored.
    Bare,
    /// What a field is for depends on which others are empty.
    Listed(Separator),
    /// A field keeps its role when it is empty.
    Columns(Separator),
    Json,
}

/// A record that is being read, and what a form has found in it beside the query.
pub struct Draft<'a> {
    pub record: &'a [u8],
    pub reading: &'a Reading,
    /// These are found first, because a bad row has them too.
    pub kept: Vec<Kept>,
    pub moves: Option<String>,
    pub outline: Option<Box<Outline>>,
    wants_outline: bool,
}

impl<'a> Draft<'a> {
    pub fn new(record: &'a [u8], reading: &'a Reading, wants_outline: bool) -> Self {
        Self {
            record,
            reading,
            kept: Vec::new(),
            moves: None,
            outline: None,
            wants_outline,
        }
    }

    /// Cuts the record into fields, and keeps those at these positions.
    pub fn split_and_keep(&mut self, separator: Separator, kept: &[usize]) -> Fields<'a> {
        let fields = Fields::of(self.record, separator);
        let keep = |&position: &usize| Kept::Text(fields.bytes(position).into_owned());
        self.kept.extend(kept.iter().map(keep));
        fields
    }

    pub fn set_outline(&mut self, outline: impl FnOnce() -> Option<Outline>) {
        self.outline = self.wants_outline.then(outline).flatten().map(Box::new);
    }
}

/// Where `part`, which is a slice of `text`, is in it.
pub fn span_in(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}
