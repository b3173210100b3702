//! A file's first lines, for as long as no form has claimed them.

use super::doubt::{Doubt, Doubts};
use super::layout::{Count, Layout};
use super::lines;
use super::reading::Reading;
use super::text::boards::is_empty_row;
use super::text::comments::Comments;
use super::text::csv::Separator;
use super::text::resemblance::{is_border, is_one_cell, like_a_query, starts_with_2x2};
use crate::cli::error::{Fault, RowError};
use crate::cli::input::records::{ByLine, Framing};
use crate::cli::input::{Line, Stream};
use crate::puzzle::spelling::words;

/// The most lines of titles above a header.
pub const MAX_TITLES: usize = 12;

const IF_HEADER: &str =
    "if this line is a header, name a column \"start\", or give --header and perhaps --columns";

pub struct Opening<'a> {
    pub stream: &'a mut Stream,
    pub reading: &'a Reading,
    pub framing: Box<dyn Framing>,
    /// The lines so far that may be titles, a count or bad rows, and perhaps last one of data.
    pub lines: Vec<Line>,
    /// Whether the last of those is data.
    pub has_data: bool,
    /// The last comment above them.
    pub comment: Option<Line>,
    pub doubts: Doubts,
}

impl<'a> Opening<'a> {
    pub fn new(stream: &'a mut Stream, reading: &'a Reading) -> Self {
        Self {
            stream,
            reading,
            framing: match reading.has_fields() {
                true => Box::new(reading.csv(None)),
                false => Box::new(ByLine),
            },
            lines: Vec::new(),
            has_data: false,
            comment: None,
            doubts: Doubts::new(),
        }
    }

    pub fn at(&self, line: u64) -> impl Fn(Fault) -> RowError {
        move |fault| fault.at(&self.stream.name, line)
    }

    /// Whether all the lines so far may be titles.
    pub fn may_go_on(&self) -> bool {
        let titles = self.lines.iter().filter(|line| !is_border(&line.text()));
        !self.has_data && titles.count() <= MAX_TITLES && self.lines.len() <= 5 * MAX_TITLES
    }

    pub fn next_line(&mut self) -> Result<Option<Line>, RowError> {
        match self.stream.peek(&*self.framing)? {
            Some(line) if line.bytes.contains(&0) => Err(self.at(line.number)(Fault::NotText)),
            line => Ok(line),
        }
    }

    /// Takes a `line` that no form has claimed for a comment, a title or data.
    pub fn pass(&mut self, line: Line) {
        let (text, comments) = (line.text(), self.reading.comments());
        if !comments.skip(&text) || comments.hide_board(&text, &self.reading.boards) {
            self.has_data |= self.is_data(&text);
            return self.lines.push(line);
        }
        let has_ids = self.reading.columns.is_some() || !self.reading.keep.is_empty();
        if has_ids && self.has_board_in_fields(&text) {
            (self.doubts.entry(Doubt::CommentedRow)).or_insert(line.number);
        }
        if self.lines.is_empty() {
            self.stream.skip_to(line.next);
            if !is_empty_row(&text) {
                self.comment = Some(line);
            }
        }
    }

    /// Whether `text` has a board in it, or was surely meant to.
    fn is_data(&self, text: &str) -> bool {
        let (parser, comments) = (&self.reading.boards, self.reading.comments());
        let row = comments.strip(text);
        like_a_query(&parser.respell(text))
            || lines::is_query(row, self.reading)
            || comments.hide_board(text, parser)
            || self.reading.has_fields() && self.has_board_in_fields(text)
            // Alone, four packed cells may be a count or a year.
            || starts_with_2x2(row) && words(row).nth(1).is_some()
    }

    fn has_board_in_fields(&self, text: &str) -> bool {
        let parser = &self.reading.boards;
        Separator::ALL.into_iter().any(|separator| {
            let fields = separator.split_loosely(text);
            let cells = fields.iter().filter(|it| is_one_cell(it, parser)).count();
            cells >= parser.known_shape().map_or(9, |shape| shape.cells())
                || fields.iter().any(|field| self.reading.is_board(field))
        })
    }

    /// The layout of a file with no header, whose rows are `like` the first that can be read.
    pub fn without_header(
        &mut self,
        like: fn(&Line, &Reading) -> Result<Layout, Fault>,
    ) -> Result<Layout, RowError> {
        let count = self.count();
        if count.is_some() {
            self.stream.skip_to(self.lines.remove(0).next);
        }
        self.stream.rewind_to(self.stream.line);
        let (Some(first), Some(last)) = (self.lines.first(), self.lines.last()) else {
            let unfielded = Reading {
                boards: self.reading.boards.clone(),
                pairs: self.reading.pairs,
                ..Reading::default()
            };
            let layout = like(&Line::default(), &unfielded).map_err(self.at(1))?;
            return Ok(Layout { count, ..layout });
        };
        let mut layout = like(first, self.reading);
        if self.has_data && !(layout.as_ref()).is_ok_and(|it| it.read(&first.bytes, false).is_ok())
        {
            // A missing name is best reported among the fields of what was meant as the header.
            layout = like(last, self.reading).or(layout);
        }
        let layout = layout.map_err(self.at(first.number))?;
        // Only now is it known whether boards may be as small as `#123`.
        if let Some(comment) = &self.comment {
            (layout.read(&comment.bytes, false)).map_err(|it| self.at(comment.number)(it.fault))?;
        }
        let may_be_header = self.doubts.contains_key(&Doubt::Header)
            || self.reading.header.is_none() && !self.is_data(&first.text());
        let advice = may_be_header.then(|| (first.number, IF_HEADER.to_owned()));
        Ok(Layout {
            count,
            advice,
            ..layout
        })
    }

    /// The number on the first line, unless it is a board, or is written like the line below it.
    fn count(&self) -> Option<Count> {
        let only_word = |line: &Line| {
            let text = line.text();
            let mut words = words(self.reading.comments().strip(&text));
            let word = words.next().filter(|_| words.next().is_none());
            word.map(|word| word.text.to_owned())
        };
        let first = self.lines.first()?;
        let (line, number) = (first.number, only_word(first)?);
        let queries = number.parse().ok()?;
        let has_each_tile = (b'0'..)
            .take(number.len())
            .all(|it| number.contains(it as char));
        let is_count = match self.lines.get(1) {
            None => queries == 0 && !self.has_data,
            Some(_)
                if has_each_tile
                    && (number.len() > 4 || starts_with_2x2(&number) && queries < 1000) =>
            {
                false
            }
            Some(next) => only_word(next).is_none_or(|it| it.len() > number.len()),
        };
        is_count.then_some(Count { line, queries })
    }
}

/// The next record that is neither empty nor a comment.
pub fn next_row(
    stream: &mut Stream,
    framing: &dyn Framing,
    comments: Comments,
) -> Result<Option<Line>, RowError> {
    loop {
        match stream.peek(framing)? {
            Some(line) if comments.skip(&line.text()) => {}
            row => return Ok(row),
        }
    }
}
