//! Finding the boards and the moves in a row to grade that has no header to go by.

use crate::cli::error::Fault;
use crate::cli::layout::Reading;
use crate::cli::syntax::fields::{Separator, unquoted};
use crate::cli::syntax::resemblance::{is_one_cell, like_cells};
use crate::cli::syntax::{Query, line};
use crate::puzzle::spelling::words;
use crate::puzzle::{BoardParser, Notation, Shape};
use crate::solver::answer::{Token, tokens};

/// How many items, such as `Left`, `L2` or `8`, make up `text`, if it can all be read.
fn count_moves(text: &str, notation: Notation, shape: Shape) -> Option<usize> {
    tokens(text, notation, shape).try_fold(0, |count, token| {
        (token != Token::Unreadable).then_some(count + 1)
    })
}

fn is_distance(field: &str) -> bool {
    field.trim().trim_matches('"').parse::<i8>().is_ok()
}

/// The query and the moves of `row`.
pub fn read(row: &str, separator: Separator, reading: &Reading) -> Result<(Query, String), Fault> {
    let (parser, notation) = (&reading.boards, reading.moves.unwrap_or_default());
    // A model's own words may have a `#`, but then they are quoted.
    let row = if reading.free_text || row.contains('"') {
        row
    } else {
        line::without_comment(row)
    };
    let fields = separator.split_loosely(row);
    if fields.len() < 2 {
        return Err(Fault::NoMoves);
    }
    let (query, used) = if is_one_cell(fields[0]) && is_one_cell(fields[1]) {
        cell_columns(&fields, parser, notation)?
    } else {
        board_columns(&fields, reading)?
    };
    let mut rest = fields[used..].to_vec();
    rest.retain(|field| !line::is_empty_row(field));
    if notation != Notation::Number && rest.len() > 1 && is_distance(rest[0]) {
        rest.remove(0);
    }
    if reading.free_text {
        // Any part of it alone might pass where the whole would not: `Not left, right`.
        let text = match rest[..] {
            [field] => String::from_utf8_lossy(&unquoted(field.as_bytes())).into_owned(),
            _ => rest.join(&char::from(separator as u8).to_string()),
        };
        return Ok((query, text));
    }
    let moves_in = |field: &str| count_moves(field, notation, query.start.shape());
    let are_single = |fields: &[&str]| fields.iter().all(|field| moves_in(field) == Some(1));
    // Unquoted, `l,u,r` is one answer and not three fields.
    let moves = match rest.as_slice() {
        all if are_single(all) => all.join(","),
        [first, _, ..] if separator == Separator::Comma && are_single(&[first]) => rest.join(","),
        [first, _, ..] if separator == Separator::Comma && moves_in(first) > Some(1) => {
            return Err(Fault::UnquotedMoves);
        }
        _ => rest.pop().unwrap_or_default().to_owned(),
    };
    Ok((query, moves))
}

/// Reads boards that have a field for each cell, and says how many fields they took.
fn cell_columns(
    fields: &[&str],
    parser: &BoardParser,
    notation: Notation,
) -> Result<(Query, usize), Fault> {
    let candidates = fields[..fields.len() - 1].iter();
    let available = candidates.take_while(|field| is_one_cell(field)).count();
    let read = |count: usize| {
        let cells = fields[..count].join(",");
        Ok((line::query(&cells, parser)?, count))
    };
    let counts = match parser.known_shape() {
        Some(shape) => vec![2 * shape.cells(), shape.cells()],
        None => vec![32, 16, 18, 9],
    };
    // What follows the boards is a distance or moves, and not the rest of a mistyped goal.
    let can_follow = |cells: &[&str]| match notation {
        Notation::Number => !words(&cells.join(",")).any(|word| word.tile() == Some(0)),
        _ => cells.iter().filter(|cell| is_distance(cell)).count() <= 1,
    };
    let fits = |&count: &usize| fields[..available].get(count..).is_some_and(can_follow);
    let found = counts
        .into_iter()
        .filter(fits)
        .map(read)
        .find(Result::is_ok);
    found.unwrap_or_else(|| read(available))
}

/// Reads boards that have a field each, and says how many fields they took.
fn board_columns(fields: &[&str], reading: &Reading) -> Result<(Query, usize), Fault> {
    let (parser, notation) = (&reading.boards, reading.moves.unwrap_or_default());
    let (start, second) = (fields[0], fields[1]);
    if is_one_cell(start) && parser.query(second, None).is_ok() {
        return Err(Fault::LeadingId);
    }
    let pair = Query::read(parser, start, Some(second));
    // A field before the last is the goal, however mistyped, unless it is moves or a distance.
    let is_moves =
        !second.contains('0') && count_moves(second, notation, Shape::THREE_BY_THREE) > Some(0);
    let is_short = is_distance(second) || is_moves;
    let is_prose = reading.free_text && !words(second).all(|word| like_cells(&word));
    let has_later = !fields[2..].iter().all(|field| line::is_empty_row(field));
    let is_goal =
        pair.is_ok() && !line::is_empty_row(second) || has_later && !is_short && !is_prose;
    match fields.len() {
        _ if !is_goal => Ok((line::query(start, parser)?, 1)),
        2 => Err(Fault::NoMoves),
        _ => Ok((pair?, 2)),
    }
}
