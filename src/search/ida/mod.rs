//! Iterative-deepening A* (Korf, 1985), guided by pattern tables.
//!
//! Each round tries every path whose estimate stays within a bound, and the next raises the bound.
//! Moves are tried in no fixed order, so the search gives a distance and some path; [`paths`]
//! builds the ordered answers from that.

mod multi;
mod paths;
mod sharer;
mod single;

use super::Watch;
use crate::error::{Error, Result};
use crate::format::Defect;
use crate::patterns::{Guidance, Patterns};
use crate::puzzle::{Board, Direction, Move};
use crate::store::Stored;

/// The searches of one query, which share a goal and a time limit.
pub(crate) struct Ida<'a> {
    patterns: &'a Patterns,
    goal: Board,
    guidance: Guidance<'a>,
    watch: Watch<'a>,
}

/// A distance, with the first moves of a path that short.
#[derive(Debug, Default)]
pub(crate) struct Witness {
    pub(crate) distance: u8,
    moves: Vec<Move>,
}

impl<'a> Ida<'a> {
    /// `goal` must have the tables' shape, or its transpose.
    pub(crate) fn new(patterns: &'a Patterns, goal: &Board, watch: Watch<'a>) -> Self {
        Self {
            patterns,
            goal: *goal,
            guidance: patterns.guidance(goal),
            watch,
        }
    }

    pub(crate) fn watch(&self) -> &Watch<'a> {
        &self.watch
    }

    /// The distance from `start`, which must be able to reach the goal, if it is at most `limit`.
    pub(crate) fn search(&self, start: &Board, limit: u8) -> Result<Option<Witness>> {
        if *start == self.goal {
            return Ok(Some(Witness::default()));
        }
        match &self.guidance {
            Guidance::Single(guide) => single::search(guide, &self.watch, start, None, limit),
            Guidance::Multi(guide) => multi::search(guide, &self.watch, start, limit),
        }
    }

    /// The same for a `start` that a move in the direction `last` has led to, from a board that is
    /// one further from the goal than `limit`.
    fn go_on(&self, start: &Board, last: Direction, limit: u8) -> Result<Option<Witness>> {
        match &self.guidance {
            _ if *start == self.goal => Ok(Some(Witness::default())),
            Guidance::Single(guide) => single::search(guide, &self.watch, start, Some(last), limit),
            Guidance::Multi(guide) => multi::go_on(guide, &self.watch, start, last, limit),
        }
    }

    fn inconsistent(&self, start: &Board) -> Error {
        (self.patterns).damaged(Defect::inconsistent(start, &self.goal))
    }
}
