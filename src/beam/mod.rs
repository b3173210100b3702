//! Short paths on any board, by a beam search whose score is a learned table.
//!
//! It uses nothing but the rules of the puzzle, so that `examples/train` can include it. Scores are
//! integers and ties fall in a fixed order, so a width gives the same path on every machine.

mod hash;
pub mod offset;
mod rows;
pub mod score;
pub mod search;
mod selection;
pub mod terms;
mod trail;
pub mod weights;

use crate::puzzle::{Board, Direction, MAX_CELLS, Metric, Move};
use score::Course;
use search::{Beam, Status};

/// How often a stalled beam starts again.
const RESTARTS: usize = 8;

/// Some path from `start` to `goal`, which it must be able to reach, with no search.
pub fn any_path(start: &Board, goal: &Board, metric: Metric) -> Vec<Move> {
    moves(&rows::solve(start, goal), metric)
}

/// The shortest of `path` and those that a beam of `width` finds before it `must_stop`.
///
/// A beam that stalls gets some way out by the row-by-row solver, and starts again from there.
pub fn shorten(
    course: &Course,
    start: &Board,
    path: &mut Vec<Move>,
    width: usize,
    must_stop: impl Fn() -> bool,
) {
    let (mut board, mut steps) = (*start, Vec::new());
    for _ in 0..=RESTARTS {
        let Some(depth) = path.len().checked_sub(moves(&steps, course.metric).len()) else {
            return;
        };
        let mut beam = Beam::new(course, &board, width);
        while beam.advance() == Status::Searching && beam.depth < depth && !must_stop() {}
        follow(&mut board, &mut steps, &beam.best_steps());
        let rest = rows::solve(&board, &course.goal);
        let mut whole = steps.clone();
        follow(&mut { board }, &mut whole, &rest);
        let whole = moves(&whole, course.metric);
        if whole.len() < path.len() {
            *path = whole;
        }
        if rest.is_empty() || must_stop() {
            return;
        }
        follow(&mut board, &mut steps, &rest[..rest.len() / 4]);
    }
}

/// Plays `more` on `board`, and adds them to `steps`, where a step back cancels the one before.
fn follow(board: &mut Board, steps: &mut Vec<Direction>, more: &[Direction]) {
    for &step in more {
        *board = board
            .play(step.into())
            .expect("the steps were found on this board");
        if steps.pop_if(|last| *last == step.opposite()).is_none() {
            steps.push(step);
        }
    }
}

/// The moves that make these steps of the blank.
pub fn moves(steps: &[Direction], metric: Metric) -> Vec<Move> {
    let runs = steps.chunk_by(|a, b| a == b && metric.allows(2));
    runs.map(|run| Move {
        direction: run[0],
        tiles: run.len() as u8,
    })
    .collect()
}

/// For each cell of `board`, the cell of `goal` that has the same tile.
pub fn homes(board: &Board, goal: &Board) -> impl Iterator<Item = usize> {
    let mut by_tile = [0; MAX_CELLS];
    for (cell, &tile) in (0..).zip(goal.cells()) {
        by_tile[usize::from(tile)] = cell as u8;
    }
    (board.cells().iter()).map(move |&tile| by_tile[usize::from(tile)].into())
}
