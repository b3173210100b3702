//! How the rows of one file are laid out.

use super::cells::{Cells, Separator};
use super::columns::find;
use super::header::Header;
use super::json::Object;
use super::plain::FirstRow;
use super::selection::Selection;
use super::{Framing, Line, Reading, answer_row, looks};
use crate::cli::error::Fault;

/// Settled by the header and the first data line, and the same for every later one.
#[derive(Debug, Clone)]
pub(in crate::cli) struct Layout {
    pub(super) kind: Kind,
    /// What parts the cells, in a file that has any.
    pub(super) separator: Option<Separator>,
    /// Whether a line that starts with `#` is a comment. Under a header, it is data.
    pub(super) has_comments: bool,
    /// The header's names, if there is one.
    pub(in crate::cli) names: Vec<String>,
    /// The cells to copy to the output.
    pub(super) kept: Vec<usize>,
    /// Those of them to take out of a row that has no selection, before reading the rest.
    pub(super) ids: Vec<usize>,
    /// Whether the first cell must be an index, for the header to have been one.
    pub(super) assumes_index: bool,
}

#[derive(Debug, Clone)]
pub(super) enum Kind {
    /// A start, and perhaps a goal, in any spelling.
    Plain(FirstRow),
    /// The whole line is a start: the rows of a grid, joined.
    Grid,
    /// A start, perhaps a goal, and moves.
    Answers(Separator),
    Columns(Selection),
    /// With the key of the first row's moves, which every row must have.
    Json(Option<String>),
}

impl Layout {
    pub(super) fn of_lines(kind: Kind) -> Self {
        Self {
            kind,
            separator: None,
            has_comments: true,
            names: Vec::new(),
            kept: Vec::new(),
            ids: Vec::new(),
            assumes_index: false,
        }
    }

    /// The layout of JSON Lines that start with `first`.
    pub(super) fn of_json(first: &Line, reading: &Reading) -> Self {
        let mut object = Object::default();
        let selection = object
            .read(&first.text())
            .and_then(|()| Selection::new(&object.keys, reading));
        let moves = selection.ok().and_then(|selection| selection.moves);
        Self::of_lines(Kind::Json(
            moves.and_then(|moves| object.keys.get(moves).cloned()),
        ))
    }

    /// The layout of a file that has no header, and starts with `first`.
    pub(super) fn without_header(first: &Line, reading: &Reading) -> Result<Self, Fault> {
        let (mut separator, mut kept, mut ids) = (None, Vec::new(), Vec::new());
        let mut row = first.text().into_owned();
        if reading.columns.is_some() || !reading.keep.is_empty() {
            let separator = *separator.insert(Separator::of(&row));
            let cells = Cells::of(&first.bytes, separator);
            let mut asked = reading
                .columns
                .iter()
                .chain([&reading.keep])
                .flat_map(|list| list.names());
            if let Some(name) = asked.next() {
                return Err(Fault::no_such_name(name, &cells.to_names()));
            }
            kept = reading.keep.positions(&[])?;
            let is_id =
                |&position: &usize| reading.boards.query(&cells.text(position), None).is_err();
            ids = kept.iter().copied().filter(is_id).collect();
            row = cells.record_without(&first.bytes, &ids);
        }
        let kind = if reading.columns.is_some() {
            Kind::Columns(Selection::new(&[], reading)?)
        } else if reading.moves.is_some() {
            let after_board = answer_row::separator_of(&row);
            separator.get_or_insert(after_board);
            Kind::Answers(after_board)
        } else {
            Kind::Plain(FirstRow::of(&row, &reading.boards))
        };
        Ok(Self {
            separator,
            kept,
            ids,
            ..Self::of_lines(kind)
        })
    }

    /// The layout of the rows under `header`, given the first if there is one.
    pub(super) fn under(
        header: Header,
        first: Option<&Line>,
        reading: &Reading,
    ) -> Result<Self, Fault> {
        let Header {
            separator,
            mut names,
            ..
        } = header;
        let cells = Cells::of(first.map_or(&[], |line| &line.bytes), separator);
        // R leaves the column of row names out of the header.
        let is_board = |position: usize| reading.boards.query(&cells.text(position), None).is_ok();
        if cells.len() == names.len() + 1
            && find(&names, "start")?.is_some_and(|start| !is_board(start) && is_board(start + 1))
        {
            names.insert(0, String::new());
        }

        let mut selection = Selection::new(&names, reading)?;
        let kept = reading.keep.positions(&names)?;
        selection.check_within(names.len(), &kept)?;
        let watched: Vec<_> = selection
            .watched
            .iter()
            .map(|&position| cells.text(position))
            .collect();
        if watched.len() > 3 && reading.boards.query(&watched.join(","), None).is_ok() {
            return Err(Fault::UnreadCells);
        }
        // Among enough large numbers, some are boards by chance.
        selection
            .watched
            .retain(|&position| !looks::like_a_quantity(&cells.text(position)));

        // Without a real separator, the header says no more than the rows, in any spelling, do.
        let is_just_boards = selection.boards.iter().copied().eq(0..names.len()) && kept.is_empty();
        let kind = match (names.len(), separator) {
            (1, _) if is_just_boards => Kind::Plain(FirstRow::Start),
            (2, Separator::Spaces) if is_just_boards => Kind::Plain(FirstRow::NamedPair),
            _ => Kind::Columns(selection),
        };
        Ok(Self {
            kind,
            separator: Some(separator),
            has_comments: header.is_comment,
            names,
            kept,
            ids: Vec::new(),
            assumes_index: header.assumes_index,
        })
    }

    /// Whether rows are bare boards under no header.
    pub(in crate::cli) fn is_plain(&self) -> bool {
        matches!(self.kind, Kind::Plain(_)) && self.separator.is_none()
    }

    pub(in crate::cli) fn framing(&self) -> Framing {
        self.separator.map_or(Framing::Lines, Separator::framing)
    }
}
