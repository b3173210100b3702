//! A start on each line, and perhaps its goal, in any spelling. Later lines are held to the first.

mod first_row;
mod numbered;
mod printed;

pub use first_row::FirstRow;

use serde_json::value::RawValue;

use super::doubt::Doubt;
use super::layout::{Form, Layout};
use super::reading::Reading;
use super::roles::Roles;
use super::row::{Draft, Outline, Syntax};
use super::text::boards::{self, Query};
use super::text::comments::is_inert;
use crate::cli::error::Fault;
use crate::puzzle::{Board, BoardParser};
use numbered::Numbers;

#[derive(Debug, Clone, Default)]
pub struct Lines {
    /// `None` where the lines are not all alike, as among grids.
    pub first_row: Option<FirstRow>,
    first_line: u64,
    /// What every row has beside its cells.
    numbers: Option<Numbers>,
    /// Whether the first line may be tilebase's output, where a number is one of several answers.
    is_printed: bool,
    /// Whether the first line is a JSON list of two boards.
    is_list: bool,
}

/// The layout of lines like the `first`.
pub fn open(first: &str, line: u64, reading: &Reading) -> Result<Layout, Fault> {
    let reading = reading.given_first_board(first);
    let form = Lines::like(first, line, &reading)?;
    Ok(Layout::new(form, reading, line))
}

/// Whether `row` may be the first of a file of lines.
pub fn is_query(row: &str, reading: &Reading) -> bool {
    let parser = &reading.boards;
    printed::read(row, parser).is_ok() || !matches!(Numbers::of(row, parser), Ok(None))
}

impl Lines {
    pub fn under_header(first_row: FirstRow, first_line: u64) -> Self {
        Self {
            first_row: Some(first_row),
            first_line,
            ..Self::default()
        }
    }

    pub fn like(first: &str, first_line: u64, reading: &Reading) -> Result<Self, Fault> {
        let (row, parser) = (reading.comments().strip(first), &reading.boards);
        let is_printed = printed::read(row, parser).is_ok();
        let numbers = match Numbers::of(row, parser) {
            Err(_) if is_printed => None,
            numbers => numbers?,
        };
        let boards = numbers.and_then(|numbers| numbers.strip(row, parser));
        let first_row = FirstRow::of(boards.unwrap_or(row), parser);
        let is_list = || serde_json::from_str::<[&RawValue; 2]>(row).is_ok();
        Ok(Self {
            first_row: Some(first_row),
            first_line,
            numbers,
            is_printed,
            is_list: first_row == FirstRow::Pair && is_list(),
        })
    }

    /// `line` without the numbers that the first line has beside its cells.
    pub fn without_numbers<'a>(
        &self,
        line: &'a str,
        parser: &BoardParser,
    ) -> Result<&'a str, Fault> {
        match self.numbers.map(|it| self.strip(it, line, parser)) {
            Some(cells) if cells.is_ok() || !self.is_printed => cells,
            _ => Ok(line),
        }
    }

    fn strip<'a>(
        &self,
        numbers: Numbers,
        line: &'a str,
        parser: &BoardParser,
    ) -> Result<&'a str, Fault> {
        let first = self.first_line;
        let Err(as_it_stands) = boards::query(line, parser) else {
            let how =
                format!("that has {numbers}, and this is a query as it stands; mend one of them");
            return Err(Fault::Contradicts(first, how));
        };
        let cells = numbers.strip(line, parser).ok_or(as_it_stands);
        (cells.and_then(|cells| boards::query(cells, parser).map(|_| cells)))
            .map_err(|fault| fault.advise(format!("line {first} has {numbers}, so every row must")))
    }
}

impl Form for Lines {
    fn read(&self, text: &str, draft: &mut Draft<'_>) -> Result<Option<Box<Query>>, Fault> {
        let (comments, first) = (draft.reading.comments(), self.first_line);
        let parser = draft.reading.parser_for(text);
        comments.check(text, &parser)?;
        let line = self.without_numbers(comments.strip(text), &parser)?;
        let advise = |fault: Fault| match Numbers::of(line, &parser) {
            Ok(Some(numbers)) if self.numbers.is_none() => fault.advise(format!(
                "a row may have {numbers} only if line {first} does too"
            )),
            _ if is_list_of_boards(line) => {
                fault.advise("if this is a list of boards, unpack it first, as jq -c '.[]' does")
            }
            _ => fault,
        };
        let (boards, query, is_all) = printed::read(line, &parser).map_err(advise)?;
        if let Some(first_row) = self.first_row {
            first_row.check(line, &boards, &parser, first)?;
        }
        draft.set_outline(|| {
            // Any other reading depends on the digits beside the boards.
            let is_as_it_stands = is_all && self.numbers.is_none() && is_inert(text);
            let spans: Vec<_> = [boards.start].into_iter().chain(boards.goal).collect();
            is_as_it_stands.then(|| Outline {
                roles: Roles::in_order((0..spans.len()).collect(), false),
                spans,
                kept: Vec::new(),
                syntax: Syntax::Bare,
            })
        });
        Ok(Some(query))
    }

    fn finish(&self, queries: u64) -> Result<Option<Doubt>, Fault> {
        Ok((self.is_list && queries == 1).then_some(Doubt::ListOfTwo))
    }

    fn is_bare(&self) -> bool {
        self.numbers.is_none()
    }
}

/// Whether `line` is, or begins, a JSON list of more boards than a query has.
fn is_list_of_boards(line: &str) -> bool {
    let is_board = |item: &&RawValue| item.get().parse::<Board>().is_ok();
    let items = serde_json::from_str::<Vec<&RawValue>>(line).unwrap_or_default();
    line.trim() == "[" || items.len() > 2 && items.iter().all(is_board)
}
