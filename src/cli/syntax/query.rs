use super::line::is_empty_row;
use crate::cli::error::Fault;
use crate::puzzle::{Board, BoardParser};

/// What a row asks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Query {
    pub start: Board,
    pub goal: Board,
    pub has_own_goal: bool,
}

impl Query {
    /// Reads a start, and a goal if the row has a place for one. That place may be empty.
    pub fn read(parser: &BoardParser, start: &str, goal: Option<&str>) -> Result<Self, Fault> {
        if is_empty_row(start) {
            return Err(Fault::EmptyStart);
        }
        let own_goal = goal.filter(|goal| !is_empty_row(goal));
        let (start, found_goal) = parser.query(start, own_goal)?;
        if goal.is_some() && own_goal.is_none() && !parser.has_goal() {
            return Err(Fault::EmptyGoal);
        }
        Ok(Self {
            start,
            goal: found_goal,
            has_own_goal: own_goal.is_some(),
        })
    }
}
