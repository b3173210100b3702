//! Answers as text, CSV or JSON Lines, and where they go.

mod block;
mod column;
mod distances;
mod fields;
mod kept;
mod names;
mod output;
mod paths;
mod phrases;
mod printing;
mod review;
mod rows;
mod stats;
mod text;

pub use block::{Block, BlockWriter};
pub use fields::{Answer, Field, Question};
pub use kept::KeptColumn;
pub use names::kept_names;
pub use output::Output;
pub use paths::{print_board, print_paths};
pub use printing::{Format, Printing};
pub use review::{print_review, summary_of};
pub use rows::{RowWriter, Value};
pub use stats::stats;
