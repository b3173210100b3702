//! How far from its goal a board can be drawn.

use crate::error::{Error, Result};
use crate::puzzle::{Metric, Shape};
use crate::sample::distances::DistanceSet;

/// The greatest distance that can be asked for on a small shape. About one board in a thousand is
/// at least this far, and each of the others takes a search to rule out.
fn small_limit(shape: Shape, metric: Metric) -> u8 {
    let shape = shape.landscape();
    match (shape.rows(), shape.columns()) {
        (4, 4) if metric == Metric::Multi => 38,
        (4, 4) => 68,
        (3, 5) => 70,
        (2, 7) => 90,
        _ => 116,
    }
}

/// Likewise on a large shape, where a board that far takes up to about a second.
fn large_limit(shape: Shape, metric: Metric) -> u8 {
    let pairs_of_moves = (shape.rows() - 1) * (shape.columns() - 1);
    match metric {
        Metric::Single if shape.cells() < 25 => 40,
        Metric::Single => 50,
        Metric::Multi => (1u128 << 72).ilog(pairs_of_moves as u128) as u8,
    }
}

/// Fails if the distances go too far.
pub(super) fn check(shape: Shape, metric: Metric, set: DistanceSet) -> Result<()> {
    let runs = set.runs().into_iter();
    // On a small shape a run may end anywhere, since its nearer boards are the commoner ones.
    let (limit, ends): (_, Vec<u8>) = match shape.is_small() {
        true => (
            small_limit(shape, metric),
            runs.map(|run| *run.start()).collect(),
        ),
        false => (
            large_limit(shape, metric),
            runs.map(|run| *run.end()).collect(),
        ),
    };
    match ends.into_iter().find(|&end| end > limit) {
        Some(distance) => Err(Error::OutOfReach {
            shape,
            distance,
            limit,
        }),
        None => Ok(()),
    }
}
