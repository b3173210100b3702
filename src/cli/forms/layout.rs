//! What all forms share.

use std::fmt::Debug;

use super::doubt::{Doubt, Doubts};
use super::reading::Reading;
use super::row::{BadRow, Draft, Row};
use super::text::boards::Query;
use super::text::comments::Comments;
use super::text::resemblance::starts_with_2x2;
use crate::cli::error::{Fault, RowError};
use crate::cli::input::records::{ByLine, Framing, Record};

/// One way to write queries, as far as the opening of a file has settled it.
pub trait Form: Debug + Send + Sync {
    /// The query in the `text` of a record, or `None` for a border or a bracket.
    fn read(&self, text: &str, draft: &mut Draft<'_>) -> Result<Option<Box<Query>>, Fault>;

    /// What is doubtful or wrong about the file, given the number of its queries.
    fn finish(&self, _queries: u64) -> Result<Option<Doubt>, Fault> {
        Ok(None)
    }

    fn reads_pairs(&self) -> bool {
        false
    }

    /// Whether a record is a line with nothing but boards.
    fn is_bare(&self) -> bool {
        false
    }
}

/// How to read each row of one file.
#[derive(Debug)]
pub struct Layout {
    pub(super) form: Box<dyn Form>,
    pub framing: Box<dyn Framing>,
    pub(super) reading: Reading,
    /// Whether a line that starts with `#` is a comment. Under a header, it is data.
    pub(super) comments: Comments,
    /// The header's names, if there is one.
    pub names: Vec<String>,
    /// The line from which the rest was inferred.
    pub(super) first_line: u64,
    pub(super) count: Option<Count>,
    pub(super) doubts: Doubts,
    /// A line that may have been mistaken for something else, and what to add to a fault there.
    pub(super) advice: Option<(u64, String)>,
}

/// A line that says how many queries follow.
#[derive(Debug, Clone, Copy)]
pub struct Count {
    pub line: u64,
    pub queries: u64,
}

impl Layout {
    /// The layout of a file with a record on each line.
    pub(super) fn new(form: impl Form + 'static, reading: Reading, first_line: u64) -> Self {
        Self {
            form: Box::new(form),
            framing: Box::new(ByLine),
            comments: reading.comments(),
            reading,
            names: Vec::new(),
            first_line,
            count: None,
            doubts: Doubts::new(),
            advice: None,
        }
    }

    pub(super) fn doubting(mut self, doubts: impl IntoIterator<Item = Doubt>) -> Self {
        (self.doubts).extend(doubts.into_iter().map(|doubt| (doubt, self.first_line)));
        self
    }

    /// The row in `record`, or `None` for an empty row, a comment, a border or a bracket.
    pub fn read(&self, record: &[u8], wants_outline: bool) -> Result<Option<Row>, BadRow> {
        let text = String::from_utf8_lossy(record);
        if self.comments.skip(&text) {
            self.comments.check(&text, &self.reading.boards)?;
            return Ok(None);
        }
        let mut draft = Draft::new(record, &self.reading, wants_outline);
        let (query, kept) = (self.form.read(&text, &mut draft), draft.kept);
        match query {
            Ok(query) => Ok(query.map(|query| Row {
                kept,
                query,
                moves: draft.moves,
                outline: draft.outline,
            })),
            Err(fault) => Err(BadRow { kept, fault }),
        }
    }

    /// The doubt about a `record` that was read as one row or as none, if it hides another.
    pub fn doubt(&self, record: &Record<'_>, is_row: bool) -> Option<Doubt> {
        let is_whole_row = |line: &&[u8]| {
            let mut draft = Draft::new(line, &self.reading, false);
            let mut read = || self.form.read(&String::from_utf8_lossy(line), &mut draft);
            line.iter().filter(|it| it.is_ascii_digit()).count() >= 3
                && matches!(read(), Ok(Some(_)))
        };
        let text = record.text().ok()?;
        if !is_row || !record.has_quoted_lines() {
            return (!is_row && is_whole_row(&text)).then_some(Doubt::CommentedRow);
        }
        let mut lines = text.split(|byte| b"\r\n".contains(byte));
        let mut first = lines.next()?.to_vec();
        first.remove(memchr::memrchr(b'"', &first)?);
        let mut rows = [&first[..]].into_iter().chain(lines).filter(is_whole_row);
        rows.nth(1).map(|_| Doubt::SwallowedRow)
    }

    /// Whether rows are bare boards, with no header or count.
    pub fn is_bare(&self) -> bool {
        self.form.is_bare() && self.names.is_empty() && self.count.is_none()
    }

    /// `fault`, with what may have led to it at this `line`.
    pub fn explain(&self, fault: Fault, line: u64) -> Fault {
        match &self.advice {
            Some((at, advice)) if *at == line && !matches!(fault, Fault::Below(..)) => {
                fault.advise(advice)
            }
            _ => fault,
        }
    }

    /// Checks the number of queries that were `found` in `file`, and gives the doubts about it.
    pub fn finish(&self, file: &str, found: u64) -> Result<Doubts, RowError> {
        if let Some(count) = self.count.filter(|it| it.queries != found) {
            let expected = count.queries;
            let mut fault = Fault::QueryCount { expected, found };
            if starts_with_2x2(&expected.to_string()) {
                fault = fault.advise("if it is a 2x2 board, put / between its rows");
            }
            return Err(fault.at(file, count.line));
        }
        let last = (self.form.finish(found)).map_err(|it| it.at(file, self.first_line))?;
        let last = last.map(|doubt| (doubt, self.first_line));
        Ok(self.doubts.clone().into_iter().chain(last).collect())
    }
}
