//! Queries that no table serves, which a search answers within a budget.

use std::time::Duration;

use super::Solver;
use crate::error::{Error, Result};
use crate::index::MAX_DISTANCE;
use crate::puzzle::{Board, Move};
use crate::search::Formula;

/// A query whose first path is known. Each further question has a budget of its own, or else what
/// is left of the time limit.
#[derive(Debug)]
pub(super) struct Budgeted<'a> {
    solver: &'a Solver,
    pub(super) start: Board,
    pub(super) goal: Board,
    path: Vec<Move>,
    cost: Cost,
}

/// What a question has used up.
#[derive(Debug, Clone, Copy, Default)]
struct Cost {
    time: Duration,
    nodes: u64,
}

impl<'a> Budgeted<'a> {
    /// Searches for the distance, and gives `None` unless it is at most `limit`. [`u8::MAX`] is
    /// no limit.
    pub(super) fn search(
        solver: &'a Solver,
        start: &Board,
        goal: &Board,
        limit: u8,
    ) -> Result<Option<Self>> {
        start.check_same_shape(goal)?;
        if !start.can_reach(goal) {
            return Ok(None);
        }
        let mut cost = Cost::default();
        let path = solver.search_by_formula(goal, &mut cost, |search| {
            match search.first_path(start, limit.min(MAX_DISTANCE).into())? {
                None if limit > MAX_DISTANCE => Err(Error::too_far(search.lower_bound())),
                path => Ok(path),
            }
        })?;
        Ok(path.map(|path| Self {
            solver,
            start: *start,
            goal: *goal,
            path,
            cost: Cost { nodes: 0, ..cost },
        }))
    }

    pub(super) fn distance(&self) -> u8 {
        self.path.len() as u8
    }

    pub(super) fn first_path(&self) -> Vec<Move> {
        self.path.clone()
    }

    pub(super) fn best_moves(&self) -> Result<Vec<Move>> {
        self.beginnings(1).map(|path| Ok(path?[0])).collect()
    }

    pub(super) fn count(&self) -> Result<u64> {
        self.paths().map(|path| path.map(|_| 1)).sum()
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = Result<Vec<Move>>> + Send {
        self.beginnings(self.path.len())
    }

    /// Each way in which the first `moves` moves of a path can go, in order.
    fn beginnings(&self, moves: usize) -> impl Iterator<Item = Result<Vec<Move>>> + Send {
        let (mut cost, mut last) = (self.cost, Some(self.path[..moves].to_vec()));
        let first = last.clone().map(Ok);
        // Unlike `successors`, this does not search before the next one is asked for.
        let later = std::iter::from_fn(move || {
            let beginning = last.take()?;
            let next = (self.solver).search_by_formula(&self.goal, &mut cost, |search| {
                search.path_after(&self.start, self.distance().into(), &beginning)
            });
            let next = next.transpose()?.map(|path| path[..moves].to_vec());
            last = next.as_ref().ok().cloned();
            Some(next)
        });
        first.into_iter().chain(later)
    }
}

impl Solver {
    /// For queries that are known to be near their goals.
    pub(crate) fn without_budget(mut self) -> Self {
        self.limits.waives_budget = true;
        self
    }

    /// Runs `work` on what `cost` has left of the limits, and adds to it.
    fn search_by_formula<T>(
        &self,
        goal: &Board,
        cost: &mut Cost,
        work: impl FnOnce(&mut Formula<'_>) -> Result<T>,
    ) -> Result<T> {
        let budget = match self.limits.time.is_some() || self.limits.waives_budget {
            true => u64::MAX,
            false => Formula::usual_budget(goal.shape()),
        };
        let watch = (self.monitor).watch(self.limits.start(cost.time), self.threads, None);
        let report = |nodes, lower_bound: u32| {
            watch.prove(lower_bound.min(MAX_DISTANCE.into()) as u8)?;
            watch.count(nodes)
        };
        let budget = budget.saturating_sub(cost.nodes);
        let mut search = Formula::new(goal, self.metric, budget, &report);
        let result = work(&mut search);
        cost.nodes += search.finish();
        cost.time = watch.spent();
        result
    }
}
