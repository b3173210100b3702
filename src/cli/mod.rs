//! Query files in, answers out, and the judges: the logic of the `tilebase` command.
//!
//! docs/architecture.md follows one row through the folders. This module is public only so that
//! the command and its tests can use it. It may change in any release.

mod commands;
mod copy;
mod error;
mod exhaustive;
mod fast;
mod forms;
mod input;
mod judge;
mod messages;
mod options;
mod remedy;
mod run;
mod signals;
mod status_line;
mod write;

pub use commands::main;
pub use error::{Error, RowError};
pub use forms::{Columns, Reading};
pub use input::Input;
pub use judge::Judge;
pub use run::{Grading, Job, Note, Summary, Task};
pub use write::{Field, Format, Output, Printing, stats};
