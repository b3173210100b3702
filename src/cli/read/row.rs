//! The general reader: any record of a known layout to its query.

use std::borrow::Cow;
use std::ops::Range;

use super::cells::{Cells, Separator};
use super::columns::require;
use super::json::Object;
use super::layout::{Kind, Layout};
use super::plain::{self, FirstRow, without_comment};
use super::selection::Selection;
use super::{Query, Reading, answer_row};
use crate::cli::error::Fault;
use crate::puzzle::{BoardParser, Shape};

/// A cell that is copied to the output.
#[derive(Debug, Clone)]
pub(in crate::cli) enum Kept<'a> {
    Text(&'a [u8]),
    /// As JSON, and as text.
    Json(&'a str, Cow<'a, str>),
}

/// Reads records one at a time, and remembers the rest of the last one.
pub(in crate::cli) struct RowReader<'a> {
    pub(super) layout: &'a Layout,
    reading: &'a Reading,
    cells: Cells,
    object: Object,
    /// In JSON, each row has its own order of keys.
    kept_keys: Vec<usize>,
    moves: String,
    /// Where the record's boards are, in reading order. Empty if rows that differ from it only in
    /// unread digits and letters might be read otherwise.
    pub(super) spans: Vec<Range<usize>>,
}

impl<'a> RowReader<'a> {
    pub(in crate::cli) fn new(layout: &'a Layout, reading: &'a Reading) -> Self {
        Self {
            layout,
            reading,
            cells: Cells::new(layout.separator.unwrap_or(Separator::Comma)),
            object: Object::default(),
            kept_keys: Vec::new(),
            moves: String::new(),
            spans: Vec::new(),
        }
    }

    /// The query in `record`, or `None` for an empty row or a comment.
    pub(in crate::cli) fn read(&mut self, record: &[u8]) -> Result<Option<Query>, Fault> {
        let (layout, parser) = (self.layout, &self.reading.boards);
        let mut text = String::from_utf8_lossy(record);
        if plain::is_skipped(&text, layout.has_comments) {
            return Ok(None);
        }
        self.spans.clear();
        if !layout.kept.is_empty() && !matches!(layout.kind, Kind::Columns(_)) {
            self.cells.read(record);
            text = self.cells.record_without(record, &layout.ids).into();
        }
        match &layout.kind {
            Kind::Plain(first_row) => self.read_plain(&text, *first_row),
            Kind::Grid => Query::read(parser, &text, None),
            Kind::Answers(separator) => {
                let notation = self.reading.moves.unwrap_or_default();
                let (query, moves) = answer_row::read(&text, *separator, parser, notation)?;
                self.moves = moves;
                Ok(query)
            }
            Kind::Columns(selection) => self.read_columns(record, selection),
            Kind::Json(moves_key) => self.read_json(&text, moves_key.as_deref()),
        }
        .map(Some)
    }

    /// The moves of the last row.
    pub(in crate::cli) fn moves(&self) -> &str {
        &self.moves
    }

    /// The kept cells of the last row, even if it was bad. Those it lacks are empty.
    pub(in crate::cli) fn kept(&self) -> impl Iterator<Item = Kept<'_>> {
        (0..self.reading.keep.0.len()).map(|nth| match self.layout.kept.get(nth) {
            Some(&position) => Kept::Text(self.cells.bytes(position)),
            None => {
                let position = self.kept_keys.get(nth).copied().unwrap_or(usize::MAX);
                Kept::Json(self.object.raw(position), self.object.text(position))
            }
        })
    }

    fn text(&self, position: usize) -> Cow<'_, str> {
        match self.layout.kind {
            Kind::Json(_) => self.object.text(position),
            _ => self.cells.text(position),
        }
    }

    fn read_plain(&mut self, text: &str, first_row: FirstRow) -> Result<Query, Fault> {
        let parser = &self.reading.boards;
        let line = without_comment(text);
        let boards = plain::split(line, parser)?;
        let query = boards.query(line, parser)?;
        first_row.check(line, &boards, parser)?;
        if self.layout.kept.is_empty() {
            self.spans
                .extend([boards.start].into_iter().chain(boards.goal));
        }
        Ok(query)
    }

    fn read_columns(&mut self, record: &[u8], selection: &Selection) -> Result<Query, Fault> {
        self.cells.read(record);
        let (found, expected) = (self.cells.len(), self.layout.names.len());
        if found > expected && expected > 0 {
            return Err(Fault::TooManyFields { found, expected });
        }
        if self.layout.assumes_index && self.cells.bytes(0).is_empty() {
            return Err(Fault::EmptyIndex);
        }
        if selection.boards[0] >= found && expected == 0 {
            return Err(Fault::NoSuchColumn(selection.boards[0] + 1));
        }
        let query = self.read_selected(selection, &self.layout.names)?;
        self.moves = selection
            .moves
            .map(|moves| self.text(moves).into_owned())
            .unwrap_or_default();
        let has_room_for_board =
            |&position: &usize| self.cells.bytes(position).len() + 1 >= query.start.shape().cells();
        if !selection.watched.iter().any(has_room_for_board) {
            self.spans.extend(
                selection
                    .boards
                    .iter()
                    .map(|&position| self.cells.span(position)),
            );
        }
        Ok(query)
    }

    fn read_json(&mut self, text: &str, moves_key: Option<&str>) -> Result<Query, Fault> {
        self.kept_keys.clear();
        self.object.read(text)?;
        let keys = &self.object.keys;
        self.kept_keys = self.reading.keep.positions(keys)?;
        if self.reading.columns.is_none() {
            require(keys, "start")?;
        }
        let mut selection = Selection::new(keys, self.reading)?;
        selection.check_within(keys.len(), &self.kept_keys)?;
        if let Some(key) = moves_key {
            selection.moves = Some(require(keys, key.trim())?);
        }
        let query = self.read_selected(&selection, keys)?;
        if let Some(moves) = selection.moves {
            // `null` is how tilebase itself writes that there is no path.
            let is_null = self.object.raw(moves) == "null";
            self.moves = if is_null {
                "unsolvable".into()
            } else {
                self.text(moves).into_owned()
            };
        }
        // Outside a string, another order of the cells might not be JSON: `012345678`.
        let is_number = |&position: &usize| !self.object.raw(position).starts_with(['"', '[']);
        if !selection.boards.iter().any(is_number) {
            self.spans.extend(
                selection
                    .boards
                    .iter()
                    .map(|&position| self.object.span(position)),
            );
        }
        Ok(query)
    }

    fn read_selected(&self, selection: &Selection, names: &[String]) -> Result<Query, Fault> {
        let query = self.read_boards(&selection.boards)?;
        let shape = query.start.shape();
        let holds_board = |position: &&usize| was_board(&self.text(**position), shape);
        if !query.has_own_goal
            && selection
                .moves
                .is_some_and(|moves| is_board(&self.text(moves), shape))
        {
            return Err(Fault::NoMoves);
        }
        let Some(&unread) = selection.watched.iter().find(holds_board) else {
            return Ok(query);
        };
        let name = |position: usize| match names[position].as_str() {
            "" => (position + 1).to_string(),
            name => name.escape_debug().to_string(),
        };
        Err(Fault::UnreadBoard {
            start: name(selection.boards[0]),
            column: name(unread),
            moves: selection
                .moves
                .map(|moves| format!(",{}", name(moves)))
                .unwrap_or_default(),
        })
    }

    fn read_boards(&self, columns: &[usize]) -> Result<Query, Fault> {
        let parser = &self.reading.boards;
        match *columns {
            [start] => Query::read(parser, &self.text(start), None),
            [start, goal] => Query::read(parser, &self.text(start), Some(&self.text(goal))),
            _ => {
                let cells: Vec<_> = columns
                    .iter()
                    .map(|&position| self.text(position))
                    .collect();
                let query = plain::query(&cells.join(","), parser)?;
                let has_room_for_goal = columns.len() == 2 * query.start.shape().cells();
                if has_room_for_goal && !query.has_own_goal {
                    return Query::read(parser, &cells[..columns.len() / 2].join(","), Some(""));
                }
                Ok(query)
            }
        }
    }
}

fn is_board(text: &str, shape: Shape) -> bool {
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    digits + 1 >= shape.cells().min(10)
        && BoardParser::new()
            .fallback_shape(shape)
            .query(text, None)
            .is_ok()
}

/// Whether `text` is a board, or was one until a spreadsheet dropped its leading 0.
fn was_board(text: &str, shape: Shape) -> bool {
    // A float column adds `.0`. Small boards would too often be mistaken for small numbers.
    let restored = || format!("0{}", text.trim().trim_end_matches(".0"));
    is_board(text, shape) || shape.cells() >= 9 && is_board(&restored(), shape)
}
