//! Reading back tilebase's own text output, in which any other fields may follow the boards.

use super::Query;
use super::line::{self, Boards};
use crate::cli::error::Fault;
use crate::puzzle::spelling::{tile_of_char, words};
use crate::puzzle::{Board, BoardParser, Metric, Notation};
use crate::solver::answer::Attempt;

/// The boards of `row`, after which there may be the answers to them.
pub fn read(row: &str, parser: &BoardParser) -> Result<(Boards, Query), Fault> {
    let read = |text: &str| {
        let boards = line::split(text, parser)?;
        let query = boards.query(text, parser)?;
        Ok((boards, query))
    };
    let before_answers = |(tab, _): (usize, &str)| {
        let (boards, query) = read(&row[..tab]).ok()?;
        let is_packed = !row[boards.start.clone()].contains([' ', ',']);
        let mut answers = row[tab..].trim().split('\t');
        (is_packed && answers.all(|it| is_answer(it, &query.start))).then_some((boards, query))
    };
    let mut tabs = row.match_indices('\t').take(2);
    read(row).or_else(|fault| tabs.find_map(before_answers).ok_or(fault))
}

/// Whether `row` starts with a 2x2 board, which is printed without a row break like any square.
pub fn starts_with_2x2(row: &str) -> bool {
    words(row).next().is_some_and(|word| {
        let has = |tile| word.text.chars().any(|c| tile_of_char(c) == Some(tile));
        word.text.len() == 4 && (0..4).all(has)
    })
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
