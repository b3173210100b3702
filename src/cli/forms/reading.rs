//! The flags that bear on reading a file.

use std::borrow::Cow;

use super::selection::Columns;
use super::text::comments::Comments;
use super::text::csv::{Csv, Fields, Separator};
use super::text::resemblance::{Sighting, starts_with_2x2};
use crate::cli::error::Fault;
use crate::puzzle::{BoardParser, Metric, Notation};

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
    /// The metric of the run, if the user has not chosen it, so that a row may contradict it.
    pub assumed_metric: Option<Metric>,
}

impl Reading {
    /// Whether rows hold more than boards.
    pub(super) fn has_fields(&self) -> bool {
        self.columns.is_some() || self.moves.is_some() || !self.keep.is_empty()
    }

    /// The reading of a file whose `first` board starts so. Only if that is four packed cells are
    /// others like it 2x2 boards, and not what is left of larger ones.
    pub(super) fn given_first_board(&self, first: &str) -> Self {
        let mut reading = self.clone();
        if starts_with_2x2(first) {
            reading.boards = reading.boards.taking_2x2();
        }
        reading
    }

    /// The parser for a `line` that tilebase may have printed, with a 2x2 board before a tab.
    pub(super) fn parser_for(&self, line: &str) -> Cow<'_, BoardParser> {
        match line.as_bytes().get(4) {
            Some(b'\t') => Cow::Owned(self.given_first_board(line).boards),
            _ => Cow::Borrowed(&self.boards),
        }
    }

    /// Whether `text` is a board, and not just by way of a blank that ids have too.
    pub(super) fn is_board(&self, text: &str) -> bool {
        Sighting::of(text, &self.boards) == Some(Sighting::Sure)
    }

    /// There are no comments where the blank is written `#`.
    pub(super) fn comments(&self) -> Comments {
        match self.boards.respell("#") == "#" {
            true => Comments::On,
            false => Comments::Off,
        }
    }

    /// The framing of rows under no header. A comment may follow their ids, unless all is data.
    pub(super) fn csv(&self, separator: Option<Separator>) -> Csv {
        let kept = self.keep.positions(&[]).unwrap_or_default();
        let field = match self.columns.is_some() || self.free_text {
            true => usize::MAX,
            false => kept.into_iter().max().map_or(0, |last| last + 1),
        };
        let comments_from = (self.comments() == Comments::On).then_some(field);
        Csv {
            separator,
            comments_from,
        }
    }

    /// The separator of the `first` row under no header, where no column can have a name.
    pub(super) fn separator_of(&self, first: &[u8]) -> Result<Separator, Fault> {
        let separator = Separator::of(&String::from_utf8_lossy(first));
        let lists = self.columns.iter().chain([&self.keep]);
        match lists.flat_map(Columns::names).next() {
            Some(name) => Err(Fault::no_such_name(
                name,
                &Fields::of(first, separator).names(),
            )),
            None => Ok(separator),
        }
    }
}
