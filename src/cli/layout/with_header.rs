//! The layout of a file that has a header.

use super::columns::find;
use super::header::{HeaderRow, numbered_cells};
use super::opening::{Found, Opening};
use super::{FirstRow, Form, Layout, Reading, Roles};
use crate::cli::error::{Fault, RowError};
use crate::cli::input::Line;
use crate::cli::syntax::comments::Comments;
use crate::cli::syntax::fields::{Fields, Separator};
use crate::cli::syntax::printed::starts_with_2x2;
use crate::cli::syntax::records::Framing;
use crate::cli::syntax::resemblance::like_a_quantity;

impl<'a> Opening<'a, '_> {
    /// The header that the user says there is, although no line has the names of one.
    pub fn declared_header(&self, found: &Found) -> HeaderRow {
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

    pub fn under(mut self, header: HeaderRow) -> Result<Layout<'a>, RowError> {
        let (number, comments) = (header.line, header.comments(self.reading));
        let comments_from = (comments == Comments::On).then_some(usize::MAX);
        self.stream.restart_at(header.next_line);
        let first = self.next_row(
            Framing::Csv(Some(header.separator), comments_from),
            comments,
        )?;
        let first = first.map(|line| line.bytes).unwrap_or_default();
        Layout::under(header, &first, self.reading).map_err(self.at(number))
    }
}

impl<'a> Layout<'a> {
    /// The layout of the rows under `header`, given the first, which is empty if there is none.
    fn under(header: HeaderRow, first: &[u8], reading: &'a Reading) -> Result<Self, Fault> {
        let comments = header.comments(reading);
        let (separator, mut names) = (header.separator, header.names);
        let fields = Fields::of(first, separator);
        // R leaves the column of row names out of the header.
        let is_board = |position: usize| reading.is_board(&fields.text(position));
        if fields.spans.len() == names.len() + 1
            && find(&names, "start")?.is_some_and(|start| !is_board(start) && is_board(start + 1))
        {
            names.insert(0, String::new());
        }

        let mut roles = Roles::new(&names, reading)?;
        if let Some(cells) = numbered_cells(&names, reading)
            && reading.columns.is_none()
        {
            roles.narrow_to(cells, reading, is_board);
        }
        let kept = reading.keep.positions(&names)?;
        roles.check_within(names.len(), &kept)?;
        let watched: Vec<_> = roles.watched.iter().map(|&at| fields.text(at)).collect();
        if watched.len() > 3 && reading.boards.query(&watched.join(","), None).is_ok() {
            return Err(Fault::UnreadCells);
        }
        // Among enough large numbers, some are boards by chance.
        (roles.watched).retain(|&position| !like_a_quantity(&fields.text(position)));

        let has_2x2 = starts_with_2x2(&fields.text(roles.boards[0]));

        // Without a real separator, the header says no more than the rows, in any spelling, do.
        let is_just_boards = roles.boards.iter().copied().eq(0..names.len()) && kept.is_empty();
        let form = match (names.len(), separator) {
            (1, _) if is_just_boards => Form::Plain(FirstRow::Start),
            (2, Separator::Spaces) if is_just_boards => Form::Plain(FirstRow::NamedPair),
            _ => Form::Columns(roles),
        };
        Ok(Self {
            separator: Some(separator),
            comments,
            first_line: header.line,
            has_2x2,
            names,
            kept,
            assumes_index: header.assumes_index,
            ..Self::of(form, reading)
        })
    }
}
