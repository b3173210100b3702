//! The first lines of a file and the flags give a [`Layout`], once.

mod columns;
mod first_row;
mod header;
mod opening;
mod roles;

pub use columns::{Columns, require};
pub use first_row::FirstRow;
pub use roles::Roles;

use super::error::Fault;
use super::input::Line;
use super::syntax::fields::{Fields, Separator};
use super::syntax::json::Object;
use super::syntax::records::Framing;
use super::syntax::resemblance::{is_one_cell, like_a_quantity};
use crate::puzzle::{BoardParser, Notation};
use columns::find;
use header::HeaderRow;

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
    /// Whether those moves are somewhere in free text, which may hold anything.
    pub free_text: bool,
}

impl Reading {
    /// Whether rows hold more than boards.
    fn has_fields(&self) -> bool {
        self.columns.is_some() || self.moves.is_some() || !self.keep.is_empty()
    }

    pub fn is_board(&self, text: &str) -> bool {
        self.boards.is_surely_board(text)
    }
}

/// How to read each row of one file.
#[derive(Debug, Clone)]
pub struct Layout<'a> {
    pub reading: &'a Reading,
    pub form: Form,
    /// What separates the fields, in a file that has any.
    pub separator: Option<Separator>,
    /// Whether a line that starts with `#` is a comment. Under a header, it is data.
    pub has_comments: bool,
    /// The header's names, if there is one.
    pub names: Vec<String>,
    /// The fields to copy to the output.
    pub kept: Vec<usize>,
    /// Those of them to take out of a row whose fields have no roles, before reading the rest.
    pub ids: Vec<usize>,
    /// Whether the first field must be an index, for the header to have been one.
    pub assumes_index: bool,
    /// A first row that does not look like data, and so may be an unrecognised header.
    pub doubtful_line: Option<u64>,
}

/// What a record holds.
#[derive(Debug, Clone)]
pub enum Form {
    /// A start, and perhaps a goal, in any spelling.
    Plain(FirstRow),
    /// A start over several lines.
    Grid,
    /// A start, perhaps a goal, and moves.
    Answers(Separator),
    Columns(Roles),
    /// With the key of the first row's moves, which every row must have.
    Json(Option<String>),
}

impl<'a> Layout<'a> {
    fn of(form: Form, reading: &'a Reading) -> Self {
        Self {
            reading,
            form,
            separator: None,
            has_comments: true,
            names: Vec::new(),
            kept: Vec::new(),
            ids: Vec::new(),
            assumes_index: false,
            doubtful_line: None,
        }
    }

    /// The layout of JSON Lines that start with `first`.
    fn of_json(first: &str, reading: &'a Reading) -> Self {
        let keys = Object::read(first).unwrap_or_default().keys;
        let roles = Roles::new(&keys, reading).ok();
        let key = roles.and_then(|roles| keys.get(roles.moves?).cloned());
        Self::of(Form::Json(key), reading)
    }

    /// The layout of a file that has no header, and starts with `first`.
    fn without_header(first: &Line, reading: &'a Reading) -> Result<Self, Fault> {
        let mut layout = Self::of(Form::Grid, reading);
        let mut row = first.text().into_owned();
        if reading.columns.is_some() || !reading.keep.is_empty() {
            let fields = Fields::of(&first.bytes, *layout.separator.insert(Separator::of(&row)));
            let lists = reading.columns.iter().chain([&reading.keep]);
            if let Some(name) = lists.flat_map(Columns::names).next() {
                return Err(Fault::no_such_name(name, &fields.names()));
            }
            layout.kept = reading.keep.positions(&[])?;
            layout.ids = layout.kept.clone();
            (layout.ids).retain(|&position| !reading.is_board(&fields.text(position)));
            row = fields.record_without(&layout.ids);
        }
        layout.form = if reading.columns.is_some() {
            Form::Columns(Roles::new(&[], reading)?)
        } else if reading.moves.is_some() {
            let after_board = separator_after_board(&row);
            layout.separator.get_or_insert(after_board);
            Form::Answers(after_board)
        } else {
            Form::Plain(FirstRow::of(&row, &reading.boards))
        };
        Ok(layout)
    }

    /// The layout of the rows under `header`, given the first, which is empty if there is none.
    fn under(header: HeaderRow, first: &[u8], reading: &'a Reading) -> Result<Self, Fault> {
        let (separator, mut names) = (header.separator, header.names);
        let fields = Fields::of(first, separator);
        // R leaves the column of row names out of the header.
        let is_board = |position: usize| reading.is_board(&fields.text(position));
        if fields.spans.len() == names.len() + 1
            && find(&names, "start")?.is_some_and(|start| !is_board(start) && is_board(start + 1))
        {
            names.insert(0, String::new());
        }

        let mut roles = Roles::new(&names, reading)?;
        let kept = reading.keep.positions(&names)?;
        roles.check_within(names.len(), &kept)?;
        let watched: Vec<_> = roles.watched.iter().map(|&at| fields.text(at)).collect();
        if watched.len() > 3 && reading.is_board(&watched.join(",")) {
            return Err(Fault::UnreadCells);
        }
        // Among enough large numbers, some are boards by chance.
        (roles.watched).retain(|&position| !like_a_quantity(&fields.text(position)));

        // Without a real separator, the header says no more than the rows, in any spelling, do.
        let is_just_boards = roles.boards.iter().copied().eq(0..names.len()) && kept.is_empty();
        let form = match (names.len(), separator) {
            (1, _) if is_just_boards => Form::Plain(FirstRow::Start),
            (2, Separator::Spaces) if is_just_boards => Form::Plain(FirstRow::NamedPair),
            _ => Form::Columns(roles),
        };
        Ok(Self {
            separator: Some(separator),
            has_comments: header.is_comment,
            names,
            kept,
            assumes_index: header.assumes_index,
            ..Self::of(form, reading)
        })
    }

    /// Whether rows are bare boards under no header.
    pub fn is_plain(&self) -> bool {
        matches!(self.form, Form::Plain(_)) && self.separator.is_none()
    }

    pub fn framing(&self) -> Framing {
        match (&self.form, self.separator) {
            (Form::Grid, _) => Framing::Whole,
            (_, None) => Framing::Lines,
            (_, separator) => Framing::Csv(separator),
        }
    }
}

/// The separator of a row to grade. Its moves may have any other inside them.
fn separator_after_board(row: &str) -> Separator {
    let first_field = |separator: &Separator| separator.split_loosely(row)[0];
    let found = [Separator::Tab, Separator::Semicolon, Separator::Comma]
        .into_iter()
        .filter(|separator| first_field(separator) != row && !is_one_cell(first_field(separator)))
        .min_by_key(|separator| first_field(separator).len());
    match found.unwrap_or_else(|| Separator::of(row)) {
        Separator::Spaces => Separator::Tab,
        separator => separator,
    }
}
