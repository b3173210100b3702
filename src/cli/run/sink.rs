//! Putting the pieces of a job's output together, in order.

use std::io::Write;

use super::{Note, Summary};
use crate::cli::Error;
use crate::cli::error::Fault;
use crate::cli::read::Query;
use crate::cli::write::RowWriter;

/// What came of one chunk. Its line numbers count from 0, as those before it are not known yet.
#[derive(Default)]
pub(super) struct Piece {
    pub(super) out: Vec<u8>,
    pub(super) lines: u64,
    pub(super) bad_rows: Vec<BadRow>,
    /// What ended the chunk early, at `lines`.
    pub(super) fatal: Option<Fault>,
    pub(super) summary: Summary,
    pub(super) first_unreachable: Option<Query>,
}

/// A row whose error has yet to be written.
pub(super) struct BadRow {
    /// Where in the output the error goes, after the row's kept values.
    pub(super) position: usize,
    pub(super) values: usize,
    pub(super) line: u64,
    pub(super) fault: Fault,
}

/// The output, and how far it has come.
pub(super) struct Sink<'a> {
    out: &'a mut (dyn Write + Send),
    on_note: &'a mut (dyn FnMut(Note<'_>) + Send),
    pub(super) file: String,
    /// The number of the first line of the next piece.
    pub(super) line: u64,
    pub(super) summary: Summary,
    has_met_unreachable: bool,
}

impl<'a> Sink<'a> {
    pub(super) fn new(
        out: &'a mut (dyn Write + Send),
        on_note: &'a mut (dyn FnMut(Note<'_>) + Send),
    ) -> Self {
        Self {
            out,
            on_note,
            file: String::new(),
            line: 1,
            summary: Summary::default(),
            has_met_unreachable: false,
        }
    }

    pub(super) fn write(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.out.write_all(bytes).map_err(Error::Write)
    }

    /// Writes `piece` with its errors in their places, and leaves it empty for the next chunk.
    pub(super) fn take(
        &mut self,
        piece: &mut Piece,
        writer: &mut RowWriter,
        has_default_goal: bool,
    ) -> Result<(), Error> {
        let Piece {
            mut out,
            lines,
            bad_rows,
            fatal,
            summary,
            first_unreachable,
        } = std::mem::take(piece);
        let (mut written, mut mended) = (0, Vec::new());
        for bad_row in bad_rows {
            let error = bad_row.fault.at(&self.file, self.line + bad_row.line);
            mended.extend_from_slice(&out[written..bad_row.position]);
            writer.end_with_error(&mut mended, bad_row.values, &error.to_string());
            (self.on_note)(Note::BadRow(&error));
            written = bad_row.position;
        }
        self.write(&mended)?;
        self.write(&out[written..])?;
        out.clear();
        piece.out = out;

        if let Some(Query {
            start,
            goal,
            has_own_goal,
        }) = first_unreachable
            && !std::mem::replace(&mut self.has_met_unreachable, true)
        {
            let assumed = !has_own_goal && !has_default_goal;
            (self.on_note)(Note::Unreachable {
                start,
                goal,
                assumed,
            });
        }
        self.summary.add(&summary);
        self.line += lines;
        fatal.map_or(Ok(()), |fault| Err(fault.at(&self.file, self.line).into()))
    }
}
