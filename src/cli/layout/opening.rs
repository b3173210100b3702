//! Sorting a file's first lines into titles, a header and data.

use super::grids::Survey;
use super::header::HeaderRow;
use super::{Count, Doubt, FirstRow, Form, Layout, Reading};
use crate::cli::error::{Fault, RowError};
use crate::cli::input::{Line, Stream};
use crate::cli::syntax::answer_row::count_moves;
use crate::cli::syntax::blocks::{Blocks, Height};
use crate::cli::syntax::comments::Comments;
use crate::cli::syntax::fields::Separator;
use crate::cli::syntax::grid::{GridRow, MAX_SIDE, is_border, is_complete};
use crate::cli::syntax::json::Sequence;
use crate::cli::syntax::line::is_empty_row;
use crate::cli::syntax::numbered::Numbers;
use crate::cli::syntax::printed::{self, starts_with_2x2};
use crate::cli::syntax::records::Framing;
use crate::cli::syntax::resemblance::{is_one_cell, like_a_query, like_json, like_part_of_a_board};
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
enum Found {
    Header(HeaderRow),
    /// With the line on which it starts.
    Json(Sequence, u64),
    Data(Option<Doubt>),
    End,
    Nothing,
}

struct Opening<'a, 's> {
    stream: &'s mut Stream,
    reading: &'a Reading,
    /// The lines so far that may be titles, grids or bad rows, and the data line after them.
    lines: Vec<Line>,
    /// The last comment above those.
    comment: Option<Line>,
    /// All from the first of those lines on, but for the data line.
    text: String,
}

impl<'a> Opening<'a, '_> {
    fn at(&self, line: u64) -> impl Fn(Fault) -> RowError {
        move |fault| fault.at(&self.stream.name, line)
    }

    fn decide(mut self) -> Result<Layout<'a>, RowError> {
        match self.peek()? {
            Found::Header(header) => self.under(header),
            Found::Json(sequence, line) => self.json(sequence, line),
            _ if self.lines.is_empty() => {
                Ok(self.paired(Layout::of(Form::Plain(FirstRow::Start), self.reading)))
            }
            found if self.reading.header == Some(true) => {
                let header = self.declared_header(&found);
                self.under(header)
            }
            found => self.without_header(&found),
        }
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
                Some(false) => break,
                None => {}
            }
        }
        self.lines.push(line);
        Ok(Found::Data(doubt))
    }

    fn next_row(&mut self, framing: Framing, comments: Comments) -> Result<Option<Line>, RowError> {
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
            self.lines
                .iter()
                .any(|above| self.grid_row(&above.text()).is_some() || above.text().contains('['))
        };
        let by_its_numbers = || HeaderRow::by_its_numbers(line, self.reading);
        let by_its_names = HeaderRow::by_its_names(line, self.reading);
        match (self.reading.header, by_its_names) {
            (Some(false), _) => Ok(None),
            (_, Some(header)) => Ok(Some(header)),
            _ if is_under_numbers() || self.reading.comments().skip(&line.text()) => Ok(None),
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
        let row = self.reading.comments().strip(text);
        printed::read(row, parser).is_ok()
            || self.reading.comments().hide_board(text, parser)
            || self.reading.has_fields() && Separator::ALL.into_iter().any(has_board_in_fields)
            || starts_with_2x2(row)
                && (row.trim().len() > 4 || self.reading.has_fields())
                && self.grid_row(row).is_none_or(|it| !it.is_packed())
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

    /// The header that the user says there is, although no line has the names of one.
    fn declared_header(&self, found: &Found) -> HeaderRow {
        if let Some(comment) = &self.comment
            && matches!((found, &self.lines[..]), (Found::Data(_), [_]))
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

    fn under(mut self, header: HeaderRow) -> Result<Layout<'a>, RowError> {
        let (number, separator) = (header.line, Some(header.separator));
        let (framing, comments) = match header.is_comment {
            true => (
                Framing::Csv(separator, Some(usize::MAX)),
                self.reading.comments(),
            ),
            false => (Framing::Csv(separator, None), Comments::Off),
        };
        self.stream.restart_at(header.next_line);
        let first = self.next_row(framing, comments)?.map(|line| line.bytes);
        Layout::under(header, &first.unwrap_or_default(), self.reading).map_err(self.at(number))
    }

    fn json(self, sequence: Sequence, line: u64) -> Result<Layout<'a>, RowError> {
        // A title above it stays, to be refused as a row.
        self.stream
            .restart_at(self.lines.first().map_or(line, |title| title.number));
        let mut layout = Layout::of_json(sequence, "", self.reading);
        while let Some(record) = self.stream.peek(layout.framing())? {
            let text = record.text();
            if !layout.comments.skip(&text) && text != "[" && record.next >= line {
                let first = sequence.object(&text).unwrap_or_default();
                layout = Layout::of_json(sequence, &first, self.reading);
                break;
            }
        }
        Ok(layout)
    }

    fn without_header(mut self, found: &Found) -> Result<Layout<'a>, RowError> {
        let (top, has_data) = (self.lines[0].number, matches!(found, Found::Data(_)));
        let survey = Survey::new(&self.text, self.reading);
        if let Some(lines) = survey.hash_as_blank(self.comment.as_ref().filter(|it| it.next == top))
        {
            return Err(self.at(top.saturating_add_signed(lines))(Fault::HashBlank));
        }
        let (queries, blocks) = survey
            .decide(has_data, matches!(found, Found::End))
            .map_err(self.at(top))?;
        let count = queries.map(|queries| Count { line: top, queries });
        if count.is_some() {
            let line = self.lines.remove(0);
            self.stream.restart_at(line.next);
        }
        let mut layout = match (blocks, &self.lines[..]) {
            (Some(blocks), _) => Layout::of(Form::Blocks(blocks), self.reading),
            (None, []) => self.paired(Layout::of(Form::Plain(FirstRow::Start), self.reading)),
            (None, [first, ..]) => self.paired(self.of_rows(first, found)?),
        };
        let first = self
            .lines
            .iter()
            .find(|line| blocks.is_none() || !is_border(&line.text()));
        (layout.count, layout.first_line) = (count, first.map_or(top, |line| line.number));
        match blocks {
            Some(blocks) => self.with_grids_counted(layout, blocks),
            None => Ok(layout),
        }
    }

    /// The layout of a file with a query in each row, of which `first` may be a bad one.
    fn of_rows(&self, first: &Line, found: &Found) -> Result<Layout<'a>, RowError> {
        let (model, doubt) = match found {
            Found::Data(doubt) => (&self.lines[self.lines.len() - 1], *doubt),
            _ => (first, None),
        };
        // A missing name is best reported among the fields of what was meant as the header.
        let from = |line| Layout::without_header(line, self.reading);
        let mut layout = from(model)
            .or_else(|_| from(first))
            .map_err(self.at(first.number))?;
        let text = first.text();
        let is_data = self.is_data(&text) || like_a_query(&text);
        layout.doubt =
            doubt.or((self.reading.header.is_none() && !is_data).then_some(Doubt::NoData));
        Ok(layout)
    }

    /// `layout`, with its lines taken two at a time if the user has asked for that.
    fn paired(&self, mut layout: Layout<'a>) -> Layout<'a> {
        if self.reading.pairs && !self.reading.has_fields() {
            layout.form = Form::Blocks(Blocks {
                height: Height::Line,
                are_spaced: false,
                are_paired: true,
                comments: layout.comments,
            });
        }
        layout
    }

    /// Settles what depends on there being just one query, or just two.
    fn with_grids_counted(
        self,
        mut layout: Layout<'a>,
        blocks: Blocks,
    ) -> Result<Layout<'a>, RowError> {
        self.stream.restart_at(0);
        let mut grids = Vec::new();
        while grids.len() < 3
            && let Some(record) = self.stream.peek(layout.framing())?
        {
            grids.extend(
                blocks
                    .of(&record.bytes)
                    .next()
                    .map(|block| (record.number, block.grid.0)),
            );
        }
        let is_unsaid = !self.reading.pairs && !self.reading.boards.has_goal();
        let is_board = |rows: &[GridRow]| {
            is_complete(&rows[usize::from(blocks.height == Height::Announced)..])
        };
        match (&grids[..], layout.count) {
            // One side may serve a start and its goal.
            ([(_, rows)], Some(count)) if count.queries == rows[0].width() as u64 => {
                layout.count = None
            }
            ([first, second], None) if is_unsaid && is_board(&first.1) && is_board(&second.1) => {
                return Err(self.at(first.0)(Fault::TwoGrids(second.0)));
            }
            _ => {}
        }
        Ok(layout)
    }
}
