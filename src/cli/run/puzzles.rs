//! Printing puzzles that come from a table, and not from a file.

use std::io::Write;

use super::{ordered, task};
use crate::cli::Error;
use crate::cli::write::{Field, Printing, RowWriter};
use crate::parallel::thread_count;
use crate::sample::Puzzle;
use crate::solver::Solver;

/// The puzzles that a thread takes at a time.
const SHARE: usize = 2048;

/// Writes a row of `fields` for each puzzle, in order, on `threads` threads (0 for one per core).
pub fn print_puzzles(
    mut puzzles: impl Iterator<Item = Puzzle> + Send,
    solver: &Solver,
    fields: &[Field],
    printing: Printing,
    threads: usize,
    out: &mut (impl Write + Send),
) -> Result<(), Error> {
    let writer = RowWriter::new(printing, &Field::names(fields).collect::<Vec<_>>(), false);
    out.write_all(&writer.header).map_err(Error::Write)?;
    let needs_paths = fields.iter().any(|field| field.needs_paths());
    let fetch = |share: &mut Vec<Puzzle>| {
        share.extend(puzzles.by_ref().take(SHARE));
        !share.is_empty()
    };
    let work = |share: &mut Vec<Puzzle>, _| {
        let mut text = Vec::new();
        let outcome = share.drain(..).try_for_each(|puzzle| {
            let (start, goal) = (&puzzle.start, &puzzle.goal);
            let answer = match needs_paths {
                true => task::answer(solver, start, goal, fields)?,
                false => puzzle.distance.into(),
            };
            writer.row(
                &mut text,
                fields.iter().map(|&it| answer.value(it, start, goal)),
            );
            Ok(())
        });
        (text, outcome)
    };
    let deliver = |(text, outcome): (Vec<u8>, Result<(), Error>)| {
        out.write_all(&text).map_err(Error::Write).and(outcome)
    };
    let size = |(text, _): &(Vec<u8>, _)| text.capacity();
    ordered::run(thread_count(threads), fetch, || work, size, deliver, || {})
}
