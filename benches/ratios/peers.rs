//! How people solve these puzzles without a table.

use std::array::from_fn;
use std::collections::{HashMap, VecDeque};

use pathfinding::prelude::astar;

pub type Cells = [u8; 9];

/// The boards one move from `cells`, which has `columns` columns.
fn successors<const N: usize>(cells: [u8; N], columns: usize) -> impl Iterator<Item = [u8; N]> {
    let blank = cells.iter().position(|&tile| tile == 0).unwrap();
    let moves = [
        (blank >= columns, blank.wrapping_sub(columns)),
        (blank + columns < N, blank + columns),
        (blank % columns > 0, blank.wrapping_sub(1)),
        (blank % columns < columns - 1, blank + 1),
    ];
    moves
        .into_iter()
        .filter(|&(is_legal, _)| is_legal)
        .map(move |(_, cell)| {
            let mut next = cells;
            next.swap(blank, cell);
            next
        })
}

/// The `pathfinding` crate's A*, with the Manhattan distance. The pair must be solvable.
pub fn a_star(start: &Cells, goal: &Cells) -> Vec<Cells> {
    let mut home = [0; 9];
    (0..9).for_each(|cell| home[usize::from(goal[cell])] = cell);
    let manhattan = |cells: &Cells| -> usize {
        let tiles = (0..9).filter(|&cell| cells[cell] != 0);
        let apart = |a: usize, b: usize| (a / 3).abs_diff(b / 3) + (a % 3).abs_diff(b % 3);
        tiles
            .map(|cell| apart(cell, home[usize::from(cells[cell])]))
            .sum()
    };
    let next = |cells: &Cells| successors(*cells, 3).map(|cells| (cells, 1));
    astar(start, next, manhattan, |cells| cells == goal)
        .unwrap()
        .0
}

/// Every board's distance to one goal.
pub fn all_states(goal: Cells) -> HashMap<Cells, u8> {
    let mut distances = HashMap::from([(goal, 0)]);
    let mut queue = VecDeque::from([(goal, 0)]);
    while let Some((cells, distance)) = queue.pop_front() {
        for next in successors(cells, 3) {
            distances.entry(next).or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    distances
}

/// One 3x4 plane by a plain breadth-first search: a queue of boards, and a byte for each rank.
pub fn queue_search_3x4() -> Vec<u8> {
    const SEGMENT: usize = 19_958_400;
    let entry = |cells: &[u8; 12]| {
        let (mut rank, mut seen, mut radix, mut blank) = (0, 1u32, 11, 0);
        for (cell, &tile) in cells.iter().enumerate() {
            if tile == 0 {
                blank = cell;
                continue;
            }
            rank = rank * radix + (!seen & ((1 << tile) - 1)).count_ones() as usize;
            (seen, radix) = (seen | 1 << tile, radix - 1);
        }
        blank * SEGMENT + rank / 2
    };
    let goal = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0];
    let mut distances = vec![u8::MAX; 12 * SEGMENT];
    distances[entry(&goal)] = 0;
    let mut queue = VecDeque::from([(goal, 0)]);
    while let Some((cells, distance)) = queue.pop_front() {
        for next in successors(cells, 4) {
            let known = &mut distances[entry(&next)];
            if *known == u8::MAX {
                *known = distance + 1;
                queue.push_back((next, distance + 1));
            }
        }
    }
    distances
}

/// Korf's search of 1985, for a square board: IDA* with the Manhattan distance, which it updates move
/// by move, and never undoing the last move. The goal has the blank first.
pub struct ManhattanSearch<const CELLS: usize> {
    cells: [u8; CELLS],
    /// By tile, then by cell.
    from_home: [[u8; CELLS]; CELLS],
    /// By cell: how many neighbours it has, and which.
    neighbours: [(usize, [usize; 4]); CELLS],
}

impl<const CELLS: usize> ManhattanSearch<CELLS> {
    pub fn distance(cells: [u8; CELLS]) -> u8 {
        let side = CELLS.isqrt();
        let apart = |a: usize, b: usize| {
            ((a / side).abs_diff(b / side) + (a % side).abs_diff(b % side)) as u8
        };
        let neighbours = |cell| {
            let mut found = (0, [0; 4]);
            for other in (0..CELLS).filter(|&other| apart(cell, other) == 1) {
                found.1[found.0] = other;
                found.0 += 1;
            }
            found
        };
        let mut search = Self {
            cells,
            from_home: from_fn(|tile| {
                from_fn(|cell| if tile == 0 { 0 } else { apart(tile, cell) })
            }),
            neighbours: from_fn(neighbours),
        };
        let from_home = |cell: usize| search.from_home[usize::from(cells[cell])][cell];
        let estimate = (0..CELLS).map(from_home).sum();
        let blank = cells.iter().position(|&tile| tile == 0).unwrap();
        let is_enough = |&bound: &u8| search.reaches_goal(blank, blank, estimate, bound);
        (estimate..).step_by(2).find(is_enough).unwrap()
    }

    fn reaches_goal(&mut self, blank: usize, last: usize, estimate: u8, moves_left: u8) -> bool {
        if estimate == 0 {
            return true;
        }
        let (count, neighbours) = self.neighbours[blank];
        for &cell in neighbours[..count].iter().filter(|&&cell| cell != last) {
            let tile = self.cells[cell];
            let from_home = &self.from_home[usize::from(tile)];
            let estimate = estimate + from_home[blank] - from_home[cell];
            if estimate < moves_left {
                self.cells[blank] = tile;
                if self.reaches_goal(cell, blank, estimate, moves_left - 1) {
                    return true;
                }
                self.cells[cell] = tile;
            }
        }
        false
    }
}
