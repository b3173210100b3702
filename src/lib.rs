//! A tablebase for sliding-tile puzzles: the exact distance between any two boards of up to 16 cells.
//!
//! A [`Solver`] answers every question. On the smallest shapes that is one lookup in a complete
//! [`Table`], and up to 16 cells a search that [`Patterns`] guide. Neither needs any set-up.
//!
//! Boards of up to 128 cells are read, played, drawn at random and tested for a path. Their answers
//! come from a search with a [fixed budget](Source::Formula): exact near the goal, and beyond that
//! [`Error::TooFar`] with a proven lower bound.
//!
//! ```
//! use tilebase::{Metric, Notation, Solver};
//!
//! let solver = Solver::new(Metric::Single);
//! let (start, goal) = ("283104765".parse()?, "123804765".parse()?);
//! assert_eq!(solver.distance(&start, &goal)?, Some(4));
//!
//! let path = solver.solve(&start, &goal)?.expect("it has a distance").path()?;
//! assert_eq!(Notation::Blank.spell(&start, &path).to_string(), "uldr");
//!
//! let (start, goal) = ("5123/9674/dab8/0efc".parse()?, "1234/5678/9abc/def0".parse()?);
//! assert_eq!(solver.distance(&start, &goal)?, Some(9));
//!
//! let goal = tilebase::Board::standard("10x10".parse()?);
//! let start = solver.play(&goal, "u9l9d2", Notation::Blank)?;
//! assert_eq!(solver.distance(&start, &goal)?, Some(20));
//! # Ok::<(), tilebase::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Get a distance, paths, hints or a grade | [`Solver::distance`], [`Solver::solve`], [`Solver::grade`] |
//! | Get a short path and a proven bound, on any board | [`Solver::approximate`] |
//! | Get a bound with no search, find where moves were lost, or draw them | [`Solver::lower_bound`], [`Solver::review`], [`Solver::draw`] |
//! | Get the same for millions of queries | [`Solver::batch`] |
//! | Make a data set | [`Solver::sampler`], [`Table::export`] |
//! | Make the tables that speed up large shapes | [`Generator`] |
//! | Choose where answers come from | [`Source`]: [`Table::open`], [`Patterns::open`], [`Search`] or [`Source::Formula`] |
//! | Read a complete table directly | [`Table::builtin`], [`Table::distance`], [`Table::distances`] |
//!
//! The default feature, `cli`, builds the `tilebase` command. Libraries can turn it off.

mod beam;
mod cancel;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod draw;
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
mod supply;
mod table;

pub use cancel::Cancel;
pub use draw::Drawing;
pub use error::{Error, Result};
pub use format::{FormatError, Recipe, TableKind};
pub use index::UNREACHABLE;
pub use kernel::Kernel;
pub use patterns::Patterns;
pub use puzzle::{
    Board, BoardError, BoardParser, Direction, Metric, Move, NO_MOVE, Notation, Shape,
};
pub use remedy::Remedy;
pub use sample::{Distances, Puzzle, Sampler};
pub use search::{Notice, Search};
pub use solver::{
    ApproximateGrade, ApproximateVerdict, Approximation, BatchSolver, Bounds, Grade, PathMatrix,
    Paths, Review, ReviewStep, Solutions, Solver, Source, Verdict,
};
pub use supply::{Generator, PatternGenerator, Progress};
pub use table::{Batch, Table};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;
