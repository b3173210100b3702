//! Taking a job through its files.

use std::io::{BufWriter, Write};
use std::sync::Mutex;

use super::answers::Answers;
use super::piece::Piece;
use super::searches::Searches;
use super::sink::{Note, Sink};
use super::worker::Worker;
use super::{Hint, Job, Summary, ordered};
use crate::cli::error::Error;
use crate::cli::forms::{self, Doubts};
use crate::cli::input::{Input, Stream};
use crate::cli::write::{RowWriter, kept_names};
use crate::parallel;

impl Job<'_> {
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
        let (mut summary, mut writer, mut is_bare) = (Summary::default(), None, true);
        let answers = self.answers.map(Answers::open).transpose()?.map(Mutex::new);
        // Lines must meet their queries in order. Searches have their own threads.
        let readers = if answers.is_some() { 1 } else { threads };
        let mut hints = Vec::new();
        for input in inputs {
            let rows_before = summary.rows + summary.bad_rows;
            let mut stream = Stream::new(input?, self.chunk_len, readers)?;
            let layout = forms::open(&mut stream, &self.reading)?;
            is_bare &= layout.is_bare();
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
            let mut doubts = Doubts::new();
            let mut sink = Sink {
                worker: &worker,
                out: BufWriter::new(out),
                on_note,
                summary: &mut summary,
                file: stream.name.clone(),
                line: stream.line,
                doubts: &mut doubts,
            };
            let interrupt = stream.interrupt.take();
            let ahead = (readers > 1).then(|| stream.read_ahead()).flatten();
            ordered::run(
                readers,
                |chunk, number| ahead.iter().for_each(|ahead| ahead.read(number, chunk)),
                |chunk| stream.next_chunk(&*layout.framing, chunk),
                || worker.start(),
                Piece::size,
                |piece| sink.take(piece),
                || interrupt.iter().for_each(|interrupt| interrupt()),
            )?;
            drop(sink);
            let rows = summary.rows + summary.bad_rows - rows_before;
            doubts.extend(layout.finish(&stream.name, rows)?);
            let hint = |(doubt, line)| Hint::Doubt(stream.name.clone(), line, doubt);
            hints.extend(doubts.into_iter().map(hint));
        }
        if let Some(answers) = &answers {
            summary.mismatch = parallel::lock(answers).finish()?;
        }
        if !self.reading.boards.has_goal() {
            let has_two_rows = (summary.rows, summary.bad_rows) == (2, 0) && answers.is_none();
            hints.extend(summary.goals.hints(has_two_rows && is_bare));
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
}
