//! Reading back tilebase's own text output, in which any other fields may follow the boards.

use crate::cli::error::Fault;
use crate::cli::forms::text::boards::{self, Boards, Query};
use crate::puzzle::{Board, BoardParser, Metric, Notation};
use crate::solver::answer::Attempt;

/// The boards of `row`, after which there may be the answers to them, and whether the
/// line has been read without playing those.
pub fn read(row: &str, parser: &BoardParser) -> Result<(Boards, Box<Query>, bool), Fault> {
    let read = |text: &str| {
        let boards = boards::split(text, parser)?;
        let query = boards.query(text, parser)?;
        Ok((boards, query, text.len() == row.len()))
    };
    let before_answers = |(tab, _): (usize, &str)| {
        let (boards, query, is_all) = read(&row[..tab]).ok()?;
        let start = &row[boards.start.clone()];
        let is_printed = start.contains('/') || !start.contains([' ', ',']);
        let mut answers = row[tab..].trim().split('\t');
        (is_printed && answers.all(|it| is_answer(it, &query.start)))
            .then_some((boards, query, is_all))
    };
    let mut tabs = row.match_indices('\t').take(2);
    read(row).or_else(|fault| tabs.find_map(before_answers).ok_or(fault))
}

/// Whether `field` is a distance, a count, a path or a list of first moves, and no mistyped goal.
fn is_answer(field: &str, start: &Board) -> bool {
    let most_digits = start.shape().cells().saturating_sub(6).max(2);
    let is_playable = |moves: &str| {
        let attempt = |it| Attempt::of_moves(start, moves.as_bytes(), it, Metric::Multi);
        let notations = [Notation::Blank, Notation::Tile, Notation::Number];
        !moves.is_empty() && notations.into_iter().any(|it| attempt(it).end().is_some())
    };
    // Tiles are printed with spaces between them, and a packed board without.
    match field.parse::<i64>() {
        Ok(_) => field.len() <= most_digits,
        Err(_) => field == "unsolvable" || field.split(',').all(is_playable),
    }
}
