//! Numbering the boards that no complete table holds, and what can be told without a search.

use crate::puzzle::{Board, MAX_SMALL_CELLS, Shape};
use crate::sample::digits::Digits;

/// The goal with these `digits` among those that have their blank where `kind` has.
pub(super) fn goal(kind: &Board, mut digits: Digits) -> Board {
    let is_odd = digits.below(2) == 1;
    reorder(kind, digits, is_odd)
}

/// How many boards reach a goal, which is also how many do not. Above 20 cells, as many of them as
/// have a number.
pub(super) fn board_count(shape: Shape) -> u64 {
    Digits::count((3..=shape.cells() as u64).rev(), u64::MAX)
}

/// The board with these `digits` among those that reach `goal`, or else among those that do not.
pub(super) fn board(goal: &Board, mut digits: Digits, reachable: bool) -> Board {
    let shape = goal.shape();
    let blank = digits.below(shape.cells() as u64) as usize;
    let mut cells = goal.padded();
    cells.swap(goal.blank(), blank);
    let moved = Board::from_permutation(shape, cells, blank);
    // The blank got there in one swap, where a walk takes one for each move.
    let swaps = usize::from(moved.blank() != goal.blank());
    let is_odd = (swaps + apart(shape, goal.blank(), moved.blank())) % 2 == 1;
    reorder(&moved, digits, is_odd == reachable)
}

/// The board with its tiles in the odd or even order that has these `digits`. The first even order
/// is the board's own.
fn reorder(board: &Board, mut digits: Digits, mut is_odd: bool) -> Board {
    let mut cells = board.padded();
    let cell = |tile: u64| tile as usize + usize::from(tile as usize >= board.blank());
    for last in (2..board.shape().cells() as u64 - 1).rev() {
        let back = digits.below(last + 1);
        cells.swap(cell(last), cell(last - back));
        is_odd ^= back != 0;
    }
    cells.swap(cell(0), cell(is_odd.into()));
    Board::from_permutation(board.shape(), cells, board.blank())
}

/// The steps along rows and columns from one cell to another.
fn apart(shape: Shape, from: usize, to: usize) -> usize {
    let (from, to) = (shape.row_and_column(from), shape.row_and_column(to));
    from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
}

/// By cell of `start`, the cell in which `goal` has that tile or blank.
fn homes(start: &Board, goal: &Board) -> [usize; MAX_SMALL_CELLS] {
    let mut by_tile = [0; MAX_SMALL_CELLS];
    for (cell, &tile) in goal.cells().iter().enumerate() {
        by_tile[usize::from(tile)] = cell;
    }
    std::array::from_fn(|cell| by_tile[usize::from(start.tile(cell))])
}

/// The steps that the tiles of a small board would take if none were in another's way.
pub(super) fn manhattan_distance(start: &Board, goal: &Board) -> u8 {
    let (shape, homes) = (start.shape(), homes(start, goal));
    let tiles = (0..shape.cells()).filter(|&cell| cell != start.blank());
    tiles
        .map(|cell| apart(shape, cell, homes[cell]) as u8)
        .sum()
}
