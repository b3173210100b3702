//! The `tilebase` command, run as users run it.

#[path = "../common/mod.rs"]
mod common;

mod advice;
mod approximate;
mod boards_over_16_cells;
mod damaged_files;
mod data_sets;
#[cfg(target_os = "linux")]
mod destinations;
mod docs;
#[cfg(target_os = "linux")]
mod early_refusals;
mod explaining;
mod fast_path;
mod forms;
mod grading;
mod judges;
mod kept_text;
mod known_files;
mod large_boards;
#[cfg(target_os = "linux")]
mod late_errors;
mod lookalikes;
mod output;
mod play;
mod queries;
mod query_files;
#[cfg(unix)]
mod remedies;
#[cfg(target_os = "linux")]
mod rights;
mod sandbox;
#[cfg(target_os = "linux")]
mod signals;
mod streams;
#[cfg(target_os = "linux")]
mod system_calls;
mod tables;
mod whole_rows;
