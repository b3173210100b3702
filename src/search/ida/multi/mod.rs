//! The search in multi-tile moves.
//!
//! It goes from rail to rail, so a node has three children, and a path of *n* moves changes rails
//! *n* - 1 times. Few paths meet, and each round is three times the last, so unlike the single-tile
//! search it keeps neither the boards that it has seen nor a fringe.

mod round;

use super::Witness;
use crate::error::Result;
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
    // For an even number of moves and for an odd one, the round that begins along each axis.
    let rounds = |moves| -> Result<_> {
        let round = |axis| Round::new(guide, watch, start, axis, moves);
        let mut rounds = [round(0)?, round(1)?];
        rounds.sort_by_key(Round::fewest_moves);
        Ok(rounds)
    };
    let rounds = [rounds(2)?, rounds(1)?];
    let fewest = rounds[0][0].fewest_moves().min(rounds[1][0].fewest_moves());
    for bound in fewest..=limit {
        if bound > MAX_BOUND {
            return Err(guide.approach(0).inconsistent(start));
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
    let axis = usize::from(last.is_horizontal());
    Round::new(guide, watch, start, axis, moves)?.run(moves)
}
