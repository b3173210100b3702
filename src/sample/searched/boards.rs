//! Numbering large boards, and what can be told about them without a search.

use crate::puzzle::{Board, MAX_SMALL_CELLS, Shape};

/// The goal with the number `order` among those that have their blank where `kind` has.
pub(super) fn goal(kind: &Board, order: u64) -> Board {
    match order {
        0 => *kind,
        _ => reorder(kind, order / 2, order % 2 == 1),
    }
}

/// How many boards reach a goal, which is also how many do not.
pub(super) fn board_count(shape: Shape) -> u64 {
    (3..=shape.cells() as u64).product()
}

/// The board with this `number` among those that reach `goal`, or else among those that do not.
pub(super) fn board(goal: &Board, number: u64, reachable: bool) -> Board {
    let shape = goal.shape();
    let (order, blank) = (number / shape.cells() as u64, number % shape.cells() as u64);
    let mut cells = cells_of(goal);
    cells.swap(goal.blank(), blank as usize);
    let moved = Board::from_permutation(shape, cells, blank as usize);
    // The blank got there in one swap, where a walk takes one for each move.
    let swaps = usize::from(moved.blank() != goal.blank());
    let is_odd = (swaps + apart(shape, goal.blank(), moved.blank())) % 2 == 1;
    reorder(&moved, order, is_odd == reachable)
}

/// The board with its tiles in the odd or even order that has this `number`. The first even order
/// is the board's own.
fn reorder(board: &Board, mut number: u64, mut is_odd: bool) -> Board {
    let mut cells = cells_of(board);
    let cell = |tile: u64| tile as usize + usize::from(tile as usize >= board.blank());
    for last in (2..board.shape().cells() as u64 - 1).rev() {
        let back = number % (last + 1);
        number /= last + 1;
        cells.swap(cell(last), cell(last - back));
        is_odd ^= back != 0;
    }
    cells.swap(cell(0), cell(is_odd.into()));
    Board::from_permutation(board.shape(), cells, board.blank())
}

fn cells_of(board: &Board) -> [u8; MAX_SMALL_CELLS] {
    std::array::from_fn(|cell| board.tile(cell))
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
    cells_of(start).map(|tile| by_tile[usize::from(tile)])
}

/// The steps that the tiles would take if none were in another's way.
pub(super) fn manhattan_distance(start: &Board, goal: &Board) -> u8 {
    let (shape, homes) = (start.shape(), homes(start, goal));
    let tiles = (0..shape.cells()).filter(|&cell| cell != start.blank());
    tiles
        .map(|cell| apart(shape, cell, homes[cell]) as u8)
        .sum()
}
