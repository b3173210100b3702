//! Reading a row whose columns have roles: CSV under a header or with `--columns`, and JSON.

use std::borrow::Cow;

use crate::cli::error::Fault;
use crate::cli::layout::{Layout, Reading, Roles, require};
use crate::cli::syntax::fields::Fields;
use crate::cli::syntax::json::{Object, text_of};
use crate::cli::syntax::sighting::{Sighting, is_spaced, names_unusual_goal};
use crate::cli::syntax::{Query, line};
use crate::puzzle::{BoardParser, Shape};

/// The query and the moves in `fields`.
pub fn read_fields(
    fields: &Fields<'_>,
    roles: &Roles,
    layout: &Layout<'_>,
) -> Result<(Query, String), Fault> {
    let (found, expected) = (fields.spans.len(), layout.names.len());
    if found > expected && expected > 0 {
        return Err(Fault::TooManyFields { found, expected });
    }
    if layout.assumes_index && fields.bytes(0).is_empty() {
        return Err(Fault::EmptyIndex);
    }
    if roles.boards[0] >= found && expected == 0 {
        return Err(Fault::NoSuchColumn(roles.boards[0] + 1));
    }
    let text = |position| fields.text(position);
    let parser = layout.parser_for(&text(roles.boards[0]));
    read(text, roles, &layout.names, &parser, layout.reading)
}

/// The query and the moves in `object`, whose keys may be in an order of their own.
pub fn read_object(
    object: &Object<'_>,
    kept: &[usize],
    moves_key: Option<&str>,
    layout: &Layout<'_>,
) -> Result<(Query, String), Fault> {
    let (keys, reading) = (&object.keys, layout.reading);
    if reading.columns.is_none() {
        require(keys, "start")?;
    }
    let mut roles = Roles::new(keys, reading)?;
    roles.check_within(keys.len(), kept)?;
    if let Some(key) = moves_key {
        roles.moves = Some(require(keys, key.trim())?);
    }
    let text = |position| match object.raw(position) {
        // This is how tilebase itself writes that there is no path.
        "null" if roles.moves == Some(position) && !reading.free_text => "unsolvable".into(),
        "null" if roles.moves == Some(position) => "null".into(),
        raw => text_of(raw),
    };
    let parser = layout.parser_for(&text(roles.boards[0]));
    read(text, &roles, keys, &parser, reading)
}

fn read<'a>(
    text: impl Fn(usize) -> Cow<'a, str>,
    roles: &Roles,
    names: &[String],
    parser: &BoardParser,
    reading: &Reading,
) -> Result<(Query, String), Fault> {
    let query = match roles.boards[..] {
        [start] => Query::read(parser, &text(start), None),
        [start, goal] => Query::read(parser, &text(start), Some(&text(goal))),
        _ => read_cells(roles.boards.iter().map(|&at| text(at)).collect(), parser),
    }?;
    let shape = query.start.shape();
    let start = || {
        let cells: Vec<_> = roles
            .boards
            .iter()
            .take(shape.cells())
            .map(|&at| text(at))
            .collect();
        Sighting::of(&cells.join(","), parser)
    };
    let is_board = |text: &str| is_board(&parser.respell(text), shape, start);
    let moves = roles.moves.map(&text).unwrap_or_default();
    if !query.has_own_goal && !reading.free_text && is_board(&moves) {
        return Err(Fault::NoMoves);
    }
    let holds_board = |position: &&usize| {
        let text = text(**position);
        // A spreadsheet drops a leading 0, and a float column adds `.0`. Small boards would too
        // often be mistaken for small numbers.
        let restored = || format!("0{}", text.trim().trim_end_matches(".0"));
        is_board(&text) || shape.cells() >= 9 && is_board(&restored()) || names_unusual_goal(&text)
    };
    let Some(&unread) = roles.watched.iter().find(holds_board) else {
        return Ok((query, moves.into_owned()));
    };
    let name = |position: usize| match names[position].as_str() {
        "" => (position + 1).to_string(),
        name => name.escape_debug().to_string(),
    };
    Err(Fault::UnreadBoard {
        start: name(roles.boards[0]),
        column: name(unread),
        moves: roles.moves.map_or("".into(), |at| format!(",{}", name(at))),
    })
}

fn read_cells(cells: Vec<Cow<'_, str>>, parser: &BoardParser) -> Result<Query, Fault> {
    let query = line::query(&cells.join(","), parser)?;
    let has_room_for_goal = cells.len() == 2 * query.start.shape().cells();
    if has_room_for_goal && !query.has_own_goal {
        return Query::read(parser, &cells[..cells.len() / 2].join(","), Some(""));
    }
    Ok(query)
}

/// Whether `text` is a board. If an id might look like it, it must be spelled as the `start` is.
fn is_board(text: &str, shape: Shape, start: impl Fn() -> Option<Sighting>) -> bool {
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    let parser = BoardParser::new().fallback_shape(shape);
    digits + 1 >= shape.cells().min(10)
        && Sighting::of(text, &parser)
            .is_some_and(|it| it == Sighting::Sure || is_spaced(text, shape) || start() == Some(it))
}
