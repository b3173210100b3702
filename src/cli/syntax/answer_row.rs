//! Finding the boards and the moves in a row to grade that has no header to go by.

use super::comments::Comments;
use super::fields::{Separator, unquoted};
use super::resemblance::{is_one_cell, like_cells};
use super::{Query, line};
use crate::cli::error::Fault;
use crate::puzzle::spelling::words;
use crate::puzzle::{BoardParser, Metric, Notation, Shape};
use crate::solver::answer::{Attempt, Token, tokens};

/// How such rows are written.
#[derive(Debug, Clone, Copy)]
pub struct AnswerStyle {
    pub separator: Separator,
    pub notation: Notation,
    /// Whether the moves are somewhere in free text, which may hold anything.
    pub is_free_text: bool,
    pub comments: Comments,
    /// What the first row has after its boards.
    pub first_lead: Lead,
}

/// What the first field after the boards is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lead {
    Distance,
    Moves,
    /// It and one more are numbers: a distance and a path of one tile, or a path of two.
    Unclear,
}

/// A query, and the fields after it that are not empty.
#[derive(Debug)]
pub struct AnswerRow<'a> {
    pub query: Query,
    rest: Vec<&'a str>,
    ends_empty: bool,
    style: AnswerStyle,
}

/// How many items, such as `Left`, `L2` or `8`, make up `text`, if it can all be read.
pub fn count_moves(text: &str, notation: Notation, shape: Shape) -> Option<usize> {
    tokens(text, notation, shape).try_fold(0, |count, token| {
        (token != Token::Unreadable).then_some(count + 1)
    })
}

fn distance(field: &str) -> Option<i16> {
    let number = field.trim().trim_matches('"').parse().ok();
    number.filter(|number| (-128..256).contains(number))
}

fn is_distance(field: &str) -> bool {
    distance(field).is_some()
}

impl<'a> AnswerRow<'a> {
    pub fn of(row: &'a str, style: AnswerStyle, parser: &BoardParser) -> Result<Self, Fault> {
        let fields = (style.separator).split_loosely(style.comments.strip_unquoted(row));
        if fields.len() < 2 {
            return Err(Fault::NoMoves);
        }
        let (query, used) = if is_one_cell(fields[0]) && is_one_cell(fields[1]) {
            cell_columns(&fields, parser, style.notation)?
        } else {
            board_columns(&fields, parser, style)?
        };
        let mut rest = fields[used..].to_vec();
        let ends_empty = rest.last().is_some_and(|last| line::is_empty_row(last));
        rest.retain(|field| !line::is_empty_row(field));
        Ok(Self {
            query,
            rest,
            ends_empty,
            style,
        })
    }

    fn moves_in(&self, field: &str) -> Option<usize> {
        count_moves(field, self.style.notation, self.query.start.shape())
    }

    fn are_single(&self, fields: &[&str]) -> bool {
        fields.iter().all(|field| self.moves_in(field) == Some(1))
    }

    /// What this row shows by itself. Under `--notation number`, a distance looks like a tile.
    pub fn lead(&self) -> Lead {
        let [first, ref between @ .., last] = self.rest[..] else {
            return Lead::Moves;
        };
        let Some(number) = distance(first) else {
            return Lead::Moves;
        };
        let (Query { start, goal, .. }, style) = (&self.query, self.style);
        let solves = |tiles: &str| {
            Attempt::of_moves(start, tiles.as_bytes(), style.notation, Metric::Multi).reaches(goal)
        };
        // The count and the best first move of a board that is one move away.
        let is_printed = |field: &&str| ["1", last].contains(field);
        let is_distance = match self.moves_in(last) {
            _ if style.notation != Notation::Number => true,
            Some(1) if solves(&self.rest.join(",")) => return Lead::Moves,
            Some(1) => {
                style.separator == Separator::Tab
                    && number == 1
                    && between.iter().all(is_printed)
                    && solves(last)
            }
            _ if style.separator != Separator::Comma => !style.is_free_text,
            moves => moves.map_or(-1, |moves| moves as i64) == i64::from(number),
        };
        match is_distance {
            true => Lead::Distance,
            false if between.is_empty() && self.are_single(&[last]) => Lead::Unclear,
            false => Lead::Moves,
        }
    }

    /// The answer to grade, given what the first field is.
    pub fn moves(&self, lead: Lead) -> Result<String, Fault> {
        let style = self.style;
        let is_under_distance = style.first_lead == Lead::Distance;
        let rest = match (lead, &self.rest[..]) {
            (Lead::Distance, [.., last]) if style.notation == Notation::Number => &[*last][..],
            (Lead::Distance, [_, rest @ ..]) => rest,
            (Lead::Unclear, [_, rest @ ..]) if is_under_distance => rest,
            (_, [only]) if is_under_distance && self.ends_empty && is_distance(only) => &[],
            (_, all) => all,
        };
        let has_commas = style.separator == Separator::Comma;
        Ok(match rest {
            [field] if style.is_free_text => {
                String::from_utf8_lossy(&unquoted(field.as_bytes())).into_owned()
            }
            // Any part of it alone might pass where the whole would not: `Not left, right`.
            all if style.is_free_text => all.join(&char::from(style.separator as u8).to_string()),
            // Unquoted, `l,u,r` is one answer and not three fields.
            all if self.are_single(all) => all.join(","),
            [first, _, ..] if has_commas && self.are_single(&[first]) => rest.join(","),
            [first, _, ..] if has_commas && self.moves_in(first) > Some(1) => {
                return Err(Fault::UnquotedMoves);
            }
            all => all.last().copied().unwrap_or_default().to_owned(),
        })
    }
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
fn board_columns(
    fields: &[&str],
    parser: &BoardParser,
    style: AnswerStyle,
) -> Result<(Query, usize), Fault> {
    let (start, second) = (fields[0], fields[1]);
    if is_one_cell(start) && parser.query(second, None).is_ok() {
        return Err(Fault::LeadingId);
    }
    let pair = Query::read(parser, start, Some(second));
    // A field before the last is the goal, however mistyped, unless it is moves or a distance.
    let is_moves = !second.contains('0')
        && count_moves(second, style.notation, Shape::THREE_BY_THREE) > Some(0);
    let is_short = is_distance(second) || is_moves;
    let is_prose = style.is_free_text && !words(second).all(|word| like_cells(&word));
    let has_later = !fields[2..].iter().all(|field| line::is_empty_row(field));
    let is_goal =
        pair.is_ok() && !line::is_empty_row(second) || has_later && !is_short && !is_prose;
    match fields.len() {
        _ if !is_goal => Ok((line::query(start, parser)?, 1)),
        2 => Err(Fault::NoMoves),
        _ => Ok((pair?, 2)),
    }
}
