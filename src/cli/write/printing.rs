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
}
