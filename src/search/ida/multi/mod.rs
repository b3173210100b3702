//! The search in multi-tile moves.
//!
//! It goes from rail to rail, so a node has three children, and a path of *n* moves changes rails
//! *n* - 1 times. Few paths meet, and each round is three times the last, so unlike the single-tile
//! search it keeps neither the boards that it has seen nor a fringe.

mod round;

use super::Witness;
use crate::error::Result;
use crate::index::rail::Axis;
use crate::patterns::RailGuide;
use crate::puzzle::{Board, Direction};
use crate::search::Watch;
use round::Round;

/// No bound needs to be higher, since no two boards are as far apart.
const MAX_BOUND: u8 = 60;

/// The distance from `start`, which is not the goal, if it is at most `limit`.
pub(super) fn search(
    guide: &RailGuide<'_>,
    watch: &Watch<'_>,
    start: &Board,
    limit: u8,
) -> Result<Option<Witness>> {
    let rounds = |parity: usize| -> Result<_> {
        let round = |first| {
            Round::new(
                guide.approach(last_axis(first, parity)),
                watch,
                start,
                first,
            )
        };
        // The one with the lower estimate is the likelier to succeed.
        let mut rounds = [round(Axis::Row)?, round(Axis::Column)?];
        rounds.sort_by_key(Round::fewest_moves);
        Ok(rounds)
    };
    // By the parity of the number of moves.
    let rounds = [rounds(0)?, rounds(1)?];
    let fewest = rounds[0][0].fewest_moves().min(rounds[1][0].fewest_moves());
    for bound in fewest..=limit {
        if bound > MAX_BOUND {
            return Err(guide.approach(Axis::Row).inconsistent(start));
        }
        watch.prove(bound)?;
        for round in &rounds[usize::from(bound % 2)] {
            if let Some(witness) = round.run(bound)? {
                return Ok(Some(witness));
            }
        }
    }
    Ok(None)
}

/// A path of so many `moves` from `start` that may follow a move in the direction `last`. No path
/// may be shorter, and `start` is not the goal.
pub(super) fn go_on(
    guide: &RailGuide<'_>,
    watch: &Watch<'_>,
    start: &Board,
    last: Direction,
    moves: u8,
) -> Result<Option<Witness>> {
    let first = match last.is_horizontal() {
        true => Axis::Column,
        false => Axis::Row,
    };
    let approach = guide.approach(last_axis(first, moves.into()));
    Round::new(approach, watch, start, first)?.run(moves)
}

/// The axis of the last of so many `moves`, which take the axes in turn from the `first`.
fn last_axis(first: Axis, moves: usize) -> Axis {
    first.other().after(moves)
}
