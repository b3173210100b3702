//! Answers that come in a file of their own, a line for each query.

use std::path::Path;

use crate::cli::error::{Error, RowError};
use crate::cli::forms::text::boards::is_empty_row;
use crate::cli::input::records::ByLine;
use crate::cli::input::{Input, Stream};

const READ_LEN: usize = 1 << 16;

/// The lines that have not been given to a query yet. An empty one is the empty path.
pub struct Answers {
    stream: Stream,
    queries: u64,
    lines: u64,
    failure: Option<RowError>,
}

/// The answers and the queries differ in number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mismatch {
    pub queries: u64,
    pub lines: u64,
}

impl Answers {
    pub fn open(path: &Path) -> Result<Self, Error> {
        Ok(Self {
            stream: Stream::new(Input::open(path)?, READ_LEN, 1)?,
            queries: 0,
            lines: 0,
            failure: None,
        })
    }

    /// The answer to the next query, if there is one.
    pub fn take(&mut self) -> Option<String> {
        self.queries += 1;
        let line = self.next_line()?;
        self.lines += 1;
        Some(line)
    }

    /// Checks that no line was missing, and that only empty ones are left.
    pub fn finish(&mut self) -> Result<Option<Mismatch>, RowError> {
        while let Some(line) = self.next_line() {
            if !is_empty_row(&line) {
                self.lines = self.stream.line - 1;
            }
        }
        let (queries, lines) = (self.queries, self.lines);
        let mismatch = (lines != queries).then_some(Mismatch { queries, lines });
        self.failure.take().map_or(Ok(mismatch), Err)
    }

    /// A failure ends the lines, and waits for [`Answers::finish`].
    fn next_line(&mut self) -> Option<String> {
        if self.failure.is_some() {
            return None;
        }
        let line = self.stream.peek(&ByLine);
        let line = line.map_err(|error| self.failure = Some(error)).ok()??;
        self.stream.skip_to(line.next);
        Some(line.text().into_owned())
    }
}
