//! The first lines of a file and the flags give a [`Layout`], once.

mod columns;
mod first_row;
mod grids;
mod header;
mod opening;
mod roles;

pub use columns::{Columns, require};
pub use first_row::FirstRow;
pub use roles::Roles;

use std::borrow::Cow;

use super::error::{Fault, RowError};
use super::input::Line;
use super::syntax::answer_row::{AnswerRow, AnswerStyle, Lead};
use super::syntax::blocks::Blocks;
use super::syntax::comments::Comments;
use super::syntax::fields::{Fields, Separator};
use super::syntax::json::{Object, Sequence};
use super::syntax::numbered::Numbers;
use super::syntax::printed::starts_with_2x2;
use super::syntax::records::{CommentsFrom, Framing};
use super::syntax::resemblance::{is_one_cell, like_a_quantity};
use crate::puzzle::{BoardParser, Notation, Shape};
use columns::find;
use header::{HeaderRow, numbered_cells};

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
    /// Whether boards go two at a time: a start, then its goal.
    pub pairs: bool,
}

impl Reading {
    /// Whether rows hold more than boards.
    fn has_fields(&self) -> bool {
        self.columns.is_some() || self.moves.is_some() || !self.keep.is_empty()
    }

    pub fn is_board(&self, text: &str) -> bool {
        self.boards.is_surely_board(text)
    }

    /// There are no comments where the blank is written `#`.
    pub fn comments(&self) -> Comments {
        match self.boards.respell("#") == "#" {
            true => Comments::On,
            false => Comments::Off,
        }
    }

    /// Where a row under no header may have a comment: after its ids, unless all of it is data.
    fn comments_from(&self) -> CommentsFrom {
        let kept = self.keep.positions(&[]).unwrap_or_default();
        let after_kept = kept.into_iter().max().map_or(0, |last| last + 1);
        let is_all_data = self.columns.is_some() || self.free_text;
        (self.comments() == Comments::On).then_some(if is_all_data {
            usize::MAX
        } else {
            after_kept
        })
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
    pub comments: Comments,
    /// The header's names, if there is one.
    pub names: Vec<String>,
    /// The fields to copy to the output.
    pub kept: Vec<usize>,
    /// The line from which the rest was inferred. Each later row is checked against it.
    pub first_line: u64,
    /// The kept fields to take out of a row whose fields have no roles, with their first values.
    pub ids: Vec<(usize, String)>,
    /// What every row has beside its cells.
    pub numbers: Option<Numbers>,
    /// Whether four packed cells alone are a 2x2 board, and not what is left of a larger one.
    pub has_2x2: bool,
    /// Whether the first field must be an index, for the header to have been one.
    pub assumes_index: bool,
    pub count: Option<Count>,
    pub doubt: Option<Doubt>,
}

/// A line that says how many queries follow.
#[derive(Debug, Clone, Copy)]
pub struct Count {
    pub line: u64,
    pub queries: u64,
}

/// Why the first row may be a header that was not recognised.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    /// It does not look like data.
    NoData,
    /// It is `0,1,2,...` and words, but so are other rows.
    Numbered,
}

/// What a record holds.
#[derive(Debug, Clone)]
pub enum Form {
    /// A start, and perhaps a goal, in any spelling.
    Plain(FirstRow),
    /// A grid, or a start and a goal on lines of their own.
    Blocks(Blocks),
    /// A start, perhaps a goal, and moves.
    Answers(AnswerStyle),
    Columns(Roles),
    /// With the key of the first row's moves, which every row must have.
    Json(Sequence, Option<String>),
}

impl<'a> Layout<'a> {
    fn of(form: Form, reading: &'a Reading) -> Self {
        Self {
            reading,
            form,
            separator: None,
            comments: reading.comments(),
            names: Vec::new(),
            kept: Vec::new(),
            first_line: 1,
            ids: Vec::new(),
            numbers: None,
            has_2x2: false,
            assumes_index: false,
            count: None,
            doubt: None,
        }
    }

    /// The layout of JSON whose first object is `first`.
    fn of_json(sequence: Sequence, first: &str, reading: &'a Reading) -> Self {
        let keys = Object::read(first).unwrap_or_default().keys;
        let roles = Roles::new(&keys, reading).ok();
        let key = roles.and_then(|roles| keys.get(roles.moves?).cloned());
        Self::of(Form::Json(sequence, key), reading)
    }

    /// The layout of a file that has no header, and starts with `first`.
    fn without_header(first: &Line, reading: &'a Reading) -> Result<Self, Fault> {
        let mut layout = Self::of(Form::Plain(FirstRow::Start), reading);
        let mut row = first.text().into_owned();
        if reading.columns.is_some() || !reading.keep.is_empty() {
            let fields = Fields::of(&first.bytes, *layout.separator.insert(Separator::of(&row)));
            let lists = reading.columns.iter().chain([&reading.keep]);
            if let Some(name) = lists.flat_map(Columns::names).next() {
                return Err(Fault::no_such_name(name, &fields.names()));
            }
            layout.kept = reading.keep.positions(&[])?;
            let kept = layout
                .kept
                .iter()
                .map(|&at| (at, fields.text(at).into_owned()));
            layout.ids = kept.filter(|(_, text)| !reading.is_board(text)).collect();
            // With no board beside it, a field of cells is a board with something wrong.
            if layout
                .without_ids(&fields)
                .matches(char::is_numeric)
                .count()
                < 3
            {
                (layout.ids).retain(|(_, text)| text.matches(char::is_numeric).count() < 3);
            }
            row = layout.without_ids(&fields);
        }
        layout.has_2x2 = starts_with_2x2(&row);
        let parser = layout.parser_for(&row);
        layout.form = if reading.columns.is_some() {
            Form::Columns(Roles::new(&[], reading)?)
        } else if let Some(notation) = reading.moves {
            let mut style = AnswerStyle {
                separator: separator_after_board(&row),
                notation,
                is_free_text: reading.free_text,
                comments: if reading.free_text {
                    Comments::Off
                } else {
                    layout.comments
                },
                first_lead: Lead::Moves,
            };
            style.first_lead =
                AnswerRow::of(&row, style, &parser).map_or(Lead::Moves, |it| it.lead());
            layout.separator.get_or_insert(style.separator);
            Form::Answers(style)
        } else {
            let row = layout.comments.strip(&row);
            layout.numbers = Numbers::of(row, &parser)?;
            let boards = layout.numbers.and_then(|numbers| numbers.strip(row));
            Form::Plain(FirstRow::of(boards.unwrap_or(row), &parser))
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
        if let Some(cells) = numbered_cells(&names, reading)
            && reading.columns.is_none()
        {
            roles.narrow_to(cells, reading, is_board);
        }
        let kept = reading.keep.positions(&names)?;
        roles.check_within(names.len(), &kept)?;
        let watched: Vec<_> = roles.watched.iter().map(|&at| fields.text(at)).collect();
        if watched.len() > 3 && reading.is_board(&watched.join(",")) {
            return Err(Fault::UnreadCells);
        }
        // Among enough large numbers, some are boards by chance.
        (roles.watched).retain(|&position| !like_a_quantity(&fields.text(position)));

        let has_2x2 = starts_with_2x2(&fields.text(roles.boards[0]));

        // Without a real separator, the header says no more than the rows, in any spelling, do.
        let is_just_boards = roles.boards.iter().copied().eq(0..names.len()) && kept.is_empty();
        let form = match (names.len(), separator) {
            (1, _) if is_just_boards => Form::Plain(FirstRow::Start),
            (2, Separator::Spaces) if is_just_boards => Form::Plain(FirstRow::NamedPair),
            _ => Form::Columns(roles),
        };
        Ok(Self {
            separator: Some(separator),
            comments: if header.is_comment {
                reading.comments()
            } else {
                Comments::Off
            },
            first_line: header.line,
            has_2x2,
            names,
            kept,
            assumes_index: header.assumes_index,
            ..Self::of(form, reading)
        })
    }

    /// Whether rows are bare boards, with no header, count or numbers.
    pub fn is_plain(&self) -> bool {
        matches!(self.form, Form::Plain(_))
            && self.separator.is_none()
            && self.count.is_none()
            && self.numbers.is_none()
    }

    pub fn framing(&self) -> Framing {
        let comments_from = match (self.comments, &self.form) {
            (Comments::Off, _) => None,
            (_, Form::Columns(_)) => Some(usize::MAX),
            _ => self.reading.comments_from(),
        };
        match (&self.form, self.separator) {
            (Form::Blocks(blocks), _) => Framing::Blocks(*blocks),
            (Form::Json(sequence, _), _) if *sequence != Sequence::Lines => {
                Framing::Json(*sequence)
            }
            (_, None) => Framing::Lines,
            (_, separator) => Framing::Csv(separator, comments_from),
        }
    }

    /// The reader of the boards that `row` starts with.
    #[inline]
    pub fn parser_for(&self, row: &str) -> Cow<'a, BoardParser> {
        let parser = &self.reading.boards;
        let may_be_2x2 = self.has_2x2 || row.as_bytes().get(4) == Some(&b'\t');
        match Shape::new(2, 2) {
            Ok(shape) if may_be_2x2 && parser.known_shape().is_none() && starts_with_2x2(row) => {
                Cow::Owned(parser.clone().fallback_shape(shape))
            }
            _ => Cow::Borrowed(parser),
        }
    }

    pub fn without_ids(&self, fields: &Fields<'_>) -> String {
        fields.record_without(|position| self.ids.iter().any(|&(id, _)| id == position))
    }

    /// `fault`, with what may have led to it if it is in the first row.
    pub fn explain(&self, fault: Fault, line: u64) -> Fault {
        match (&self.form, self.count, self.doubt) {
            _ if line != self.first_line || matches!(fault, Fault::Below(..)) => fault,
            (Form::Blocks(_), Some(count), _) => Fault::UnderCount(fault.into(), count.line),
            (.., Some(_)) => Fault::PerhapsHeader(fault.into()),
            _ => fault,
        }
    }

    /// Checks the number of queries in `file` against the line that announced it.
    pub fn check_count(&self, file: &str, found: u64) -> Result<(), RowError> {
        match self.count {
            Some(Count {
                line,
                queries: expected,
            }) if expected != found => Err(Fault::QueryCount { expected, found }.at(file, line)),
            _ => Ok(()),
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
