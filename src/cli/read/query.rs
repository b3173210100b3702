use crate::cli::error::Fault;
use crate::kernel::{Goals, Rows};
use crate::puzzle::{Board, BoardParser};

/// What a row asks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::cli) struct Query {
    pub(in crate::cli) start: Board,
    pub(in crate::cli) goal: Board,
    pub(in crate::cli) has_own_goal: bool,
}

impl Query {
    /// The query in the first of `rows`, if that fits their format.
    pub(in crate::cli) fn first_of(rows: Rows<'_>) -> Option<Self> {
        let (start, goal) = rows.first_query()?;
        Some(Self {
            start,
            goal,
            has_own_goal: matches!(rows.format.goals, Goals::Own(_)),
        })
    }

    /// Reads a start, and a goal if the row has a place for one. That place may be empty.
    pub(super) fn read(
        parser: &BoardParser,
        start: &str,
        goal: Option<&str>,
    ) -> Result<Self, Fault> {
        if super::plain::is_empty_row(start) {
            return Err(Fault::EmptyStart);
        }
        let own_goal = goal.filter(|goal| !super::plain::is_empty_row(goal));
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
