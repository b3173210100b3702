//! The first lines of a file and the flags give a [`Layout`], once.

mod columns;
mod first_row;
mod grids;
mod header;
mod ids;
mod opening;
mod reading;
mod roles;
mod with_header;
mod without_header;

pub use columns::{Columns, require};
pub use first_row::FirstRow;
pub use reading::Reading;
pub use roles::Roles;

use std::borrow::Cow;

use super::error::{Fault, RowError};
use super::syntax::answer_row::AnswerStyle;
use super::syntax::blocks::Blocks;
use super::syntax::comments::Comments;
use super::syntax::fields::Separator;
use super::syntax::json::Sequence;
use super::syntax::numbered::Numbers;
use super::syntax::printed::starts_with_2x2;
use super::syntax::records::Framing;
use crate::puzzle::{BoardParser, Shape};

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
    /// Whether the file is one query of grids, so that no later one can be misread.
    pub is_lone_grid: bool,
    pub count: Option<Count>,
    pub doubt: Option<Doubt>,
}

/// A line that says how many queries follow.
#[derive(Debug, Clone, Copy)]
pub struct Count {
    pub line: u64,
    pub queries: u64,
}

/// Why the first row may have been misread.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    /// The row at this line does not look like data, and may be a header.
    NoData(u64),
    /// It is `0,1,2,...` and words, but other rows have words there too.
    Numbered,
    /// Its moves begin with a tile that cannot slide, which may be a distance.
    Distance,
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
            is_lone_grid: false,
            count: None,
            doubt: None,
        }
    }

    /// Whether rows are bare boards, with no header, count or numbers.
    pub fn is_plain(&self) -> bool {
        matches!(self.form, Form::Plain(_))
            && self.separator.is_none()
            && self.count.is_none()
            && self.numbers.is_none()
    }

    pub fn framing(&self) -> Framing {
        let comments_from = || match (self.comments, &self.form) {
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
            (_, separator) => Framing::Csv(separator, comments_from()),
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

    /// Whether the `#` that begins the comment on `line` is the blank of a board of this file.
    #[inline]
    pub fn hides_board(&self, line: &str, comments: Comments) -> bool {
        match self.has_2x2 && line.contains('#') {
            true => comments.hide_board(line, &self.parser_for(&line.replace('#', "x"))),
            false => comments.hide_board(line, &self.reading.boards),
        }
    }

    /// `fault`, with what may have led to it if it is in the first row.
    pub fn explain(&self, fault: Fault, line: u64) -> Fault {
        match (&self.form, self.count, self.doubt) {
            _ if matches!(fault, Fault::Below(..)) => fault,
            (.., Some(Doubt::NoData(first))) if line == first => Fault::PerhapsHeader(fault.into()),
            _ if line != self.first_line => fault,
            (.., Some(Doubt::Numbered)) => Fault::PerhapsHeader(fault.into()),
            (Form::Blocks(_), Some(count), _) => Fault::UnderCount(fault.into(), count.line),
            _ => fault,
        }
    }

    /// Checks the number of queries in `file` against the line that announced it.
    pub fn check_count(&self, file: &str, found: u64) -> Result<(), RowError> {
        let Some(Count {
            line,
            queries: expected,
        }) = self.count.filter(|it| it.queries != found)
        else {
            return Ok(());
        };
        let fault = Fault::QueryCount { expected, found };
        Err(match starts_with_2x2(&expected.to_string()) {
            true => Fault::Perhaps2x2(fault.into()).at(file, line),
            false => fault.at(file, line),
        })
    }
}
