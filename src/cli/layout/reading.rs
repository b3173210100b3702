//! The flags that bear on reading a file.

use super::Columns;
use crate::cli::syntax::comments::Comments;
use crate::cli::syntax::records::CommentsFrom;
use crate::cli::syntax::sighting::Sighting;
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
    /// Whether those moves are somewhere in free text, which may hold anything.
    pub free_text: bool,
    /// Whether boards go two at a time: a start, then its goal.
    pub pairs: bool,
}

impl Reading {
    /// Whether rows hold more than boards.
    pub(super) fn has_fields(&self) -> bool {
        self.columns.is_some() || self.moves.is_some() || !self.keep.is_empty()
    }

    /// Whether `text` is a board, and not just by way of a blank that ids have too.
    pub fn is_board(&self, text: &str) -> bool {
        Sighting::of(text, &self.boards) == Some(Sighting::Sure)
    }

    /// There are no comments where the blank is written `#`.
    pub fn comments(&self) -> Comments {
        match self.boards.respell("#") == "#" {
            true => Comments::On,
            false => Comments::Off,
        }
    }

    /// Where a row under no header may have a comment: after its ids, unless all of it is data.
    pub(super) fn comments_from(&self) -> CommentsFrom {
        let kept = self.keep.positions(&[]).unwrap_or_default();
        let field = match self.columns.is_some() || self.free_text {
            true => usize::MAX,
            false => kept.into_iter().max().map_or(0, |last| last + 1),
        };
        (self.comments() == Comments::On).then_some(field)
    }
}
