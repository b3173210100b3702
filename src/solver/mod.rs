//! What is built on a distance: shortest paths, and grades for other people's paths.

mod grade;
mod move_reader;
mod slope;
mod solutions;
mod solver;

#[cfg(feature = "cli")]
pub(crate) use grade::reaches_goal;
pub use grade::{Grade, Verdict};
#[cfg(feature = "cli")]
pub(crate) use move_reader::count_moves;
pub use solutions::{Paths, Solutions};
pub use solver::Solver;
