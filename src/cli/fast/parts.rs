//! Dividing one row that the general reader understood into boards and slots.
//!
//! Another row may skip the general reader only if that would read it in the same way. So every
//! check that it makes on a field is matched here by a limit on what the field's slot may hold.

use std::ops::Range;

use super::slot::{Content, MAX_LEN, Slot};
use crate::cli::layout::{Form, Layout, Roles};
use crate::cli::read::Row;
use crate::cli::syntax::comments::{Comments, is_inert};
use crate::cli::syntax::fields::{Fields, Separator};
use crate::cli::syntax::json::{Object, Sequence};
use crate::cli::syntax::line;

/// What a row is made of. All else in it must be the same in every row.
#[derive(Debug, Default)]
pub struct Parts {
    /// Where the cells are, in reading order.
    pub boards: Vec<Range<usize>>,
    /// In the order of the row.
    pub slots: Vec<Slot>,
    /// The number of each kept field's slot.
    pub kept: Vec<usize>,
    /// The number of the slot with the moves to grade.
    pub moves: Option<usize>,
}

impl Parts {
    /// The parts of `text`, which was read as `row`. `None` if its like cannot be told by sight.
    pub fn of(text: &str, layout: &Layout<'_>, row: &Row) -> Option<Self> {
        match &layout.form {
            Form::Plain(_) if layout.kept.is_empty() => {
                let (line, parser) = (
                    layout.reading.comments().strip(text),
                    &layout.reading.boards,
                );
                let boards = line::split(line, parser).ok()?;
                // Any other reading depends on the digits beside the boards.
                let is_as_it_stands = boards.query(line, parser).is_ok() && is_inert(text);
                is_as_it_stands.then(|| Self {
                    boards: [boards.start].into_iter().chain(boards.goal).collect(),
                    ..Self::default()
                })
            }
            Form::Json(Sequence::Lines, _) => Self::of_object(text, layout, row),
            // What comes before a `#` decides whether it begins a comment.
            _ if layout.comments == Comments::On && text.contains('#') => None,
            Form::Plain(_) | Form::Answers(_) | Form::Columns(_) => {
                Self::of_fields(text, layout, row)
            }
            _ => None,
        }
    }

    fn of_fields(text: &str, layout: &Layout<'_>, row: &Row) -> Option<Self> {
        let separator = layout.separator?;
        let fields = Fields::of(text.as_bytes(), separator).spans;
        let (roles, has_roles) = match &layout.form {
            Form::Columns(roles) => (roles.clone(), true),
            _ => (roles_by_place(fields.len(), layout), false),
        };
        let slot = |position: usize| {
            let (span, stop) = match inside_quotes(text, &fields[position]) {
                Some(inside) => (inside, b'"'),
                None => (fields[position].clone(), separator as u8),
            };
            let is_moves = roles.moves == Some(position);
            let content = match is_moves || layout.kept.contains(&position) {
                _ if is_moves && !(has_roles && row.query.has_own_goal) => Content::Path,
                true => Content::Text,
                false => Content::Unread,
            };
            let is_index = layout.assumes_index && position == 0;
            let may_be_empty = has_roles && separator != Separator::Spaces && !is_index;
            let lens = usize::from(!may_be_empty)..=max_len(position, &roles, row);
            Some(Slot {
                span,
                stop,
                lens,
                content,
                is_watched: roles.watched.contains(&position),
            })
        };
        Self::new(text, &fields, &roles, &layout.kept, slot)
    }

    fn of_object(text: &str, layout: &Layout<'_>, row: &Row) -> Option<Self> {
        let object = Object::read(text).ok()?;
        let roles = Roles::new(&object.keys, layout.reading).ok()?;
        let kept = layout.reading.keep.positions(&object.keys).ok()?;
        // Outside a string or a list, another order of the cells might not be JSON: `012345678`.
        let is_enclosed = |&position: &usize| object.raw(position).starts_with(['"', '[']);
        let span = |position| {
            let start = object.raw(position).as_ptr().addr() - text.as_ptr().addr();
            start..start + object.raw(position).len()
        };
        let slot = |position: usize| {
            let whole = span(position);
            let (span, stop, content) = match inside_quotes(text, &whole) {
                Some(inside) if roles.moves == Some(position) && !row.query.has_own_goal => {
                    (inside, b'\\', Content::Path)
                }
                Some(inside) => (inside, b'\\', Content::JsonString),
                None if !text[whole.clone()].bytes().all(|it| it.is_ascii_digit()) => return None,
                None => (
                    whole.clone(),
                    text.as_bytes()[whole.end],
                    Content::JsonNumber,
                ),
            };
            Some(Slot {
                span,
                stop,
                lens: 0..=max_len(position, &roles, row),
                content,
                is_watched: roles.watched.contains(&position),
            })
        };
        let values: Vec<_> = (0..object.keys.len()).map(span).collect();
        Self::new(text, &values, &roles, &kept, slot)
            .filter(|_| roles.boards.iter().all(is_enclosed))
    }

    /// Gives each of `fields` that is no board its `slot`, if it has one.
    fn new(
        text: &str,
        fields: &[Range<usize>],
        roles: &Roles,
        kept: &[usize],
        slot: impl Fn(usize) -> Option<Slot>,
    ) -> Option<Self> {
        let line = [text.as_bytes(), b"\n"].concat();
        let fits = |slot: &Slot| slot.measure(&line[slot.span.start..]) == Some(slot.span.len());
        let (positions, slots): (Vec<usize>, Vec<Slot>) = (0..fields.len())
            .filter(|position| !roles.boards.contains(position))
            .filter_map(|position| Some((position, slot(position).filter(fits)?)))
            .unzip();
        let number = |position: &usize| positions.iter().position(|it| it == position);
        let boards = roles.boards.iter().map(|&at| fields.get(at).cloned());
        Some(Self {
            boards: boards.collect::<Option<_>>()?,
            slots,
            kept: kept.iter().map(number).collect::<Option<_>>()?,
            moves: match &roles.moves {
                Some(position) => Some(number(position)?),
                None => None,
            },
        })
    }
}

/// The roles of `count` fields under no header: apart from the ids, boards and then any moves.
fn roles_by_place(count: usize, layout: &Layout<'_>) -> Roles {
    let ids: Vec<usize> = layout.ids.iter().map(|&(position, _)| position).collect();
    let mut boards: Vec<usize> = (0..count).filter(|at| !ids.contains(at)).collect();
    Roles {
        moves: layout.reading.moves.and_then(|_| boards.pop()),
        boards,
        // An id that is a board shows that the first row misled.
        watched: ids,
    }
}

/// A watched field must have no room for a board, even one that has lost its leading 0.
fn max_len(position: usize, roles: &Roles, row: &Row) -> usize {
    match roles.watched.contains(&position) {
        true => row.query.start.shape().cells().min(9) - 2,
        false => MAX_LEN,
    }
}

fn inside_quotes(text: &str, field: &Range<usize>) -> Option<Range<usize>> {
    let is_quoted = matches!(text.as_bytes()[field.clone()], [b'"', .., b'"']);
    is_quoted.then(|| field.start + 1..field.end - 1)
}
