//! Holding rows without columns to the first of them.

use super::printed;
use crate::cli::error::Fault;
use crate::cli::forms::text::boards::{Boards, has_separator, split};
use crate::puzzle::BoardParser;
use crate::puzzle::spelling::is_gap;

/// What the first row of a file had, which says what an empty field means in the others.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FirstRow {
    Pair,
    /// A header that names a start and a goal.
    NamedPair,
    Start,
    StartAndEmptyField,
}

impl FirstRow {
    pub fn of(line: &str, parser: &BoardParser) -> Self {
        let boards = printed::read(line, parser).map(|(boards, ..)| boards);
        match boards.or_else(|_| split(line, parser)) {
            Ok(Boards { goal: Some(_), .. }) => Self::Pair,
            Ok(Boards { start, .. })
                if has_separator(&line[..start.start]) || has_separator(&line[start.end..]) =>
            {
                Self::StartAndEmptyField
            }
            _ => Self::Start,
        }
    }

    /// Refuses a line that seems to have lost one of its boards.
    pub fn check(
        self,
        line: &str,
        boards: &Boards,
        parser: &BoardParser,
        first_line: u64,
    ) -> Result<(), Fault> {
        let (before, after) = (&line[..boards.start.start], &line[boards.start.end..]);
        let start = &line[boards.start.clone()];
        // One separator leaves just the goal's place empty. A run of them is a spreadsheet's padding.
        let has_empty_goal = || {
            let (gap, rest) = after.split_at(after.find(|c| !is_gap(c)).unwrap_or(after.len()));
            let separators: String = gap.matches([',', ';']).collect();
            let is_one_field = before.contains('"') || !start.contains([',', ';']);
            is_one_field && separators.len() == 1 + usize::from(!rest.is_empty())
        };
        match (self, &boards.goal) {
            (Self::Pair, None) if has_separator(before) => Err(Fault::EmptyStart),
            _ if parser.has_goal() => Ok(()),
            (Self::NamedPair, None) => Err(Fault::EmptyGoal),
            (Self::Pair, None) if has_separator(after) => Err(Fault::EmptyGoal),
            (_, None) if has_empty_goal() => Err(Fault::EmptyGoal),
            (Self::StartAndEmptyField, Some(_)) => Err(Fault::EarlierEmptyGoal(first_line)),
            _ => Ok(()),
        }
    }
}
