//! Printing puzzles that come from a table, and not from a file.

use std::io::Write;

use super::pipeline::{self, Stage};
use crate::cli::write::{Answer, RowWriter};
use crate::cli::{Error, Field, Printing};
use crate::parallel;
use crate::sample::Puzzle;
use crate::solver::Solver;

/// The puzzles that a thread takes at a time.
const SHARE: usize = 2048;

/// Writes a row of `fields` for each puzzle, in order, on `threads` threads (0 for one per core).
pub fn print_puzzles<I: Iterator<Item = Puzzle> + Send, W: Write + Send>(
    mut puzzles: I,
    solver: &Solver,
    fields: &[Field],
    printing: Printing,
    threads: usize,
    out: &mut W,
) -> Result<(), Error> {
    let writer = RowWriter::new(
        printing.format,
        printing.notation,
        Field::names(fields).collect(),
        false,
    );
    let mut header = Vec::new();
    writer.header(&mut header);
    out.write_all(&header).map_err(Error::Write)?;
    let new_printer = || Printer {
        solver,
        fields,
        writer: writer.clone(),
        puzzles: Vec::new(),
        rows: Vec::new(),
        error: None,
    };
    pipeline::run(
        parallel::thread_count(threads),
        &mut puzzles,
        out,
        new_printer,
        || {},
    )
}

struct Printer<'a> {
    solver: &'a Solver,
    fields: &'a [Field],
    writer: RowWriter,
    puzzles: Vec<Puzzle>,
    rows: Vec<u8>,
    error: Option<crate::Error>,
}

impl<I: Iterator<Item = Puzzle>, W: Write> Stage<I, W> for Printer<'_> {
    fn fetch(&mut self, puzzles: &mut I) -> bool {
        self.puzzles.extend(puzzles.take(SHARE));
        !self.puzzles.is_empty()
    }

    fn work(&mut self) {
        let needs_paths = self.fields.iter().any(|field| field.needs_paths());
        let printed = self.puzzles.drain(..).try_for_each(
            |Puzzle {
                 start,
                 goal,
                 distance,
             }| {
                let answer = match needs_paths {
                    true => Answer::find(self.solver, &start, &goal, self.fields)?,
                    false => Answer::of_distance(distance),
                };
                answer.write(
                    &mut self.writer,
                    &mut self.rows,
                    [&start, &goal],
                    self.fields,
                );
                Ok(())
            },
        );
        self.error = printed.err();
    }

    fn deliver(&mut self, out: &mut W) -> Result<(), Error> {
        out.write_all(&self.rows).map_err(Error::Write)?;
        self.rows.clear();
        self.error.take().map_or(Ok(()), |error| Err(error.into()))
    }
}
