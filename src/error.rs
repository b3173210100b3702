//! The library's error type.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::cancel::Cancelled;
use crate::format::{FormatError, Recipe};
use crate::index::MAX_DISTANCE;
use crate::puzzle::{
    Board, BoardError, MAX_SMALL_CELLS, MAX_TABLE_CELLS, Metric, Move, Notation, Shape,
};

/// A result with this library's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Anything that can go wrong. A message gives the place and the cause, and
/// [`Error::remedy`] the way out.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named as in the messages")]
pub enum Error {
    /// Some text or cells are not a board, or two boards do not go together.
    #[error(transparent)]
    Board(#[from] BoardError),

    /// A board in a batch is invalid. `index` counts queries from 0.
    #[error("query {index}: {cause}")]
    #[non_exhaustive]
    Query { index: usize, cause: BoardError },

    /// The slices of a batch do not hold the same number of queries.
    #[error(
        "{answers} answers on {shape} need {} bytes of starts, and as many of goals or just {}, \
         but there are {starts} and {goals}", answers * shape.cells(), shape.cells()
    )]
    #[non_exhaustive]
    BatchLength {
        shape: Shape,
        starts: usize,
        goals: usize,
        answers: usize,
    },

    /// A slice of a batch is too long or too short for the number of queries.
    #[error("the {slice} of {queries} queries take {expected} items, but the slice has {found}")]
    #[non_exhaustive]
    SliceLength {
        slice: &'static str,
        queries: usize,
        expected: usize,
        found: usize,
    },

    /// The search for one query of a batch reached a limit, which `cause` gives.
    #[error("query {index}: {cause}")]
    #[non_exhaustive]
    Unanswered { index: usize, cause: Box<Error> },

    /// A move in a batch is illegal. `step` is the move that `column` stands for, if any.
    #[error("query {index}: {}", match step {
        Some(step) => format!("move {column} ({step}) would take the blank off the board {board}"),
        None => format!("no move has the number {}", column.cast_signed()),
    })]
    #[non_exhaustive]
    IllegalStep {
        index: usize,
        board: Board,
        column: u8,
        step: Option<Move>,
    },

    /// A rank in a batch is that of no board.
    #[error("query {index}: {shape} boards have the ranks 0 to {greatest}, not {rank}")]
    #[non_exhaustive]
    NoSuchRank {
        index: usize,
        rank: u64,
        shape: Shape,
        greatest: u64,
    },

    /// A written move cannot be read or played. `number` counts the moves as written, from 1.
    /// `readable_as` is another notation in which they could all be read.
    #[error("move {number} {reason}")]
    #[non_exhaustive]
    Unplayable {
        number: usize,
        reason: String,
        readable_as: Option<Notation>,
    },

    /// Some bytes are not a whole, right table. `path` is their file, if they have one.
    #[error("{}{cause}", prefix(path.as_deref()))]
    #[non_exhaustive]
    Format {
        path: Option<PathBuf>,
        cause: FormatError,
    },

    /// A file could not be read or written.
    #[error("{}: {cause}", path.display())]
    #[non_exhaustive]
    Io { path: PathBuf, cause: io::Error },

    /// The table is for another shape than the query.
    #[error("{}the table is for {table} boards, but the query is {query}", prefix(path.as_deref()))]
    #[non_exhaustive]
    WrongShape {
        path: Option<PathBuf>,
        table: Shape,
        query: Shape,
    },

    /// The table is for another metric than the query.
    #[error(
        "{}the table is for {table}-tile moves, but the query is for {query}-tile moves",
        prefix(path.as_deref())
    )]
    #[non_exhaustive]
    WrongMetric {
        path: Option<PathBuf>,
        table: Metric,
        query: Metric,
    },

    /// The table is too large to make on the spot, and the table folder does not have it.
    #[error(
        "no {shape}{0} table yet",
        if *metric == Metric::Single { String::new() } else { format!(" {metric}-tile") },
    )]
    #[non_exhaustive]
    MissingTable {
        shape: Shape,
        metric: Metric,
        megabytes: usize,
    },

    /// No complete table exists for a shape this large.
    #[error(
        "a {shape} board has {} cells, and the limit for a complete table is {MAX_TABLE_CELLS}",
        shape.cells()
    )]
    #[non_exhaustive]
    TooLargeForTable { shape: Shape },

    /// Some other `work` cannot be done on boards of more than `limit` cells.
    #[error("a {shape} board has {} cells, and the limit for {work} is {limit}", shape.cells())]
    #[non_exhaustive]
    TooLarge {
        shape: Shape,
        work: &'static str,
        limit: usize,
    },

    /// There are no pattern tables for this shape in this metric, and above 12 cells no table at all.
    #[error(
        "no {}table gives {metric}-tile moves on a {shape} board",
        if shape.cells() <= MAX_TABLE_CELLS { "pattern " } else { "" }
    )]
    #[non_exhaustive]
    NoSource { shape: Shape, metric: Metric },

    /// The platform has no cache folder.
    #[error("there is no folder for tables")]
    NoTableFolder,

    /// The system refused the memory for a table.
    #[error("cannot get {megabytes} MB of memory for the table: {cause}")]
    #[non_exhaustive]
    OutOfMemory { megabytes: usize, cause: io::Error },

    /// A search would need more memory than it may use.
    #[error(
        "the search reached its memory limit of {megabytes} MB, knowing only that the distance \
         is over {searched}"
    )]
    #[non_exhaustive]
    SearchLimit { megabytes: usize, searched: usize },

    /// A query took longer than it may. It has proved that the distance is at least `lower_bound`.
    /// In a grade or a review, that is from the board `after_moves` of the answer's moves.
    #[error(
        "the search reached its time limit of {} s, knowing that the distance{} is at least \
         {lower_bound}", seconds(*limit), after(*after_moves)
    )]
    #[non_exhaustive]
    TimeLimit {
        limit: Duration,
        lower_bound: u8,
        after_moves: usize,
    },

    /// A board that no table serves is too far from its goal for an exact answer: the search used up
    /// its budget, or the distance is over 254. It has proved that the distance is at least
    /// `lower_bound`. `after_moves` is as for [`Error::TimeLimit`].
    #[error(
        "the distance{} is at least {lower_bound}, and {}",
        after(*after_moves),
        if *lower_bound > MAX_DISTANCE.into() {
            format!("the limit for an exact answer is {MAX_DISTANCE}")
        } else {
            "the search used up its budget before it had an exact answer".to_owned()
        }
    )]
    #[non_exhaustive]
    TooFar {
        lower_bound: u32,
        after_moves: usize,
    },

    /// A [`Cancel`](crate::Cancel) stopped the work.
    #[error("the work was cancelled")]
    Cancelled,

    /// A sample cannot be drawn without repeats.
    #[error("cannot draw {asked} without repeats: there are only {available} such boards")]
    #[non_exhaustive]
    NotEnoughBoards { asked: u64, available: u64 },

    /// A sample cannot be drawn without repeats, from boards that are too many to count.
    #[error("cannot draw {asked} without repeats: there are at most {at_most} such boards")]
    #[non_exhaustive]
    TooManyBoards { asked: u64, at_most: u64 },

    /// Boards this far from their goal are too rare to be found by search, if there are any, or
    /// above 16 cells too slow. A `distance` of 255 stands for any greater one too.
    #[error(
        "{shape} boards {} {}; ask for distances up to {limit}",
        if *distance > MAX_DISTANCE {
            "that far from their goal".to_owned()
        } else {
            format!("at distance {distance}")
        },
        if shape.is_small() {
            "are too rare to draw, if there are any"
        } else {
            "take too long to draw at an exact distance"
        },
    )]
    #[non_exhaustive]
    OutOfReach {
        shape: Shape,
        distance: u8,
        limit: u8,
    },

    /// A sample has no seed, and the system cannot make one up.
    #[error("the system gives no random numbers, so the sample needs a seed")]
    NoEntropy,

    /// Some text is not a choice of distances.
    #[error(
        "{text:?} is not a distance; write one such as 20, a range such as 20-25, a list such as \
         5,10,15-17, or max alone"
    )]
    #[non_exhaustive]
    NotDistances { text: String },
}

impl From<Cancelled> for Error {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl Error {
    pub(crate) fn format(path: Option<&Path>, cause: impl Into<FormatError>) -> Self {
        Self::Format {
            path: path.map(Path::to_owned),
            cause: cause.into(),
        }
    }

    /// Notes what a file should have held, if the error is that it does not.
    pub(crate) fn expecting(mut self, recipe: Recipe) -> Self {
        if let Self::Format { cause, .. } = &mut self {
            cause.recipe = Some(recipe);
        }
        self
    }

    pub(crate) fn too_far(lower_bound: u32) -> Self {
        Self::TooFar {
            lower_bound,
            after_moves: 0,
        }
    }

    /// The same error, from a search that began after so many `moves` of an answer.
    pub(crate) fn after_moves(mut self, moves: usize) -> Self {
        if let Self::TimeLimit { after_moves, .. } | Self::TooFar { after_moves, .. } = &mut self {
            *after_moves = moves;
        }
        self
    }

    /// The gate to `work` that keeps a board in 64 bits.
    pub(crate) fn unless_small(shape: Shape, work: &'static str) -> Result<()> {
        let limit = MAX_SMALL_CELLS;
        (shape.is_small().then_some(())).ok_or(Self::TooLarge { shape, work, limit })
    }

    /// Turns an I/O error into one that names `path`.
    pub(crate) fn io(path: impl AsRef<Path>) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Io {
            path: path.as_ref().to_owned(),
            cause,
        }
    }
}

fn prefix(path: Option<&Path>) -> String {
    path.map_or_else(String::new, |path| format!("{}: ", path.display()))
}

/// A size as messages give it: in millions of bytes, to the nearest.
pub(crate) fn megabytes(bytes: usize) -> usize {
    bytes.saturating_add(500_000) / 1_000_000
}

fn after(moves: usize) -> String {
    match moves {
        0 => String::new(),
        _ => format!(" after move {moves}"),
    }
}

/// Printing a float would add 6 kB to the gzipped WebAssembly.
fn seconds(time: Duration) -> String {
    let text = format!("{}.{:09}", time.as_secs(), time.subsec_nanos());
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}
