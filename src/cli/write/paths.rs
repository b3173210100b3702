//! The paths of one query, and pictures of them.

use std::io::{BufWriter, Write};

use super::{Printing, RowWriter, Value};
use crate::cli::Error;
use crate::puzzle::{Board, Move, Notation};

const LINE_WIDTH: usize = 80;
const GAP: &str = "    ";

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
            bytes.extend(draw(start, path, printing.notation).bytes());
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

/// The boards along `path`, side by side, each under the move that led to it.
fn draw(start: &Board, path: &[Move], notation: Notation) -> String {
    let mut panels = vec![panel("start".to_owned(), start)];
    let mut board = *start;
    for (number, &step) in (1..).zip(path) {
        let title = format!("{number}: {}", notation.spell(&board, &[step]));
        board = board.play(step).expect("a solution's moves are legal");
        panels.push(panel(title, &board));
    }
    let width = panels.iter().flatten().map(String::len).fold(0, usize::max);
    let mut picture = String::new();
    for strip in panels.chunks((LINE_WIDTH / (width + GAP.len())).max(1)) {
        picture += "\n";
        for line in 0..strip[0].len() {
            let part = |panel: &Vec<String>| format!("{:width$}{GAP}", panel[line]);
            picture += strip.iter().map(part).collect::<String>().trim_end();
            picture += "\n";
        }
    }
    picture
}

fn panel(title: String, board: &Board) -> Vec<String> {
    let width = (board.shape().cells() - 1).ilog10() as usize + 1;
    let cell = |&tile: &u8| match tile {
        0 => format!("{:>width$}", "."),
        _ => format!("{tile:>width$}"),
    };
    let rows = board.cells().chunks(board.shape().columns());
    let rows = rows.map(|row| row.iter().map(cell).collect::<Vec<_>>().join(" "));
    std::iter::once(title).chain(rows).collect()
}
