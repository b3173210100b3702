//! Runs: many rows in and many out, on all cores and in order.

mod answers;
mod files;
mod grading;
mod hints;
mod job;
mod like_rows;
pub mod ordered;
mod piece;
mod puzzles;
mod queries;
mod searches;
mod sink;
mod summary;
mod task;
mod worker;

pub use answers::Mismatch;
pub use grading::{Grading, Tally};
pub use hints::Hint;
pub use job::Job;
pub use puzzles::Listing;
pub use queries::read_queries;
pub use sink::Note;
pub use summary::Summary;
pub use task::Task;
