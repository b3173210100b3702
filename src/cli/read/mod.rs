//! The general reader: a record and the [`Layout`] give a [`Row`].

mod answer_row;
mod by_role;

use super::error::Fault;
use super::layout::{Form, Layout};
use super::syntax::fields::Fields;
use super::syntax::grid::Grid;
use super::syntax::json::Object;
use super::syntax::line::{self, is_skipped, without_comment};
use super::syntax::{Query, escape_invalid_utf8};

/// All that the rest of the command needs of one record.
#[derive(Debug)]
pub struct Row {
    pub kept: Vec<Kept>,
    pub query: Query,
    /// The answer to grade, if there is one.
    pub moves: Option<String>,
}

/// A row that cannot be read or answered. It may lack some of its kept fields.
#[derive(Debug)]
pub struct BadRow {
    pub kept: Vec<Kept>,
    pub fault: Fault,
}

/// A field that is copied to the output.
#[derive(Debug, Clone)]
pub enum Kept {
    Text(Vec<u8>),
    Json(String),
}

impl From<Fault> for BadRow {
    fn from(fault: Fault) -> Self {
        let kept = Vec::new();
        Self { kept, fault }
    }
}

/// The row in `record`, or `None` for an empty row or a comment.
pub fn row(record: &[u8], layout: &Layout<'_>) -> Result<Option<Row>, BadRow> {
    let (mut text, reading) = (String::from_utf8_lossy(record), layout.reading);
    if is_skipped(&text, layout.has_comments) {
        return Ok(None);
    }
    let is_columns = matches!(layout.form, Form::Columns(_));
    let fields = match layout.separator {
        Some(separator) if is_columns || !layout.kept.is_empty() => Fields::of(record, separator),
        _ => Fields::default(),
    };
    let keep = |&position: &usize| Kept::Text(fields.bytes(position).into_owned());
    let mut kept: Vec<Kept> = layout.kept.iter().map(keep).collect();
    if !is_columns && !layout.ids.is_empty() {
        text = fields.record_without(&layout.ids).into();
    }

    let (parser, without_moves) = (&reading.boards, |query| (query, String::new()));
    let mut read = || match &layout.form {
        Form::Plain(first_row) => {
            let line = without_comment(&text);
            let boards = line::split(line, parser)?;
            let query = boards.query(line, parser)?;
            first_row.check(line, &boards, parser)?;
            Ok(without_moves(query))
        }
        Form::Grid => Query::read(parser, &Grid::of(&text).spelling()?, None).map(without_moves),
        Form::Answers(separator) => answer_row::read(&text, *separator, reading),
        Form::Columns(roles) => by_role::read_fields(&fields, roles, layout),
        Form::Json(moves_key) => {
            let text = escape_invalid_utf8(record, r"\\");
            let object = Object::read(&text)?;
            let positions = reading.keep.positions(&object.keys)?;
            let keep = |&position: &usize| Kept::Json(object.raw(position).to_owned());
            kept = positions.iter().map(keep).collect();
            by_role::read_object(&object, &positions, moves_key.as_deref(), reading)
        }
    };
    match read() {
        Ok((query, moves)) => {
            let moves = reading.moves.map(|_| moves);
            Ok(Some(Row { kept, query, moves }))
        }
        Err(fault) => Err(BadRow { kept, fault }),
    }
}
