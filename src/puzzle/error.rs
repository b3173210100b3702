use std::fmt;

use super::{MAX_CELLS, Shape};

/// Why some text or cells are not a board, a shape or a setting.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct BoardError(Box<Cause>);

impl BoardError {
    pub(crate) fn lacks_shape(&self) -> bool {
        matches!(*self.0, Cause::ShapeNeeded { .. })
    }

    pub(crate) fn lacks_tile_names(&self) -> bool {
        matches!(*self.0, Cause::UnknownNames(_))
    }

    /// The cell that would make the text a board if it were the blank.
    pub(crate) fn unknown_blank(&self) -> Option<&str> {
        match &*self.0 {
            Cause::UnknownBlank(_, blank) => Some(blank),
            _ => None,
        }
    }
}

impl From<Cause> for BoardError {
    fn from(cause: Cause) -> Self {
        Self(Box::new(cause))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("{0} is not a shape; write ROWSxCOLUMNS, such as 3x4")]
    NotAShape(Excerpt),
    #[error("a {0}x{1} board is too thin: each side needs at least 2 cells")]
    TooThin(usize, usize),
    #[error("{0} is too large: the limit is {MAX_CELLS} cells")]
    TooLarge(String),
    #[error("the board is empty")]
    Empty,
    #[error("{cell} is not a tile or a blank (0 . x _ *) in {board}")]
    NotACell { cell: Excerpt, board: Excerpt },
    #[error("{0}")]
    UnknownBlank(BoardError, String),
    #[error("{0}")]
    UnknownNames(BoardError),
    #[error("{0} is not a list of the tiles' names, such as A-O or 1-9,A-Z: {1}")]
    NotTileNames(Excerpt, &'static str),
    #[error("{0} cannot be both the blank and a tile's name")]
    BlankIsTile(Excerpt),
    #[error("the blank cannot be written as nothing")]
    EmptyBlank,
    #[error("{0} is not a board, nor a named goal: standard, blank-first or snail")]
    NotAGoal(Excerpt),
    #[error(
        "{0} is a date, which a spreadsheet makes of a board with two columns; \
         go back to the original, and import that column as text"
    )]
    Date(Excerpt),
    #[error("the rows of {0} differ in length")]
    Ragged(Excerpt),
    #[error("{board} has {}, but a {shape} board has {}", cells(*found), shape.cells())]
    CellCount {
        board: Excerpt,
        found: usize,
        shape: Shape,
    },
    #[error(
        "{board} has {}, so a cell is missing or extra, or the shape is needed", cells(*found)
    )]
    ShapeNeeded { board: Excerpt, found: usize },
    #[error(
        "{0} has no blank: a spreadsheet drops a leading 0 and a trailing dot alike, \
         so put the blank back, and write boards with row breaks (012/345/678) to keep it"
    )]
    LostBlank(Excerpt),
    #[error("{board} is {found}, but {other} is {expected}")]
    ShapesDiffer {
        board: Excerpt,
        found: Shape,
        other: &'static str,
        expected: Shape,
    },
    #[error("{} appears {} and {} is missing in {board}",
        name(*tile, "tile "), times(*count), name(*missing, ""))]
    Repeated {
        tile: u8,
        count: usize,
        missing: u8,
        board: Excerpt,
    },
    #[error("a {shape} board has no tile {tile}, and {} is missing in {board}", name(*missing, ""))]
    NoSuchTile {
        tile: u8,
        shape: Shape,
        missing: u8,
        board: Excerpt,
    },
    #[error("{found} is not a {setting}; choose {choices}")]
    UnknownName {
        found: Excerpt,
        setting: &'static str,
        choices: &'static str,
    },
}

fn name(tile: u8, prefix: &str) -> String {
    match tile {
        0 => "the blank".to_owned(),
        _ => format!("{prefix}{tile}"),
    }
}

fn cells(count: usize) -> String {
    format!("{count} cell{}", if count == 1 { "" } else { "s" })
}

fn times(count: usize) -> String {
    match count {
        2 => "twice".to_owned(),
        _ => format!("{count} times"),
    }
}

/// A user's text as a message shows it: quoted, escaped and cut to a readable length.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Excerpt(String);

impl Excerpt {
    const MAX_CHARS: usize = 72;

    pub(crate) fn of(text: &str) -> Self {
        let text = text.trim();
        Self(match text.char_indices().nth(Self::MAX_CHARS) {
            Some((end, _)) => format!("{}...", &text[..end]),
            None => text.to_owned(),
        })
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.0)
    }
}
