//! One thread's part of a job: a chunk of records in, and a piece of the output out.

use std::sync::Mutex;
use std::sync::mpsc::Receiver;

use super::answers::Answers;
use super::searches::Searches;
use super::task::Outcome;
use super::{Job, Summary, Task};
use crate::cli::fast::FastPath;
use crate::cli::input::Chunk;
use crate::cli::layout::Layout;
use crate::cli::read::{self, BadRow, Row};
use crate::cli::syntax::records::Record;
use crate::cli::write::{DistanceRows, RowWriter};
use crate::parallel::lock;

/// What came of one chunk. Its lines count from 0, as those before it are not known yet.
#[derive(Default)]
pub struct Piece {
    /// The rows that could be written at once.
    pub text: Vec<u8>,
    /// The others, each with its offset in the text and its line.
    pub unwritten: Vec<(usize, u64, Unwritten)>,
    pub lines: u64,
    pub summary: Summary,
}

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
    /// The output for each distance, if nothing else is printed.
    pub distance_rows: Option<DistanceRows>,
}

impl Worker<'_> {
    /// One thread's worker, which has a fast path of its own.
    pub fn start(&self) -> impl FnMut(&mut Chunk, u64) -> Piece {
        // A template tells only where the boards are, not the moves or the kept fields.
        let (reading, kernel) = (&self.job.reading, self.job.kernel);
        let is_query = matches!(self.job.task, Task::Answer(_));
        let kernel = kernel.filter(|_| is_query && reading.keep.is_empty());
        let mut fast = kernel.map(|kernel| FastPath::new(kernel, self.job.solver));
        move |chunk, number| self.work(chunk, number, &mut fast)
    }

    /// Takes the records of chunk `number`, as far as one that ends the run.
    fn work(&self, chunk: &mut Chunk, number: u64, fast: &mut Option<FastPath<'_>>) -> Piece {
        let mut piece = Piece::default();
        if let Some(fault) = chunk.fault.take() {
            piece.leave(Unwritten::Bad(fault.into()));
        }
        let mut bytes = self.take_like_rows(chunk.bytes(), fast, &mut piece);
        while let Some(record) = self.layout.framing().first_or_rest(bytes) {
            if let Err(bad_row) = self.take(&record, number, fast, &mut piece) {
                let is_last = self.job.stops_at(&bad_row.fault);
                piece.leave(Unwritten::Bad(bad_row));
                if is_last {
                    break;
                }
            }
            piece.lines += record.lines;
            bytes = self.take_like_rows(&bytes[record.whole.len()..], fast, &mut piece);
        }
        piece
    }

    /// Sends one record through the general reader, and on to a lookup or a search.
    fn take(
        &self,
        record: &Record<'_>,
        chunk: u64,
        fast: &mut Option<FastPath<'_>>,
        piece: &mut Piece,
    ) -> Result<(), BadRow> {
        let Some(row) = read::row(record.text()?, self.layout).transpose() else {
            return Ok(());
        };
        // A bad row has its line among the answers too.
        let answer = self.answers.and_then(|answers| lock(answers).take());
        let mut row = row?;
        row.moves = row.moves.or(answer);
        if let Ok(None) = self.job.solver.table(row.query.start.shape()) {
            let search = self.searches.submit((chunk, piece.lines), row);
            piece.leave(Unwritten::Searching(search));
            return Ok(());
        }
        if let Some(fast) = fast {
            fast.missed(record, self.layout, &row.query);
        }
        self.look_up(row, piece)
    }

    /// Answers rows for as long as they fit the fast path's template, and returns the rest.
    fn take_like_rows<'b>(
        &self,
        mut bytes: &'b [u8],
        fast: &mut Option<FastPath<'_>>,
        piece: &mut Piece,
    ) -> &'b [u8] {
        let Some(fast) = fast else { return bytes };
        let Some(distance_rows) = &self.distance_rows else {
            while let Some((query, len)) = fast.read(bytes)
                && self.look_up(query.into(), piece).is_ok()
            {
                piece.lines += 1;
                bytes = &bytes[len..];
            }
            return bytes;
        };
        while let Some(run) = fast.answer(bytes)
            && let Some(first) = run.first()
        {
            let (rows, summary) = (run.answers.len() as u64, &mut piece.summary);
            piece
                .text
                .reserve(bytes.len() / run.len * run.answers.len() * 3);
            distance_rows.write(run.answers, &mut piece.text);
            summary.count_like(&first, rows);
            summary.kernel_rows += rows;
            summary.first_unreachable = summary
                .first_unreachable
                .or_else(|| run.first_unreachable());
            piece.lines += rows;
            bytes = &bytes[run.len..];
        }
        bytes
    }

    fn look_up(&self, row: Row, piece: &mut Piece) -> Result<(), BadRow> {
        let reply = self.job.task.reply(self.job.solver, row)?;
        self.job.task.write(&reply, self.writer, &mut piece.text);
        piece.summary.count(&reply);
        Ok(())
    }
}
