//! Queries whose answers are known.

use std::collections::HashMap;

use tilebase::{Board, Metric, Move, Search, Shape, Solver, UNREACHABLE};

use crate::common::*;

#[derive(Debug, Clone, PartialEq)]
pub struct Answer {
    pub distance: u8,
    pub best: Vec<String>,
    pub path: Vec<String>,
    pub count: u64,
}

pub const NO_PATH: Answer = Answer {
    distance: UNREACHABLE,
    best: Vec::new(),
    path: Vec::new(),
    count: 0,
};

#[derive(Clone)]
pub struct Case {
    pub start: Board,
    pub goal: Board,
    pub answer: Answer,
}

/// A plain search outwards from one goal, with each board's distance and number of paths.
struct Ball {
    goal: Board,
    metric: Metric,
    boards: Vec<Vec<u8>>,
    known: HashMap<Vec<u8>, (u8, u64)>,
}

impl Ball {
    fn new(goal: Board, metric: Metric, size: usize) -> Self {
        let mut boards = vec![goal.cells().to_vec()];
        let mut known = HashMap::from([(boards[0].clone(), (0, 1))]);
        let mut expanded = 0;
        while expanded < boards.len().min(size) {
            let (distance, count) = known[&boards[expanded]];
            for (_, next) in neighbours(&boards[expanded], goal.shape().columns(), metric) {
                let entry = known.entry(next.clone()).or_insert_with(|| {
                    boards.push(next);
                    (distance + 1, 0)
                });
                entry.1 += if entry.0 > distance { count } else { 0 };
            }
            expanded += 1;
        }
        // The counts of the rest may be incomplete.
        boards.truncate(expanded);
        Self {
            goal,
            metric,
            boards,
            known,
        }
    }

    fn descents(&self, cells: &[u8]) -> Vec<(String, Vec<u8>)> {
        let mut moves = neighbours(cells, self.goal.shape().columns(), self.metric);
        moves.retain(|(_, next)| {
            self.known
                .get(next)
                .is_some_and(|next| next.0 < self.known[cells].0)
        });
        moves
    }

    fn answer(&self, start: &[u8]) -> Answer {
        let (mut path, mut cells) = (Vec::new(), start.to_vec());
        while let Some((name, next)) = self.descents(&cells).into_iter().next() {
            path.push(name);
            cells = next;
        }
        let (distance, count) = self.known[start];
        let best = self
            .descents(start)
            .into_iter()
            .map(|(name, _)| name)
            .collect();
        Answer {
            distance,
            best,
            path,
            count,
        }
    }

    /// Some starts are the goal, and some cannot reach it.
    fn case(&self, rng: &mut fastrand::Rng) -> Case {
        let index = if rng.u8(..20) == 0 {
            0
        } else {
            rng.usize(..self.boards.len())
        };
        let mut cells = self.boards[index].clone();
        let mut answer = self.answer(&cells);
        if rng.u8(..6) == 0 {
            cells
                .iter_mut()
                .filter(|tile| matches!(tile, 1 | 2))
                .for_each(|tile| *tile ^= 3);
            answer = NO_PATH;
        }
        Case {
            start: Board::new(self.goal.shape(), &cells).unwrap(),
            goal: self.goal,
            answer,
        }
    }
}

/// For each cell of the goal's blank, `count` cases among the `size` boards nearest to one goal.
pub fn cases_by_goal(shape: Shape, metric: Metric, size: usize, count: usize) -> Vec<Vec<Case>> {
    let mut rng = fastrand::Rng::with_seed(31);
    let cases = |blank| {
        let ball = Ball::new(
            random_board_with_blank(&mut rng, shape, blank),
            metric,
            size,
        );
        (0..count).map(|_| ball.case(&mut rng)).collect()
    };
    (0..shape.cells()).map(cases).collect()
}

pub fn mixed(cases: &[Vec<Case>]) -> Vec<Case> {
    let mut cases = cases.concat();
    fastrand::Rng::with_seed(32).shuffle(&mut cases);
    cases
}

pub fn sides(cases: &[Case]) -> (Vec<u8>, Vec<u8>) {
    (
        flatten(cases.iter().map(|case| &case.start)),
        flatten(cases.iter().map(|case| &case.goal)),
    )
}

pub fn names(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}

pub fn answer_alone(solver: &Solver, start: &Board, goal: &Board) -> Answer {
    let found = solver.solve(start, goal).unwrap();
    found.map_or(NO_PATH, |solutions| Answer {
        distance: solutions.distance(),
        best: names(&solutions.best_moves().unwrap()),
        path: names(&solutions.path().unwrap()),
        count: solutions.count().unwrap(),
    })
}

/// Uniformly random pairs, with the answers that they get one at a time.
pub fn random_cases(solver: &Solver, shape: Shape, count: usize) -> Vec<Case> {
    let mut rng = fastrand::Rng::with_seed(33);
    let case = |_| {
        let [start, goal] = [(); 2].map(|()| random_board(&mut rng, shape));
        Case {
            start,
            goal,
            answer: answer_alone(solver, &start, &goal),
        }
    };
    (0..count).map(case).collect()
}

pub fn searching(metric: Metric) -> Solver {
    Solver::with_search(Search::new().metric(metric))
}
