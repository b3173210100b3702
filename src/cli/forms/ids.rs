//! Rows with no header whose kept fields may be ids. Without those, they have another form.

use super::doubt::Doubt;
use super::layout::{Form, Layout};
use super::reading::Reading;
use super::roles::Roles;
use super::row::{Draft, Outline, Syntax};
use super::text::boards::Query;
use super::text::csv::{Fields, Separator};
use super::text::resemblance::{Sighting, names_unusual_goal};
use crate::cli::error::Fault;
use crate::cli::input::Line;
use crate::puzzle::goals::named_goal;
use crate::puzzle::{BoardParser, Excerpt};

#[derive(Debug)]
struct Ids {
    separator: Separator,
    kept: Vec<usize>,
    /// The kept fields that are no boards in the first row, with their values there.
    ids: Vec<(usize, String)>,
    first_line: u64,
    /// It never takes a number such as 1023 for a 2x2 board.
    parser: BoardParser,
}

/// The layout of rows like the `first`. `open_rest` gives that of a row without its ids.
pub fn open(
    first: &Line,
    reading: &Reading,
    open_rest: fn(&str, u64, &Reading) -> Result<Layout, Fault>,
) -> Result<Layout, Fault> {
    let separator = reading.separator_of(&first.bytes)?;
    let fields = Fields::of(&first.bytes, separator);
    let mut form = Ids {
        separator,
        kept: reading.keep.positions(&[])?,
        ids: Vec::new(),
        first_line: first.number,
        parser: reading.boards.clone(),
    };
    let ids = (form.kept.iter()).filter(|&&at| !form.is_board_at(&fields, at));
    form.ids = ids.map(|&at| (at, fields.text(at).into_owned())).collect();
    // With no board beside it, a field of cells is a board with something wrong.
    let has_cells = |text: &str| text.matches(char::is_numeric).count() >= 3;
    let rest = fields.record_without(|at| form.is_id(at));
    if !has_cells(&rest) && !reading.is_board(&rest) {
        form.ids.retain(|(_, text)| !has_cells(text));
    }
    let rest = fields.record_without(|at| form.is_id(at));
    let rest = open_rest(&rest, first.number, reading)?;
    Ok(Layout {
        form: Box::new((form, rest.form)),
        framing: Box::new(reading.csv(Some(separator))),
        ..rest
    })
}

impl Ids {
    fn is_id(&self, position: usize) -> bool {
        self.ids.iter().any(|&(id, _)| id == position)
    }

    /// Whether the field at `position` is a board. One that an id might look like is, if another
    /// board in the row has the same blank, or if it names the goal of the start before it.
    fn is_board_at(&self, fields: &Fields<'_>, position: usize) -> bool {
        let sighting = |at| Sighting::of(&fields.text(at), &self.parser);
        match sighting(position) {
            Some(Sighting::Sure) => true,
            None => {
                names_unusual_goal(&fields.text(position)) && self.follows_start(fields, position)
            }
            odd => (0..fields.spans.len()).any(|at| at != position && sighting(at) == odd),
        }
    }

    /// Whether the fields before `position` are one board, apart from ids.
    fn follows_start(&self, fields: &Fields<'_>, position: usize) -> bool {
        let is_board = |text: &str| self.parser.query(text, None).is_ok();
        let is_id = |at| self.kept.contains(&at) && !is_board(&fields.text(at));
        is_board(&fields.record_without(|at| at >= position || is_id(at)))
    }

    /// The row without the fields that the first showed to be ids, unless this one shows otherwise.
    fn without_ids(
        &self,
        fields: &Fields<'_>,
        is_pair: impl Fn(&str) -> bool,
    ) -> Result<String, Fault> {
        let is_name = |text: &str| !text.contains(char::is_numeric) && named_goal(text).is_some();
        for (position, first) in &self.ids {
            let id = fields.text(*position);
            // Row numbers soon come to 1023, or to another small board.
            let is_number = |text: &str| text.parse::<u32>().is_ok();
            if id.len() < 4 || first.len() < 3 && id.len() < 9 && is_number(first) && is_number(&id)
            {
                continue;
            }
            let with_it = || fields.record_without(|at| at != *position && self.is_id(at));
            let is_board = self.is_board_at(fields, *position);
            // `standard` in the first row may have been a label or a goal, with the same answer.
            let may_be_goal =
                is_name(first) && !self.parser.has_goal() && self.follows_start(fields, *position);
            if may_be_goal && (is_board || is_name(&id)) && is_pair(&with_it()) {
                return Ok(with_it());
            } else if is_board && is_pair(&with_it()) {
                let (column, first) = (position + 1, Excerpt::of(first));
                let how = format!(
                    "column {column} holds a board here, but was taken for an id there, because \
                     {first} is no board; mend that line, or choose the boards with --columns"
                );
                return Err(Fault::Contradicts(self.first_line, how));
            }
        }
        Ok(fields.record_without(|at| self.is_id(at)))
    }
}

impl Form for (Ids, Box<dyn Form>) {
    fn read(&self, _: &str, draft: &mut Draft<'_>) -> Result<Option<Box<Query>>, Fault> {
        let ((ids, rest), reading) = (self, draft.reading);
        let fields = draft.split_and_keep(ids.separator, &ids.kept);
        let is_pair = |text: &str| {
            let query = rest.read(text, &mut Draft::new(text.as_bytes(), reading, false));
            matches!(query, Ok(Some(query)) if query.has_own_goal)
        };
        let query = rest.read(&ids.without_ids(&fields, is_pair)?, draft)?;
        draft.set_outline(|| {
            let (watched, others) = (0..fields.spans.len()).partition(|&at| ids.is_id(at));
            Some(Outline {
                spans: fields.spans,
                roles: Roles {
                    // An id that is a board shows that the first row misled.
                    watched,
                    ..Roles::in_order(others, reading.moves.is_some())
                },
                kept: ids.kept.clone(),
                syntax: Syntax::Listed(ids.separator),
            })
        });
        Ok(query)
    }

    fn finish(&self, queries: u64) -> Result<Option<Doubt>, Fault> {
        self.1.finish(queries)
    }
}
