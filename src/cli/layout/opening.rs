//! Sorting a file's first lines into titles, a header and data.

use super::header::HeaderRow;
use super::{Doubt, Form, Layout, Reading, Roles};
use crate::cli::error::{Fault, RowError};
use crate::cli::input::{Line, Stream};
use crate::cli::syntax::answer_row::count_moves;
use crate::cli::syntax::comments::Comments;
use crate::cli::syntax::fields::Separator;
use crate::cli::syntax::grid::{GridRow, MAX_SIDE, is_border};
use crate::cli::syntax::json::{Object, Sequence, text_of};
use crate::cli::syntax::line::is_empty_row;
use crate::cli::syntax::numbered::Numbers;
use crate::cli::syntax::printed::{self, starts_with_2x2};
use crate::cli::syntax::records::Framing;
use crate::cli::syntax::resemblance::{is_one_cell, like_a_query, like_json, like_part_of_a_board};
use crate::puzzle::spelling::words;
use crate::puzzle::{Notation, Shape};

/// The most lines of titles above a header. It is enough to see past the first grid too.
const MAX_LEADING_LINES: usize = 12;

/// The most lines to look at, with the borders of boxes.
const MAX_LINES: usize = 5 * MAX_LEADING_LINES;

impl<'a> Layout<'a> {
    /// Decides the layout, and leaves `stream` at the first row.
    ///
    /// It looks no further than that row, unless the row may be a title or part of a grid.
    pub fn decide(stream: &mut Stream, reading: &'a Reading) -> Result<Self, RowError> {
        let opening = Opening {
            stream,
            reading,
            lines: Vec::new(),
            comment: None,
            text: String::new(),
            is_grid: false,
        };
        let layout = opening.decide()?;
        match layout.form {
            Form::Blocks(_) => Ok(layout),
            _ if reading.pairs => Err(Fault::NotForPairs.at(&stream.name, stream.line)),
            _ => Ok(layout),
        }
    }
}

/// What ended the opening.
pub(super) enum Found {
    Header(HeaderRow),
    /// With the line on which it starts.
    Json(Sequence, u64),
    Data(Option<Doubt>),
    End,
    /// No line within the limit was a header or had a whole board.
    Nothing,
}

pub(super) struct Opening<'a, 's> {
    pub stream: &'s mut Stream,
    pub reading: &'a Reading,
    /// The lines so far that may be titles, grids or bad rows, and the data line after them.
    pub lines: Vec<Line>,
    /// The last comment above those.
    pub comment: Option<Line>,
    /// All from the first of those lines on, but for the data line.
    pub text: String,
    /// Whether a first line of numbers has proved to be the top of a grid.
    is_grid: bool,
}

impl<'a> Opening<'a, '_> {
    pub fn at(&self, line: u64) -> impl Fn(Fault) -> RowError {
        move |fault| fault.at(&self.stream.name, line)
    }

    fn decide(mut self) -> Result<Layout<'a>, RowError> {
        match self.peek()? {
            Found::Header(header) if self.is_top_of_grid(&header)? => {
                self.stream.restart_at(header.line);
                Self {
                    is_grid: true,
                    ..self
                }
                .decide()
            }
            Found::Header(header) => self.under(header),
            Found::Json(sequence, line) => self.json(sequence, line),
            found if self.reading.header == Some(true) && !self.lines.is_empty() => {
                let header = self.declared_header(&found);
                self.under(header)
            }
            found => self.without_header(&found),
        }
    }

    /// Whether `header` is `0,1` above two more cells.
    fn is_top_of_grid(&mut self, header: &HeaderRow) -> Result<bool, RowError> {
        let takes_grids = self.reading.header.is_none() && !self.reading.has_fields();
        if !takes_grids || self.is_grid || !self.lines.is_empty() || !header.may_be_grid_row() {
            return Ok(false);
        }
        let below = self.next_row(Framing::Lines, self.reading.comments())?;
        let below = below
            .map(|line| line.text().into_owned())
            .unwrap_or_default();
        let cells = self
            .reading
            .boards
            .respell(self.reading.comments().strip(&below));
        Ok(words(&cells).map(|word| word.is_cell()).eq([true; 2]))
    }

    fn framing(&self) -> Framing {
        match self.reading.has_fields() {
            true => Framing::Csv(None, self.reading.comments_from()),
            false => Framing::Lines,
        }
    }

    fn peek(&mut self) -> Result<Found, RowError> {
        let (comments, parser) = (self.reading.comments(), &self.reading.boards);
        let (mut borders, mut next) = (0, 1);
        while self.lines.len() <= MAX_LINES.min(MAX_LEADING_LINES + borders) {
            if self.lines.is_empty() && self.stream.peek_json_array()? {
                return Ok(Found::Json(Sequence::Array, next));
            }
            let Some(line) = self.stream.peek(self.framing())? else {
                return Ok(Found::End);
            };
            let text = line.text().into_owned();
            next = line.next;
            if self.lines.is_empty() {
                self.stream.skip_to(line.number);
            }
            if text.contains('\0') {
                return Err(self.at(line.number)(Fault::NotText));
            } else if like_json(&text) {
                let is_spread = text.trim() == "{";
                let sequence = if is_spread {
                    Sequence::Spread
                } else {
                    Sequence::Lines
                };
                return Ok(Found::Json(sequence, line.number));
            } else if let Some(header) = self.header_in(&line).map_err(self.at(line.number))? {
                return self.below_titles(header);
            } else if comments.skip(&text) && !comments.hide_board(&text, parser) {
                if self.lines.is_empty() && !is_empty_row(&text) {
                    self.comment = Some(line);
                }
            } else if let Some(header) = HeaderRow::of_numbers_and_words(&line, self.reading) {
                return self.header_or_data(header, line);
            } else if self.is_data(&text) {
                self.lines.push(line);
                return Ok(Found::Data(None));
            } else {
                borders += usize::from(is_border(&text));
                self.lines.push(line);
            }
            if !self.lines.is_empty() {
                self.text.extend([&text, "\n"]);
            }
        }
        Ok(Found::Nothing)
    }

    /// Only titles are skipped.
    fn below_titles(&self, header: HeaderRow) -> Result<Found, RowError> {
        let is_row =
            |line: &&Line| like_part_of_a_board(&line.text()) || like_a_query(&line.text());
        match self.lines.iter().find(is_row) {
            Some(above) => Err(self.at(above.number)(Fault::RowAboveHeader)),
            None => Ok(Found::Header(header)),
        }
    }

    /// Settles a `line` of `0,1,...,8` and words by the row below it.
    fn header_or_data(&mut self, header: HeaderRow, line: Line) -> Result<Found, RowError> {
        let (reading, last) = (self.reading, &header.names[header.names.len() - 1]);
        // A program that has sent its first answer waits for the verdict.
        let is_answer = reading.moves.is_some()
            && count_moves(last, Notation::Blank, Shape::THREE_BY_THREE).is_some();
        if reading.header.unwrap_or(header.has_known_name()) {
            return self.below_titles(header);
        }
        let (mut doubt, is_settled) = (None, is_answer || reading.header.is_some());
        for _ in 0..if is_settled { 0 } else { MAX_LEADING_LINES } {
            let Some(row) = self.next_row(self.framing(), reading.comments())? else {
                break;
            };
            doubt = (!row.text().contains(last)).then_some(Doubt::Numbered);
            match header.is_above_numbers(&row, reading) {
                Some(true) => return self.below_titles(header),
                Some(false) if doubt.is_some() && header.is_above_moves(&row) => {
                    return Err(self.at(line.number)(Fault::BoardOrHeader));
                }
                Some(false) => break,
                None => {}
            }
        }
        self.lines.push(line);
        Ok(Found::Data(doubt))
    }

    pub fn next_row(
        &mut self,
        framing: Framing,
        comments: Comments,
    ) -> Result<Option<Line>, RowError> {
        loop {
            match self.stream.peek(framing)? {
                Some(line) if comments.skip(&line.text()) => {}
                row => return Ok(row),
            }
        }
    }

    /// The row on `line`, if it has nothing but cells.
    fn grid_row(&self, line: &str) -> Option<GridRow> {
        let row = GridRow::of(self.reading.comments().strip(line));
        row.filter(|row| row.is_cells(&self.reading.boards))
    }

    fn header_in(&self, line: &Line) -> Result<Option<HeaderRow>, Fault> {
        let is_under_numbers = || {
            let is_row = |text: &str| self.grid_row(text).is_some() || text.trim() == "[";
            self.is_grid || self.lines.iter().any(|above| is_row(&above.text()))
        };
        let by_its_numbers = || HeaderRow::by_its_numbers(line, self.reading);
        let by_its_names = HeaderRow::by_its_names(line, self.reading);
        match (self.reading.header, by_its_names) {
            (Some(false), _) => Ok(None),
            (_, Some(header)) => Ok(Some(header)),
            _ if self.reading.comments().skip(&line.text()) || is_under_numbers() => Ok(None),
            (None, None) => by_its_numbers(),
            (Some(true), None) if matches!(by_its_numbers(), Ok(None)) => Ok(None),
            (Some(true), None) => Ok(Some(HeaderRow::declared(line))),
        }
    }

    /// Whether `text` has a board in it, or was surely meant to.
    pub fn is_data(&self, text: &str) -> bool {
        let parser = &self.reading.boards;
        let shape = parser.known_shape();
        let has_board_in_fields = |separator: Separator| {
            let fields = separator.split_loosely(text);
            let cells = fields.iter().filter(|field| is_one_cell(field)).count();
            cells >= shape.map_or(9, |shape| shape.cells())
                || fields.iter().any(|field| self.reading.is_board(field))
        };
        let row = self.reading.comments().strip(text);
        printed::read(row, parser).is_ok()
            || self.reading.comments().hide_board(text, parser)
            || self.reading.has_fields() && Separator::ALL.into_iter().any(has_board_in_fields)
            // Alone, four packed cells may be the top row of a grid.
            || starts_with_2x2(row) && GridRow::of(row).is_some_and(|it| !it.is_packed())
            || !matches!(Numbers::of(row, parser), Ok(None))
            || like_a_query(&parser.respell(text)) && !self.may_be_wide_row(text)
    }

    /// Whether `text`, which is wide enough to be a mistyped board, may be a row of a grid.
    fn may_be_wide_row(&self, text: &str) -> bool {
        let Some(width) = self.grid_row(text).map(|row| row.width()) else {
            return false;
        };
        let leads_to_it = |above: GridRow| above.size().map_or(above.width(), |it| it.1) == width;
        let shape = self.reading.boards.known_shape();
        let mut above = self
            .lines
            .iter()
            .filter_map(|line| self.grid_row(&line.text()));
        !self.reading.has_fields()
            && width >= MAX_SIDE - 1
            && (shape.is_some_and(|shape| shape.columns() == width)
                || above.any(leads_to_it)
                || width <= MAX_SIDE && self.stream.can_peek())
    }

    fn json(self, sequence: Sequence, line: u64) -> Result<Layout<'a>, RowError> {
        // A title above it stays, to be refused as a row.
        self.stream
            .restart_at(self.lines.first().map_or(line, |title| title.number));
        let mut layout = Layout::of(Form::Json(sequence, None), self.reading);
        while let Some(record) = self.stream.peek(layout.framing())? {
            let text = record.text();
            if !layout.comments.skip(&text) && text != "[" && record.next >= line {
                let first = sequence.object(&text).unwrap_or_default();
                let object = Object::read(&first).unwrap_or_default();
                if let Ok(roles) = Roles::new(&object.keys, self.reading) {
                    let moves = roles.moves.and_then(|at| object.keys.get(at).cloned());
                    layout.form = Form::Json(sequence, moves);
                    layout.has_2x2 = starts_with_2x2(&text_of(object.raw(roles.boards[0])));
                }
                break;
            }
        }
        Ok(layout)
    }
}
