//! One thread's part of a job: a chunk of records in, and a piece of the output out.

use std::borrow::Cow;
use std::sync::Mutex;

use super::answers::Answers;
use super::like_rows::LikeRows;
use super::piece::{Piece, Unwritten};
use super::searches::Searches;
use super::{Job, Task};
use crate::cli::forms::{BadRow, Layout};
use crate::cli::input::Chunk;
use crate::cli::input::records::Record;
use crate::cli::write::RowWriter;
use crate::parallel::lock;

/// What the threads on one file share.
pub struct Worker<'a> {
    pub job: &'a Job<'a>,
    pub layout: &'a Layout,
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
        while let Some(record) = self.layout.framing.first_or_rest(bytes) {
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
        let wants_outline = fast.as_ref().is_some_and(|it| it.finder.wants_outline());
        let row = self.layout.read(record.text()?, wants_outline).transpose();
        if let Some(doubt) = self.layout.doubt(record, row.is_some()) {
            piece.doubts.entry(doubt).or_insert(piece.lines);
        }
        let Some(row) = row else { return Ok(()) };
        // A bad row has its line among the answers too.
        let answer = self.answers.and_then(|answers| lock(answers).take());
        let mut row = row?;
        row.moves = row.moves.or(answer);
        if let (Task::Grade(grading), Some(moves)) = (&self.job.task, &mut row.moves)
            && let Cow::Owned(numbers) =
                (self.job.reading.boards).number_tiles(moves, grading.notation)
        {
            *moves = numbers;
        }
        // Parity answers a short file before a table is made, but a long one needs the fast path.
        let (start, goal) = (&row.query.start, &row.query.goal);
        let wants_table = chunk > 0 || !self.job.solver.is_spared_a_source(start, goal);
        let needs_search = match self.job.task.is_approximate() {
            // Asking for the table would wait for one to be made.
            true => !self.job.solver.is_instant(start.shape()),
            false => wants_table && matches!(self.job.solver.table(start.shape()), Ok(None)),
        };
        if needs_search {
            let search = self.searches.submit((chunk, piece.unwritten.len()), row);
            piece.leave(Unwritten::Searching(search));
            return Ok(());
        }
        if wants_table && let Some(fast) = fast {
            fast.finder.missed(record, &row);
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
