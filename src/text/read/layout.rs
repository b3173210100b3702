//! How the rows of one file are laid out.

use super::cells::Separator;
use super::columns::{find, is_named, require};
use super::plain::FirstRow;
use super::{Framing, Reading};
use crate::text::error::Fault;

/// Settled by the first data line, and the same for every later one.
#[derive(Debug, Clone)]
pub(in crate::text) struct Layout {
    pub(super) kind: Kind,
    /// Whether a line that starts with `#` is a comment. Under a header, it is data.
    pub(super) has_comments: bool,
    /// The header's names, if there is one.
    pub(in crate::text) names: Vec<String>,
}

#[derive(Debug, Clone)]
pub(super) enum Kind {
    /// A start, and perhaps a goal, in any spelling.
    Plain(FirstRow),
    /// The whole line is a start: the rows of a grid, joined.
    Grid,
    /// A start, perhaps a goal, and moves.
    Answers(Separator),
    Columns(Separator, Selection),
    Json,
}

impl Layout {
    pub(super) fn without_header(kind: Kind) -> Self {
        Self {
            kind,
            has_comments: true,
            names: Vec::new(),
        }
    }

    /// Whether rows are bare boards under no header.
    pub(in crate::text) fn is_plain(&self) -> bool {
        matches!(self.kind, Kind::Plain(_)) && self.names.is_empty()
    }

    pub(in crate::text) fn framing(&self) -> Framing {
        match &self.kind {
            Kind::Answers(separator) | Kind::Columns(separator, _) => separator.framing(),
            Kind::Plain(_) | Kind::Grid | Kind::Json => Framing::Lines,
        }
    }
}

/// What each column is for.
#[derive(Debug, Clone)]
pub(super) struct Selection {
    /// A start; a start and a goal; or their cells.
    pub(super) boards: Vec<usize>,
    pub(super) moves: Option<usize>,
    pub(super) kept: Vec<usize>,
    /// Whether the first column is taken for an index only because the first line looked so.
    pub(super) assumes_index: bool,
}

impl Selection {
    /// The columns that the user chose, or else those named `start`, `goal` and `moves`.
    pub(super) fn by_names(names: &[String], reading: &Reading) -> Result<Self, Fault> {
        let Some(columns) = &reading.columns else {
            let boards = [Some(require(names, "start")?), find(names, "goal")?];
            let mut selection = Self::new(boards.into_iter().flatten().collect(), names, reading)?;
            selection.moves = reading.moves.map(|_| moves_column(names)).transpose()?;
            return Ok(selection);
        };
        Self::in_order(columns.positions(names)?, names, reading)
    }

    /// Reads `columns` as boards, and the last of them as moves if rows have moves.
    pub(super) fn in_order(
        columns: Vec<usize>,
        names: &[String],
        reading: &Reading,
    ) -> Result<Self, Fault> {
        let mut selection = Self::new(columns, names, reading)?;
        if reading.moves.is_some() {
            let is_goal =
                |&last: &usize| names.get(last).is_some_and(|name| is_named(name, "goal"));
            selection.moves =
                if selection.boards.len() == 1 || selection.boards.last().is_some_and(is_goal) {
                    Some(moves_column(names)?)
                } else {
                    selection.boards.pop()
                };
            if selection
                .moves
                .is_none_or(|moves| selection.boards.contains(&moves))
            {
                return Err(Fault::NoMoves);
            }
        }
        Ok(selection)
    }

    fn new(boards: Vec<usize>, names: &[String], reading: &Reading) -> Result<Self, Fault> {
        let kept = reading.keep.positions(names)?;
        if let Some(beyond) = boards
            .iter()
            .chain(&kept)
            .find(|&&position| position >= names.len())
            && !names.is_empty()
        {
            return Err(Fault::NoSuchColumn((beyond + 1).to_string()));
        }
        Ok(Self {
            boards,
            moves: None,
            kept,
            assumes_index: false,
        })
    }
}

/// The column named `moves`, or else the last. Never one that tilebase itself printed: grading a
/// data set's own `path` would pass every row.
fn moves_column(names: &[String]) -> Result<usize, Fault> {
    let is_ours = |name: &String| {
        ["start", "goal", "distance", "path", "next", "count"]
            .iter()
            .any(|ours| is_named(name, ours))
    };
    let last = names
        .last()
        .filter(|name| !is_ours(name))
        .map(|_| names.len() - 1);
    find(names, "moves")?.or(last).ok_or(Fault::NoMoves)
}
