//! Readings that stand, but that the user should hear of.

use std::collections::BTreeMap;

/// Each kind of doubt about a file, with the first line that raised it.
pub type Doubts = BTreeMap<Doubt, u64>;

/// Why a line may not mean what it was taken for.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Doubt {
    #[error(
        "this line was read as a board; if it is a header give --header, and if not, --no-header"
    )]
    Header,
    #[error(
        "the number after the boards was played as a tile; if it is a distance, choose the boards \
         and the moves with --columns"
    )]
    Distance,
    #[error(
        "a quoted field runs over a line that is a whole row, which got no answer; if the quote is \
         a stray one, remove it"
    )]
    SwallowedRow,
    #[error(
        "this line got no answer, because # begins a comment; if it is a row whose id begins with \
         #, put a header above the rows"
    )]
    CommentedRow,
    #[error(
        "the moves in column {graded} were graded, but column {other} has moves too; choose with \
         --columns, or name one \"moves\""
    )]
    OtherMoves { graded: String, other: String },
    #[error("the column goal is not read; list it in --columns, or give --goal")]
    UnreadGoal,
    #[error(
        "this list of two boards was read as a start and its goal; for two starts, put each on a \
         line of its own"
    )]
    ListOfTwo,
}
