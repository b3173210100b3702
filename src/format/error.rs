use super::{Recipe, VERSION};
use crate::puzzle::Board;

/// Why some bytes are not a whole, right table.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{defect}")]
pub struct FormatError {
    pub(crate) defect: Defect,
    /// What the bytes should hold, if that is known.
    pub(crate) recipe: Option<Recipe>,
}

impl FormatError {
    /// Whether the table may be sound, but needs a later release of tilebase.
    pub fn is_from_newer_release(&self) -> bool {
        matches!(
            self.defect,
            Defect::NewerVersion(_) | Defect::UnknownKind(_)
        )
    }
}

impl From<Defect> for FormatError {
    fn from(defect: Defect) -> Self {
        Self {
            defect,
            recipe: None,
        }
    }
}

impl Defect {
    /// The error for a file that is known to have been made from `recipe`.
    pub(crate) fn in_table(self, recipe: Recipe) -> FormatError {
        FormatError {
            defect: self,
            recipe: Some(recipe),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Defect {
    #[error("the file is empty")]
    Empty,
    #[error("this is a Git LFS pointer, not the table itself")]
    LfsPointer,
    #[error("this is not a table: it does not start with \"TILEBASE\"")]
    Foreign,
    #[error("the table has format version {0}, but this release reads up to {VERSION}")]
    NewerVersion(u32),
    #[error("the table is of kind {0}, which this release does not know")]
    UnknownKind(u32),
    #[error("the file holds {0}")]
    OtherTable(&'static str),
    #[error("the file holds another table than its name says")]
    Misnamed,
    #[error("the file is cut off inside its header, after {0} bytes")]
    TruncatedHeader(usize),
    #[error("the file is cut off: it has {found} of its {expected} bytes")]
    Truncated { found: usize, expected: usize },
    #[error("the file has {found} bytes, but its table has only {expected}")]
    TooLong { found: usize, expected: usize },
    #[error("the header is damaged: {0}")]
    Header(&'static str),
    #[error("the distances are damaged: they do not match their checksum")]
    DataChecksum,
    #[error("the distances are damaged: they differ from those of a fresh search")]
    WrongEntries,
    #[error("the distances are damaged: those from {start} to {goal} do not add up")]
    Inconsistent { start: Box<Board>, goal: Box<Board> },
}

impl Defect {
    pub(crate) fn inconsistent(start: &Board, goal: &Board) -> Self {
        let [start, goal] = [*start, *goal].map(Box::new);
        Self::Inconsistent { start, goal }
    }
}
