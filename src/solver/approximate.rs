//! A short path and a proven lower bound, where the exact answer may be out of reach.
//!
//! The work goes in rounds of rising effort. In each, a beam search shortens the path, and an exact
//! search with a budget of nodes raises the bound. Either may close the gap, which ends the query.

use std::cell::LazyCell;
use std::iter::successors;
use std::time::Duration;

use super::{Solver, Source, Sources};
use crate::beam::{self, score::Course, weights::BUILT_IN};
use crate::error::{Error, Result};
use crate::patterns::Patterns;
use crate::puzzle::{Board, Metric, Move, Shape};
use crate::search::{Formula, Ida, Monitor, Notice, Timer};

/// No more effort than this is ever made.
const MOST_EFFORT: f64 = 1e6;
/// The least effort that is worth a round before a greater one.
const LEAST_EFFORT: f64 = 1.0 / 512.0;

/// The boards that a beam visits at the default effort, for each cell.
const VISITS: f64 = 16_000.0;
/// Above this effort, a beam from each end finds shorter paths than one that is twice as wide.
const MOST_ONE_WAY: f64 = 4.0;
/// The nodes of the search with pattern tables at the default effort.
const PATTERN_NODES: f64 = 200_000.0;
/// Up to this length the formula may well prove a path shortest, so it gets more of the work.
const PROVABLE: usize = 64;

/// A path, and how much shorter the shortest can be. Made by [`Solver::approximate`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Approximation {
    /// It is proven that no path has fewer moves.
    pub lower: u32,
    /// The length of the path. If it equals `lower`, it is the distance.
    pub upper: u32,
    /// Moves that lead from the start to the goal.
    pub path: Vec<Move>,
}

impl Approximation {
    fn new(lower: u32, path: Vec<Move>) -> Self {
        let upper = path.len() as u32;
        Self { lower, upper, path }
    }

    fn exact(path: Vec<Move>) -> Self {
        Self::new(path.len() as u32, path)
    }

    fn is_exact(&self) -> bool {
        self.lower == self.upper
    }
}

impl Solver {
    /// Sets the work of each [approximate](Solver::approximate) answer, as a multiple of the default.
    ///
    /// More gives shorter paths and stronger bounds on average, and never worse ones than 0, which
    /// does no search. A negative number or NaN counts as 0, and more than a million as a million.
    #[must_use]
    pub fn effort(self, effort: f64) -> Self {
        let effort = Some(if effort > 0.0 {
            effort.min(MOST_EFFORT)
        } else {
            0.0
        });
        Self { effort, ..self }
    }

    /// A short path from `start` to `goal` with a proven lower bound, or `None` if there is no path.
    ///
    /// It serves every shape, goal and metric, on one thread and in at most 300 MB. With the same
    /// release and tables, an [effort](Solver::effort) gives the same answer on every machine. A
    /// [time limit](Solver::time_limit) ends the work with the best answer so far. With a limit and
    /// no effort set, the answer improves until it is exact or the time is up.
    ///
    /// ```
    /// use tilebase::{Board, Metric, Solver};
    ///
    /// let start: Board = "14 5 9 2 18/8 23 19 12 17/15 0 10 20 4/6 11 21 1 7/24 3 16 22 13".parse()?;
    /// let goal = Board::new(start.shape(), &Vec::from_iter(0..25))?;
    /// let found = Solver::new(Metric::Single).effort(0.1).approximate(&start, &goal)?.unwrap();
    /// assert!(found.lower <= 95 && 95 <= found.upper); // Korf and Felner's distance
    /// assert_eq!(found.path.iter().try_fold(start, |board, &step| board.play(step)), Some(goal));
    /// # Ok::<(), tilebase::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The boards differ in shape, a table is damaged or for another shape, or the work is cancelled.
    pub fn approximate(&self, start: &Board, goal: &Board) -> Result<Option<Approximation>> {
        start.check_same_shape(goal)?;
        let patterns = match self.source_at_hand(start.shape())? {
            Source::Table(table) => {
                let path = table.solve(start, goal)?.map(|solutions| solutions.path());
                return Ok(path.transpose()?.map(Approximation::exact));
            }
            _ if !start.can_reach(goal) => return Ok(None),
            Source::Patterns(patterns) => Some(patterns),
            _ => None,
        };
        let timer = self.limits.start(Duration::ZERO);
        let found = Approximation::new(0, beam::any_path(start, goal, self.metric));
        let mut query = Query {
            solver: self,
            start,
            goal,
            patterns,
            timer,
            found,
            is_long: false,
        };
        let outcome = query.narrow();
        if query.is_long {
            self.monitor.tell(|| Notice::LongSearchEnded);
        }
        outcome.map(|()| Some(query.found))
    }

    /// The source for `shape`, unless its tables would keep the caller waiting.
    pub(super) fn source_at_hand(&self, shape: Shape) -> Result<&Source> {
        let is_given = matches!(self.sources, Sources::Given(_));
        match is_given || self.is_instant(shape) || Source::is_at_hand(shape, self.metric) {
            true => self.source(shape),
            false => Ok(&Source::Formula),
        }
    }

    /// The effort of each round. The earlier ones settle easy boards, and serve if time runs out.
    fn rounds(&self) -> Vec<f64> {
        let (last, growth) = match (self.effort, self.limits.time) {
            (None, Some(_)) => (MOST_EFFORT, 2.5),
            (effort, _) => (effort.unwrap_or(1.0), 16.0),
        };
        let earlier = |effort: &f64| Some(effort / growth).filter(|&effort| effort >= LEAST_EFFORT);
        let mut rounds: Vec<f64> = successors((last > 0.0).then_some(last), earlier).collect();
        rounds.reverse();
        rounds
    }
}

struct Query<'a> {
    solver: &'a Solver,
    start: &'a Board,
    goal: &'a Board,
    patterns: Option<&'a Patterns>,
    timer: Timer<'a>,
    found: Approximation,
    /// Whether the listener has been told the bounds.
    is_long: bool,
}

impl Query<'_> {
    /// Brings the bounds together, as far as the effort and the time allow.
    fn narrow(&mut self) -> Result<()> {
        let (solver, rounds) = (self.solver, self.solver.rounds());
        let [forwards, backwards] = [self.goal, self.start]
            .map(|end| LazyCell::new(move || Course::new(&BUILT_IN, solver.metric, end)));
        self.prove(None, 0.0)?;
        // An easy board is solved before any weights are laid out.
        self.prove(self.patterns, rounds.first().copied().unwrap_or_default())?;
        for (round, effort) in rounds.into_iter().enumerate() {
            if self.found.is_exact() || self.must_stop() {
                break;
            }
            self.is_long |= effort > 1.0;
            self.tell();
            if effort <= MOST_ONE_WAY {
                self.shorten(&forwards, self.start, effort, round);
            } else {
                self.shorten(&forwards, self.start, effort / 2.0, round);
                turn_round(&mut self.found.path);
                self.shorten(&backwards, self.goal, effort / 2.0, round);
                turn_round(&mut self.found.path);
            }
            self.prove(self.patterns, effort)?;
        }
        solver.check_cancel()
    }

    /// That of a beam whose work is `effort`.
    fn width(&self, effort: f64) -> usize {
        let shape = self.goal.shape();
        // A board's cost is in its moves, of which a long line has many.
        let cost = match self.solver.metric {
            Metric::Single => 1.0,
            Metric::Multi => (shape.rows() + shape.columns()) as f64 / 4.0,
        };
        (effort * VISITS * shape.cells() as f64 / (cost * f64::from(self.found.upper))) as usize
    }

    /// Runs a beam `from` the board at which the path found so far begins.
    fn shorten(&mut self, course: &Course, from: &Board, effort: f64, round: usize) {
        // Another width finds other paths, so rounds at the widest do not repeat each other.
        let widest = beam::search::widest(course, &self.found.path) - round;
        let width = self.width(effort).clamp(1, widest);
        let mut path = std::mem::take(&mut self.found.path);
        beam::shorten(course, from, &mut path, width, || self.must_stop());
        self.found = Approximation::new(self.found.lower, path);
        self.tell();
    }

    fn must_stop(&self) -> bool {
        self.timer.check(0).is_err()
    }

    /// Searches for a shorter path than the one found, by `patterns` or else by the formula.
    fn prove(&mut self, patterns: Option<&Patterns>, effort: f64) -> Result<()> {
        if self.found.is_exact() {
            return Ok(());
        }
        let limit = self.found.upper - 1;
        let (outcome, lower) = match patterns {
            Some(patterns) => self.search_by_patterns(patterns, limit, effort),
            None => self.search_by_formula(limit, effort),
        };
        self.found.lower = self.found.lower.max(lower);
        match outcome {
            Ok(Some(path)) => self.found = Approximation::exact(path),
            Ok(None) => self.found.lower = self.found.upper,
            Err(Error::TooFar { .. } | Error::TimeLimit { .. }) => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }

    fn search_by_patterns(&self, patterns: &Patterns, limit: u32, effort: f64) -> Proof {
        // Only one thread, which no other query lends a core, stops at the same node every time.
        let monitor = Monitor::default();
        let watch = monitor
            .watch(self.timer, 1, None)
            .budget((effort * PATTERN_NODES) as u64);
        let ida = Ida::new(patterns, self.goal, watch);
        let witness = ida.search(self.start, limit.try_into().unwrap_or(u8::MAX));
        let path = witness.and_then(|found| {
            found
                .map(|found| ida.first_path(self.start, &found))
                .transpose()
        });
        (path, ida.watch().lower_bound().into())
    }

    fn search_by_formula(&self, limit: u32, effort: f64) -> Proof {
        let share = if self.found.path.len() <= PROVABLE {
            16
        } else {
            256
        };
        let budget = effort * (Formula::usual_budget(self.goal.shape()) / share) as f64;
        let report = |_, _| self.timer.check(0);
        let mut search = Formula::new(self.goal, self.solver.metric, budget as u64, &report);
        (search.first_path(self.start, limit), search.lower_bound())
    }

    fn tell(&self) {
        let Approximation { lower, upper, .. } = self.found;
        if self.is_long {
            self.solver.monitor.tell(|| Notice::Bounds { lower, upper });
        }
    }
}

/// Makes `path` lead from its end to its start.
fn turn_round(path: &mut [Move]) {
    path.reverse();
    for step in path {
        step.direction = step.direction.opposite();
    }
}

/// The shortest path within a limit, if the search got that far, and the bound that it proved.
type Proof = (Result<Option<Vec<Move>>>, u32);
