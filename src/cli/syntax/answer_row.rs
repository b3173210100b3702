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
    /// The first of this many fields before the moves. The others are a count or the best moves.
    Distance(usize),
    /// A number that begins a list of tiles.
    Tile,
    /// A number before the last field: a distance and then the path, or the path's first tile.
    Unclear,
    /// The moves, or anything else that leaves no such doubt.
    Moves,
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

    fn attempt(&self, moves: &str) -> Attempt {
        let (start, notation) = (&self.query.start, self.style.notation);
        Attempt::of_moves(start, moves.as_bytes(), notation, Metric::Multi)
    }

    fn solves(&self, moves: &str) -> bool {
        self.attempt(moves).reaches(&self.query.goal)
    }

    /// Whether the first field can be played.
    pub fn begins_with_move(&self) -> bool {
        (self.rest.first()).is_some_and(|first| self.attempt(first).end().is_some())
    }

    /// Whether the fields are a solution that is too short for the first to be the distance.
    fn rules_out_distance(&self) -> bool {
        let tiles = self.rest.join(",");
        let number = self.rest.first().and_then(|first| distance(first));
        self.solves(&tiles) && self.moves_in(&tiles) < number.and_then(|it| it.try_into().ok())
    }

    /// What this row shows by itself. Under `--notation number`, a distance looks like a tile.
    pub fn lead(&self) -> Lead {
        let [first, ref between @ .., last] = self.rest[..] else {
            return Lead::Moves;
        };
        let (Some(number), style) = (distance(first), self.style) else {
            return Lead::Moves;
        };
        if style.notation != Notation::Number {
            return Lead::Distance(1);
        }
        // The count and the best first move of a board that is one move away.
        let is_printed = |field: &&str| ["1", last].contains(field);
        let is_distance = match self.moves_in(last) {
            Some(1) => {
                style.separator == Separator::Tab
                    && number == 1
                    && between.iter().all(is_printed)
                    && self.solves(last)
                    && !self.solves(&self.rest.join(","))
            }
            _ if style.separator != Separator::Comma => !style.is_free_text,
            Some(2..) if between.is_empty() && !self.begins_with_move() => true,
            moves => moves.map_or(-1, |moves| moves as i64) == i64::from(number),
        };
        let has_path = between.is_empty() && self.moves_in(last) > Some(0);
        match is_distance {
            true => Lead::Distance(1 + between.len()),
            false if has_path && !self.rules_out_distance() => Lead::Unclear,
            false => Lead::Tile,
        }
    }

    /// What the first field is, given the first row. `None` if that row must have been misread.
    pub fn lead_under_first(&self) -> Option<Lead> {
        let may_be_tiles = || match self.rest.last().and_then(|last| self.moves_in(last)) {
            Some(2..) => self.style.separator == Separator::Comma,
            moves => moves == Some(1),
        };
        Some(match (self.style.first_lead, self.lead()) {
            (_, Lead::Moves) => Lead::Moves,
            (Lead::Unclear, Lead::Distance(_)) => return None,
            (Lead::Tile, Lead::Distance(_)) if may_be_tiles() => Lead::Tile,
            (first @ Lead::Distance(_), _) if !self.rules_out_distance() => first,
            (_, own) => own,
        })
    }

    /// The answer to grade, given what the first field is.
    pub fn moves(&self, lead: Lead) -> Result<String, Fault> {
        let (style, all) = (self.style, &self.rest[..]);
        let rest = match (style.first_lead, lead) {
            // The place of the moves is empty.
            (Lead::Distance(before), _)
                if self.ends_empty
                    && all.len() <= before
                    && all.iter().all(|it| is_distance(it)) =>
            {
                &[]
            }
            (_, Lead::Distance(before)) => &all[before.min(all.len() - 1)..],
            _ => all,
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
