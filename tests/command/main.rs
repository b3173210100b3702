//! The `tilebase` command, run as users run it.

#[path = "../common/mod.rs"]
mod common;

mod data_sets;
mod docs;
mod fast_path;
mod grading;
mod judges;
mod output;
mod queries;
mod query_files;
#[cfg(unix)]
mod remedies;
mod sandbox;
mod streams;
mod tables;
