//! Numbering the walks of the blank that could be shortest paths.

use crate::puzzle::{Direction, Metric, Move, Moves, Shape};

/// The cell of the blank, and the way that it came.
#[derive(Debug, Clone, Copy)]
struct Position {
    cell: usize,
    last: Option<Direction>,
}

impl Position {
    const PER_CELL: usize = 5;

    fn index(self) -> usize {
        self.cell * Self::PER_CELL + self.last.map_or(4, |last| last as usize)
    }
}

/// The walks in which no move undoes the one before, or could be joined with it.
pub(super) struct Walks {
    /// By position, the moves that may follow, and the position after each.
    steps: Vec<Vec<(Move, usize)>>,
    /// By length and position, how many walks go on from there, or the most that fits.
    counts: Vec<Vec<u128>>,
}

impl Walks {
    pub(super) fn new(shape: Shape, metric: Metric, longest: u8) -> Self {
        let mut steps = vec![Vec::new(); shape.cells() * Position::PER_CELL];
        for cell in 0..shape.cells() {
            for last in Direction::ALL.map(Some).into_iter().chain([None]) {
                let position = Position { cell, last };
                steps[position.index()] = steps_from(position, shape, metric);
            }
        }
        let longer = |shorter: &Vec<u128>| {
            let count = |steps: &Vec<(Move, usize)>| {
                let counts = steps.iter().map(|&(_, next)| shorter[next]);
                counts.fold(0, u128::saturating_add)
            };
            Some(steps.iter().map(count).collect())
        };
        let counts = std::iter::successors(Some(vec![1; steps.len()]), longer);
        Self {
            counts: counts.take(usize::from(longest) + 1).collect(),
            steps,
        }
    }

    /// How many walks of `length` moves start at `cell`.
    pub(super) fn count(&self, cell: usize, length: u8) -> u128 {
        self.counts[usize::from(length)][Position { cell, last: None }.index()]
    }

    /// The moves of the one among them with this `number`.
    pub(super) fn get(&self, cell: usize, length: u8, mut number: u128) -> Vec<Move> {
        let mut position = Position { cell, last: None }.index();
        let mut walk = Vec::with_capacity(length.into());
        for counts in self.counts[..length.into()].iter().rev() {
            for &(step, next) in &self.steps[position] {
                if number < counts[next] {
                    walk.push(step);
                    position = next;
                    break;
                }
                number -= counts[next];
            }
        }
        walk
    }
}

fn steps_from(position: Position, shape: Shape, metric: Metric) -> Vec<(Move, usize)> {
    let mut moves = Moves::from_cell(shape, position.cell, metric);
    if let Some(last) = position.last {
        moves = moves.without(last.opposite());
        if metric.allows(2) {
            moves = moves.without(last);
        }
    }
    let after = |step: Move| {
        let offset = step.direction.stride(shape) * isize::from(step.tiles);
        Position {
            cell: position.cell.wrapping_add_signed(offset),
            last: Some(step.direction),
        }
    };
    moves.map(|step| (step, after(step).index())).collect()
}
