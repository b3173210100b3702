//! The paths of one query, and pictures of them.

use std::io::{BufWriter, Write};

use super::{Printing, RowWriter, Value};
use crate::cli::Error;
use crate::draw::Drawing;
use crate::puzzle::{Board, Move};

/// Prints the first of `paths`, or `all` of them as they are found, and perhaps `show`s the boards.
pub fn print_paths(
    start: &Board,
    paths: Option<impl Iterator<Item = crate::Result<Vec<Move>>>>,
    printing: Printing,
    (all, show): (bool, bool),
    out: impl Write,
) -> Result<(), Error> {
    let writer = RowWriter::new(printing, &["path".into()], false);
    let (mut out, mut bytes) = (BufWriter::new(out), writer.header.clone());
    let mut print = |path: Option<&[Move]>| {
        writer.row(&mut bytes, [Value::Path(start, path)]);
        if let Some(path) = path.filter(|_| show) {
            bytes.extend(format!("\n{}\n", Drawing::new(start, path, printing.notation)).bytes());
            bytes.extend(all.then_some(b'\n'));
        }
        (out.write_all(&std::mem::take(&mut bytes))).map_err(Error::Write)
    };
    match paths.map(|paths| paths.take(if all { usize::MAX } else { 1 })) {
        Some(mut paths) => paths.try_for_each(|path| print(Some(&path?)))?,
        None => print(None)?,
    }
    out.flush().map_err(Error::Write)
}

/// Prints the board that a path ends on.
pub fn print_board(board: &Board, printing: Printing, mut out: impl Write) -> Result<(), Error> {
    let writer = RowWriter::new(printing, &["board".into()], false);
    let mut bytes = writer.header.clone();
    writer.row(&mut bytes, [Value::Board(board)]);
    out.write_all(&bytes).map_err(Error::Write)
}
