use super::{Direction, MAX_CELLS, Metric, Move, Moves, Shape};

/// The most moves that a shape has: 63 each way along a 2x64 board, and 1 each way across.
const MAX_COLUMNS: usize = MAX_CELLS;

/// Likewise for a small shape, 2x8.
pub(crate) const MAX_SMALL_COLUMNS: usize = 16;

/// The padding after the last move of a path. It reads as -1 in a signed byte.
pub const NO_MOVE: u8 = u8::MAX;

/// Every move of a shape and metric, numbered in order, as the columns of a batch are.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Columns {
    /// By direction, its first column; then the number of columns.
    firsts: [u8; 5],
    moves: [Move; MAX_COLUMNS],
}

impl Columns {
    pub(crate) fn new(shape: Shape, metric: Metric) -> Self {
        let mut columns = Self {
            firsts: [0; 5],
            moves: [Direction::Down.into(); MAX_COLUMNS],
        };
        let sides = [shape.rows(), shape.columns(), shape.columns(), shape.rows()];
        let mut count = 0;
        for (direction, side) in Direction::ALL.into_iter().zip(sides) {
            for tiles in (1..side as u8).take_while(|&tiles| metric.allows(tiles.into())) {
                columns.moves[count] = Move { direction, tiles };
                count += 1;
            }
            columns.firsts[direction as usize + 1] = count as u8;
        }
        columns
    }

    pub(crate) fn len(&self) -> usize {
        self.firsts[4].into()
    }

    /// The most tiles that one move slides.
    pub(crate) fn reach(&self) -> usize {
        let [down, left, right, ..] = self.firsts;
        usize::from((left - down).max(right - left))
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves[..self.len()]
    }

    pub(crate) fn get(&self, column: u8) -> Option<Move> {
        self.moves().get(usize::from(column)).copied()
    }

    /// The column of `step`, which must be one of the moves.
    pub(crate) fn of(&self, step: Move) -> u8 {
        self.firsts[step.direction as usize] + step.tiles - 1
    }

    /// A row for each cell of the blank, with a mark in the column of each legal move.
    pub(crate) fn legal(&self, shape: Shape, metric: Metric) -> Vec<bool> {
        let mut legal = vec![false; shape.cells() * self.len()];
        for (cell, marks) in legal.chunks_mut(self.len()).enumerate() {
            for step in Moves::from_cell(shape, cell, metric) {
                marks[usize::from(self.of(step))] = true;
            }
        }
        legal
    }
}
