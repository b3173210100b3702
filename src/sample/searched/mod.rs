//! Drawing boards that are too large for a complete table.
//!
//! [`Candidates`] are numbered, and a test accepts exactly one for each puzzle that is wanted.
//! Trying them in a random order therefore draws uniformly and without repeats. The test asks only
//! what every source answers alike, and its results are put back in order, so neither the source
//! nor the threads change a sample.

mod boards;
mod candidates;
mod census;
mod order;
mod reach;
mod trials;
mod walks;

use std::sync::Arc;

use super::distances::DistanceSet;
use super::random::Random;
use super::request::Request;
use super::{Distances, Puzzle};
use crate::error::{Error, Result};
use crate::index::MAX_RANKED_CELLS;
use crate::solver::Solver;
use candidates::Candidates;
use census::census;
use trials::Trials;

/// How much of each puzzle the caller will read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    Puzzles,
    /// The distance may be left out.
    Queries,
}

pub(super) fn draw(
    solver: &Solver,
    request: Request,
    count: u64,
    wanted: Wanted,
) -> Result<impl Iterator<Item = Result<Puzzle>> + Send + use<>> {
    let (request, metric) = (Arc::new(request), solver.metric());
    let set = request.distances.set(u8::MAX);
    let parts = if request.per_distance && request.is_reachable() {
        let distances = set.unwrap_or_else(DistanceSet::all).iter();
        distances.map(|at| Some(DistanceSet::only(at))).collect()
    } else {
        vec![set]
    };
    for set in parts.iter().flatten() {
        reach::check(request.shape(), metric, *set)?;
    }
    // The reach bounds these searches, and no board may be left out for being hard.
    let solver = &match set.is_some() && !request.shape().is_small() {
        true => solver.clone().without_budget(),
        false => solver.clone(),
    };
    if !request.per_distance {
        check_enough(solver, &request, set, count)?;
    }
    let needs_distances = match request.distances {
        Distances::Unreachable => false,
        Distances::Any => request.per_distance || wanted == Wanted::Puzzles,
        _ => true,
    };
    if needs_distances {
        // Tables that must be made get all the threads, and a missing source is no item's fault.
        solver.source(request.shape())?;
    }

    let mut random = Random::new(request.seed)?;
    let solver = needs_distances.then(|| solver.clone());
    let puzzles = parts.into_iter().flat_map(move |set| {
        let candidates = Candidates::new(&request, metric, set);
        let request = Arc::clone(&request);
        Trials::new(candidates, random.split(), solver.clone(), request, count)
    });
    let mut puzzles = Some(puzzles);
    Ok(std::iter::from_fn(move || {
        let puzzle = puzzles.as_mut()?.next()?;
        puzzles.take_if(|_| puzzle.is_err());
        Some(puzzle)
    }))
}

/// Fails if there are known to be too few puzzles.
fn check_enough(
    solver: &Solver,
    request: &Request,
    set: Option<DistanceSet>,
    count: u64,
) -> Result<()> {
    let (cells, has_one_goal) = (request.shape().cells(), request.goal.is_some());
    let all_have_numbers =
        request.shape().is_small() || has_one_goal && (set.is_some() || cells <= MAX_RANKED_CELLS);
    if !all_have_numbers {
        // There are more than anyone could wait for.
        return Ok(());
    }
    let candidates = Candidates::new(request, solver.metric(), set).len();
    let Some(set) = set else {
        return request.check_enough(count, candidates, |start, goal| {
            Ok(start.can_reach(goal) == request.is_reachable())
        });
    };
    if let Some(total) = census(request, solver.metric(), set, request.with_spares(count)) {
        let farthest = set.iter().next_back().unwrap_or_default();
        return request.check_enough(count, total, |start, goal| {
            let distance = solver.distance_if_at_most(start, goal, farthest)?;
            Ok(distance.is_some_and(|distance| set.contains(distance)))
        });
    }
    match u64::try_from(candidates) {
        Ok(at_most) if at_most < count => Err(Error::TooManyBoards {
            asked: count,
            at_most,
        }),
        _ => Ok(()),
    }
}
