//! The search in single-tile moves.
//!
//! A round starts from the *fringe* where the last one stopped, which nearly halves the work.

mod expander;
mod fringe;
mod node;
mod round;
mod seen;

use super::Witness;
use crate::error::Result;
use crate::patterns::Guide;
use crate::puzzle::{Board, Direction};
use crate::search::Watch;
use fringe::Fringe;
use node::{Node, Trail};
use round::{Outcome, Round};
use seen::Seen;

/// No bound needs to be higher, since no two boards are as far apart.
const MAX_BOUND: u8 = 200;

/// The distance from `start`, which is not the goal, if it is at most `limit`. No path may
/// begin by taking back a move in the direction `last`.
pub(super) fn search(
    guide: &Guide<'_>,
    watch: &Watch<'_>,
    start: &Board,
    last: Option<Direction>,
    limit: u8,
) -> Result<Option<Witness>> {
    match guide.group_count() {
        ..=4 => deepen::<4>(guide, watch, start, last, limit),
        _ => deepen::<{ Guide::MAX_GROUPS }>(guide, watch, start, last, limit),
    }
}

fn deepen<const GROUPS: usize>(
    guide: &Guide<'_>,
    watch: &Watch<'_>,
    start: &Board,
    last: Option<Direction>,
    limit: u8,
) -> Result<Option<Witness>> {
    let root = Node::<GROUPS>::root(guide, start, last)?;
    let witness = |distance, trail: Trail| Witness {
        distance,
        moves: trail.moves(distance).collect(),
    };
    let (mut fringe, mut seen) = (Fringe::of(root), Seen::new());
    // Every path has the parity of the estimate.
    for bound in (root.estimate()..=limit).step_by(2) {
        if bound > MAX_BOUND || fringe.is_empty() {
            return Err(guide.inconsistent(start));
        }
        watch.prove(bound)?;
        let is_last = limit - bound < 2;
        match Round::new(guide, watch, fringe.queue(), &seen, start, bound, is_last).run()? {
            Outcome::Found(trail) => return Ok(Some(witness(bound, trail))),
            Outcome::Exhausted { .. } if is_last => break,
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
