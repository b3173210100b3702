//! One thread's part of a job: a chunk of records in, and their rows out.

use super::distance_rows::DistanceRows;
use super::fast_path::FastPath;
use super::pipeline::Stage;
use super::sink::{BadRow, Piece, Sink};
use super::summary::NOTATIONS;
use super::{Job, Summary, Task};
use crate::cli::error::Fault;
use crate::cli::read::{Chunk, Kept, Layout, Line, Query, RowReader, Source, Template};
use crate::cli::write::{Answer, RowWriter, Value};
use crate::cli::{Error, Format};
use crate::kernel::Goals;
use crate::puzzle::Shape;
use crate::solver::answer::Attempt;

/// What the workers on one file share.
pub(super) struct Context<'a> {
    pub(super) job: &'a Job<'a>,
    pub(super) layout: &'a Layout,
    pub(super) writer: &'a RowWriter,
    pub(super) distance_rows: Option<DistanceRows>,
}

/// A source that gives nothing after its end, or after a fault.
pub(super) struct Feed(Option<Source>);

impl Feed {
    pub(super) fn new(source: Source) -> Self {
        Self(Some(source))
    }
}

pub(super) struct Worker<'a> {
    context: &'a Context<'a>,
    chunk: Chunk,
    reader: RowReader<'a>,
    writer: RowWriter,
    fast_path: Option<FastPath<'a>>,
    piece: Piece,
}

impl<'a> Worker<'a> {
    pub(super) fn new(context: &'a Context<'a>) -> Self {
        // A template tells only where the boards are, not the moves or the kept cells.
        let Job {
            task,
            reading,
            kernel,
            ..
        } = context.job;
        let kernel = kernel.filter(|_| *task != Task::Grade && reading.keep.is_empty());
        Self {
            context,
            chunk: Chunk::default(),
            reader: RowReader::new(context.layout, &context.job.reading),
            writer: context.writer.clone(),
            fast_path: kernel.map(FastPath::new),
            piece: Piece::default(),
        }
    }

    /// Answers the lines that settled the layout.
    pub(super) fn answer_lines(
        &mut self,
        lines: &[Line],
        starts_doubtfully: bool,
        sink: &mut Sink<'_>,
    ) -> Result<(), Error> {
        for (nth, line) in lines.iter().enumerate() {
            match self.answer(&line.bytes) {
                Err(fault) if nth == 0 && starts_doubtfully => {
                    self.reject(Fault::PerhapsHeader(fault.into()))
                }
                Err(fault) => self.reject(fault),
                Ok(_) => {}
            }
            sink.line = line.number;
            self.deliver(sink)?;
        }
        Ok(())
    }

    fn answer_chunk(&mut self, mut bytes: &[u8]) {
        let framing = self.context.layout.framing();
        while self.piece.fatal.is_none() {
            bytes = match &self.context.distance_rows {
                Some(output) => self.answer_runs(bytes, output),
                None => self.answer_like_rows(bytes),
            };
            let Some(record) = framing.first(bytes) else {
                break;
            };
            match record.text().and_then(|text| self.answer(text)) {
                Ok(Some(query)) => {
                    let (solver, reader) = (self.context.job.solver, &self.reader);
                    let table = || solver.table(query.start.shape()).ok().flatten();
                    if let Some(fast_path) = &mut self.fast_path {
                        fast_path.missed(|| {
                            table().and_then(|table| {
                                Some((Template::learn(&record, reader, &query)?, table))
                            })
                        });
                    }
                }
                Ok(None) => {}
                Err(fault) => self.reject(fault),
            }
            if self.piece.fatal.is_none() {
                self.piece.lines += record.lines;
                bytes = &bytes[record.whole.len()..];
            }
        }
    }

    /// Gives runs of rows to the kernel for as long as it takes them, and returns the rest.
    fn answer_runs<'b>(&mut self, mut bytes: &'b [u8], output: &DistanceRows) -> &'b [u8] {
        let piece = &mut self.piece;
        while let Some(run) = self
            .fast_path
            .as_mut()
            .and_then(|fast_path| fast_path.answer(bytes))
        {
            let (format, count) = (run.rows.format, run.answers.len());
            output.write(run.answers, &mut piece.out);
            piece.lines += count as u64;
            let has_own_goal = matches!(format.goals, Goals::Own(_));
            self.context
                .count_rows(&mut piece.summary, count, format.shape, has_own_goal);
            piece.first_unreachable = piece.first_unreachable.or_else(|| run.first_unreachable());
            bytes = &bytes[run.len..];
        }
        bytes
    }

    /// Answers rows one by one for as long as they fit the template, and returns the rest.
    fn answer_like_rows<'b>(&mut self, mut bytes: &'b [u8]) -> &'b [u8] {
        while let Some((query, len)) = self
            .fast_path
            .as_mut()
            .and_then(|fast_path| fast_path.read(bytes))
            && self.answer_query(&query).is_ok()
        {
            self.piece.lines += 1;
            bytes = &bytes[len..];
        }
        bytes
    }

    /// Answers a record with the general reader.
    fn answer(&mut self, record: &[u8]) -> Result<Option<Query>, Fault> {
        let query = self.reader.read(record)?;
        query
            .iter()
            .try_for_each(|query| self.answer_query(query))?;
        Ok(query)
    }

    /// On a fault, nothing has been written.
    fn answer_query(&mut self, query: &Query) -> Result<(), Fault> {
        let (Job { solver, task, .. }, Query { start, goal, .. }) = (self.context.job, query);
        match task {
            Task::Answer(fields) => {
                let answer = Answer::find(solver, start, goal, fields)?;
                self.write_kept();
                answer.write(&mut self.writer, &mut self.piece.out, [start, goal], fields);
                if answer.distance.is_none() {
                    self.piece.first_unreachable.get_or_insert(*query);
                }
            }
            Task::Grade => self.grade(query)?,
        }
        self.context.count_rows(
            &mut self.piece.summary,
            1,
            start.shape(),
            query.has_own_goal,
        );
        Ok(())
    }

    fn grade(&mut self, Query { start, goal, .. }: &Query) -> Result<(), Fault> {
        let Job {
            solver,
            reading,
            printing,
            ..
        } = self.context.job;
        let moves = self.reader.moves();
        let grade = solver.grade(start, goal, moves, reading.moves.unwrap_or_default())?;
        self.piece.summary.count(grade.verdict);
        for (count, notation) in self.piece.summary.reaching.iter_mut().zip(NOTATIONS) {
            let attempt = Attempt::of_moves(start, moves.as_bytes(), notation, solver.metric());
            *count += u64::from(attempt.reaches(goal));
        }

        self.write_kept();
        let out = &mut self.piece.out;
        if printing.format == Format::Text {
            self.writer
                .value(out, Value::Text(grade.verdict.to_string().as_bytes()));
        } else {
            self.writer
                .value(out, Value::Text(grade.verdict.name().as_bytes()));
            self.writer
                .value(out, Value::Number(grade.verdict.number()));
            self.writer.value(out, Value::Number(grade.length as i64));
            self.writer.value(out, Value::distance(grade.distance));
        }
        self.writer.end(out);
        Ok(())
    }

    fn write_kept(&mut self) {
        for kept in self.reader.kept() {
            let value = match &kept {
                Kept::Text(text) => Value::Text(text),
                Kept::Json(raw, text) => Value::Json(raw, text),
            };
            self.writer.value(&mut self.piece.out, value);
        }
    }

    fn reject(&mut self, fault: Fault) {
        if fault.is_fatal() || !self.context.job.keep_going {
            self.piece.fatal = Some(fault);
            return;
        }
        self.write_kept();
        self.piece.summary.bad_rows += 1;
        self.piece.bad_rows.push(BadRow {
            position: self.piece.out.len(),
            values: self.writer.suspend(),
            line: self.piece.lines,
            fault,
        });
    }
}

impl Context<'_> {
    fn count_rows(&self, summary: &mut Summary, count: usize, shape: Shape, has_own_goal: bool) {
        summary.rows += count as u64;
        let could_be_lanqiao = self.job.task != Task::Grade && self.layout.is_plain();
        let is_lone = !has_own_goal && !self.job.reading.boards.has_goal();
        if could_be_lanqiao && is_lone && shape == Shape::THREE_BY_THREE {
            summary.lone_boards += count as u64;
        }
    }
}

impl Stage<Feed, Sink<'_>> for Worker<'_> {
    fn fetch(&mut self, feed: &mut Feed) -> bool {
        let Some(source) = &mut feed.0 else {
            return false;
        };
        self.piece.fatal = source
            .next_chunk(self.context.layout.framing(), &mut self.chunk)
            .err();
        let has_records = self.piece.fatal.is_none() && !self.chunk.bytes().is_empty();
        if !has_records {
            feed.0 = None;
        }
        has_records || self.piece.fatal.is_some()
    }

    fn work(&mut self) {
        let chunk = std::mem::take(&mut self.chunk);
        self.answer_chunk(chunk.bytes());
        self.chunk = chunk;
    }

    fn deliver(&mut self, sink: &mut Sink<'_>) -> Result<(), Error> {
        sink.take(
            &mut self.piece,
            &mut self.writer,
            self.context.job.reading.boards.has_goal(),
        )
    }
}
