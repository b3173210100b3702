//! The library, through its public interface.

#[path = "../common/mod.rs"]
mod common;

mod approximate;
mod batches;
mod boards;
mod distances;
mod explaining;
mod files;
mod formula;
mod grading;
mod kernels;
mod large_rules;
mod large_samples;
mod large_spellings;
mod limits;
mod multi_tile;
mod paths;
mod pattern_files;
mod patterns;
mod remedies;
mod samples;
mod samples_over_16_cells;
mod saving;
