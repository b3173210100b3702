//! The rules of the puzzle, and how its boards and moves are written.

mod board;
mod cell_list;
mod columns;
mod dates;
mod error;
pub(crate) mod goals;
mod metric;
mod moves;
mod notation;
mod parser;
mod shape;
mod small_board;
pub(crate) mod spelling;
mod tile_names;

pub use board::Board;
pub use columns::NO_MOVE;
pub(crate) use columns::{Columns, MAX_SMALL_COLUMNS};
pub use error::BoardError;
pub(crate) use error::Excerpt;
pub use metric::Metric;
pub(crate) use moves::{Cursor, Moves, Room};
pub use moves::{Direction, Move};
pub use notation::Notation;
pub use parser::BoardParser;
pub use shape::Shape;
pub(crate) use small_board::SmallBoard;

/// The most cells of any board.
pub(crate) const MAX_CELLS: usize = 128;

/// The most cells of a small board, whose tiles take four bits or one character each.
pub(crate) const MAX_SMALL_CELLS: usize = 16;

/// The most cells that a complete table covers.
pub(crate) const MAX_TABLE_CELLS: usize = 12;
