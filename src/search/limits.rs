//! What stops a search.

use std::time::{Duration, Instant};

use crate::cancel::Cancel;
use crate::error::{Error, Result};

/// The limits that a solver sets for each of its queries.
#[derive(Debug, Clone, Default)]
pub(crate) struct Limits {
    pub(crate) time: Option<Duration>,
    pub(crate) cancel: Cancel,
    /// Whether the search by formula goes on past its budget, even with no time limit.
    pub(crate) waives_budget: bool,
}

impl Limits {
    /// Starts the clock of a query that has already taken `spent`.
    pub(crate) fn start(&self, spent: Duration) -> Timer<'_> {
        Timer {
            limits: self,
            // Not every platform has a clock, so it is read only for a limit.
            started: self.time.map(|_| Instant::now()),
            spent,
        }
    }
}

/// The limits of one query, running.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Timer<'a> {
    limits: &'a Limits,
    started: Option<Instant>,
    spent: Duration,
}

impl Timer<'_> {
    /// The time that counts against the limit so far.
    pub(crate) fn spent(&self) -> Duration {
        self.spent + self.started.map_or(Duration::ZERO, |start| start.elapsed())
    }

    /// Fails if the query must stop, when its distance is known to be at least `lower_bound`.
    pub(crate) fn check(&self, lower_bound: u8) -> Result<()> {
        self.limits.cancel.check()?;
        match self.limits.time {
            Some(limit) if self.spent() > limit => Err(Error::TimeLimit {
                after_moves: 0,
                limit,
                lower_bound,
            }),
            _ => Ok(()),
        }
    }
}
