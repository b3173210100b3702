//! Working out a file's layout from its first lines.

use super::cells::Separator;
use super::layout::{Kind, Layout, Selection};
use super::plain::FirstRow;
use super::{Framing, Line, Reading, RowReader, Source, answer_row, grid, header, plain};
use crate::puzzle::spelling::{is_gap, tile_of_char};
use crate::text::error::{Fault, RowError};

/// The most lines of titles above a header, or of a grid.
const MAX_LEADING_LINES: usize = 12;

/// A file's layout, and the data lines that were read to find it.
pub(in crate::text) struct Settled {
    pub(in crate::text) layout: Layout,
    pub(in crate::text) lines: Vec<Line>,
    /// Whether the first of them does not look like data, and so may be an unrecognised header.
    pub(in crate::text) starts_doubtfully: bool,
}

/// Reads up to the first data line, and no further unless the file may be a grid.
pub(in crate::text) fn settle(source: &mut Source, reading: &Reading) -> Result<Settled, RowError> {
    let file = source.name.clone();
    let at = |line: &Line| {
        let (file, number) = (&file, line.number);
        move |fault: Fault| fault.at(file, number)
    };
    let has_fields =
        reading.columns.is_some() || reading.moves.is_some() || !reading.keep.is_empty();
    let framing = if has_fields {
        Framing::Quoted(b"\t;,")
    } else {
        Framing::Lines
    };

    let mut lines: Vec<Line> = Vec::new();
    let mut found_data = false;
    while !found_data && lines.len() <= MAX_LEADING_LINES {
        let Some(line) = source.next_line(framing)? else {
            break;
        };
        let text = line.text();
        if text.contains('\0') {
            return Err(at(&line)(Fault::NotText));
        }
        if plain::is_empty_row(&text) {
            continue;
        }
        if is_json(&text) {
            lines.push(line);
            return with_first_row(Layout::without_header(Kind::Json), lines, source, reading);
        }
        if reading.header != Some(false)
            && let Some(layout) = header::by_its_names(&line, reading).map_err(at(&line))?
        {
            return with_first_row(layout, Vec::new(), source, reading);
        }
        if plain::is_comment(&text) {
            continue;
        }
        if reading.header.is_none()
            && !lines.iter().any(|above| is_numbers(&above.text()))
            && let Some(layout) = header::by_its_numbers(&line, reading).map_err(at(&line))?
        {
            return with_first_row(layout, Vec::new(), source, reading);
        }
        found_data = is_data(&line, lines.first(), reading);
        lines.push(line);
    }

    let Some(first) = lines.first() else {
        let layout = Layout::without_header(Kind::Plain(FirstRow::Start));
        return Ok(Settled {
            layout,
            lines,
            starts_doubtfully: false,
        });
    };
    if reading.header == Some(true) {
        // Titles are told from the header by having fewer cells than the rows.
        let width = |line: &Line| header::names_of(line, Separator::of(&line.text())).len();
        let is_title = |line: &Line| width(line) == 1 && width(&lines[lines.len() - 1]) > 2;
        let position = lines[..lines.len().saturating_sub(2)]
            .iter()
            .take_while(|line| is_title(line))
            .count();
        let layout = header::under(&lines[position], reading).map_err(at(&lines[position]))?;
        return with_first_row(layout, lines.split_off(position + 1), source, reading);
    }
    if !found_data
        && !has_fields
        && let Some(board) = grid::join(&lines).map_err(at(first))?
    {
        if lines.len() > MAX_LEADING_LINES {
            return Err(at(first)(Fault::SeveralGrids));
        }
        let lines = vec![Line {
            number: first.number,
            bytes: board.into_bytes(),
        }];
        return with_first_row(Layout::without_header(Kind::Grid), lines, source, reading);
    }
    let starts_doubtfully = reading.header.is_none() && !is_data(first, None, reading);
    let layout = without_header(
        &lines[if found_data { lines.len() - 1 } else { 0 }],
        reading,
    )
    .or_else(|_| without_header(first, reading))
    .map_err(at(first))?;
    Ok(Settled {
        starts_doubtfully,
        ..with_first_row(layout, lines, source, reading)?
    })
}

/// Makes sure that `lines` has the first data row, if there is one, and checks the layout on it.
fn with_first_row(
    layout: Layout,
    mut lines: Vec<Line>,
    source: &mut Source,
    reading: &Reading,
) -> Result<Settled, RowError> {
    while lines.is_empty()
        && let Some(line) = source.next_line(layout.framing())?
    {
        let text = line.text();
        if !(plain::is_empty_row(&text) || layout.has_comments && plain::is_comment(&text)) {
            lines.push(line);
        }
    }
    if let Some(first) = lines.first() {
        let checked = RowReader::new(&layout, reading).check_unread_columns(&first.bytes);
        checked.map_err(|fault| fault.at(&source.name, first.number))?;
    }
    Ok(Settled {
        layout,
        lines,
        starts_doubtfully: false,
    })
}

/// The layout of a file whose first row is `line`.
fn without_header(line: &Line, reading: &Reading) -> Result<Layout, Fault> {
    let text = line.text();
    let separator = Separator::of(&text);
    let asks_by_name = reading
        .columns
        .iter()
        .chain([&reading.keep])
        .any(|list| list.names().next().is_some());
    if asks_by_name {
        let names = header::names_of(line, separator);
        reading
            .columns
            .iter()
            .chain([&reading.keep])
            .try_for_each(|list| list.positions(&names).map(drop))?;
    }
    let kind = if reading.columns.is_some() {
        Kind::Columns(separator, Selection::by_names(&[], reading)?)
    } else if !reading.keep.is_empty() {
        // A kept column is an id, and not read, unless it is a board.
        let (cells, kept) = (
            header::names_of(line, separator),
            reading.keep.positions(&[])?,
        );
        let is_board = |position: usize| reading.boards.query(&cells[position], None).is_ok();
        let columns =
            (0..cells.len()).filter(|&position| !kept.contains(&position) || is_board(position));
        Kind::Columns(
            separator,
            Selection::in_order(columns.collect(), &[], reading)?,
        )
    } else if reading.moves.is_some() {
        Kind::Answers(answer_row::separator_of(&text))
    } else {
        Kind::Plain(FirstRow::of(&text, &reading.boards))
    };
    Ok(Layout::without_header(kind))
}

fn is_json(text: &str) -> bool {
    let inner = text.trim_start().trim_start_matches('[').trim_start();
    inner
        .strip_prefix('{')
        .is_some_and(|rest| rest.trim().is_empty() || rest.contains(':'))
}

fn is_numbers(text: &str) -> bool {
    text.chars().all(|c| is_gap(c) || tile_of_char(c).is_some())
}

/// Whether `line` is a query, or was surely meant as one, and so is neither title nor grid row.
fn is_data(line: &Line, first: Option<&Line>, reading: &Reading) -> bool {
    if let Ok(layout) = without_header(line, reading)
        && RowReader::new(&layout, reading).read(&line.bytes).is_ok()
    {
        return true;
    }
    if first.is_some_and(|first| grid::is_row_under_side(first, line)) {
        return false;
    }
    let text = line.text();
    let cells = text
        .split(|c| !is_gap(c) && tile_of_char(c).is_none())
        .next()
        .unwrap_or_default();
    let count = |word: crate::puzzle::spelling::Word<'_>| match word.tile() {
        Some(_) => 1,
        None => word
            .text
            .chars()
            .filter(|c| !c.is_ascii_alphabetic())
            .count(),
    };
    match crate::puzzle::spelling::words(cells).map(count).sum() {
        ..=6 => false,
        // Too few for a 3x3 board, and as many as a date or the row of a wide grid has.
        count @ 7..=8 => {
            let is_grid_row = reading
                .boards
                .known_shape()
                .is_some_and(|shape| shape.columns() == count);
            cells.len() == text.len() && !text.contains('/') && !is_grid_row
        }
        _ => true,
    }
}
