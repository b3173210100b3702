//! Telling a board from an id or a label, in a field that may hold either.

use crate::puzzle::goals::named_goal;
use crate::puzzle::spelling::{tile_of_char, words};
use crate::puzzle::{Board, BoardParser, Shape};

/// Text that can be read as a board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Sighting {
    Sure,
    /// Its blank is this one, such as `b` or `-`, which ids have too.
    WithBlank(String),
}

impl Sighting {
    pub fn of(text: &str, parser: &BoardParser) -> Option<Self> {
        let (board, _) = parser.query(text, None).ok()?;
        let text = parser.respell(text);
        let is_blank = |tile| tile == Some(0);
        let odd_blank = if is_spaced(&text, board.shape()) {
            let has_usual = words(&text).any(|word| is_blank(word.tile()));
            let blank = words(&text).nth(board.blank()).filter(|_| !has_usual);
            blank.map(|word| word.text.to_lowercase())
        } else {
            let mut cells = words(&text).flat_map(|word| word.text.chars());
            let has_usual = cells.clone().map(tile_of_char).any(is_blank);
            let blank = cells.nth(board.blank()).filter(|_| !has_usual);
            blank.map(|cell| cell.to_lowercase().collect())
        };
        Some(odd_blank.map_or(Self::Sure, Self::WithBlank))
    }
}

/// Whether `text` has a word for each cell of `shape`.
pub fn is_spaced(text: &str, shape: Shape) -> bool {
    words(text).count() == shape.cells()
}

/// Whether `text` names a goal. `standard` is a common label too, and is the goal anyway.
pub fn names_unusual_goal(text: &str) -> bool {
    let shape = Shape::THREE_BY_THREE;
    !text.contains(char::is_numeric)
        && named_goal(text).is_some_and(|goal| goal(shape) != Board::standard(shape))
}
