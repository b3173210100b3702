//! What might be a puzzle of a sample, and the test that tells.
//!
//! Far from the goal, a candidate is any board, accepted if its distance is wanted. Nearer in, too
//! few boards would pass. There a candidate is a walk from the goal, of a length that is wanted,
//! accepted if going back along it is the first shortest path. Every board has just one of those.

use super::boards;
use super::walks::Walks;
use crate::error::Result;
use crate::puzzle::{Board, Metric, Move};
use crate::sample::Puzzle;
use crate::sample::digits::Digits;
use crate::sample::distances::DistanceSet;
use crate::sample::random::Random;
use crate::sample::request::{Goals, Request};
use crate::solver::Solver;

/// A walk is tested after every so many moves, since most fail early and short searches are cheap.
const TESTED_EVERY: usize = 16;

/// The candidates for one set of distances, or for all.
pub(super) struct Candidates {
    goals: Goals,
    kind: Kind,
}

enum Kind {
    /// The boards that reach their goal, or else the others.
    Boards {
        /// How many there are for each goal.
        count: u64,
        reachable: bool,
        distances: Option<DistanceSet>,
    },
    Walks {
        walks: Walks,
        groups: Vec<Group>,
    },
}

/// The walks of one length from one kind of goal, which are numbered from `first` up to `end`.
struct Group {
    goal: usize,
    length: u8,
    first: u128,
    end: u128,
}

impl Candidates {
    /// Chooses walks or boards, whichever are fewer, as on a large shape the walks always are.
    /// Seeded samples depend on this rule.
    pub(super) fn new(request: &Request, metric: Metric, distances: Option<DistanceSet>) -> Self {
        let (goals, shape) = (request.goals(), request.shape());
        let count = boards::board_count(shape);
        let walks = distances.and_then(|distances| {
            let longest = distances.iter().next_back().unwrap_or_default();
            let walks = Walks::new(shape, metric, longest);
            let (mut groups, mut end) = (Vec::new(), 0u128);
            for length in distances.iter() {
                for (goal, kind) in goals.kinds.iter().enumerate() {
                    let first = end;
                    end = end.saturating_add(walks.count(kind.blank(), length));
                    groups.push(Group {
                        goal,
                        length,
                        first,
                        end,
                    });
                }
            }
            let are_fewer = end < u128::from(count) * goals.kinds.len() as u128;
            (are_fewer || !shape.is_small()).then_some(Kind::Walks { walks, groups })
        });
        let kind = walks.unwrap_or(Kind::Boards {
            count,
            reachable: request.is_reachable(),
            distances,
        });
        Self { goals, kind }
    }

    pub(super) fn len(&self) -> u128 {
        let for_each_order = match &self.kind {
            Kind::Boards { count, .. } => u128::from(*count) * self.goals.kinds.len() as u128,
            Kind::Walks { groups, .. } => groups.last().map_or(0, |group| group.end),
        };
        for_each_order * u128::from(self.goals.orders)
    }

    /// Whether the test accepts every candidate.
    pub(super) fn all_pass(&self) -> bool {
        matches!(self.kind, Kind::Boards { distances, .. } if distances.is_none())
    }

    /// The puzzle of the candidate with this `number`, if the test accepts it. `random` settles
    /// what a number cannot.
    ///
    /// Without a solver, which will do only if [all pass](Self::all_pass), it has no distance.
    pub(super) fn test(
        &self,
        number: u128,
        random: Random,
        solver: Option<&Solver>,
    ) -> Result<Option<Puzzle>> {
        let (Goals { kinds, orders }, mut random) = (&self.goals, random.fork(number));
        let (number, order) = (number / u128::from(*orders), number % u128::from(*orders));
        let goal_digits = Digits::new(order as u64, *orders, random.split());
        let goal = |kind: usize| match orders {
            1 => kinds[kind],
            _ => boards::goal(&kinds[kind], goal_digits),
        };
        match (&self.kind, solver) {
            (
                Kind::Boards {
                    count,
                    reachable,
                    distances,
                },
                _,
            ) => {
                let goal = goal((number % kinds.len() as u128) as usize);
                let digits = Digits::new((number / kinds.len() as u128) as u64, *count, random);
                let start = boards::board(&goal, digits, *reachable);
                let puzzle = |distance| Puzzle {
                    start,
                    goal,
                    distance,
                };
                Ok(match (solver, distances) {
                    (None, _) => Some(puzzle(None)),
                    (Some(solver), None) => Some(puzzle(solver.distance(&start, &goal)?)),
                    (Some(solver), Some(distances)) => {
                        distance_among(solver, &start, &goal, distances)?
                            .map(Some)
                            .map(puzzle)
                    }
                })
            }
            (Kind::Walks { walks, groups }, Some(solver)) => {
                let group = &groups[groups.partition_point(|group| group.end <= number)];
                let goal = goal(group.goal);
                let walk = walks.get(goal.blank(), group.length, number - group.first);
                test_walk(solver, goal, &walk)
            }
            (Kind::Walks { .. }, None) => Ok(None),
        }
    }
}

/// The distance from `start` to `goal`, if it is one of `distances`.
fn distance_among(
    solver: &Solver,
    start: &Board,
    goal: &Board,
    distances: &DistanceSet,
) -> Result<Option<u8>> {
    // Moving one tile changes the Manhattan distance by 1, which gives a bound and the parity.
    let manhattan =
        (solver.metric() == Metric::Single).then(|| boards::manhattan_distance(start, goal));
    let is_possible = |&at: &u8| manhattan.is_none_or(|least| at >= least && at % 2 == least % 2);
    let Some(bound) = distances.iter().rfind(is_possible) else {
        return Ok(None);
    };
    let distance = solver.distance_if_at_most(start, goal, bound)?;
    Ok(distance.filter(|&distance| distances.contains(distance)))
}

/// The puzzle at the end of `walk`, if going back along it is that puzzle's first shortest path.
fn test_walk(solver: &Solver, goal: Board, walk: &[Move]) -> Result<Option<Puzzle>> {
    let undo = |step: &Move| Move {
        direction: step.direction.opposite(),
        ..*step
    };
    let (mut start, mut length) = (goal, 0);
    // The rest of a first shortest path is one too, so a walk that fails once fails for good.
    for steps in walk.chunks(TESTED_EVERY) {
        start = (steps.iter()).fold(start, |board, &step| board.play(step).unwrap_or(board));
        length += steps.len();
        let way_back = walk[..length].iter().rev().map(undo);
        match solver.solve(&start, &goal)? {
            Some(least)
                if usize::from(least.distance()) == length && way_back.eq(least.path()?) => {}
            _ => return Ok(None),
        }
    }
    Ok(Some(Puzzle {
        start,
        goal,
        distance: Some(length as u8),
    }))
}
