//! One thread's part of a job: a chunk of records in, and a piece of the output out.

use std::sync::Mutex;
use std::sync::mpsc::Receiver;

use super::answers::Answers;
use super::like_rows::LikeRows;
use super::searches::Searches;
use super::task::Outcome;
use super::{Job, Summary};
use crate::cli::input::Chunk;
use crate::cli::layout::Layout;
use crate::cli::read::{self, BadRow};
use crate::cli::syntax::records::Record;
use crate::cli::write::RowWriter;
use crate::parallel::lock;

/// What came of one chunk. Its lines count from 0, as those before it are not known yet.
#[derive(Debug, Default)]
pub struct Piece {
    /// The rows that could be written at once.
    pub text: Vec<u8>,
    /// The others, each with its offset in the text and its line.
    pub unwritten: Vec<(usize, u64, Unwritten)>,
    pub lines: u64,
    pub summary: Summary,
}

#[derive(Debug)]
pub enum Unwritten {
    /// Its message needs the number of its line in the file.
    Bad(BadRow),
    Searching(Receiver<Outcome>),
}

impl Piece {
    fn leave(&mut self, row: Unwritten) {
        self.unwritten.push((self.text.len(), self.lines, row));
    }

    /// Roughly the memory that it holds.
    pub fn size(&self) -> usize {
        self.text.capacity() + 1024 * (1 + self.unwritten.len())
    }
}

/// What the threads on one file share.
pub struct Worker<'a> {
    pub job: &'a Job<'a>,
    pub layout: &'a Layout<'a>,
    pub writer: &'a RowWriter,
    pub answers: Option<&'a Mutex<Answers>>,
    pub searches: Searches,
}

impl Worker<'_> {
    /// One thread's worker, which has a fast path of its own.
    pub fn start(&self) -> impl FnMut(&mut Chunk, u64) -> Piece {
        let (mut fast, mut last_len) = (LikeRows::new(self.job, self.writer), 0);
        move |chunk, number| {
            let mut piece = Piece::default();
            // One chunk's text is about as long as the last, and growing it would copy it.
            piece.text.reserve(last_len + last_len / 8);
            self.work(chunk, number, &mut fast, &mut piece);
            last_len = piece.text.len();
            piece
        }
    }

    /// Takes the records of chunk `number`, as far as one that ends the run.
    fn work(
        &self,
        chunk: &mut Chunk,
        number: u64,
        fast: &mut Option<LikeRows<'_>>,
        piece: &mut Piece,
    ) {
        if let Some(fault) = chunk.fault.take() {
            piece.leave(Unwritten::Bad(fault.into()));
        }
        let mut bytes = take_like_rows(chunk.bytes(), fast, piece);
        while let Some(record) = self.layout.framing().first_or_rest(bytes) {
            if let Err(bad_row) = self.take(&record, number, fast, piece) {
                let is_last = self.job.stops_at(&bad_row.fault);
                piece.leave(Unwritten::Bad(bad_row));
                if is_last {
                    break;
                }
            }
            piece.lines += record.lines;
            bytes = take_like_rows(&bytes[record.whole.len()..], fast, piece);
        }
    }

    /// Sends one record through the general reader, and on to a lookup or a search.
    fn take(
        &self,
        record: &Record<'_>,
        chunk: u64,
        fast: &mut Option<LikeRows<'_>>,
        piece: &mut Piece,
    ) -> Result<(), BadRow> {
        let Some(row) = read::row(record.text()?, self.layout).transpose() else {
            return Ok(());
        };
        // A bad row has its line among the answers too.
        let answer = self.answers.and_then(|answers| lock(answers).take());
        let mut row = row?;
        row.moves = row.moves.or(answer);
        if record.lines > 1
            && self.layout.separator.is_some()
            && piece.summary.swallowing_line.is_none()
            && read::has_swallowed_row(record.text()?, self.layout)
        {
            piece.summary.swallowing_line = Some(piece.lines);
        }
        if let Ok(None) = self.job.solver.table(row.query.start.shape()) {
            let search = self.searches.submit((chunk, piece.lines), row);
            piece.leave(Unwritten::Searching(search));
            return Ok(());
        }
        if let Some(fast) = fast {
            fast.finder.missed(record, self.layout, &row);
        }
        let reply = self.job.task.reply(self.job.solver, row)?;
        self.job.task.write(&reply, self.writer, &mut piece.text);
        piece.summary.count(&reply);
        Ok(())
    }
}

/// Answers rows for as long as they fit the fast path's template, and returns the rest.
fn take_like_rows<'a>(
    mut bytes: &'a [u8],
    fast: &mut Option<LikeRows<'_>>,
    piece: &mut Piece,
) -> &'a [u8] {
    // If a batch fails, as on a damaged table, the general reader will find the row at fault.
    fast.take_if(|fast| fast.take(&mut bytes, piece).is_err());
    bytes
}
