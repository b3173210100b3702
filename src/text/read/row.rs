//! The general reader: any record of a known layout to its query.

use std::borrow::Cow;
use std::ops::Range;

use super::cells::{Cells, Separator};
use super::json::Object;
use super::layout::{Kind, Layout, Selection};
use super::plain::{self, FirstRow, without_comment};
use super::{Query, Reading, answer_row};
use crate::puzzle::BoardParser;
use crate::text::error::Fault;

/// A cell that is copied to the output.
#[derive(Debug, Clone, Copy)]
pub(in crate::text) enum Kept<'a> {
    Text(&'a [u8]),
    Json(&'a serde_json::Value),
}

/// Reads records one at a time, and remembers the rest of the last one.
pub(in crate::text) struct RowReader<'a> {
    pub(super) layout: &'a Layout,
    reading: &'a Reading,
    cells: Cells,
    object: Object,
    /// In JSON, each row has its own order of keys.
    kept_keys: Vec<usize>,
    moves: String,
    /// Where the record's boards are, in reading order. Empty if that is not known.
    pub(super) spans: Vec<Range<usize>>,
}

impl<'a> RowReader<'a> {
    pub(in crate::text) fn new(layout: &'a Layout, reading: &'a Reading) -> Self {
        let separator = match layout.kind {
            Kind::Columns(separator, _) => separator,
            _ => Separator::Comma,
        };
        Self {
            layout,
            reading,
            cells: Cells::new(separator),
            object: Object::default(),
            kept_keys: Vec::new(),
            moves: String::new(),
            spans: Vec::new(),
        }
    }

    /// The query in `record`, or `None` for an empty row or a comment.
    pub(in crate::text) fn read(&mut self, record: &[u8]) -> Result<Option<Query>, Fault> {
        let (layout, parser) = (self.layout, &self.reading.boards);
        let text = String::from_utf8_lossy(record);
        if plain::is_empty_row(&text) || layout.has_comments && plain::is_comment(&text) {
            return Ok(None);
        }
        self.spans.clear();
        match &layout.kind {
            Kind::Plain(first_row) => self.read_plain(&text, *first_row),
            Kind::Grid => Query::read(parser, &text, None),
            Kind::Answers(separator) => {
                let notation = self.reading.moves.unwrap_or_default();
                let (query, moves) = answer_row::read(&text, *separator, parser, notation)?;
                self.moves = moves;
                Ok(query)
            }
            Kind::Columns(_, selection) => self.read_columns(record, selection),
            Kind::Json => self.read_json(&text),
        }
        .map(Some)
    }

    /// The moves of the last row.
    pub(in crate::text) fn moves(&self) -> &str {
        &self.moves
    }

    /// The kept cells of the last row, even if it was bad. Those it lacks are empty.
    pub(in crate::text) fn kept(&self) -> impl Iterator<Item = Kept<'_>> {
        (0..self.reading.keep.0.len()).map(|nth| match &self.layout.kind {
            Kind::Columns(_, selection) => Kept::Text(self.cells.bytes(selection.kept[nth])),
            _ => {
                let value = self
                    .kept_keys
                    .get(nth)
                    .and_then(|&key| self.object.values.get(key));
                Kept::Json(value.unwrap_or(&serde_json::Value::Null))
            }
        })
    }

    /// Refuses a first row that is read without a goal although another column holds a board.
    pub(super) fn check_unread_columns(&mut self, record: &[u8]) -> Result<(), Fault> {
        let reading = self.reading;
        let Ok(Some(query)) = self.read(record) else {
            return Ok(());
        };
        if query.has_own_goal || reading.boards.has_goal() || reading.columns.is_some() {
            return Ok(());
        }
        let (names, selection) = match &self.layout.kind {
            Kind::Columns(_, selection) => (&self.layout.names, selection.clone()),
            Kind::Json => (
                &self.object.keys,
                Selection::by_names(&self.object.keys, reading)?,
            ),
            _ => return Ok(()),
        };
        let parser = BoardParser::new().fallback_shape(query.start.shape());
        let holds_board = |&position: &usize| {
            let text = self.text(position);
            // A spreadsheet may have dropped the board's leading 0.
            let is_board = parser.query(&text, None).is_ok()
                || parser.query(&format!("0{}", text.trim()), None).is_ok();
            is_board && !selection.boards.contains(&position)
        };
        let name = |position: usize| match names[position].as_str() {
            "" => (position + 1).to_string(),
            name => name.escape_debug().to_string(),
        };
        match (0..names.len()).find(holds_board) {
            Some(position) if Some(position) == selection.moves => Err(Fault::NoMoves),
            Some(position) => Err(Fault::UnreadBoard {
                start: name(selection.boards[0]),
                column: name(position),
            }),
            None => Ok(()),
        }
    }

    fn text(&self, position: usize) -> Cow<'_, str> {
        match self.layout.kind {
            Kind::Json => self.object.text(position),
            _ => self.cells.text(position),
        }
    }

    fn read_plain(&mut self, text: &str, first_row: FirstRow) -> Result<Query, Fault> {
        let parser = &self.reading.boards;
        let line = without_comment(text);
        let boards = plain::split(line, parser)?;
        let query = boards.query(line, parser)?;
        first_row.check(line, &boards, parser)?;
        self.spans
            .extend([boards.start].into_iter().chain(boards.goal));
        Ok(query)
    }

    fn read_columns(&mut self, record: &[u8], selection: &Selection) -> Result<Query, Fault> {
        self.cells.read(record);
        let (found, expected) = (self.cells.len(), self.layout.names.len());
        if found > expected && expected > 0 {
            return Err(Fault::TooManyFields { found, expected });
        }
        if selection.assumes_index && self.cells.bytes(0).is_empty() {
            return Err(Fault::EmptyIndex);
        }
        let first = selection.boards.first().copied().unwrap_or_default();
        if first >= found && expected == 0 {
            return Err(Fault::NoSuchColumn((first + 1).to_string()));
        }
        self.spans.extend(
            selection
                .boards
                .iter()
                .map(|&position| self.cells.span(position)),
        );
        self.read_selected(selection)
    }

    fn read_json(&mut self, text: &str) -> Result<Query, Fault> {
        self.kept_keys.clear();
        self.object = serde_json::from_str(text).map_err(Fault::Json)?;
        self.kept_keys = self.reading.keep.positions(&self.object.keys)?;
        let selection = Selection::by_names(&self.object.keys, self.reading)?;
        let query = self.read_selected(&selection)?;
        // `null` is how tilebase itself writes that there is no path.
        if selection
            .moves
            .is_some_and(|moves| self.object.values[moves].is_null())
        {
            self.moves = "unsolvable".to_owned();
        }
        Ok(query)
    }

    fn read_selected(&mut self, selection: &Selection) -> Result<Query, Fault> {
        let parser = &self.reading.boards;
        if let Some(moves) = selection.moves {
            self.moves = self.text(moves).into_owned();
        }
        match *selection.boards.as_slice() {
            [start] => Query::read(parser, &self.text(start), None),
            [start, goal] => Query::read(parser, &self.text(start), Some(&self.text(goal))),
            ref columns => {
                let cells: Vec<_> = columns
                    .iter()
                    .map(|&position| self.text(position))
                    .collect();
                let line = cells.join(",");
                let query = plain::split(&line, parser)?.query(&line, parser)?;
                let has_room_for_goal = columns.len() == 2 * query.start.shape().cells();
                if has_room_for_goal && !query.has_own_goal {
                    return Query::read(parser, &cells[..columns.len() / 2].join(","), Some(""));
                }
                Ok(query)
            }
        }
    }
}
