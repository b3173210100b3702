//! What can be wrong with a row, and with a run.

use std::io;
use std::path::PathBuf;

use super::remedy::way_out;
use crate::puzzle::{BoardError, Excerpt, Metric, Shape};

/// Why a run ended early.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Row(#[from] RowError),
    #[error(transparent)]
    Arguments(Fault),
    #[error("cannot write the answers: {0}")]
    Write(#[source] io::Error),
    #[error("{}: this is both an input and the output; write to another file", .0.display())]
    OutputIsInput(PathBuf),
    #[error(
        "the queries and the answers cannot both come from standard input; name a file of queries"
    )]
    TwoStandardInputs,
    #[error("{}: this is a table that queries use; write to another file", .0.display())]
    OutputIsTable(PathBuf),
    #[error("--extract finds tiles by their numbers, not by the names in --tiles; leave one out")]
    NamesInFreeText,
    #[error("the only kind of picture is SVG; end the name of the file in .svg")]
    OnlySvg,
    #[error("the field {0} needs --approximate")]
    BoundField(String),
    #[error("the field {0} is always exact; with --approximate, give --fields lower,upper,path")]
    ExactField(String),
    #[error("{0} needs a complete table: {1}{2}")]
    NeedsCompleteTable(&'static str, Box<crate::Error>, String),
    #[error(
        "{0}\nhint: --exclude reads a file as batch does without flags; for one that needs them, \
         exclude the output of batch with those flags and --fields start,goal"
    )]
    Excluded(RowError),
    #[error("{0}{way_out}", way_out = way_out(.0.remedy()))]
    Library(#[from] crate::Error),
}

impl Error {
    /// Whether the reader of the answers has gone away, as `head` does once it has enough.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Write(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }
}

impl From<BoardError> for Error {
    fn from(error: BoardError) -> Self {
        Self::Library(error.into())
    }
}

/// A fault with its place.
#[derive(Debug, thiserror::Error)]
#[error("{file}:{line}: {fault}")]
pub struct RowError {
    file: String,
    line: u64,
    fault: Box<Fault>,
}

/// What is wrong at some line.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("{0}{way_out}", way_out = way_out(.0.remedy()))]
    Board(#[from] BoardError),
    #[error("{0}{way_out}", way_out = way_out(.0.remedy()))]
    Library(#[from] crate::Error),
    #[error("cannot read: {0}")]
    Read(#[from] io::Error),
    #[error("this line is longer than the limit of {0} bytes")]
    LineTooLong(usize),
    #[error("a quote opens here and is not closed at the end of its field")]
    UnclosedQuote,
    #[error("this is not a text file; save it as CSV or plain text, in UTF-8")]
    NotText,

    #[error("{0} is neither a board nor part of one; to choose columns, give --columns")]
    Leftover(Excerpt),
    #[error(
        "something comes before the board; if it is an id or an index, give --keep 1 or --columns"
    )]
    LeadingId,
    #[error("the start is empty")]
    EmptyStart,
    #[error("the goal is empty; fill it in, or give --goal for such rows")]
    EmptyGoal,
    #[error(
        "this row has a goal, but the first row's is empty, at line {0}; fill it in, or give --goal"
    )]
    EarlierEmptyGoal(u64),
    #[error(
        "the # here begins a comment, but would complete a board; if it is the blank, give \
         --blank '#', and if not, put a word directly after the #"
    )]
    HashBlank,
    #[error(
        "this row is a {0} board, and also a smaller one with a number beside it; give --shape"
    )]
    NumberOrCell(Shape),
    #[error(
        "this row is a board without its first number, and also without its last; give \
         --columns 2-{0} or --columns 1-{last}", last = .0 - 1
    )]
    NumberAtEitherEnd(usize),
    #[error("this row contradicts line {0}: {1}")]
    Contradicts(u64, String),
    #[error("this row is for the {0} metric; give --metric {0}, or another to overrule the column")]
    OtherMetric(Metric),
    #[error(
        "column {column} holds a board but is not read; if it is the goal, give \
         --columns {start},{column}{moves}, and if not, give --goal or --columns {start}{moves}"
    )]
    UnreadBoard {
        start: String,
        column: String,
        moves: String,
    },
    #[error("the columns that are not read hold the cells of a board; give --columns, or --goal")]
    UnreadCells,
    #[error("this line is above the header, but is too like a board to be skipped as a title")]
    RowAboveHeader,
    #[error("several fields could be the moves; put them in quotes, or choose them with --columns")]
    UnquotedMoves,
    #[error(
        "this line is both a board and the header that pandas writes; give --header or --no-header"
    )]
    BoardOrHeader,

    #[error("there is no column {0}")]
    NoSuchColumn(usize),
    #[error("there is no column {wanted}; the columns are {found}")]
    NoSuchName { wanted: Excerpt, found: Excerpt },
    #[error("two columns are named {0}; choose one by position with --columns")]
    RepeatedName(Excerpt),
    #[error(
        "this row has {found} fields, but the header has {expected}; quote fields that hold the separator"
    )]
    TooManyFields { found: usize, expected: usize },
    #[error("the index in the first column is empty; if this file has no header, give --no-header")]
    EmptyIndex,
    #[error(
        "there are no moves; put them in a column named \"moves\", or last, \
         after a tab, comma or semicolon, or choose them with --columns, or give --answers"
    )]
    NoMoves,
    #[error("this is not one JSON object: {0}")]
    Json(serde_json::Error),
    #[error("this row is nested deeper than the recursion limit of {0}")]
    TooDeep(usize),
    #[error(
        "the JSON array is cut off or damaged here: an object must be followed by another or by ]"
    )]
    BrokenArray,

    #[error(
        "there are just two grids; for a start and its goal give --pairs, and for two starts \
         give --goal, such as --goal standard"
    )]
    TwoGrids,
    #[error("the grid {0} is not a square board")]
    NotSquare(Excerpt),
    #[error("the first grid is under its size, so this line must be the size of the next")]
    NoSize,
    #[error("this line announces a {0} board, but the grid under it is {1}")]
    WrongSize(Shape, Excerpt),
    #[error("{0}; a row may be missing or extra, so no later grid is read")]
    OutOfStep(Box<Fault>),
    #[error("this start has no goal after it, but --pairs takes boards two at a time")]
    Unpaired,
    #[error("--pairs is for files of one board after another, without columns; leave it out")]
    NotForPairs,
    #[error("{0}; {1}")]
    Advised(Box<Fault>, String),
    /// A fault some lines into its record.
    #[error("{1}")]
    Below(u64, Box<Fault>),
    #[error("this line announces {expected} queries, but there are {found}")]
    QueryCount { expected: u64, found: u64 },
    #[error("the first line announces {expected} cases, but there are {found}")]
    CaseCount { expected: u64, found: u64 },
    #[error("the input ends here, in the middle of a case")]
    UnfinishedCase,
}

impl Fault {
    pub fn no_such_name(wanted: &str, names: &[String]) -> Self {
        Self::NoSuchName {
            wanted: Excerpt::of(wanted),
            found: Excerpt::of(&names.join(",")),
        }
    }

    /// The same fault, with what may have led to it or a way out.
    pub fn advise(self, advice: impl Into<String>) -> Self {
        Self::Advised(self.into(), advice.into())
    }

    /// The fault without its place, and without what may have led to it.
    pub fn cause(&self) -> &Self {
        match self {
            Self::Below(_, fault) | Self::Advised(fault, _) => fault.cause(),
            _ => self,
        }
    }

    /// The same fault, in a grid whose end is in doubt.
    pub fn out_of_step(self) -> Self {
        match self {
            Self::Below(lines, fault) => Self::Below(lines, fault.out_of_step().into()),
            _ => Self::OutOfStep(self.into()),
        }
    }

    /// Whether later rows cannot be trusted either, so that even `--keep-going` must stop.
    pub fn is_fatal(&self) -> bool {
        use crate::Error::{Format, Io};
        matches!(
            self.cause(),
            Self::Read(_)
                | Self::LineTooLong(_)
                | Self::UnclosedQuote
                | Self::Contradicts(..)
                | Self::OutOfStep(_)
                | Self::Library(Format { .. } | Io { .. })
        )
    }

    pub fn at(self, file: &str, line: u64) -> RowError {
        if let Self::Below(lines, fault) = self {
            return fault.at(file, line + lines);
        }
        RowError {
            file: file.to_owned(),
            line,
            fault: Box::new(self),
        }
    }
}
