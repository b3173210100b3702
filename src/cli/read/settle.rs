//! Working out a file's layout from its first lines.

use super::header::Header;
use super::layout::{Kind, Layout};
use super::{Framing, Line, Reading, RowReader, Source, grid, looks, plain};
use crate::cli::error::{Fault, RowError};
use crate::puzzle::spelling::words;

/// The most lines of titles above a header, or of a grid.
const MAX_LEADING_LINES: usize = 12;

/// A file's layout, and the data lines that were read to find it.
pub(in crate::cli) struct Settled {
    pub(in crate::cli) layout: Layout,
    pub(in crate::cli) lines: Vec<Line>,
    /// Whether the first of them does not look like data, and so may be an unrecognised header.
    pub(in crate::cli) starts_doubtfully: bool,
}

impl Settled {
    fn new(layout: Layout, lines: Vec<Line>) -> Self {
        Self {
            layout,
            lines,
            starts_doubtfully: false,
        }
    }
}

/// Reads up to the first data line, and no further unless the file may be a grid.
pub(in crate::cli) fn settle(source: &mut Source, reading: &Reading) -> Result<Settled, RowError> {
    let mut settler = Settler {
        source,
        reading,
        lines: Vec::new(),
        comment: None,
    };
    match settler.read_leading_lines()? {
        Found::Header(header) => settler.under(header),
        Found::Json(layout) => Ok(Settled::new(layout, settler.lines)),
        _ if reading.header == Some(true) && !settler.lines.is_empty() => {
            let header = settler.take_declared_header();
            settler.under(header)
        }
        found => settler.without_header(matches!(found, Found::Data)),
    }
}

/// What ended the leading lines.
enum Found {
    Header(Header),
    Json(Layout),
    Data,
    Nothing,
}

struct Settler<'a> {
    source: &'a mut Source,
    reading: &'a Reading,
    /// The lines so far that may be titles, a grid or bad rows, and the data line after them.
    lines: Vec<Line>,
    /// The last comment above those.
    comment: Option<Line>,
}

impl Settler<'_> {
    fn has_fields(&self) -> bool {
        let Reading {
            columns,
            moves,
            keep,
            ..
        } = self.reading;
        columns.is_some() || moves.is_some() || !keep.is_empty()
    }

    fn at(&self, line: u64) -> impl Fn(Fault) -> RowError {
        move |fault| fault.at(&self.source.name, line)
    }

    fn read_leading_lines(&mut self) -> Result<Found, RowError> {
        let framing = if self.has_fields() {
            Framing::Quoted(b"\t;,")
        } else {
            Framing::Lines
        };
        while self.lines.len() <= MAX_LEADING_LINES
            && let Some(line) = self.source.next_line(framing)?
        {
            let text = line.text();
            if text.contains('\0') {
                return Err(self.at(line.number)(Fault::NotText));
            } else if plain::is_empty_row(&text) {
                continue;
            } else if looks::like_json(&text) {
                let layout = Layout::of_json(&line, self.reading);
                self.lines.push(line);
                return Ok(Found::Json(layout));
            } else if let Some(header) = self.header_in(&line).map_err(self.at(line.number))? {
                // Only titles are skipped. A line like a board stays, to be reported.
                self.lines
                    .retain(|above| looks::like_part_of_a_board(&above.text()));
                return Ok(Found::Header(header));
            } else if !plain::is_comment(&text) {
                let is_data = self.is_data(&line);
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

    fn header_in(&self, line: &Line) -> Result<Option<Header>, Fault> {
        let is_under_numbers = self
            .lines
            .iter()
            .any(|above| words(&above.text()).all(|word| looks::like_cells(&word)));
        match (
            self.reading.header,
            Header::by_its_names(line, self.reading),
        ) {
            (Some(false), _) => Ok(None),
            (_, Some(header)) => Ok(Some(header)),
            _ if is_under_numbers || plain::is_comment(&line.text()) => Ok(None),
            (None, None) => Header::by_its_numbers(line, self.reading),
            (Some(true), None) => match Header::by_its_numbers(line, self.reading) {
                Ok(None) => Ok(None),
                Ok(Some(_)) | Err(_) => Ok(Some(Header::declared(line))),
            },
        }
    }

    /// Whether `line` is a query, or was surely meant as one.
    fn is_data(&self, line: &Line) -> bool {
        let reads = |layout: Layout| {
            RowReader::new(&layout, self.reading)
                .read(&line.bytes)
                .is_ok()
        };
        let is_grid_row = || {
            let width = self
                .reading
                .boards
                .known_shape()
                .map(|shape| shape.columns());
            grid::is_row(line, self.lines.first(), width)
        };
        Layout::without_header(line, self.reading).is_ok_and(reads)
            || looks::like_a_query(&line.text()) && !is_grid_row()
    }

    /// The header that the user says there is, although no line has the names of one.
    fn take_declared_header(&mut self) -> Header {
        if self.is_data(&self.lines[0])
            && let Some(comment) = &self.comment
        {
            return Header::declared(comment);
        }
        // Titles are told from the header by having one cell where the rows have several.
        let width = |line: &Line| Header::declared(line).names.len();
        let is_title =
            |line: &&Line| width(line) == 1 && self.lines.last().is_some_and(|row| width(row) > 2);
        let titles = self.lines[..self.lines.len().saturating_sub(2)]
            .iter()
            .take_while(is_title)
            .count();
        let header = Header::declared(&self.lines[titles]);
        self.lines.drain(..=titles);
        header
    }

    fn under(mut self, header: Header) -> Result<Settled, RowError> {
        let line_number = header.line;
        if let Some(above) = self
            .lines
            .first()
            .filter(|above| above.number < line_number)
        {
            return Err(self.at(above.number)(Fault::RowAboveHeader));
        }
        while self.lines.is_empty()
            && let Some(line) = self.source.next_line(header.separator.framing())?
        {
            if !plain::is_skipped(&line.text(), header.is_comment) {
                self.lines.push(line);
            }
        }
        let layout = Layout::under(header, self.lines.first(), self.reading)
            .map_err(self.at(line_number))?;
        Ok(Settled::new(layout, self.lines))
    }

    fn without_header(mut self, ends_with_data: bool) -> Result<Settled, RowError> {
        let (Some(first), Some(last)) = (self.lines.first(), self.lines.last()) else {
            return Ok(Settled::new(Layout::of_lines(Kind::Grid), Vec::new()));
        };
        let number = first.number;
        if !ends_with_data
            && !self.has_fields()
            && let Some(board) = grid::join(&self.lines).map_err(self.at(number))?
        {
            if self.lines.len() > MAX_LEADING_LINES {
                return Err(self.at(number)(Fault::SeveralGrids));
            }
            let bytes = board.into_bytes();
            return Ok(Settled::new(
                Layout::of_lines(Kind::Grid),
                vec![Line { number, bytes }],
            ));
        }
        // A missing name is best reported among the cells of what was meant as the header.
        let layout =
            Layout::without_header(if ends_with_data { last } else { first }, self.reading)
                .or_else(|_| Layout::without_header(first, self.reading))
                .map_err(self.at(number))?;
        Ok(Settled {
            layout,
            starts_doubtfully: self.reading.header.is_none()
                && (self.lines.len() > 1 || !ends_with_data),
            lines: std::mem::take(&mut self.lines),
        })
    }
}
