//! Answering or grading whole files.

use std::io::{BufWriter, Write};
use std::path::Path;
use std::sync::Mutex;

use super::answers::Answers;
use super::searches::Searches;
use super::sink::{Note, Sink};
use super::worker::{Piece, Worker};
use super::{Hint, Summary, Task, ordered};
use crate::cli::error::{Error, Fault};
use crate::cli::input::{Input, Stream};
use crate::cli::layout::{Doubt, Layout, Reading};
use crate::cli::write::{Printing, RowWriter, kept_names};
use crate::kernel::Kernel;
use crate::parallel;
use crate::solver::Solver;

/// A run over query files.
#[derive(Debug)]
pub struct Job<'a> {
    pub solver: &'a Solver,
    pub task: Task,
    pub reading: Reading,
    /// The file whose lines are the moves to grade, if the rows have none.
    pub answers: Option<&'a Path>,
    pub printing: Printing,
    /// Whether a bad row gives an error row, and not the end of the run.
    pub keep_going: bool,
    /// 0 for one per core.
    pub threads: usize,
    /// The kernel for fixed-width rows. With none, the general reader takes every row.
    pub kernel: Option<Kernel>,
    /// The bytes that a thread takes at a time.
    pub chunk_len: usize,
}

impl<'a> Job<'a> {
    /// A job with the usual settings.
    pub fn new(solver: &'a Solver, task: Task) -> Self {
        Self {
            solver,
            task,
            reading: Reading::default(),
            answers: None,
            printing: Printing::default(),
            keep_going: false,
            threads: 0,
            kernel: Some(Kernel::default()),
            chunk_len: 1 << 18,
        }
    }

    /// Writes a row to `out` for each row of the inputs, in order.
    ///
    /// On an error, every answer before it has been written.
    pub fn run(
        &self,
        inputs: impl IntoIterator<Item = crate::Result<Input>>,
        out: &mut (dyn Write + Send),
        on_note: &mut (dyn FnMut(Note<'_>) + Send),
    ) -> Result<Summary, Error> {
        let threads = parallel::thread_count(self.threads);
        let (mut summary, mut writer, mut is_plain) = (Summary::default(), None, true);
        let answers = self.answers.map(Answers::open).transpose()?.map(Mutex::new);
        // Lines must meet their queries in order. Searches have their own threads.
        let readers = if answers.is_some() { 1 } else { threads };
        let mut hints = Vec::new();
        for input in inputs {
            let rows_before = summary.rows + summary.bad_rows;
            let mut stream = Stream::new(input?, self.chunk_len, readers)?;
            let layout = Layout::decide(&mut stream, &self.reading)?;
            is_plain &= layout.is_plain();
            let writer = match &writer {
                Some(writer) => writer,
                None => writer.insert(self.begin(&layout.names, out)?),
            };
            let worker = Worker {
                job: self,
                layout: &layout,
                writer,
                answers: answers.as_ref(),
                searches: Searches::new(self.solver, &self.task, threads),
            };
            let mut sink = Sink {
                worker: &worker,
                out: BufWriter::new(out),
                on_note,
                summary: &mut summary,
                file: stream.name.clone(),
                line: stream.line,
            };
            let interrupt = stream.interrupt.take();
            let ahead = (readers > 1).then(|| stream.read_ahead()).flatten();
            ordered::run(
                readers,
                |chunk, number| ahead.iter().for_each(|ahead| ahead.read(number, chunk)),
                |chunk| stream.next_chunk(layout.framing(), chunk),
                || worker.start(),
                Piece::size,
                |piece| sink.take(piece),
                || interrupt.iter().for_each(|interrupt| interrupt()),
            )?;
            drop(sink);
            layout.check_count(&stream.name, summary.rows + summary.bad_rows - rows_before)?;
            let (file, line) = (stream.name.clone(), layout.first_line);
            match layout.doubt {
                Some(Doubt::Numbered) => hints.push(Hint::PerhapsHeader(file, line)),
                Some(Doubt::Distance) => hints.push(Hint::PerhapsDistance(file, line)),
                _ => {}
            }
            let swallowing_line = summary.swallowing_line.take();
            hints.extend(swallowing_line.map(|line| Hint::SwallowedRow(stream.name, line)));
        }
        if let Some(answers) = &answers {
            summary.mismatch = parallel::lock(answers).finish()?;
        }
        if !self.reading.boards.has_goal() {
            let has_two_rows = (summary.rows, summary.bad_rows) == (2, 0) && answers.is_none();
            hints.extend(summary.goals.hints(has_two_rows && is_plain));
        }
        hints.into_iter().for_each(|hint| on_note(Note::Hint(hint)));
        Ok(summary)
    }

    /// Writes the header, given that of the first input.
    fn begin(&self, input_names: &[String], out: &mut dyn Write) -> Result<RowWriter, Error> {
        let own = self.task.names(self.printing.format);
        let error = self.keep_going.then_some("error");
        let taken: Vec<&str> = own.iter().map(String::as_str).chain(error).collect();
        let names = kept_names(&self.reading.keep.titles(input_names), &taken);
        let writer = RowWriter::new(self.printing, &[names, own].concat(), self.keep_going);
        out.write_all(&writer.header).map_err(Error::Write)?;
        Ok(writer)
    }

    /// Whether a row with `fault` ends the run.
    pub(super) fn stops_at(&self, fault: &Fault) -> bool {
        !self.keep_going || fault.is_fatal()
    }
}
