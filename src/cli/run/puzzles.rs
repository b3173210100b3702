//! Printing puzzles that are drawn or exported, and not read from a file.

use std::io::Write;

use super::{ordered, task};
use crate::cli::Error;
use crate::cli::write::{Block, BlockWriter, Field, Printing, RowWriter};
use crate::error::Result;
use crate::sample::Puzzle;
use crate::solver::Solver;

/// The puzzles that a thread takes at a time, unless each needs a search.
const SHARE: usize = 2048;

/// How to print puzzles.
pub struct Listing<'a> {
    pub solver: &'a Solver,
    pub fields: Vec<Field>,
    pub printing: Printing,
    /// Whether a puzzle or its row may take a search, so that none should wait for the next.
    pub is_slow: bool,
}

impl Listing<'_> {
    /// Writes a row for each puzzle, in order, as far as the first error.
    pub fn write(
        &self,
        mut puzzles: impl Iterator<Item = Result<Puzzle>> + Send,
        out: &mut (impl Write + Send),
    ) -> Result<(), Error> {
        let (solver, fields) = (self.solver, &self.fields);
        let writer = RowWriter::new(
            self.printing,
            &Field::names(fields).collect::<Vec<_>>(),
            false,
        );
        out.write_all(&writer.header).map_err(Error::Write)?;
        let fetch = |share: &mut Vec<Result<Puzzle>>| {
            share.extend(puzzles.by_ref().take(if self.is_slow { 1 } else { SHARE }));
            !share.is_empty()
        };
        let work = |share: &mut Vec<Result<Puzzle>>, _| {
            let (mut text, mut drawn) = (Vec::new(), Vec::new());
            let drawing = share
                .drain(..)
                .try_for_each(|puzzle| puzzle.map(|it| drawn.push(it)));
            let outcome = self.write_share(&drawn, &writer, &mut text).and(drawing);
            (text, outcome.map_err(Error::from))
        };
        let deliver = |(text, outcome): (Vec<u8>, Result<(), Error>)| {
            out.write_all(&text).map_err(Error::Write).and(outcome)
        };
        let size = |(text, _): &(Vec<u8>, _)| text.capacity();
        ordered::run(
            solver.thread_count(),
            |_, _| {},
            fetch,
            || work,
            size,
            deliver,
            || {},
        )
    }

    /// Writes puzzles of one shape: as a batch if they need paths and have a complete table.
    fn write_share(
        &self,
        puzzles: &[Puzzle],
        writer: &RowWriter,
        text: &mut Vec<u8>,
    ) -> Result<()> {
        let (solver, fields) = (self.solver, &self.fields);
        let needs_paths = Field::questions(fields).next().is_some();
        if let Some(shape) = puzzles.first().map(|puzzle| puzzle.start.shape())
            && needs_paths
            && self.printing.suits_blocks()
            && solver.table(shape)?.is_some()
        {
            let (mut block, mut distances) = (Block::default(), vec![0; puzzles.len()]);
            for Puzzle { start, goal, .. } in puzzles {
                block.starts.extend_from_slice(start.cells());
                block.goals.extend_from_slice(goal.cells());
            }
            let batch = solver.batch(shape).threads(1);
            batch.distances(&block.starts, &block.goals, &mut distances)?;
            task::answer_block(&batch, &mut block, puzzles.len(), fields)?;
            BlockWriter::new(writer, fields).write(
                text,
                (shape, &distances, &block),
                std::iter::empty(),
            );
            return Ok(());
        }
        for Puzzle {
            start,
            goal,
            distance,
        } in puzzles
        {
            let answer = match needs_paths || fields.contains(&Field::Lower) {
                true => task::answer(solver, start, goal, fields)?,
                false => (*distance).into(),
            };
            writer.row(
                text,
                fields
                    .iter()
                    .map(|&it| answer.value(it, it.board(start, goal))),
            );
        }
        Ok(())
    }
}
