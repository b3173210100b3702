//! Reading a file of queries that are not to be answered.

use crate::cli::error::{Error, Fault};
use crate::cli::forms::{self, Reading};
use crate::cli::input::records::split;
use crate::cli::input::{Chunk, Input, Stream};
use crate::puzzle::Board;

const READ_LEN: usize = 1 << 16;

/// The start and the goal of each row.
pub fn read_queries(input: Input, reading: &Reading) -> Result<Vec<(Board, Board)>, Error> {
    let mut stream = Stream::new(input, READ_LEN, 1)?;
    let layout = forms::open(&mut stream, reading)?;
    let (mut queries, mut chunk, mut line) = (Vec::new(), Chunk::default(), stream.line);
    while stream.next_chunk(&*layout.framing, &mut chunk) {
        let place = |fault: Fault, line| fault.at(&stream.name, line);
        if let Some(fault) = chunk.fault.take() {
            return Err(place(fault, line).into());
        }
        for record in split(&*layout.framing, chunk.bytes()) {
            let text = record.text().map_err(|fault| place(fault, line))?;
            let row = layout
                .read(text, false)
                .map_err(|bad| place(bad.fault, line))?;
            queries.extend(row.map(|row| (row.query.start, row.query.goal)));
            line += record.lines;
        }
    }
    layout.finish(&stream.name, queries.len() as u64)?;
    Ok(queries)
}
