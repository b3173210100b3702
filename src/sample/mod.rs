//! Data sets: boards drawn at random, or all of them, with their distances.

mod complete;
mod digits;
mod distances;
mod export;
mod population;
mod random;
mod request;
mod sampler;
mod searched;
mod shuffle;

pub use distances::Distances;
pub use sampler::Sampler;

use crate::puzzle::Board;

/// A start and a goal, with the distance between them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Puzzle {
    /// The board to solve.
    pub start: Board,
    /// The board to reach.
    pub goal: Board,
    /// The fewest moves, or `None` if no moves lead there.
    pub distance: Option<u8>,
}
