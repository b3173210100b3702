//! The paths of one query, and pictures of them.

use std::io::Write;

use super::{Printing, RowWriter, Value};
use crate::cli::Error;
use crate::puzzle::{Board, Move, Notation};
use crate::solver::Solutions;

const LINE_WIDTH: usize = 80;
const GAP: &str = "    ";

/// How to print the solutions of one query.
#[derive(Debug, Clone, Copy)]
pub struct PathPrinter {
    /// The form of each path's row.
    pub printing: Printing,
    /// Whether to print every path, and not just the least.
    pub all: bool,
    /// Whether to draw the boards along each path.
    pub show: bool,
}

impl PathPrinter {
    /// Prints each path as soon as it is found.
    pub fn print(
        &self,
        start: &Board,
        solutions: Option<&Solutions<'_>>,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        let Printing { format, notation } = self.printing;
        let mut writer = RowWriter::new(format, notation, vec!["path".into()], false);
        let mut bytes = Vec::new();
        writer.header(&mut bytes);
        let mut print = |path: Option<&[Move]>| {
            writer.value(&mut bytes, Value::Path(start, path));
            writer.end(&mut bytes);
            if let Some(path) = path.filter(|_| self.show) {
                bytes.extend(draw(start, path, notation).bytes());
                bytes.extend(self.all.then_some(b'\n'));
            }
            out.write_all(&std::mem::take(&mut bytes))
                .map_err(Error::Write)
        };
        let Some(solutions) = solutions else {
            return print(None);
        };
        let count = if self.all { usize::MAX } else { 1 };
        solutions
            .paths()
            .take(count)
            .try_for_each(|path| print(Some(&path?)))
    }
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
    let width = panels
        .iter()
        .flatten()
        .map(String::len)
        .max()
        .unwrap_or_default();
    let mut picture = String::new();
    for strip in panels.chunks(LINE_WIDTH / (width + GAP.len())) {
        for line in 0..strip[0].len() {
            let parts: Vec<String> = strip
                .iter()
                .map(|panel| format!("{:width$}", panel[line]))
                .collect();
            picture.extend([
                if line == 0 { "\n" } else { "" },
                parts.join(GAP).trim_end(),
                "\n",
            ]);
        }
    }
    picture
}

fn panel(title: String, board: &Board) -> Vec<String> {
    let width = if board.shape().cells() > 10 { 2 } else { 1 };
    let cell = |&tile: &u8| match tile {
        0 => format!("{:>width$}", "."),
        _ => format!("{tile:>width$}"),
    };
    let rows = board.cells().chunks(board.shape().columns());
    let rows = rows.map(|row| row.iter().map(cell).collect::<Vec<_>>().join(" "));
    std::iter::once(title).chain(rows).collect()
}
