//! Iterative-deepening A* (Korf, 1985) for any shape and metric, guided by a formula.
//!
//! It remembers no boards and runs on one thread, so it needs no memory, and a budget of nodes ends
//! it at the same place on every machine. It tries moves in order, and so finds paths in order.

mod position;

use crate::error::{Error, Result};
use crate::puzzle::{Board, Direction, Metric, Move, Shape};
use position::{Node, Position, axis};

/// The nodes between two reports.
const STRETCH: u64 = 1 << 14;

/// Searches towards one goal, which share a budget.
pub(crate) struct Formula<'a> {
    goal: Board,
    metric: Metric,
    meter: Meter<'a>,
}

/// Counts the nodes, and ends the search when they or anything else have run out.
struct Meter<'a> {
    budget: u64,
    reported: u64,
    unreported: u64,
    lower_bound: u32,
    report: &'a dyn Fn(u64, u32) -> Result<()>,
}

impl<'a> Formula<'a> {
    /// The nodes that are worth a second or two. One costs more where lines are long.
    pub(crate) fn usual_budget(shape: Shape) -> u64 {
        2_000_000_000 / (shape.rows() + shape.columns() + 16) as u64
    }

    /// The bound with which a search from `start` would begin.
    pub(crate) fn bound(start: &Board, goal: &Board, metric: Metric) -> u32 {
        let (position, node) = Position::new(start, goal);
        position.lower_bound(node, metric)
    }

    /// A search that fails with [`Error::TooFar`] after about `budget` nodes.
    ///
    /// `report` often gets the nodes since its last call and the lower bound, and may fail too.
    pub(crate) fn new(
        goal: &Board,
        metric: Metric,
        budget: u64,
        report: &'a dyn Fn(u64, u32) -> Result<()>,
    ) -> Self {
        let meter = Meter {
            budget,
            reported: 0,
            unreported: 0,
            lower_bound: 0,
            report,
        };
        Self {
            goal: *goal,
            metric,
            meter,
        }
    }

    /// What has been proved about the distance, however the search ended.
    pub(crate) fn lower_bound(&self) -> u32 {
        self.meter.lower_bound
    }

    /// Reports the last nodes, and gives the number of all.
    pub(crate) fn finish(mut self) -> u64 {
        // There is nothing left to stop.
        let _ = self.meter.report();
        self.meter.reported
    }

    /// The first shortest path from `start`, if it has at most `limit` moves. `start` must be able
    /// to reach the goal.
    pub(crate) fn first_path(&mut self, start: &Board, limit: u32) -> Result<Option<Vec<Move>>> {
        let (position, node) = Position::new(start, &self.goal);
        self.meter.lower_bound = position.lower_bound(node, self.metric);
        while self.meter.lower_bound <= limit {
            self.meter.report()?;
            if let Some(path) = self.path_within(start, self.meter.lower_bound, None)? {
                return Ok(Some(path));
            }
            // All single-tile paths between two boards have the same parity.
            self.meter.lower_bound += if self.metric.allows(2) { 1 } else { 2 };
        }
        Ok(None)
    }

    /// The first path from `start` that comes after all those which begin with `beginning`.
    /// `distance` is that of `start`.
    pub(crate) fn path_after(
        &mut self,
        start: &Board,
        distance: u32,
        beginning: &[Move],
    ) -> Result<Option<Vec<Move>>> {
        self.meter.lower_bound = distance;
        let mut boards = vec![*start];
        for &step in beginning {
            boards.extend(boards[boards.len() - 1].play(step));
        }
        for (kept, board) in boards[..beginning.len()].iter().enumerate().rev() {
            let (kept, replaced) = (&beginning[..kept], beginning[kept]);
            let last = kept.last().map(|step| step.direction);
            let multi = self.metric.allows(2);
            let later = (board.outcomes(self.metric))
                .filter(|&(step, _)| step > replaced && step.direction.may_follow(last, multi));
            for (step, next) in later {
                let left = distance - kept.len() as u32 - 1;
                if let Some(rest) = self.path_within(&next, left, Some(step.direction))? {
                    return Ok(Some([kept, &[step], &rest].concat()));
                }
            }
        }
        Ok(None)
    }

    /// The first path of `moves` moves that may follow the move `last`. None may be shorter.
    fn path_within(
        &mut self,
        start: &Board,
        moves: u32,
        last: Option<Direction>,
    ) -> Result<Option<Vec<Move>>> {
        // Setting up takes about as long as a node for each cell.
        self.meter.count(start.shape().cells() as u64)?;
        if moves == 0 {
            return Ok((*start == self.goal).then(Vec::new));
        }
        let (position, node) = Position::new(start, &self.goal);
        let mut round = Round {
            position,
            meter: &mut self.meter,
            outcome: Ok(Vec::new()),
        };
        let has_ended = match self.metric {
            Metric::Single => round.expand::<false>(node, moves, last),
            Metric::Multi => round.expand::<true>(node, moves, last),
        };
        let mut path = round.outcome?;
        path.reverse();
        Ok(has_ended.then_some(path))
    }
}

impl Meter<'_> {
    #[inline(always)]
    fn count(&mut self, nodes: u64) -> Result<()> {
        self.unreported += nodes;
        match self.unreported {
            ..STRETCH => Ok(()),
            _ => self.report(),
        }
    }

    #[cold]
    fn report(&mut self) -> Result<()> {
        let nodes = std::mem::take(&mut self.unreported);
        self.reported += nodes;
        (self.report)(nodes, self.lower_bound)?;
        match self.reported < self.budget {
            true => Ok(()),
            false => Err(Error::too_far(self.lower_bound)),
        }
    }
}

/// A pass over all paths within a bound. Its methods tell whether it has ended early, at the goal
/// or with an error.
struct Round<'r, 'a> {
    position: Position,
    meter: &'r mut Meter<'a>,
    /// The path, last move first, as the calls return.
    outcome: Result<Vec<Move>>,
}

impl Round<'_, '_> {
    /// Tries each move, with `moves` of them left.
    fn expand<const MULTI: bool>(
        &mut self,
        node: Node,
        moves: u32,
        last: Option<Direction>,
    ) -> bool {
        if self.meter.unreported >= STRETCH && self.must_stop() {
            return true;
        }
        // Written out, so that each direction gets code of its own.
        self.go::<MULTI>(node, moves, last, Direction::Down)
            || self.go::<MULTI>(node, moves, last, Direction::Left)
            || self.go::<MULTI>(node, moves, last, Direction::Right)
            || self.go::<MULTI>(node, moves, last, Direction::Up)
    }

    #[inline(always)]
    fn go<const MULTI: bool>(
        &mut self,
        node: Node,
        moves: u32,
        last: Option<Direction>,
        direction: Direction,
    ) -> bool {
        direction.may_follow(last, MULTI) && self.slide::<MULTI>(node, moves - 1, direction.into())
    }

    /// Slides the last tile of `step`, and goes on with `left` more moves, or with a longer step.
    #[inline(always)]
    fn slide<const MULTI: bool>(&mut self, node: Node, left: u32, step: Move) -> bool {
        let Move { direction, tiles } = step;
        let Some((node, undo)) = self.position.slide::<MULTI>(node, direction) else {
            return false;
        };
        self.meter.unreported += 1;
        let is_hopeful = match MULTI {
            true => self.position.may_do(node, 1 - axis(direction), left),
            false => node.steps() <= left,
        };
        if is_hopeful && (left == 0 || self.expand::<MULTI>(node, left, Some(direction))) {
            self.outcome.iter_mut().for_each(|path| path.push(step));
            return true;
        }
        let tiles = tiles + 1;
        let has_ended = MULTI && self.slide::<MULTI>(node, left, Move { direction, tiles });
        self.position.undo::<MULTI>(undo);
        has_ended
    }

    #[cold]
    fn must_stop(&mut self) -> bool {
        if let Err(error) = self.meter.report() {
            self.outcome = Err(error);
        }
        self.outcome.is_err()
    }
}
