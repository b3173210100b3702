//! Telling whether a line is a header, and the layout under it.

use super::cells::{Cells, Separator};
use super::columns::is_named;
use super::layout::{Kind, Layout, Selection};
use super::plain::FirstRow;
use super::{Line, Reading, plain};
use crate::puzzle::MAX_CELLS;
use crate::text::error::Fault;

const KNOWN_NAMES: [&str; 8] = [
    "id", "start", "goal", "moves", "distance", "path", "next", "count",
];

pub(super) fn names_of(line: &Line, separator: Separator) -> Vec<String> {
    let mut cells = Cells::new(separator);
    cells.read(&line.bytes);
    cells.to_names()
}

/// The layout under `line`, if it names `start` or the columns that the user asked for.
pub(super) fn by_its_names(line: &Line, reading: &Reading) -> Result<Option<Layout>, Fault> {
    let asked: Vec<&str> = reading
        .columns
        .iter()
        .flat_map(|columns| columns.names())
        .collect();
    // Building a CSV reader for each separator is too slow to do for every line of comments.
    let text = line.text().to_lowercase();
    if !asked
        .iter()
        .chain(&["start"])
        .any(|name| text.contains(&name.to_lowercase()))
    {
        return Ok(None);
    }
    for separator in Separator::ALL {
        let mut names = names_of(line, separator);
        // NumPy writes a header as a comment.
        let commented = names
            .first()
            .and_then(|first| first.strip_prefix('#'))
            .map(str::trim);
        let commented = commented.filter(|name| !name.is_empty() || separator == Separator::Spaces);
        let is_commented = commented.is_some();
        if let Some(name) = commented.map(str::to_owned) {
            names.splice(..1, Some(name).filter(|name| !name.is_empty()));
        }

        let has = |wanted: &&str| names.iter().any(|name| is_named(name, wanted));
        let has_asked = !asked.is_empty() && asked.iter().all(has);
        // Any title has spaces, and may well have the word "start".
        let is_known = |name: &String| KNOWN_NAMES.iter().any(|known| is_named(name, known));
        let is_prose = separator == Separator::Spaces && !names.iter().all(is_known);
        if !has_asked && (is_prose || !has(&"start")) {
            continue;
        }

        let selection = Selection::by_names(&names, reading);
        let is_just_boards = selection.as_ref().is_ok_and(|selection| {
            selection.boards.iter().copied().eq(0..names.len()) && selection.kept.is_empty()
        });
        let kind = match names.len() {
            // The header says nothing that the rows do not, and they may be in any spelling.
            ..=2 if is_just_boards && is_commented => return Ok(None),
            1 if is_just_boards => Kind::Plain(FirstRow::Start),
            2 if is_just_boards && separator == Separator::Spaces => Kind::Plain(FirstRow::Pair),
            _ => Kind::Columns(separator, selection?),
        };
        return Ok(Some(Layout {
            kind,
            has_comments: is_commented,
            names,
        }));
    }
    Ok(None)
}

/// The layout under `line`, if it is the `0,1,2,...` that pandas writes for unnamed columns.
pub(super) fn by_its_numbers(line: &Line, reading: &Reading) -> Result<Option<Layout>, Fault> {
    let text = line.text();
    let separator = Separator::of(&text);
    let names = names_of(line, separator);
    let has_index = names.first().is_some_and(String::is_empty);
    let numbers = &names[usize::from(has_index)..];
    let counts_up = numbers
        .iter()
        .zip(0..)
        .all(|(name, number)| *name == number.to_string());
    if separator == Separator::Spaces || numbers.is_empty() || !counts_up {
        return Ok(None);
    }
    let is_board = plain::split(&text, &reading.boards)
        .and_then(|boards| boards.query(&text, &reading.boards))
        .is_ok();
    if is_board && !has_index {
        return Err(Fault::BoardOrHeader);
    }
    // A shorter line may be the top row of a grid.
    if !has_index && numbers.len() > 2 && numbers.len() <= MAX_CELLS / 2 {
        return Ok(None);
    }
    let mut layout = under(line, reading)?;
    if let Kind::Columns(_, selection) = &mut layout.kind {
        selection.assumes_index = has_index;
    }
    Ok(Some(layout))
}

/// The layout under `line`, which is a header although it does not name `start`.
pub(super) fn under(line: &Line, reading: &Reading) -> Result<Layout, Fault> {
    let separator = Separator::of(&line.text());
    let names = names_of(line, separator);
    let chooses_columns = reading.columns.is_some() || !reading.keep.is_empty();
    let kind = if reading.columns.is_some() {
        Kind::Columns(separator, Selection::by_names(&names, reading)?)
    } else if chooses_columns || separator != Separator::Spaces && names.len() > 1 {
        let kept = reading.keep.positions(&names)?;
        // An unnamed first column is an index.
        let is_read =
            |&position: &usize| !kept.contains(&position) && (position > 0 || !names[0].is_empty());
        let columns = (0..names.len()).filter(is_read).collect();
        Kind::Columns(separator, Selection::in_order(columns, &names, reading)?)
    } else if reading.moves.is_some() {
        return Err(Fault::NoMoves);
    } else {
        Kind::Plain(FirstRow::Start)
    };
    Ok(Layout {
        kind,
        has_comments: false,
        names,
    })
}
