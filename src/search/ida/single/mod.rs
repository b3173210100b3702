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
use crate::puzzle::Board;
use crate::search::Watch;
use fringe::Fringe;
use node::{Node, Trail};
use round::{Outcome, Round};
use seen::Seen;

/// No bound needs to be higher, since no two boards are as far apart.
const MAX_BOUND: u8 = 200;

/// The distance from `start`, which is not the goal, if it is at most `limit`.
pub(super) fn search(
    guide: &Guide<'_>,
    watch: &Watch<'_>,
    start: &Board,
    limit: u8,
) -> Result<Option<Witness>> {
    match guide.group_count() {
        ..=4 => deepen::<4>(guide, watch, start, limit),
        _ => deepen::<{ Guide::MAX_GROUPS }>(guide, watch, start, limit),
    }
}

fn deepen<const GROUPS: usize>(
    guide: &Guide<'_>,
    watch: &Watch<'_>,
    start: &Board,
    limit: u8,
) -> Result<Option<Witness>> {
    let root = Node::<GROUPS>::root(guide, start)?;
    let witness = |distance, trail: Trail| Witness {
        distance,
        moves: trail.moves(distance).collect(),
    };
    let (mut fringe, mut seen) = (Fringe::new(), Seen::new());
    fringe.add(vec![root]);
    // Every path has the parity of the estimate.
    for bound in (root.estimate()..=limit).step_by(2) {
        if bound > MAX_BOUND || fringe.is_empty() {
            return Err(guide.inconsistent(start));
        }
        watch.prove(bound)?;
        match Round::new(guide, watch, fringe.queue(), &seen, start, bound).run()? {
            Outcome::Found(trail) => return Ok(Some(witness(bound, trail))),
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
