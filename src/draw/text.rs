//! Boards side by side on a terminal.

use std::fmt;

use super::{Drawing, Frame};

const LINE_WIDTH: usize = 80;
const GAP: &str = "    ";

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let panels: Vec<_> = self.frames.iter().map(lines).collect();
        let width = panels.iter().flatten().map(String::len).fold(0, usize::max);
        let strips = panels.chunks((LINE_WIDTH / (width + GAP.len())).max(1));
        let strip = |panels: &[Vec<String>]| {
            let line = |nth: usize| {
                let part = |panel: &Vec<String>| format!("{:width$}{GAP}", panel[nth]);
                let line: String = panels.iter().map(part).collect();
                line.trim_end().to_owned()
            };
            Vec::from_iter((0..panels[0].len()).map(line)).join("\n")
        };
        f.write_str(&Vec::from_iter(strips.map(strip)).join("\n\n"))
    }
}

fn lines(Frame { title, board }: &Frame) -> Vec<String> {
    let width = (board.shape().cells() - 1).ilog10() as usize + 1;
    let cell = |&tile: &u8| match tile {
        0 => format!("{:>width$}", "."),
        _ => format!("{tile:>width$}"),
    };
    let rows = board.cells().chunks(board.shape().columns());
    let rows = rows.map(|row| row.iter().map(cell).collect::<Vec<_>>().join(" "));
    std::iter::once(title.clone()).chain(rows).collect()
}
