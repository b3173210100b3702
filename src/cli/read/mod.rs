//! The general reader: a record and the [`Layout`] give a [`Row`].

mod blocks;
mod by_role;
mod plain;

use std::borrow::Cow;

use super::error::{Fault, Guess};
use super::layout::{Form, Layout};
use super::syntax::answer_row::AnswerRow;
use super::syntax::fields::Fields;
use super::syntax::json::Object;
use super::syntax::{Query, escape_invalid_utf8};
use crate::puzzle::Excerpt;
use crate::puzzle::goals::named_goal;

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

/// The row in `record`, or `None` for an empty row, a comment, a border or a bracket.
pub fn row(record: &[u8], layout: &Layout<'_>) -> Result<Option<Row>, BadRow> {
    let mut kept = Vec::new();
    match contents(record, layout, &mut kept) {
        Ok(contents) => Ok(contents.map(|(query, moves)| {
            let moves = layout.reading.moves.map(|_| moves);
            Row { kept, query, moves }
        })),
        Err(fault) => Err(BadRow { kept, fault }),
    }
}

/// The query and the moves. The `kept` fields come first, because a bad row has them too.
fn contents(
    record: &[u8],
    layout: &Layout<'_>,
    kept: &mut Vec<Kept>,
) -> Result<Option<(Query, String)>, Fault> {
    let (text, reading) = (String::from_utf8_lossy(record), layout.reading);
    if let Form::Blocks(blocks) = layout.form {
        return Ok(blocks::read(&text, blocks, layout)?.map(|query| (query, String::new())));
    } else if layout.comments.skip(&text) {
        return plain::check_comment(&text, layout.comments, layout).map(|()| None);
    }
    let is_columns = matches!(layout.form, Form::Columns(_));
    let fields = match layout.separator {
        Some(separator) if is_columns || !layout.kept.is_empty() => Fields::of(record, separator),
        _ => Fields::default(),
    };
    let keep = |&position: &usize| Kept::Text(fields.bytes(position).into_owned());
    kept.extend(layout.kept.iter().map(keep));

    match &layout.form {
        Form::Columns(roles) => by_role::read_fields(&fields, roles, layout),
        Form::Json(sequence, moves_key) => {
            let text = escape_invalid_utf8(record, r"\\");
            let text = sequence.object(&text)?;
            if text.is_empty() {
                return Ok(None);
            }
            let object = Object::read(&text)?;
            let positions = reading.keep.positions(&object.keys)?;
            let keep = |&position: &usize| Kept::Json(object.raw(position).to_owned());
            kept.extend(positions.iter().map(keep));
            by_role::read_object(&object, &positions, moves_key.as_deref(), layout)
        }
        _ => unnamed(&without_ids(text, &fields, layout)?, layout),
    }
    .map(Some)
}

/// The query and the moves of a `row` that has no columns to go by.
fn unnamed(row: &str, layout: &Layout<'_>) -> Result<(Query, String), Fault> {
    let Form::Answers(style) = layout.form else {
        return Ok((plain::read(row, layout)?, String::new()));
    };
    plain::check_comment(row, style.comments, layout)?;
    let row = AnswerRow::of(row, style, &layout.parser_for(row))?;
    match row.lead_under_first() {
        Some(lead) => Ok((row.query, row.moves(lead)?)),
        None => Err(Fault::Contradicts(Guess::Tiles, layout.first_line)),
    }
}

/// `row` without the fields that the first row showed to be ids, unless this one shows otherwise.
fn without_ids<'a>(
    row: Cow<'a, str>,
    fields: &Fields<'_>,
    layout: &Layout<'_>,
) -> Result<Cow<'a, str>, Fault> {
    if layout.ids.is_empty() {
        return Ok(row);
    }
    let is_name = |text: &str| !text.contains(char::is_numeric) && named_goal(text).is_some();
    for (position, first) in &layout.ids {
        let id = fields.text(*position);
        // Row numbers soon come to 1023, or to another small board.
        let is_row_number = first.len() < 3
            && id.len() < 9
            && [first.as_str(), &id]
                .iter()
                .all(|it| it.parse::<u32>().is_ok());
        if id.len() < 4 || is_row_number {
            continue;
        }
        let is_other_id = |at| at != *position && layout.ids.iter().any(|(id, _)| *id == at);
        let with_it = || fields.record_without(is_other_id);
        let makes_pair = || unnamed(&with_it(), layout).is_ok_and(|(query, _)| query.has_own_goal);
        let is_board = layout.is_board_at(fields, *position);
        // `standard` in the first row may have been a label or a goal, with the same answer.
        let may_be_goal = is_name(first)
            && !layout.reading.boards.has_goal()
            && layout.follows_start(fields, *position);
        if may_be_goal && (is_board || is_name(&id)) && makes_pair() {
            return Ok(with_it().into());
        } else if is_board && makes_pair() {
            let guess = Guess::Id(position + 1, Excerpt::of(first));
            return Err(Fault::Contradicts(guess, layout.first_line));
        }
    }
    Ok(layout.without_ids(fields).into())
}

/// Whether the quotes in `record` have made one row of several.
pub fn has_swallowed_row(record: &[u8], layout: &Layout<'_>) -> bool {
    let mut lines = record.split(|byte| b"\r\n".contains(byte));
    let mut first = lines.next().unwrap_or_default().to_vec();
    if let Some(opening_quote) = memchr::memrchr(b'"', &first) {
        first.remove(opening_quote);
    }
    let is_row = |line: &&[u8]| {
        line.iter().filter(|it| it.is_ascii_digit()).count() >= 3
            && matches!(row(line, layout), Ok(Some(_)))
    };
    [&first[..]]
        .into_iter()
        .chain(lines)
        .filter(is_row)
        .nth(1)
        .is_some()
}
