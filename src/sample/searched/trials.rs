//! Testing candidates in a random order, on several threads.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use super::candidates::Candidates;
use super::order::Order;
use crate::error::{Error, Result};
use crate::parallel;
use crate::sample::Puzzle;
use crate::sample::random::Random;
use crate::sample::request::Request;
use crate::solver::Solver;

/// The most puzzles that are looked for before any is handed out.
const LARGEST_ROUND: u64 = 4096;

/// The first `count` candidates that pass, or all of them and then an error.
pub(super) struct Trials {
    candidates: Candidates,
    order: Order,
    random: Random,
    /// What each thread asks, unless no distance is needed.
    solver: Option<Solver>,
    threads: usize,
    request: Arc<Request>,
    count: u64,
    drawn: u64,
    /// The first place in the order that has not been tried.
    untried: u64,
    found: VecDeque<Result<Puzzle>>,
}

impl Trials {
    pub(super) fn new(
        candidates: Candidates,
        random: Random,
        solver: Option<Solver>,
        request: Arc<Request>,
        count: u64,
    ) -> Self {
        Self {
            order: Order::new(candidates.len(), random),
            random,
            candidates,
            threads: solver.as_ref().map_or(1, Solver::thread_count),
            solver,
            request,
            count,
            drawn: 0,
            untried: 0,
            found: VecDeque::new(),
        }
    }

    /// Tries candidates until `wanted` have passed, one has failed with an error, or none is left.
    fn run_round(&mut self, wanted: u64) {
        let end = match self.candidates.all_pass() {
            true => self.untried + wanted,
            false => u64::MAX,
        };
        let (untried, passed) = (AtomicU64::new(self.untried), AtomicU64::new(0));
        let found = Mutex::new(Vec::new());
        // A place that is taken is always tried, so those tried are the first ones, with no gap.
        parallel::on_threads(self.threads, || {
            while passed.load(Ordering::Relaxed) < wanted {
                let place = untried.fetch_add(1, Ordering::Relaxed);
                let Some(number) = self.order.get(place).filter(|_| place < end) else {
                    return;
                };
                if let Some(result) = self.test(number) {
                    let worth = if result.is_ok() { 1 } else { wanted };
                    passed.fetch_add(worth, Ordering::Relaxed);
                    parallel::lock(&found).push((place, result));
                }
            }
        });
        self.untried = untried.into_inner().min(end);
        let mut found = parallel::lock(&found);
        found.sort_unstable_by_key(|&(place, _)| place);
        self.found.extend(found.drain(..).map(|(_, result)| result));
    }

    fn test(&self, number: u128) -> Option<Result<Puzzle>> {
        let is_kept = |puzzle: &Puzzle| !self.request.excludes(&puzzle.start, &puzzle.goal);
        let solver = self.solver.as_ref();
        let tested = solver.map_or(Ok(()), Solver::check_cancel);
        let tested = tested.and_then(|()| self.candidates.test(number, self.random, solver));
        tested.map(|puzzle| puzzle.filter(is_kept)).transpose()
    }
}

impl Iterator for Trials {
    type Item = Result<Puzzle>;

    fn next(&mut self) -> Option<Result<Puzzle>> {
        if self.drawn == self.count {
            return None;
        }
        while self.found.is_empty() && u128::from(self.untried) < self.candidates.len() {
            // Rounds grow, so that the first puzzles come soon and threads seldom wait later on.
            let wanted = self.drawn.max(self.threads as u64).min(LARGEST_ROUND);
            self.run_round(wanted.min(self.count - self.drawn));
        }
        let Some(puzzle) = self.found.pop_front() else {
            let shortfall = Error::NotEnoughBoards {
                asked: std::mem::replace(&mut self.count, self.drawn),
                available: self.drawn,
            };
            return (!self.request.per_distance).then_some(Err(shortfall));
        };
        self.drawn += 1;
        Some(puzzle)
    }
}
