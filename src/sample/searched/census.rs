//! Counting the puzzles near the goal, where a sample can ask for more than there are.

use crate::puzzle::{Board, Metric};
use crate::sample::distances::DistanceSet;
use crate::sample::request::{Goals, Request};

/// A layer of more boards than this is not expanded, which bounds the time and the memory.
const LARGEST_LAYER: usize = 500_000;

/// How many puzzles are at these `distances`. `None` if they are too many to count, or `enough`.
pub(super) fn census(
    request: &Request,
    metric: Metric,
    distances: DistanceSet,
    enough: u64,
) -> Option<u128> {
    let Goals { kinds, orders } = request.goals();
    let enough = enough.div_ceil(orders);
    let mut total = 0;
    for goal in kinds {
        total += count_around(goal, metric, distances, enough)?;
    }
    Some(u128::from(total) * u128::from(orders))
}

fn count_around(goal: Board, metric: Metric, distances: DistanceSet, enough: u64) -> Option<u64> {
    let (mut nearer, mut layer) = (Vec::new(), vec![goal]);
    let mut total = u64::from(distances.contains(0));
    for distance in 1..=distances.iter().next_back().unwrap_or_default() {
        // Layers grow for far longer than they can be counted.
        if layer.len() > LARGEST_LAYER || total + layer.len() as u64 > enough {
            return None;
        }
        let around = |&board: &Board| board.moves(metric).filter_map(move |step| board.play(step));
        let is_in = |layer: &[Board], board: &Board| layer.binary_search(board).is_ok();
        let mut next: Vec<_> = layer.iter().flat_map(around).collect();
        next.sort_unstable();
        next.dedup();
        next.retain(|board| !is_in(&nearer, board) && !is_in(&layer, board));
        nearer = std::mem::replace(&mut layer, next);
        if distances.contains(distance) {
            total += layer.len() as u64;
        }
    }
    Some(total)
}
