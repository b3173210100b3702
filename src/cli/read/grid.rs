//! A file that holds one board as a grid.

use super::looks::like_cells;
use super::{Line, without_comment};
use crate::cli::error::Fault;
use crate::puzzle::spelling::{Word, tile_of_char, words};
use crate::puzzle::{Board, BoardParser, Shape};

/// The words of `line`, if they are all cells.
fn row_of(line: &Line) -> Option<Vec<String>> {
    let text = line.text();
    let cell = |word: Word<'_>| like_cells(&word).then(|| word.text.to_owned());
    words(without_comment(&text)).map(cell).collect()
}

/// Whether `line` is as wide as the grid's side on the `first` line, or as the known `width`.
pub(super) fn is_row(line: &Line, first: Option<&Line>, width: Option<usize>) -> bool {
    let side = || match first.and_then(row_of)?.as_slice() {
        [side] => side.parse().ok(),
        _ => None,
    };
    let cells = |row: Vec<String>| {
        if row.len() == 1 {
            row[0].len()
        } else {
            row.len()
        }
    };
    row_of(line)
        .map(cells)
        .is_some_and(|cells| [side(), width].contains(&Some(cells)))
}

/// The board in `lines` as one line, or `None` if they are not a grid.
pub(super) fn join(lines: &[Line]) -> Result<Option<String>, Fault> {
    let Some(mut rows) = lines.iter().map(row_of).collect::<Option<Vec<_>>>() else {
        return Ok(None);
    };
    // Brackets on lines of their own.
    rows.retain(|row| !row.is_empty());
    let [first, second, ..] = rows.as_slice() else {
        return Ok(None);
    };
    let joined = |rows: &[Vec<String>]| {
        rows.iter()
            .map(|row| row.join(" "))
            .collect::<Vec<_>>()
            .join("/")
    };
    let (whole, rest) = (joined(&rows), joined(&rows[1..]));
    if whole.parse::<Board>().is_ok() {
        return Ok(Some(whole));
    }

    let sides: Option<Vec<usize>> = first.iter().map(|side| side.parse().ok()).collect();
    let shape = match sides.as_deref() {
        Some(&[side])
            if second.len() == side || rows.len() == side + 1 && second.concat().len() == side =>
        {
            Some(Shape::new(side, side)?)
        }
        Some(&[height, width]) if rows.len() == height + 1 && second.len() == width => {
            Some(Shape::new(height, width)?)
        }
        _ => None,
    };
    let has_blank = |row: &&Vec<String>| match row.as_slice() {
        [packed] => packed.chars().any(|c| tile_of_char(c) == Some(0)),
        spaced => words(&spaced.join(" ")).any(|word| word.tile() == Some(0)),
    };
    let blanks = rows.iter().filter(has_blank).count();
    if shape.is_none()
        && (blanks == rows.len() || first.concat().len().abs_diff(second.concat().len()) > 3)
    {
        // Each line is a board of its own, whatever is wrong with them.
        return Ok(None);
    }
    if blanks > 1 && rows.len() > 4 {
        return Err(Fault::SeveralGrids);
    }
    Ok(Some(match shape {
        Some(shape) => format!(
            "{:#}",
            BoardParser::new().shape(shape).query(&rest, None)?.0
        ),
        None => whole,
    }))
}
