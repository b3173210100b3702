//! A tablebase for sliding-tile puzzles: the exact distance between any two boards in one lookup.
//!
//! ```
//! use tilebase::{Notation, Table};
//!
//! let table = Table::builtin();
//! let (start, goal) = ("283104765".parse()?, "123804765".parse()?);
//! assert_eq!(table.distance(&start, &goal)?, Some(4));
//!
//! let path = table.solve(&start, &goal)?.expect("it has a distance").path()?;
//! assert_eq!(Notation::Blank.spell(&start, &path).to_string(), "uldr");
//! # Ok::<(), tilebase::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Get a table | [`Table::builtin`], [`Table::find`], [`Table::open`], [`Generator`] |
//! | Answer one query, or millions | [`Table::distance`], [`Table::distances`] |
//! | Get paths, hints and counts | [`Table::solve`] |
//! | Make a data set | [`Table::sampler`], [`Solver::sampler`], [`Table::export`] |
//! | Take any shape, or grade answers | [`Solver`] |
//! | Get hints, paths, counts or grades for millions | [`Solver::batch`] |
//! | Do without a table | [`Search`] |
//!
//! The default feature, `cli`, builds the `tilebase` command. Libraries can turn it off.

mod cancel;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod error;
mod format;
mod generate;
mod index;
mod kernel;
mod parallel;
mod patterns;
mod puzzle;
mod remedy;
mod sample;
mod search;
mod solver;
mod store;
mod table;

pub use cancel::Cancel;
pub use error::{Error, Result};
pub use format::{FormatError, Recipe, TableKind};
pub use index::UNREACHABLE;
pub use kernel::Kernel;
pub use patterns::{PatternGenerator, Patterns};
pub use puzzle::{
    Board, BoardError, BoardParser, Direction, Metric, Move, NO_MOVE, Notation, Shape,
};
pub use remedy::Remedy;
pub use sample::{Distances, Puzzle, Sampler};
pub use search::{Notice, Search};
pub use solver::{BatchSolver, Grade, PathMatrix, Paths, Solutions, Solver, Source, Verdict};
pub use table::{Batch, Generator, Progress, Table};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;
