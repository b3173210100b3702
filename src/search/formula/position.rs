//! A board in the middle of a search, with its lower bounds kept up to date.
//!
//! A *line* is a row or a column, and a *step* takes one tile to the next line.

use crate::puzzle::{Board, Direction, MAX_CELLS, Metric};

/// The most lines along one axis.
const MAX_SIDE: usize = MAX_CELLS / 2;

/// The home of the blank, which is in no line, since its steps are not counted.
const NOWHERE: [u8; 2] = [u8::MAX; 2];

/// 0 for moves from row to row, and 1 for moves from column to column.
pub(super) const fn axis(direction: Direction) -> usize {
    direction.is_horizontal() as usize
}

/// The part of a board that a search changes in place. Each pair is by axis.
pub(super) struct Position {
    sides: [u8; 2],
    strides: [usize; 2],
    /// By cell, the row and column in which the goal has its tile.
    homes: [[u8; 2]; MAX_CELLS],
    /// By line, the fewest of its own tiles that must leave it to let the others get into order.
    conflicts: [[u8; MAX_SIDE]; 2],
    /// By line, the tiles that must cross the border after it. Only multi-tile moves keep it.
    crossings: [[u8; MAX_SIDE]; 2],
}

/// The part that a search copies.
#[derive(Debug, Clone, Copy)]
pub(super) struct Node {
    blank: u8,
    /// The blank's row and column.
    lines: [u8; 2],
    /// The steps still needed: the Manhattan distance, and two for each conflict (Hansson, Mayer
    /// and Yung, 1992).
    steps: [u16; 2],
}

/// What it takes to undo a slide.
pub(super) struct Undo {
    from: usize,
    to: usize,
    axis: usize,
    home: usize,
    conflicts: u8,
    border: usize,
    crossings: u8,
}

impl Node {
    /// A lower bound on the single-tile distance. It has the same parity, and is 0 only at the goal.
    pub(super) fn steps(self) -> u32 {
        u32::from(self.steps[0] + self.steps[1])
    }
}

impl Position {
    pub(super) fn new(board: &Board, goal: &Board) -> (Self, Node) {
        let shape = board.shape();
        let lines_of = |cell| <[usize; 2]>::from(shape.row_and_column(cell)).map(|line| line as u8);
        let mut by_tile = [NOWHERE; MAX_CELLS];
        for cell in (0..shape.cells()).filter(|&cell| cell != goal.blank()) {
            by_tile[usize::from(goal.tile(cell))] = lines_of(cell);
        }
        let mut position = Self {
            sides: [shape.rows() as u8, shape.columns() as u8],
            strides: [shape.columns(), 1],
            homes: board.padded().map(|tile| by_tile[usize::from(tile)]),
            conflicts: [[0; MAX_SIDE]; 2],
            crossings: [[0; MAX_SIDE]; 2],
        };
        let steps = [0, 1].map(|axis| {
            let mut steps = 0;
            for cell in (0..shape.cells()).filter(|&cell| cell != board.blank()) {
                let (line, home) = (lines_of(cell)[axis], position.homes[cell][axis]);
                for border in line.min(home)..line.max(home) {
                    position.crossings[axis][usize::from(border)] += 1;
                    steps += 1;
                }
            }
            for line in 0..position.sides[axis] {
                let conflicts = position.count_conflicts(axis, line);
                position.conflicts[axis][usize::from(line)] = conflicts;
                steps += 2 * u16::from(conflicts);
            }
            steps
        });
        let node = Node {
            blank: board.blank() as u8,
            lines: lines_of(board.blank()),
            steps,
        };
        (position, node)
    }

    /// A lower bound on the distance.
    pub(super) fn lower_bound(&self, node: Node, metric: Metric) -> u32 {
        match metric {
            Metric::Single => node.steps(),
            Metric::Multi => {
                let is_enough = |&moves: &u32| (0..2).any(|axis| self.may_do(node, axis, moves));
                (0..).find(is_enough).unwrap_or_default()
            }
        }
    }

    /// Whether so many multi-tile `moves` might reach the goal, if the first is along `axis`.
    ///
    /// A shortest path takes the axes in turn. A move takes at most one tile across each border.
    #[inline(always)]
    pub(super) fn may_do(&self, node: Node, axis: usize, moves: u32) -> bool {
        let is_enough = |axis: usize, moves: u32| {
            let borders = &self.crossings[axis][..usize::from(self.sides[axis]) - 1];
            u32::from(node.steps[axis]) <= moves * borders.len() as u32
                && borders.iter().all(|&tiles| u32::from(tiles) <= moves)
        };
        is_enough(1 - axis, moves / 2) && is_enough(axis, moves.div_ceil(2))
    }

    /// Moves the blank by one cell, unless that is off the board.
    #[inline(always)]
    pub(super) fn slide<const MULTI: bool>(
        &mut self,
        mut node: Node,
        direction: Direction,
    ) -> Option<(Node, Undo)> {
        let axis = axis(direction);
        let is_forward = matches!(direction, Direction::Down | Direction::Right);
        // The tile goes the other way, into the blank's cell.
        let (to, entered) = (usize::from(node.blank) % MAX_CELLS, node.lines[axis]);
        let (from, left) = match is_forward {
            true => (to + self.strides[axis], entered + 1),
            false => (to.wrapping_sub(self.strides[axis]), entered.wrapping_sub(1)),
        };
        if left >= self.sides[axis] {
            return None;
        }
        let from = from % MAX_CELLS;
        self.homes[to] = std::mem::replace(&mut self.homes[from], NOWHERE);
        (node.blank, node.lines[axis]) = (from as u8, left);

        let home = self.homes[to][axis];
        let is_nearer = if is_forward { home < left } else { home > left };
        let mut change = if is_nearer { -1 } else { 1 };
        let border = usize::from(left.min(entered)) % MAX_SIDE;
        let crossings = self.crossings[axis][border];
        if MULTI {
            self.crossings[axis][border] = crossings.wrapping_add_signed(change);
        }
        // A tile is in conflict only in its home line, and the line along which it slides keeps
        // its order.
        let line = usize::from(home) % MAX_SIDE;
        let conflicts = self.conflicts[axis][line];
        if home == entered || (home == left && conflicts > 0) {
            let now = self.count_conflicts(axis, home);
            self.conflicts[axis][line] = now;
            change += 2 * (now.cast_signed() - conflicts.cast_signed());
        }
        node.steps[axis] = node.steps[axis].wrapping_add_signed(change.into());
        let undo = Undo {
            from,
            to,
            axis,
            home: line,
            conflicts,
            border,
            crossings,
        };
        Some((node, undo))
    }

    #[inline(always)]
    pub(super) fn undo<const MULTI: bool>(&mut self, undo: Undo) {
        self.homes[undo.from] = std::mem::replace(&mut self.homes[undo.to], NOWHERE);
        self.conflicts[undo.axis][undo.home] = undo.conflicts;
        if MULTI {
            self.crossings[undo.axis][undo.border] = undo.crossings;
        }
    }

    /// The line's own tiles, less the longest sequence of them that is in order.
    #[inline(always)]
    fn count_conflicts(&self, axis: usize, line: u8) -> u8 {
        let (first, across) = (usize::from(line) * self.strides[axis], 1 - axis);
        // Patience sorting, with a bit for the top of each pile.
        let (mut tops, mut conflicts) = (0u64, 0);
        for nth in 0..usize::from(self.sides[across]) {
            let home = self.homes[(first + nth * self.strides[across]) % MAX_CELLS];
            let tile = u64::from(home[axis] == line).wrapping_shl(home[across].into());
            let greater = tops & tile.wrapping_neg();
            conflicts += u8::from(greater != 0);
            tops ^= tile | (greater & greater.wrapping_neg());
        }
        conflicts
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Generator, Shape};

    fn bound(board: &Board, goal: &Board, metric: Metric) -> u32 {
        let (position, node) = Position::new(board, goal);
        position.lower_bound(node, metric)
    }

    #[test]
    fn no_bound_is_over_the_distance_in_a_complete_table() {
        for (rows, columns) in [(2, 2), (2, 3), (4, 2), (2, 4), (3, 3)] {
            let shape = Shape::new(rows, columns).unwrap();
            for metric in [Metric::Single, Metric::Multi] {
                let table = Generator::new(shape).metric(metric).run().unwrap();
                for goal in [0, 1, shape.cells() / 2].map(|blank| Board::in_order(shape, blank)) {
                    for board in (0..).map_while(|rank| Board::unrank(shape, rank)) {
                        if let Some(distance) = table.distance(&board, &goal).unwrap() {
                            let bound = bound(&board, &goal, metric);
                            assert!(bound <= distance.into(), "{board} {goal} {metric}");
                            assert_eq!(bound == 0, distance == 0);
                        }
                    }
                }
            }
        }
    }

    #[test]
    fn a_reversed_line_keeps_one_tile() {
        let goal = Board::standard(Shape::new(2, 64).unwrap());
        let mut cells = goal.cells().to_vec();
        cells[..64].reverse();
        let board = Board::new(goal.shape(), &cells).unwrap();
        assert_eq!(bound(&board, &goal, Metric::Single), 64 * 64 / 2 + 2 * 63);
    }
}
