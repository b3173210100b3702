//! Sorting a file's first lines into titles, a header and data.

use super::header::HeaderRow;
use super::{FirstRow, Form, Layout, Reading};
use crate::cli::error::{Fault, RowError};
use crate::cli::input::{Line, Stream};
use crate::cli::syntax::fields::Separator;
use crate::cli::syntax::grid::{self, Grid};
use crate::cli::syntax::line::{self, is_comment, is_empty_row, is_skipped, without_comment};
use crate::cli::syntax::records::Framing;
use crate::cli::syntax::resemblance::{is_one_cell, like_a_query, like_json, like_part_of_a_board};

/// The most lines of titles above a header, or of a grid.
const MAX_LEADING_LINES: usize = 12;

impl<'a> Layout<'a> {
    /// Decides the layout, and leaves `stream` at the first row.
    ///
    /// It looks no further than that row, unless the row may be a title or part of a grid.
    pub fn decide(stream: &mut Stream, reading: &'a Reading) -> Result<Self, RowError> {
        let mut opening = Opening {
            stream,
            reading,
            lines: Vec::new(),
            comment: None,
        };
        match opening.peek()? {
            Found::Header(header) => opening.under(header),
            Found::Json(first) => Ok(Self::of_json(&first, reading)),
            _ if opening.lines.is_empty() => Ok(Self::of(Form::Plain(FirstRow::Start), reading)),
            _ if reading.header == Some(true) => {
                let header = opening.declared_header();
                opening.under(header)
            }
            found => opening.without_header(matches!(found, Found::Data)),
        }
    }
}

/// What ended the opening.
enum Found {
    Header(HeaderRow),
    Json(String),
    Data,
    Nothing,
}

struct Opening<'a, 's> {
    stream: &'s mut Stream,
    reading: &'a Reading,
    /// The lines so far that may be titles, a grid or bad rows, and the data line after them.
    lines: Vec<Line>,
    /// The last comment above those.
    comment: Option<Line>,
}

impl<'a> Opening<'a, '_> {
    fn at(&self, line: u64) -> impl Fn(Fault) -> RowError {
        move |fault| fault.at(&self.stream.name, line)
    }

    fn peek(&mut self) -> Result<Found, RowError> {
        let framing = match self.reading.has_fields() {
            true => Framing::Csv(None),
            false => Framing::Lines,
        };
        while self.lines.len() <= MAX_LEADING_LINES
            && let Some(line) = self.stream.peek(framing)?
        {
            let text = line.text();
            if self.lines.is_empty() {
                self.stream.skip_to(line.number);
            }
            if text.contains('\0') {
                return Err(self.at(line.number)(Fault::NotText));
            } else if is_empty_row(&text) {
                continue;
            } else if like_json(&text) {
                return Ok(Found::Json(text.into_owned()));
            } else if let Some(header) = self.header_in(&line).map_err(self.at(line.number))? {
                // Only titles are skipped.
                let is_row = |line: &&Line| like_part_of_a_board(&line.text());
                return match self.lines.iter().find(is_row) {
                    Some(above) => Err(self.at(above.number)(Fault::RowAboveHeader)),
                    None => Ok(Found::Header(header)),
                };
            } else if !is_comment(&text) {
                let is_data = self.is_data(&text);
                self.lines.push(line);
                if is_data {
                    return Ok(Found::Data);
                }
            } else if self.lines.is_empty() {
                self.comment = Some(line);
            }
        }
        Ok(Found::Nothing)
    }

    fn header_in(&self, line: &Line) -> Result<Option<HeaderRow>, Fault> {
        let is_under_numbers = self.lines.iter().any(|above| grid::is_row(&above.text()));
        let by_its_numbers = || HeaderRow::by_its_numbers(line, self.reading);
        let by_its_names = HeaderRow::by_its_names(line, self.reading);
        match (self.reading.header, by_its_names) {
            (Some(false), _) => Ok(None),
            (_, Some(header)) => Ok(Some(header)),
            _ if is_under_numbers || is_comment(&line.text()) => Ok(None),
            (None, None) => by_its_numbers(),
            (Some(true), None) if matches!(by_its_numbers(), Ok(None)) => Ok(None),
            (Some(true), None) => Ok(Some(HeaderRow::declared(line))),
        }
    }

    /// Whether `text` has a board in it, or was surely meant to.
    fn is_data(&self, text: &str) -> bool {
        let parser = &self.reading.boards;
        let shape = parser.known_shape();
        let has_board_in_fields = |separator: Separator| {
            let fields = separator.split_loosely(text);
            let cells = fields.iter().filter(|field| is_one_cell(field)).count();
            cells >= shape.map_or(9, |shape| shape.cells())
                || fields.iter().any(|field| self.reading.is_board(field))
        };
        let side = || self.lines.first()?.text().trim().parse().ok();
        let width = Some(grid::width(without_comment(text)));
        let is_grid_row =
            grid::is_row(text) && [side(), shape.map(|it| it.columns())].contains(&width);
        line::query(without_comment(text), parser).is_ok()
            || self.reading.has_fields() && Separator::ALL.into_iter().any(has_board_in_fields)
            || like_a_query(text) && !is_grid_row
    }

    /// The header that the user says there is, although no line has the names of one.
    fn declared_header(&self) -> HeaderRow {
        if let Some(comment) = &self.comment
            && self.is_data(&self.lines[0].text())
        {
            return HeaderRow::declared(comment);
        }
        // Titles are told from the header by having one field where the rows have several.
        let width = |line: &Line| HeaderRow::declared(line).names.len();
        let has_wide_rows = self.lines.last().is_some_and(|row| width(row) > 2);
        let candidates = self.lines[..self.lines.len().saturating_sub(2)].iter();
        let titles = candidates.take_while(|line| has_wide_rows && width(line) == 1);
        HeaderRow::declared(&self.lines[titles.count()])
    }

    fn under(self, header: HeaderRow) -> Result<Layout<'a>, RowError> {
        let (number, framing) = (header.line, Framing::Csv(Some(header.separator)));
        self.stream.skip_to(header.next_line);
        let mut first = self.lines.iter().find(|line| line.number > number).cloned();
        while first.is_none()
            && let Some(line) = self.stream.peek(framing)?
        {
            self.stream.skip_to(line.number);
            first = Some(line).filter(|line| !is_skipped(&line.text(), header.is_comment));
        }
        let first = first.map(|line| line.bytes).unwrap_or_default();
        Layout::under(header, &first, self.reading).map_err(self.at(number))
    }

    fn without_header(self, ends_with_data: bool) -> Result<Layout<'a>, RowError> {
        let (first, last) = (&self.lines[0], &self.lines[self.lines.len() - 1]);
        let are_rows = self.lines.iter().all(|line| grid::is_row(&line.text()));
        if !ends_with_data && !self.reading.has_fields() && are_rows {
            let mut grid = Grid::default();
            self.lines.iter().for_each(|line| grid.push(&line.text()));
            if grid.is_plausible() {
                grid.spelling().map_err(self.at(first.number))?;
                if self.lines.len() > MAX_LEADING_LINES || grid.blanks() > 1 && grid.height() > 4 {
                    return Err(self.at(first.number)(Fault::SeveralGrids));
                }
                return Ok(Layout::of(Form::Grid, self.reading));
            }
        }
        // A missing name is best reported among the fields of what was meant as the header.
        let from = |line| Layout::without_header(line, self.reading);
        let layout = from(if ends_with_data { last } else { first }).or_else(|_| from(first));
        let mut layout = layout.map_err(self.at(first.number))?;
        if self.reading.header.is_none() && (self.lines.len() > 1 || !ends_with_data) {
            layout.doubtful_line = Some(first.number);
        }
        Ok(layout)
    }
}
