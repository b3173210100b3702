//! How far from its goal a board can be drawn.

use crate::error::{Error, Result};
use crate::puzzle::Shape;
use crate::sample::distances::DistanceSet;

/// The greatest distance that can be asked for. About one board in a thousand is at least this
/// far, and each of the others takes a search to rule out.
fn limit(shape: Shape) -> u8 {
    let shape = shape.landscape();
    match (shape.rows(), shape.columns()) {
        (4, 4) => 68,
        (3, 5) => 70,
        (2, 7) => 90,
        _ => 116,
    }
}

/// Fails if some run of the distances starts too far away. It may end anywhere, since its nearer
/// boards are the commoner ones.
pub(super) fn check(shape: Shape, set: DistanceSet) -> Result<()> {
    let limit = limit(shape);
    let mut starts = set.runs().into_iter().map(|run| *run.start());
    match starts.find(|&start| start > limit) {
        Some(distance) => Err(Error::OutOfReach {
            shape,
            distance,
            limit,
        }),
        None => Ok(()),
    }
}
