//! Iterative-deepening A* (Korf, 1985), guided by pattern tables.
//!
//! Each round tries every path whose estimate stays within a bound, and the next raises the bound
//! by 2. A round starts from the *fringe* where the last one stopped, which nearly halves the
//! work. Moves are tried in no fixed order, so the search gives a distance and some path;
//! [`paths`] builds the ordered answers from that.

mod expander;
mod fringe;
mod node;
mod paths;
mod round;
mod seen;

use super::Watch;
use crate::error::Result;
use crate::patterns::{Guide, Patterns};
use crate::puzzle::{Board, Move};
use fringe::Fringe;
use node::{Node, Trail};
use round::{Outcome, Round};
use seen::Seen;

/// No bound needs to be higher, since no two boards are as far apart.
const MAX_BOUND: u8 = 200;

/// The searches of one query, which share a goal and a time limit.
pub(crate) struct Ida<'a> {
    guide: Guide<'a>,
    watch: Watch<'a>,
}

/// A distance, with the first moves of a path that short.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Witness {
    pub(crate) distance: u8,
    trail: Trail,
}

impl Witness {
    fn moves(self) -> impl Iterator<Item = Move> {
        self.trail.moves(self.distance)
    }
}

impl<'a> Ida<'a> {
    /// `goal` must have the tables' shape, or its transpose.
    pub(crate) fn new(patterns: &'a Patterns, goal: &Board, watch: Watch<'a>) -> Self {
        let guide = Guide::new(patterns, goal);
        Self { guide, watch }
    }

    pub(crate) fn watch(&self) -> &Watch<'a> {
        &self.watch
    }

    /// The distance from `start`, which must be able to reach the goal, if it is at most `limit`.
    pub(crate) fn search(&self, start: &Board, limit: u8) -> Result<Option<Witness>> {
        match self.guide.group_count() {
            ..=4 => self.deepen::<4>(start, limit),
            _ => self.deepen::<{ Guide::MAX_GROUPS }>(start, limit),
        }
    }

    fn deepen<const GROUPS: usize>(&self, start: &Board, limit: u8) -> Result<Option<Witness>> {
        let root = Node::<GROUPS>::root(&self.guide, start)?;
        let witness = |distance, trail| Ok(Some(Witness { distance, trail }));
        if start == self.guide.goal() {
            return witness(0, root.trail);
        }
        let (mut fringe, mut seen) = (Fringe::new(), Seen::new());
        fringe.add(vec![root]);
        // Every path has the parity of the estimate.
        for bound in (root.estimate()..=limit).step_by(2) {
            if bound > MAX_BOUND || fringe.is_empty() {
                return Err(self.guide.inconsistent(start));
            }
            self.watch.prove(bound)?;
            match Round::new(self, fringe.queue(), &seen, start, bound).run()? {
                Outcome::Found(trail) => return witness(bound, trail),
                Outcome::Exhausted {
                    fringe: next,
                    nodes,
                } => {
                    fringe = next.unwrap_or(fringe);
                    // The next round is larger, but forgetting a little costs less than the memory.
                    seen.reserve(nodes);
                }
            }
        }
        Ok(None)
    }
}
