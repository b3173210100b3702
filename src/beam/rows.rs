//! Solving as people do, a row or column at a time. The path is long, but there always is one.
//!
//! Each line is taken from an edge of the unsolved part that does not hold the blank's home, so
//! any goal is solved directly, and tiles that are already home mostly stay there.

use std::collections::VecDeque;

use super::offset::Offset;
use crate::puzzle::{Board, Direction, MAX_CELLS, Shape};

/// The blank's steps from `start` to `goal`, which it must be able to reach.
pub fn solve(start: &Board, goal: &Board) -> Vec<Direction> {
    let shape = start.shape();
    let place = |cell| Offset::of(cell, shape);
    let mut work = Work {
        shape,
        homes: super::homes(start, goal).map(place).collect(),
        is_fixed: [false; MAX_CELLS],
        blank: place(start.blank()),
        steps: Vec::new(),
    };
    // The corners of the unsolved part.
    let (mut first, mut last) = (Offset::ZERO, place(shape.cells() - 1));
    let blank_home = place(goal.blank());
    while last - first != Offset(1, 1) {
        let (size, before, after) = (last - first, blank_home - first, last - blank_home);
        let (inward, along, length, is_first) = match size.0 >= size.1 {
            true => (Offset(1, 0), Offset(0, 1), size.1, before.0 >= after.0),
            false => (Offset(0, 1), Offset(1, 0), size.0, before.1 >= after.1),
        };
        if is_first {
            work.solve_line(first, along, length, inward);
            first = first + inward;
        } else {
            work.solve_line(last, -along, length, -inward);
            last = last - inward;
        }
    }
    let square = [first, first + Offset(0, 1), first + Offset(1, 0), last];
    work.arrange(&square, &square);
    work.steps
}

struct Work {
    shape: Shape,
    /// The home of each cell's tile.
    homes: Vec<Offset>,
    is_fixed: [bool; MAX_CELLS],
    blank: Offset,
    steps: Vec<Direction>,
}

impl Work {
    /// Solves and fixes the cell `home`, and `more` cells `along` from it.
    fn solve_line(&mut self, mut home: Offset, along: Offset, more: i32, inward: Offset) {
        for _ in 0..more {
            self.bring(home, &[home]);
            self.fix(home);
            home = home + along;
        }
        // The last tile cannot enter without moving the one before, so the two go in together.
        let ends = [home, home - along];
        if self.homes[self.cell(home)] != home {
            let window =
                [Offset::ZERO, inward, inward + inward].map(|depth| ends.map(|end| end + depth));
            let window = window.as_flattened();
            let tile = self.bring(home, window);
            self.walk(tile, |place| window.contains(&place));
            self.arrange(window, &ends);
        }
        self.fix(home);
    }

    /// Moves the tile with this `home` towards it, until it is in one of `targets`. Says which.
    fn bring(&mut self, home: Offset, targets: &[Offset]) -> Offset {
        let cell = self.homes.iter().position(|&other| other == home);
        let mut tile = Offset::of(cell.expect("each home has a tile"), self.shape);
        while !targets.contains(&tile) {
            let gap = |place: Offset| (home - place).length();
            self.walk(tile, |place| {
                (place - tile).length() == 1 && gap(place) < gap(tile)
            });
            let onto_tile = Direction::ALL
                .into_iter()
                .find(|&way| self.blank + Offset::step(way) == tile);
            tile = self.blank;
            self.play(onto_tile.expect("the blank is beside the tile"));
        }
        tile
    }

    /// Takes the blank to the nearest cell that `is_target`, around `tile` and the fixed cells.
    fn walk(&mut self, tile: Offset, is_target: impl Fn(Offset) -> bool) {
        let (mut is_closed, mut entered_by) = (self.is_fixed, [Direction::Down; MAX_CELLS]);
        is_closed[self.cell(tile)] = true;
        let (mut place, mut queue) = (self.blank, VecDeque::new());
        while !is_target(place) {
            for direction in Direction::ALL {
                let next = place + Offset::step(direction);
                if let Some(cell) = next.cell(self.shape).filter(|&cell| !is_closed[cell]) {
                    (is_closed[cell], entered_by[cell]) = (true, direction);
                    queue.push_back(next);
                }
            }
            place = queue
                .pop_front()
                .expect("no one tile cuts the unsolved part in two");
        }
        let mut route = Vec::new();
        while place != self.blank {
            let direction = entered_by[self.cell(place)];
            route.push(direction);
            place = place - Offset::step(direction);
        }
        route
            .into_iter()
            .rev()
            .for_each(|direction| self.play(direction));
    }

    /// Solves the cells `homes` in the fewest steps within `window`, which is 2x2 or 2x3.
    fn arrange(&mut self, window: &[Offset], homes: &[Offset]) {
        // No two boards of 2x3 are more than 21 steps apart.
        let is_solved = (0..=21).any(|steps| self.arranges_in(steps, None, window, homes));
        assert!(is_solved, "the goal can be reached");
    }

    fn arranges_in(
        &mut self,
        steps: u8,
        back: Option<Direction>,
        window: &[Offset],
        homes: &[Offset],
    ) -> bool {
        if steps == 0 {
            return homes
                .iter()
                .all(|&home| self.homes[self.cell(home)] == home);
        }
        for direction in Direction::ALL {
            if Some(direction) != back && window.contains(&(self.blank + Offset::step(direction))) {
                self.play(direction);
                if self.arranges_in(steps - 1, Some(direction.opposite()), window, homes) {
                    return true;
                }
                self.play(direction.opposite());
            }
        }
        false
    }

    /// A step back cancels the one before.
    fn play(&mut self, direction: Direction) {
        let next = self.blank + Offset::step(direction);
        let (from, to) = (self.cell(self.blank), self.cell(next));
        self.homes.swap(from, to);
        self.blank = next;
        if self
            .steps
            .pop_if(|last| *last == direction.opposite())
            .is_none()
        {
            self.steps.push(direction);
        }
    }

    fn fix(&mut self, place: Offset) {
        self.is_fixed[self.cell(place)] = true;
    }

    fn cell(&self, place: Offset) -> usize {
        place.cell(self.shape).expect("it is on the board")
    }
}
