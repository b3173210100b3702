use super::VERSION;
use crate::puzzle::Board;

/// Why some bytes are not a whole, right table.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct FormatError(pub(crate) Defect);

impl FormatError {
    /// Whether the table may be sound, but needs a later release of tilebase.
    pub fn is_from_newer_release(&self) -> bool {
        matches!(self.0, Defect::NewerVersion(_) | Defect::UnknownKind(_))
    }
}

const REMEDY: &str = "fetch it again, or make it anew with: tilebase generate";

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Defect {
    #[error("the file is empty; {REMEDY}")]
    Empty,
    #[error("this is a Git LFS pointer, not the table itself; fetch the table with: git lfs pull")]
    LfsPointer,
    #[error("this is not a table: it does not start with \"TILEBASE\"")]
    Foreign,
    #[error(
        "the table has format version {0}, but this release reads up to {VERSION}; \
         upgrade tilebase"
    )]
    NewerVersion(u32),
    #[error("the table is of kind {0}, which this release does not know; upgrade tilebase")]
    UnknownKind(u32),
    #[error("the file is cut off inside its header, after {0} bytes; {REMEDY}")]
    TruncatedHeader(usize),
    #[error("the file is cut off: it has {found} of its {expected} bytes; {REMEDY}")]
    Truncated { found: usize, expected: usize },
    #[error("the file has {found} bytes, but its table has only {expected}; {REMEDY}")]
    TooLong { found: usize, expected: usize },
    #[error("the header is damaged: {0}; {REMEDY}")]
    Header(&'static str),
    #[error("the distances are damaged: they do not match their checksum; {REMEDY}")]
    DataChecksum,
    #[error("the distances are damaged: those from {start} to {goal} do not add up; {REMEDY}")]
    Inconsistent { start: Board, goal: Board },
}
