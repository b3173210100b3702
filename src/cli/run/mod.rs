//! Runs: many rows in and many out, on all cores and in order.

mod cores;
mod distance_rows;
mod fast_path;
mod job;
mod pipeline;
mod puzzles;
mod sink;
mod summary;
mod worker;

pub use job::{Job, Note, Task};
pub use puzzles::print_puzzles;
pub use summary::Summary;
