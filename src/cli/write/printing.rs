//! The choices that every writer follows.

use crate::puzzle::Notation;

/// How rows are printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Format {
    /// Tab-separated, with no header.
    #[default]
    Text,
    /// Comma-separated, with a header.
    Csv,
    /// One object a line.
    Json,
}

/// How answers are printed.
#[derive(Debug, Clone, Copy, Default)]
pub struct Printing {
    pub format: Format,
    pub notation: Notation,
    /// Whether a run of one letter is that letter and a count.
    pub runs: bool,
    /// Whether small boards have decimal cells too.
    pub spaced: bool,
}

impl Printing {
    /// Whether boards and paths are spelled as a whole block of rows can be.
    pub fn suits_blocks(self) -> bool {
        !self.runs && !self.spaced
    }
}
