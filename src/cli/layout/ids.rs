//! Telling, in a file without a header, which of the kept fields are ids and which are boards.

use super::Layout;
use crate::cli::syntax::fields::Fields;
use crate::cli::syntax::sighting::{Sighting, names_unusual_goal};

impl Layout<'_> {
    /// Takes the kept fields that are no boards for ids.
    pub(super) fn find_ids(&mut self, fields: &Fields<'_>) {
        let ids = self
            .kept
            .iter()
            .filter(|&&at| !self.is_board_at(fields, at));
        self.ids = ids.map(|&at| (at, fields.text(at).into_owned())).collect();
        // With no board beside it, a field of cells is a board with something wrong.
        let has_cells = |text: &str| text.matches(char::is_numeric).count() >= 3;
        if !has_cells(&self.without_ids(fields)) {
            self.ids.retain(|(_, text)| !has_cells(text));
        }
    }

    pub fn without_ids(&self, fields: &Fields<'_>) -> String {
        fields.record_without(|position| self.ids.iter().any(|&(id, _)| id == position))
    }

    /// Whether the field at `position` is a board. One that an id might look like is, if another
    /// board in the row has the same blank, or if it names the goal of the start before it.
    pub fn is_board_at(&self, fields: &Fields<'_>, position: usize) -> bool {
        let sighting = |at| Sighting::of(&fields.text(at), &self.reading.boards);
        match sighting(position) {
            Some(Sighting::Sure) => true,
            None => {
                names_unusual_goal(&fields.text(position)) && self.follows_start(fields, position)
            }
            odd => (0..fields.spans.len()).any(|at| at != position && sighting(at) == odd),
        }
    }

    /// Whether the fields before `position` are one board, apart from ids.
    pub fn follows_start(&self, fields: &Fields<'_>, position: usize) -> bool {
        let is_board = |text: &str| self.reading.boards.query(text, None).is_ok();
        let is_id = |at| self.kept.contains(&at) && !is_board(&fields.text(at));
        is_board(&fields.record_without(|at| at >= position || is_id(at)))
    }
}
