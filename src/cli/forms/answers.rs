//! Rows to grade that have no header to go by: boards, perhaps a distance, and then moves.

use std::borrow::Cow;

use super::doubt::Doubt;
use super::layout::{Form, Layout};
use super::reading::Reading;
use super::roles::Roles;
use super::row::{Draft, Outline, Syntax, span_in};
use super::text::boards::{self, Query, is_empty_row};
use super::text::comments::Comments;
use super::text::csv::{Separator, unquoted};
use super::text::resemblance::{count_moves, is_moves, is_one_cell, like_cells, longest_path};
use crate::cli::error::Fault;
use crate::puzzle::{BoardParser, MAX_CELLS, Metric, Notation, Shape};
use crate::solver::answer::Attempt;

#[derive(Debug, Clone, Copy)]
struct Answers {
    separator: Separator,
    notation: Notation,
    /// Whether the moves are somewhere in free text, which may hold anything.
    is_free_text: bool,
    comments: Comments,
    /// What the first row has after its boards.
    first_lead: Lead,
    first_line: u64,
}

/// The layout of rows like the `first`.
pub fn open(first: &str, line: u64, reading: &Reading) -> Result<Layout, Fault> {
    let reading = reading.given_first_board(first);
    let mut form = Answers {
        separator: separator_after_board(first, &reading.boards),
        notation: reading.moves.unwrap_or_default(),
        is_free_text: reading.free_text,
        comments: if reading.free_text {
            Comments::Off
        } else {
            reading.comments()
        },
        first_lead: Lead::Moves,
        first_line: line,
    };
    let row = AnswerRow::of(first, form, &reading.boards).ok();
    form.first_lead = row.as_ref().map_or(Lead::Moves, AnswerRow::lead);
    let doubt = row.and_then(|row| row.doubt());
    let framing = Box::new(reading.csv(Some(form.separator)));
    Ok(Layout {
        framing,
        ..Layout::new(form, reading, line)
    }
    .doubting(doubt))
}

/// The moves may have any other separator inside them.
fn separator_after_board(row: &str, parser: &BoardParser) -> Separator {
    let first_field = |separator: &Separator| separator.split_loosely(row)[0];
    let found = [Separator::Tab, Separator::Semicolon, Separator::Comma]
        .into_iter()
        .filter(|it| first_field(it) != row && !is_one_cell(first_field(it), parser))
        .min_by_key(|separator| first_field(separator).len());
    match found.unwrap_or_else(|| Separator::of(row)) {
        Separator::Spaces => Separator::Tab,
        separator => separator,
    }
}

impl Form for Answers {
    fn read(&self, text: &str, draft: &mut Draft<'_>) -> Result<Option<Box<Query>>, Fault> {
        let parser = draft.reading.parser_for(text);
        self.comments.check(text, &parser)?;
        let row = AnswerRow::of(text, *self, &parser)?;
        let Some(lead) = row.lead_under_first() else {
            let how = "the number after the boards is a distance here, but was played as a tile \
                       there; choose the boards and the moves with --columns";
            return Err(Fault::Contradicts(self.first_line, how.into()));
        };
        draft.moves = Some(row.moves(lead)?);
        draft.set_outline(|| {
            let fields = row.boards.iter().chain(&row.rest);
            let spans: Vec<_> = fields.map(|field| span_in(text, field)).collect();
            (row.rest.len() == 1).then(|| Outline {
                roles: Roles::in_order((0..spans.len()).collect(), true),
                spans,
                kept: Vec::new(),
                syntax: Syntax::Listed(self.separator),
            })
        });
        Ok(Some(row.query))
    }
}

/// What the first field after the boards is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Lead {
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
struct AnswerRow<'a> {
    query: Box<Query>,
    boards: Vec<&'a str>,
    rest: Vec<&'a str>,
    ends_empty: bool,
    style: Answers,
    parser: &'a BoardParser,
}

/// `field` as a distance on a board of so many `cells`.
fn distance(field: &str, cells: usize) -> Option<i16> {
    let number = field.trim().trim_matches('"').parse().ok();
    number.filter(|number| (-128..=longest_path(cells)).contains(number))
}

fn is_small_number(field: &str) -> bool {
    distance(field, 0).is_some()
}

impl<'a> AnswerRow<'a> {
    fn of(row: &'a str, style: Answers, parser: &'a BoardParser) -> Result<Self, Fault> {
        let mut fields = (style.separator).split_loosely(style.comments.strip_unquoted(row));
        if fields.len() < 2 {
            return Err(Fault::NoMoves);
        }
        // Only among so many fields is `104` a cell, and no packed row.
        let is_cell =
            |it: &&&str| is_one_cell(it, parser) || fields.len() > 100 && is_small_number(it);
        let cells = fields.iter().take_while(is_cell).count();
        let (query, used) = if cells >= 2 {
            cell_columns(
                &fields[..cells.min(fields.len() - 1)],
                parser,
                style.notation,
            )?
        } else {
            board_columns(&fields, parser, style)?
        };
        let mut rest = fields.split_off(used);
        let ends_empty = rest.last().is_some_and(|last| is_empty_row(last));
        rest.retain(|field| !is_empty_row(field));
        Ok(Self {
            query,
            boards: fields,
            rest,
            ends_empty,
            style,
            parser,
        })
    }

    fn numbered<'t>(&self, moves: &'t str) -> Cow<'t, str> {
        self.parser.number_tiles(moves, self.style.notation)
    }

    fn distance(&self, field: &str) -> Option<i16> {
        distance(field, self.query.start.shape().cells())
    }

    fn moves_in(&self, field: &str) -> Option<usize> {
        count_moves(
            &self.numbered(field),
            self.style.notation,
            self.query.start.shape(),
        )
    }

    fn are_single(&self, fields: &[&str]) -> bool {
        fields.iter().all(|field| self.moves_in(field) == Some(1))
    }

    fn attempt(&self, moves: &str) -> Attempt {
        let (start, notation) = (&self.query.start, self.style.notation);
        Attempt::of_moves(
            start,
            self.numbered(moves).as_bytes(),
            notation,
            Metric::Multi,
        )
    }

    fn solves(&self, moves: &str) -> bool {
        self.attempt(moves).reaches(&self.query.goal)
    }

    /// Whether the first field can be played.
    fn begins_with_move(&self) -> bool {
        (self.rest.first()).is_some_and(|first| self.attempt(first).end().is_some())
    }

    /// Whether the fields are a solution that is too short for the first to be the distance.
    fn rules_out_distance(&self) -> bool {
        let tiles = self.rest.join(",");
        let number = self.rest.first().and_then(|first| self.distance(first));
        self.solves(&tiles) && self.moves_in(&tiles) < number.and_then(|it| it.try_into().ok())
    }

    /// What this row shows by itself. Under `--notation number`, a distance looks like a tile.
    fn lead(&self) -> Lead {
        let [first, ref between @ .., last] = self.rest[..] else {
            return Lead::Moves;
        };
        let (Some(number), style) = (self.distance(first), self.style) else {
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

    /// How this row, as a file's first, may have been misread.
    fn doubt(&self) -> Option<Doubt> {
        let column = |from_end: usize| (self.boards.len() + self.rest.len() - from_end).to_string();
        match (self.lead(), &self.rest[..]) {
            (Lead::Unclear, _) if !self.begins_with_move() => Some(Doubt::Distance),
            (Lead::Moves, [.., other, last])
                if is_moves(other) && self.moves(Lead::Moves).ok()? == *last =>
            {
                let (graded, other) = (column(0), column(1));
                Some(Doubt::OtherMoves { graded, other })
            }
            _ => None,
        }
    }

    /// What the first field is, given the first row. `None` if that row must have been misread.
    fn lead_under_first(&self) -> Option<Lead> {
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
    fn moves(&self, lead: Lead) -> Result<String, Fault> {
        let (style, all) = (self.style, &self.rest[..]);
        let rest = match (style.first_lead, lead) {
            // The place of the moves is empty.
            (Lead::Distance(before), _)
                if self.ends_empty
                    && all.len() <= before
                    && all.iter().all(|it| self.distance(it).is_some()) =>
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

/// Reads boards from `fields` that each look like a cell, and says how many they took.
fn cell_columns(
    fields: &[&str],
    parser: &BoardParser,
    notation: Notation,
) -> Result<(Box<Query>, usize), Fault> {
    let read = |count: usize| {
        let cells = fields[..count].join(",");
        Ok((boards::query(&cells, parser)?, count))
    };
    let sizes = match parser.known_shape() {
        Some(shape) => vec![shape.cells()],
        None => (3..=MAX_CELLS.isqrt())
            .rev()
            .map(|side| side * side)
            .collect(),
    };
    // What follows the boards is a distance or moves, and not the rest of a mistyped goal.
    let can_follow = |cells: &[&str]| match notation {
        Notation::Number => !parser
            .words(&cells.join(","))
            .any(|word| word.tile() == Some(0)),
        _ => cells.iter().filter(|cell| is_small_number(cell)).count() <= 1,
    };
    let fits = |&count: &usize| fields.get(count..).is_some_and(can_follow);
    let found = (sizes.into_iter())
        .flat_map(|cells| [2 * cells, cells])
        .filter(fits)
        .map(read)
        .find(Result::is_ok);
    found.unwrap_or_else(|| read(fields.len()))
}

/// Reads boards that have a field each, and says how many fields they took.
fn board_columns(
    fields: &[&str],
    parser: &BoardParser,
    style: Answers,
) -> Result<(Box<Query>, usize), Fault> {
    let (start, second) = (fields[0], fields[1]);
    if is_one_cell(start, parser) && parser.query(second, None).is_ok() {
        return Err(Fault::LeadingId);
    }
    let pair = Query::read(parser, start, Some(second));
    // A field before the last is the goal, however mistyped, unless it is moves or a distance.
    let is_path = !second.contains('0')
        && count_moves(second, style.notation, Shape::THREE_BY_THREE) > Some(0);
    let is_short = distance(second, parser.words(start).count()).is_some() || is_path;
    let is_prose = style.is_free_text && !parser.words(second).all(|word| like_cells(&word));
    let has_later = !fields[2..].iter().all(|field| is_empty_row(field));
    let is_goal = pair.is_ok() && !is_empty_row(second) || has_later && !is_short && !is_prose;
    match fields.len() {
        _ if !is_goal => Ok((boards::query(start, parser)?, 1)),
        2 => Err(Fault::NoMoves),
        _ => Ok((pair?, 2)),
    }
}
