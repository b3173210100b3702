//! Runs: many rows in and many out, on all cores and in order.

mod job;
mod ordered;
mod puzzles;
mod searches;
mod sink;
mod summary;
mod task;
mod worker;

pub use job::Job;
pub use puzzles::print_puzzles;
pub use sink::Note;
pub use summary::Summary;
pub use task::Task;
