//! One thread's part of a job: a chunk of records in, and their rows out.

use std::io::Write;

use super::distance_rows::DistanceRows;
use super::fast_path::FastPath;
use super::pipeline::Stage;
use super::summary::NOTATIONS;
use super::{Job, Note, Summary, Task};
use crate::batch::Goals;
use crate::puzzle::Shape;
use crate::solve::reaches_goal;
use crate::text::error::Fault;
use crate::text::read::{Chunk, Kept, Layout, Line, Query, RowReader, Source, Template};
use crate::text::write::{Answer, RowWriter, Value};
use crate::text::{Error, Format};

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
}

/// What came of one chunk. Its line numbers count from 0, as those before it are not known yet.
#[derive(Default)]
struct Piece {
    out: Vec<u8>,
    lines: u64,
    bad_rows: Vec<BadRow>,
    /// What ended the chunk early, at `lines`.
    fatal: Option<Fault>,
    summary: Summary,
    first_unreachable: Option<Query>,
}

/// A row whose error has yet to be written.
struct BadRow {
    /// Where in the output the error goes, after the row's kept values.
    position: usize,
    values: usize,
    line: u64,
    fault: Fault,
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
        let fast_path = context.job.kernel.zip(context.distance_rows.as_ref());
        Self {
            context,
            chunk: Chunk::default(),
            reader: RowReader::new(context.layout, &context.job.reading),
            writer: context.writer.clone(),
            fast_path: fast_path.map(|(kernel, rows)| FastPath::new(kernel, rows)),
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
            bytes = self.answer_like_rows(bytes);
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

    /// Answers rows on the fast path for as long as it takes them, and returns the rest.
    fn answer_like_rows<'b>(&mut self, mut bytes: &'b [u8]) -> &'b [u8] {
        let (Some(fast_path), piece) = (&mut self.fast_path, &mut self.piece) else {
            return bytes;
        };
        while let Some(run) = fast_path.answer(bytes, &mut piece.out) {
            let (format, count) = (run.rows.format, run.answers.len());
            let has_own_goal = matches!(format.goals, Goals::Own(_));
            piece.lines += count as u64;
            self.context
                .count_rows(&mut piece.summary, count, format.shape, has_own_goal);
            if piece.first_unreachable.is_none() {
                piece.first_unreachable = run.first_unreachable().map(|(start, goal)| Query {
                    start,
                    goal,
                    has_own_goal,
                });
            }
            bytes = &bytes[run.len..];
        }
        bytes
    }

    /// Answers a record with the general reader. On a fault, nothing has been written.
    fn answer(&mut self, record: &[u8]) -> Result<Option<Query>, Fault> {
        let Some(query) = self.reader.read(record)? else {
            return Ok(None);
        };
        let Job { solver, task, .. } = self.context.job;
        match task {
            Task::Answer(fields) => {
                let answer = Answer::find(solver, &query.start, &query.goal, fields)?;
                self.write_kept();
                answer.write(
                    &mut self.writer,
                    &mut self.piece.out,
                    [&query.start, &query.goal],
                    fields,
                );
                if answer.distance.is_none() {
                    self.piece.first_unreachable.get_or_insert(query);
                }
            }
            Task::Grade => self.grade(&query)?,
        }
        self.context.count_rows(
            &mut self.piece.summary,
            1,
            query.start.shape(),
            query.has_own_goal,
        );
        Ok(Some(query))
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
            *count += u64::from(reaches_goal(start, goal, moves, notation, solver.metric()));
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
            let value = match kept {
                Kept::Text(text) => Value::Text(text),
                Kept::Json(value) => Value::Json(value),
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
        if could_be_lanqiao && shape == Shape::THREE_BY_THREE && self.is_goal_assumed(has_own_goal)
        {
            summary.lone_boards += count as u64;
        }
    }

    fn is_goal_assumed(&self, has_own_goal: bool) -> bool {
        !has_own_goal && !self.job.reading.boards.has_goal()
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
        let mut piece = std::mem::take(&mut self.piece);
        let (mut written, mut mended) = (0, Vec::new());
        for BadRow {
            position,
            values,
            line,
            fault,
        } in piece.bad_rows
        {
            let error = fault.at(&sink.file, sink.line + line);
            mended.extend_from_slice(&piece.out[written..position]);
            self.writer
                .end_with_error(&mut mended, values, &error.to_string());
            (sink.on_note)(Note::BadRow(&error));
            written = position;
        }
        sink.write(&mended)?;
        sink.write(&piece.out[written..])?;
        piece.out.clear();
        self.piece.out = piece.out;

        if let Some(Query {
            start,
            goal,
            has_own_goal,
        }) = piece.first_unreachable
            && !std::mem::replace(&mut sink.has_met_unreachable, true)
        {
            let assumed = self.context.is_goal_assumed(has_own_goal);
            (sink.on_note)(Note::Unreachable {
                start,
                goal,
                assumed,
            });
        }
        sink.summary.add(&piece.summary);
        sink.line += piece.lines;
        piece
            .fatal
            .map_or(Ok(()), |fault| Err(fault.at(&sink.file, sink.line).into()))
    }
}
