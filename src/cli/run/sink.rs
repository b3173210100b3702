//! Putting the pieces of one file's output together, in order.

use std::io::{BufWriter, Write};

use super::piece::{Piece, Unwritten};
use super::worker::Worker;
use super::{Hint, Summary};
use crate::cli::error::{Error, RowError};
use crate::cli::forms::{BadRow, Doubts, Kept, Query};

/// Something to tell the user beside the answers.
#[derive(Debug)]
pub enum Note<'a> {
    /// A row gave an error row.
    BadRow(&'a RowError),
    /// The first query that has no path.
    Unreachable(&'a Query),
    Hint(Hint),
}

/// The output, and how far it has come.
pub struct Sink<'a> {
    pub worker: &'a Worker<'a>,
    pub out: BufWriter<&'a mut (dyn Write + Send)>,
    pub on_note: &'a mut (dyn FnMut(Note<'_>) + Send),
    pub summary: &'a mut Summary,
    pub file: String,
    /// The number of the first line of the next piece.
    pub line: u64,
    pub doubts: &'a mut Doubts,
}

impl Sink<'_> {
    pub fn take(&mut self, piece: Piece) -> Result<(), Error> {
        let was_all_reachable = self.summary.first_unreachable.is_none();
        self.summary.add(&piece.summary);
        for (doubt, line) in &piece.doubts {
            self.doubts.entry(doubt.clone()).or_insert(self.line + line);
        }
        let outcome = self.write_piece(piece).and(self.flush());
        if let Some(query) = self.summary.first_unreachable.filter(|_| was_all_reachable) {
            (self.on_note)(Note::Unreachable(&query));
        }
        outcome
    }

    /// Writes `piece`, with the rows that it left unwritten in their places.
    fn write_piece(&mut self, piece: Piece) -> Result<(), Error> {
        let (mut written, mut text) = (0, Vec::new());
        for (offset, line, row) in piece.unwritten {
            self.write(&piece.text[written..offset])?;
            written = offset;
            let reply = match row {
                Unwritten::Bad(bad_row) => Err(bad_row),
                Unwritten::Searching(search) => match search.try_recv() {
                    Ok(reply) => reply,
                    Err(_) => {
                        self.flush()?;
                        search.recv().expect("a search panicked")
                    }
                },
            };
            text.clear();
            match reply {
                Ok(reply) => {
                    (self.worker.job.task).write(&reply, self.worker.writer, &mut text);
                    self.summary.count(&reply);
                }
                Err(bad_row) => self.report(bad_row, self.line + line, &mut text)?,
            }
            self.write(&text)?;
        }
        self.line += piece.lines;
        self.write(&piece.text[written..])
    }

    /// Gives a bad row its error row, or ends the run with it.
    fn report(&mut self, bad_row: BadRow, line: u64, text: &mut Vec<u8>) -> Result<(), Error> {
        let (mut kept, fault, job) = (bad_row.kept, bad_row.fault, self.worker.job);
        let is_last = job.stops_at(&fault);
        let error = self.worker.layout.explain(fault, line).at(&self.file, line);
        if is_last {
            return Err(error.into());
        }
        kept.resize(job.reading.keep.0.len(), Kept::Json("null".into()));
        self.worker.writer.error_row(text, &kept, &error);
        self.summary.bad_rows += 1;
        (self.on_note)(Note::BadRow(&error));
        Ok(())
    }

    fn write(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.out.write_all(bytes).map_err(Error::Write)
    }

    fn flush(&mut self) -> Result<(), Error> {
        self.out.flush().map_err(Error::Write)
    }
}
