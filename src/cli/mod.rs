//! Query files in, answers out, and the judges: the logic of the `tilebase` command.
//!
//! This module is public only so that the command can use it. It is not part of the library's
//! interface, and may change in any release.

mod commands;
mod error;
mod judge;
mod messages;
mod options;
mod read;
mod remedy;
mod run;
mod write;

pub use commands::main;
pub use error::{Error, RowError};
pub use judge::Judge;
pub use read::{Columns, Input, Reading};
pub use run::{Job, Note, Summary, Task, print_puzzles};
pub use write::{Field, Format, Output, PathPrinter, Printing, stats};
