//! Answering or grading whole files.

use std::io::Write;

use super::distance_rows::DistanceRows;
use super::sink::Sink;
use super::worker::{Context, Feed, Worker};
use super::{Summary, pipeline};
use crate::Shape;
use crate::cli::read::{Source, settle};
use crate::cli::write::RowWriter;
use crate::cli::{Error, Field, Format, Input, Printing, Reading, RowError};
use crate::kernel::Kernel;
use crate::parallel;
use crate::puzzle::Board;
use crate::solver::Solver;

/// What to do with each row.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Task {
    /// Print these fields.
    Answer(Vec<Field>),
    /// Grade its moves. [`Reading::moves`] must be set.
    Grade,
}

/// Something to tell the user beside the answers.
#[derive(Debug)]
pub enum Note<'a> {
    /// A row gave an error row.
    BadRow(&'a RowError),
    /// The first pair that has no path.
    Unreachable {
        /// Its start.
        start: Board,
        /// Its goal.
        goal: Board,
        /// Whether nobody gave the goal.
        assumed: bool,
    },
    /// The input was two lines with a board each, which may have been meant as one query.
    TwoLoneBoards,
}

/// A run over query files.
#[derive(Debug)]
pub struct Job<'a> {
    /// Where the answers come from.
    pub solver: &'a Solver,
    /// What to do with each row.
    pub task: Task,
    /// How to read the rows.
    pub reading: Reading,
    /// How to print the answers.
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
        let chunk_len = match &task {
            // Smaller where rows are slow, so that a short file still uses every core.
            _ if matches!(
                solver.source(Shape::THREE_BY_THREE),
                Ok(crate::Source::Search(_))
            ) =>
            {
                1 << 7
            }
            Task::Answer(fields) if fields == &[Field::Distance] => 1 << 18,
            _ => 1 << 15,
        };
        Self {
            solver,
            task,
            reading: Reading::default(),
            printing: Printing::default(),
            keep_going: false,
            threads: 0,
            kernel: Some(Kernel::default()),
            chunk_len,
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
        let mut sink = Sink::new(out, on_note);
        let mut first_writer = None;
        for input in inputs {
            let mut source = Source::new(input?, self.chunk_len, threads)?;
            let settled = settle(&mut source, &self.reading)?;
            let writer = match &first_writer {
                Some(writer) => writer,
                None => first_writer.insert(self.begin(&settled.layout.names, &mut sink)?),
            };
            let context = Context {
                job: self,
                layout: &settled.layout,
                writer,
                distance_rows: (self.task == Task::Answer(vec![Field::Distance])
                    && self.reading.keep.is_empty())
                .then(|| DistanceRows::new(writer)),
            };
            sink.file.clone_from(&source.name);
            Worker::new(&context).answer_lines(
                &settled.lines,
                settled.starts_doubtfully,
                &mut sink,
            )?;

            sink.line = source.line_number;
            let interrupter = source.interrupter.clone();
            let interrupt = || interrupter.iter().for_each(|it| it.interrupt());
            pipeline::run(
                threads,
                &mut Feed::new(source),
                &mut sink,
                || Worker::new(&context),
                interrupt,
            )?;
        }
        let summary = sink.summary;
        if (summary.rows, summary.lone_boards, summary.bad_rows) == (2, 2, 0) {
            on_note(Note::TwoLoneBoards);
        }
        Ok(summary)
    }

    /// Writes the header, given that of the first input.
    fn begin(&self, input_names: &[String], sink: &mut Sink<'_>) -> Result<RowWriter, Error> {
        let Printing { format, notation } = self.printing;
        let own: Vec<String> = match (&self.task, format) {
            (Task::Answer(fields), _) => Field::names(fields).collect(),
            (Task::Grade, Format::Text) => vec!["verdict".into()],
            (Task::Grade, _) => ["verdict", "n", "length", "distance"]
                .map(Into::into)
                .into(),
        };
        let distinct =
            |name: String| match own.contains(&name) || self.keep_going && name == "error" {
                true => format!("input_{name}"),
                false => name,
            };
        let mut names: Vec<String> = self
            .reading
            .keep
            .titles(input_names)
            .into_iter()
            .map(distinct)
            .collect();
        names.extend(own);
        let writer = RowWriter::new(format, notation, names, self.keep_going);
        let mut header = Vec::new();
        writer.header(&mut header);
        sink.write(&header)?;
        Ok(writer)
    }
}
