//! Counting the puzzles near the goal, where a sample can ask for more than there are.

use crate::puzzle::{Board, Columns, MAX_CELLS, MAX_SMALL_CELLS, Metric};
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
        total += if goal.shape().is_small() {
            count_around::<MAX_SMALL_CELLS>(goal, metric, distances, enough, LARGEST_LAYER)?
        } else {
            // These take more room, and may have far more neighbours.
            let largest_layer = LARGEST_LAYER / Columns::new(goal.shape(), metric).len();
            count_around::<MAX_CELLS>(goal, metric, distances, enough, largest_layer)?
        };
    }
    Some(u128::from(total) * u128::from(orders))
}

/// A layer holds each board as `CELLS` bytes, and is expanded only up to `largest_layer` boards.
fn count_around<const CELLS: usize>(
    goal: Board,
    metric: Metric,
    distances: DistanceSet,
    enough: u64,
    largest_layer: usize,
) -> Option<u64> {
    let pack = |board: Board| -> [u8; CELLS] { std::array::from_fn(|cell| board.tile(cell)) };
    let around = |cells: &[u8; CELLS]| {
        let blank = cells.iter().take_while(|&&tile| tile != 0).count();
        let board = Board::from_permutation(goal.shape(), *cells, blank);
        (board.moves(metric)).filter_map(move |step| board.play(step).map(pack))
    };
    let (mut nearer, mut layer) = (Vec::new(), vec![pack(goal)]);
    let mut total = u64::from(distances.contains(0));
    for distance in 1..=distances.iter().next_back().unwrap_or_default() {
        // Layers grow for far longer than they can be counted.
        if layer.len() > largest_layer || total + layer.len() as u64 > enough {
            return None;
        }
        let is_in = |layer: &[[u8; CELLS]], board: &_| layer.binary_search(board).is_ok();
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
