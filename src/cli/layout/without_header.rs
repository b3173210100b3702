//! The layout of a file that has no header: perhaps a count, and then grids or rows.

use super::grids::Survey;
use super::opening::{Found, Opening};
use super::{Columns, Count, Doubt, FirstRow, Form, Layout, Reading, Roles};
use crate::cli::error::{Fault, RowError};
use crate::cli::input::Line;
use crate::cli::syntax::answer_row::{AnswerRow, AnswerStyle, Lead};
use crate::cli::syntax::blocks::{Blocks, Height};
use crate::cli::syntax::comments::Comments;
use crate::cli::syntax::fields::{Fields, Separator};
use crate::cli::syntax::grid::{GridRow, is_border, is_complete};
use crate::cli::syntax::numbered::Numbers;
use crate::cli::syntax::printed::starts_with_2x2;
use crate::cli::syntax::resemblance::{is_one_cell, like_a_query};
use crate::puzzle::Notation;

impl<'a> Opening<'a, '_> {
    pub fn without_header(mut self, found: &Found) -> Result<Layout<'a>, RowError> {
        let top = self.lines.first().map_or(1, |line| line.number);
        let survey = Survey::new(&self.text, self.reading);
        let comment_above = self.comment.as_ref().filter(|it| it.next == top);
        if let Some(lines) = survey.hash_as_blank(comment_above) {
            return Err(self.at(top.saturating_add_signed(lines))(Fault::HashBlank));
        }
        let (has_data, has_ended) = (matches!(found, Found::Data(_)), matches!(found, Found::End));
        let (queries, blocks) = survey.decide(has_data, has_ended).map_err(self.at(top))?;
        let count = queries.map(|queries| Count { line: top, queries });
        let rest = count.map_or(top, |_| self.lines.remove(0).next);
        self.stream.restart_at(rest);
        match blocks {
            Some(blocks) => self.of_grids(blocks, count),
            None => Ok(Layout {
                count,
                ..self.of_rows(found)?
            }),
        }
    }

    /// The layout of a file with a line for each query, or for each board. The first may be bad.
    fn of_rows(&self, found: &Found) -> Result<Layout<'a>, RowError> {
        let reading = self.reading;
        let mut layout = Layout::of(Form::Plain(FirstRow::Start), reading);
        if let (Some(first), Some(last)) = (self.lines.first(), self.lines.last()) {
            let (model, doubt) = match found {
                Found::Data(doubt) => (last, *doubt),
                _ => (first, None),
            };
            // A missing name is best reported among the fields of what was meant as the header.
            let like = |line| Layout::like(line, reading);
            layout = (like(model).or_else(|_| like(first))).map_err(self.at(first.number))?;
            let is_data = self.is_data(&first.text()) || like_a_query(&first.text());
            layout.doubt = doubt
                .or((reading.header.is_none() && !is_data).then_some(Doubt::NoData(first.number)))
                .or(layout.doubt);
            layout.first_line = model.number;
            layout.has_2x2 |= like(first).is_ok_and(|it| it.has_2x2);
        }
        // Only now is it known whether boards may be as small as `#123`.
        if let Some(comment) = &self.comment
            && layout.hides_board(&comment.text(), layout.comments)
        {
            return Err(self.at(comment.number)(Fault::HashBlank));
        }
        if reading.pairs && !reading.has_fields() {
            layout.form = Form::Blocks(Blocks {
                height: Height::Line,
                are_spaced: false,
                are_paired: true,
                comments: layout.comments,
            });
        }
        Ok(layout)
    }

    /// The layout of grids. It matters whether they make just one query, or just two.
    fn of_grids(self, blocks: Blocks, count: Option<Count>) -> Result<Layout<'a>, RowError> {
        let mut layout = Layout::of(Form::Blocks(blocks), self.reading);
        let first = self.lines.iter().find(|line| !is_border(&line.text()));
        (layout.first_line, layout.count) = (first.map_or(1, |line| line.number), count);
        let mut grids = Vec::new();
        while grids.len() < 3
            && let Some(record) = self.stream.peek(layout.framing())?
        {
            let block = blocks.of(&record.bytes).next();
            grids.extend(block.map(|block| (record.number, block.grid.0)));
        }
        layout.is_lone_grid = grids.len() == 1;
        let is_unsaid = !self.reading.pairs && !self.reading.boards.has_goal();
        let sizes = usize::from(blocks.height == Height::Announced);
        let is_board = |(_, rows): &(u64, Vec<GridRow>)| is_complete(&rows[sizes..]);
        match (&grids[..], count) {
            // One side may serve a start and its goal.
            ([(_, rows)], Some(side)) if side.queries == rows[0].width() as u64 => {
                layout.count = None
            }
            ([first, second], None) if is_unsaid && grids.iter().all(is_board) => {
                return Err(self.at(first.0)(Fault::TwoGrids(second.0)));
            }
            _ => {}
        }
        Ok(layout)
    }
}

impl<'a> Layout<'a> {
    /// The layout of rows like `first`.
    fn like(first: &Line, reading: &'a Reading) -> Result<Self, Fault> {
        let mut layout = Self::of(Form::Plain(FirstRow::Start), reading);
        let mut row = first.text().into_owned();
        if reading.columns.is_some() || !reading.keep.is_empty() {
            let fields = Fields::of(&first.bytes, *layout.separator.insert(Separator::of(&row)));
            let lists = reading.columns.iter().chain([&reading.keep]);
            if let Some(name) = lists.flat_map(Columns::names).next() {
                return Err(Fault::no_such_name(name, &fields.names()));
            }
            layout.kept = reading.keep.positions(&[])?;
            layout.find_ids(&fields);
            row = layout.without_ids(&fields);
        }
        layout.has_2x2 = starts_with_2x2(&row);
        layout.form = if reading.columns.is_some() {
            Form::Columns(Roles::new(&[], reading)?)
        } else if let Some(notation) = reading.moves {
            let style = layout.answer_style(&row, notation);
            let first = AnswerRow::of(&row, style, &layout.parser_for(&row));
            if style.first_lead == Lead::Unclear && first.is_ok_and(|it| !it.begins_with_move()) {
                layout.doubt = Some(Doubt::Distance);
            }
            layout.separator.get_or_insert(style.separator);
            Form::Answers(style)
        } else {
            let (row, parser) = (layout.comments.strip(&row), layout.parser_for(&row));
            layout.numbers = Numbers::of(row, &parser)?;
            let boards = layout.numbers.and_then(|numbers| numbers.strip(row));
            Form::Plain(FirstRow::of(boards.unwrap_or(row), &parser))
        };
        Ok(layout)
    }

    fn answer_style(&self, row: &str, notation: Notation) -> AnswerStyle {
        let is_free_text = self.reading.free_text;
        let style = AnswerStyle {
            separator: separator_after_board(row),
            notation,
            is_free_text,
            comments: if is_free_text {
                Comments::Off
            } else {
                self.comments
            },
            first_lead: Lead::Moves,
        };
        let first = AnswerRow::of(row, style, &self.parser_for(row));
        let first_lead = first.map_or(Lead::Moves, |row| row.lead());
        AnswerStyle {
            first_lead,
            ..style
        }
    }
}

/// The separator of a row to grade. Its moves may have any other inside them.
fn separator_after_board(row: &str) -> Separator {
    let first_field = |separator: &Separator| separator.split_loosely(row)[0];
    let found = [Separator::Tab, Separator::Semicolon, Separator::Comma]
        .into_iter()
        .filter(|separator| first_field(separator) != row && !is_one_cell(first_field(separator)))
        .min_by_key(|separator| first_field(separator).len());
    match found.unwrap_or_else(|| Separator::of(row)) {
        Separator::Spaces => Separator::Tab,
        separator => separator,
    }
}
