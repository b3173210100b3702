//! The goals that have names.

use super::spelling::words;
use super::{Board, MAX_CELLS, Shape};

/// Makes a named goal in any shape.
pub(crate) type NamedGoal = fn(Shape) -> Board;

pub(crate) const NAMED_GOALS: [(&str, NamedGoal); 3] = [
    ("standard", Board::standard),
    ("blank-first", Board::blank_first),
    ("snail", Board::snail),
];

/// The goal that `text` names, in any letter case.
pub(crate) fn named_goal(text: &str) -> Option<NamedGoal> {
    let parts: Vec<&str> = words(text).take(3).map(|word| word.text).collect();
    let wanted = parts.join("-").replace('_', "-");
    let is_wanted = |(name, _): &(&str, _)| wanted.eq_ignore_ascii_case(name);
    NAMED_GOALS
        .into_iter()
        .find(is_wanted)
        .map(|(_, goal)| goal)
}

impl Board {
    /// The goal named `blank-first`: the blank, then the tiles in order.
    pub fn blank_first(shape: Shape) -> Self {
        Self::in_order(shape, 0)
    }

    /// The goal named `snail`: the tiles wind clockwise from the top left, and end on the blank.
    ///
    /// ```
    /// use tilebase::{Board, Shape};
    ///
    /// assert_eq!(Board::snail(Shape::THREE_BY_THREE).to_string(), "123804765");
    /// ```
    pub fn snail(shape: Shape) -> Self {
        let (mut cells, mut cell, mut tile) = ([0; MAX_CELLS], -1, 0);
        let columns = shape.columns() as isize;
        // Each straight run is one shorter than the last one that went the same way or opposite.
        let mut runs = [shape.columns(), shape.rows() - 1];
        for (turn, step) in [1, columns, -1, -columns].into_iter().cycle().enumerate() {
            if tile == shape.cells() {
                break;
            }
            for _ in 0..runs[turn % 2] {
                (cell, tile) = (cell + step, tile + 1);
                cells[cell as usize] = (tile % shape.cells()) as u8;
            }
            runs[turn % 2] -= 1;
        }
        Self::from_permutation(shape, cells, cell as usize)
    }
}
