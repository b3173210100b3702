//! Reading a row whose columns have roles, as CSV and JSON both do.

use std::borrow::Cow;

use super::doubt::Doubt;
use super::reading::Reading;
use super::roles::{Roles, is_known_name};
use super::row::Draft;
use super::selection::{find, is_named};
use super::text::boards::{self, Query};
use super::text::resemblance::{Sighting, is_moves, names_unusual_goal};
use crate::cli::error::Fault;
use crate::puzzle::spelling::words;
use crate::puzzle::{BoardParser, Shape};

/// One row, whose field at each position has some `text`.
pub struct ByRole<'a, T> {
    pub text: T,
    pub roles: &'a Roles,
    pub names: &'a [String],
}

impl<'a, 't, T: Fn(usize) -> Cow<'t, str>> ByRole<'a, T> {
    pub fn read(&self, draft: &mut Draft<'_>) -> Result<Box<Query>, Fault> {
        let (text, roles, reading) = (&self.text, self.roles, draft.reading);
        let metric = roles.metric.and_then(|at| text(at).trim().parse().ok());
        if let Some(metric) = metric.filter(|&it| Some(it) != reading.assumed_metric) {
            return Err(Fault::OtherMetric(metric));
        }
        let parser = &reading.boards;
        let query = match roles.shape.and_then(|at| shape_in(&text(at))) {
            None => self.query(parser),
            // Some write the width first, which row breaks then show.
            Some(shape) => self.query(&parser.clone().shape(shape)).or_else(|fault| {
                let turned = (shape.columns(), shape.rows());
                let is_turned = |it: Shape| (it.rows(), it.columns()) == turned;
                (self
                    .query(parser)
                    .ok()
                    .filter(|it| is_turned(it.start.shape())))
                .ok_or(fault)
            }),
        }?;
        draft.moves = roles.moves.map(|at| text(at).into_owned());
        self.check_unread(&query, draft.moves.as_deref(), reading)?;
        Ok(query)
    }

    fn query(&self, parser: &BoardParser) -> Result<Box<Query>, Fault> {
        let text = &self.text;
        let unlisted_goal = self.roles.unlisted_goal.map(text);
        let cells: Vec<_> = match self.roles.boards[..] {
            [start] => {
                return match unlisted_goal {
                    Some(goal) => with_unlisted_goal(parser, &text(start), &goal),
                    None => Query::read(parser, &text(start), None),
                };
            }
            [start, goal] => return Query::read(parser, &text(start), Some(&text(goal))),
            ref cells => cells.iter().map(|&at| text(at)).collect(),
        };
        let query = boards::query(&cells.join(","), parser)?;
        let has_room_for_goal = cells.len() == 2 * query.start.shape().cells();
        match unlisted_goal {
            _ if query.has_own_goal => Ok(query),
            _ if has_room_for_goal => {
                Query::read(parser, &cells[..cells.len() / 2].join(","), Some(""))
            }
            Some(goal) => with_unlisted_goal(parser, &cells.join(","), &goal),
            None => Ok(query),
        }
    }

    /// Refuses a board among the `moves` or the watched columns, since it may be the goal.
    fn check_unread(
        &self,
        query: &Query,
        moves: Option<&str>,
        reading: &Reading,
    ) -> Result<(), Fault> {
        let (text, roles, shape) = (&self.text, self.roles, query.start.shape());
        let sighting = |text: &str| Sighting::of(text, &reading.boards.for_any_board_of(shape));
        let start = || {
            let cells = roles.boards.iter().take(shape.cells());
            sighting(&cells.map(|&at| text(at)).collect::<Vec<_>>().join(","))
        };
        // What an id might look like is a board only if it is spaced, or spelled as the start is.
        let is_board = |text: &str| {
            let digits = text.bytes().filter(u8::is_ascii_digit).count();
            let is_spaced = || words(text).count() == shape.cells();
            (digits + 1 >= shape.cells().min(10) || reading.boards.has_tile_names())
                && sighting(text)
                    .is_some_and(|it| it == Sighting::Sure || is_spaced() || start() == Some(it))
        };
        if !query.has_own_goal && !reading.free_text && moves.is_some_and(is_board) {
            return Err(Fault::NoMoves);
        }
        let holds_board = |position: &&usize| {
            let text = text(**position);
            // A spreadsheet drops a leading 0, and a float column adds `.0`. Small boards would too
            // often be mistaken for small numbers.
            let restored = || format!("0{}", text.trim().trim_end_matches(".0"));
            is_board(&text)
                || shape.cells() >= 9 && is_board(&restored())
                || names_unusual_goal(&text)
        };
        match roles.watched.iter().find(holds_board) {
            None => Ok(()),
            Some(&unread) => Err(Fault::UnreadBoard {
                start: self.name(roles.boards[0]),
                column: self.name(unread),
                moves: (roles.moves).map_or("".into(), |at| format!(",{}", self.name(at))),
            }),
        }
    }

    /// What this row, as a file's first, shows to be left out.
    pub fn doubts(&self, reading: &Reading) -> impl Iterator<Item = Doubt> + use<T> {
        let (roles, names) = (self.roles, self.names);
        let is_read = |at: &usize| roles.boards.contains(at) || roles.moves == Some(*at);
        let goal = find(names, "goal").ok().flatten().filter(|at| !is_read(at));
        let has_unread_goal =
            goal.is_some() && roles.unlisted_goal.is_none() && !reading.boards.has_goal();

        let may_be_moves = |at: &usize| {
            let is_answer = is_named(&names[*at], "answer") || is_moves(&(self.text)(*at));
            is_answer && !is_read(at) && !is_known_name(&names[*at])
        };
        let is_chosen = reading
            .columns
            .as_ref()
            .is_some_and(|it| it.0.len() > roles.boards.len());
        let last = (roles.moves).filter(|&at| !is_chosen && !is_named(&names[at], "moves"));
        let other_moves = last.and_then(|last| {
            let other = self.name((0..names.len()).find(may_be_moves)?);
            let graded = self.name(last);
            Some(Doubt::OtherMoves { graded, other })
        });
        (has_unread_goal.then_some(Doubt::UnreadGoal).into_iter()).chain(other_moves)
    }

    /// What `--columns` calls the column at `position`.
    fn name(&self, position: usize) -> String {
        match self.names[position].as_str() {
            "" => (position + 1).to_string(),
            name => name.escape_debug().to_string(),
        }
    }
}

/// A query whose `goal` is in a column that nobody asked for.
fn with_unlisted_goal(parser: &BoardParser, start: &str, goal: &str) -> Result<Box<Query>, Fault> {
    Query::read(parser, start, Some(goal)).map_err(|fault| match Query::read(parser, start, None) {
        Ok(_) => fault.advise("the column named goal is read unless you give --goal"),
        Err(_) => fault,
    })
}

/// The shape in a field such as `2x8` or `[2, 8]`.
fn shape_in(field: &str) -> Option<Shape> {
    let sides = words(field)
        .map(|word| word.text)
        .filter(|it| !it.eq_ignore_ascii_case("x"));
    sides.collect::<Vec<_>>().join("x").parse().ok()
}
