//! Pictures of a board, and of the boards along a path.

mod svg;
mod text;

use crate::puzzle::{Board, Move, Notation};

/// A board and the moves that are played on it. Made by [`Solver::draw`](crate::Solver::draw).
///
/// It prints as text: the boards side by side, each under the move that led to it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Drawing {
    /// The start, and then one for each move.
    frames: Vec<Frame>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Frame {
    title: String,
    board: Board,
}

impl Drawing {
    /// `path` must be legal.
    pub(crate) fn new(start: &Board, path: &[Move], notation: Notation) -> Self {
        let (title, mut board) = ("start".to_owned(), *start);
        let mut frames = vec![Frame { title, board }];
        for (number, &step) in (1..).zip(path) {
            let title = format!("{number}: {}", notation.spell(&board, &[step]));
            board = board.play(step).expect("the path is legal");
            frames.push(Frame { title, board });
        }
        Self { frames }
    }
}
