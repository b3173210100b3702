//! Dividing one row into boards and slots, by the outline that its form gave.
//!
//! Another row may skip the general reader only if that would read it in the same way. So a slot
//! allows only text that every form takes as it stands.

use std::ops::Range;

use super::slot::{Content, MAX_LEN, Slot};
use crate::cli::forms::{Outline, Query, Syntax};
use crate::kernel::rows::MAX_ROW_LEN;

/// What a row is made of. All else in it must be the same in every row.
#[derive(Debug)]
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
    /// The parts of `line`, which was read as `query`. `None` if its like cannot be told by sight.
    pub fn of(line: &[u8], outline: &Outline, query: &Query) -> Option<Self> {
        let Outline { spans, roles, .. } = outline;
        // What comes before a `#` decides whether it begins a comment.
        if spans.len() > MAX_ROW_LEN || outline.syntax != Syntax::Bare && line.contains(&b'#') {
            return None;
        }
        let (positions, slots): (Vec<usize>, Vec<Slot>) = (0..spans.len())
            .filter(|&position| roles.is_free(position))
            .filter_map(|position| Some((position, slot(line, position, outline, query)?)))
            .unzip();
        let number = |position: &usize| positions.iter().position(|it| it == position);
        let own_goal = roles.unlisted_goal.filter(|_| query.has_own_goal);
        let boards = roles.boards.iter().chain(&own_goal);
        Some(Self {
            boards: (boards.map(|&at| spans.get(at).cloned())).collect::<Option<_>>()?,
            slots,
            kept: outline.kept.iter().map(number).collect::<Option<_>>()?,
            moves: match &roles.moves {
                Some(position) => Some(number(position)?),
                None => None,
            },
        })
    }
}

/// The slot for the field at `position`, if one would allow what `line` has there.
fn slot(line: &[u8], position: usize, outline: &Outline, query: &Query) -> Option<Slot> {
    let Outline { roles, syntax, .. } = outline;
    let whole = outline.spans[position].clone();
    let is_quoted = matches!(line[whole.clone()], [b'"', .., b'"']);
    let (is_listed, is_moves) = (
        matches!(syntax, Syntax::Listed(_)),
        roles.moves == Some(position),
    );
    let (stop, content) = match *syntax {
        Syntax::Bare => return None,
        Syntax::Json if is_quoted => (b'\\', Content::JsonString),
        Syntax::Json => (line[whole.end], Content::JsonNumber),
        Syntax::Listed(separator) | Syntax::Columns(separator) => (
            if is_quoted { b'"' } else { separator as u8 },
            match is_moves || outline.kept.contains(&position) {
                true => Content::Text,
                false => Content::Unread,
            },
        ),
    };
    let may_be_mistaken = is_moves && (is_listed || !query.has_own_goal);
    let is_watched = roles.watched.contains(&position);
    // A watched field must have no room for a board, even one that has lost its leading 0.
    let max_len = match is_watched {
        true => query.start.shape().cells().min(9) - 2,
        false => MAX_LEN,
    };
    let slot = Slot {
        span: whole.start + usize::from(is_quoted)..whole.end - usize::from(is_quoted),
        stop,
        lens: usize::from(is_listed)..=max_len,
        content: match may_be_mistaken && content != Content::JsonNumber {
            true => Content::Path,
            false => content,
        },
        is_watched,
    };
    (slot.measure(&line[slot.span.start..]) == Some(slot.span.len())).then_some(slot)
}
