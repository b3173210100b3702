//! Grading an answer against the truth.

use std::fmt;

use super::Solver;
use super::move_reader::{Token, claims_unsolvable, tokens};
use crate::error::Result;
use crate::puzzle::{Board, Metric, Notation};

/// How good an answer is. It prints as `optimal`, `solved 2`, `unsolved -1` or `illegal 3`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// A shortest path, or a correct claim that there is none.
    Optimal,
    /// A path with this many moves too many.
    Solved(usize),
    /// Legal moves that end this far from the goal, or where it cannot be reached.
    Unsolved(Option<u8>),
    /// The move with this number, from 1, cannot be played or cannot be read.
    Illegal(usize),
}

impl Verdict {
    /// One of `optimal`, `solved`, `unsolved` and `illegal`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::Solved(_) => "solved",
            Self::Unsolved(_) => "unsolved",
            Self::Illegal(_) => "illegal",
        }
    }

    /// The number that goes with the name: 0 for `optimal`, and -1 for a goal out of reach.
    pub fn number(self) -> i64 {
        match self {
            Self::Optimal => 0,
            Self::Solved(moves) | Self::Illegal(moves) => moves as i64,
            Self::Unsolved(distance) => distance.map_or(-1, i64::from),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Optimal => f.write_str(self.name()),
            _ => write!(f, "{} {}", self.name(), self.number()),
        }
    }
}

/// The result of [`Solver::grade`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// How good the answer is.
    pub verdict: Verdict,
    /// The moves played: all of them, or those before an illegal one.
    pub length: usize,
    /// The fewest moves from the start to the goal, if any lead there.
    pub distance: Option<u8>,
}

impl Solver {
    /// Plays `answer` from `start`, and says how good it is.
    ///
    /// Moves may be letters in either case or words, with counts (`L2`) and any usual punctuation;
    /// or tile numbers, in that notation. `unsolvable` claims that there is no path. An answer
    /// that cannot be read is [`Verdict::Illegal`], not an error.
    ///
    /// ```
    /// use tilebase::{Metric, Notation, Solver, Verdict};
    ///
    /// let (start, goal) = ("123456078".parse()?, "123456780".parse()?);
    /// let solver = Solver::new(Metric::Single);
    /// let grade = solver.grade(&start, &goal, "['Up', 'Down', 'R2']", Notation::Blank)?;
    /// assert_eq!(grade.verdict, Verdict::Solved(2));
    /// # Ok::<(), tilebase::Error>(())
    /// ```
    pub fn grade(
        &self,
        start: &Board,
        goal: &Board,
        answer: &str,
        notation: Notation,
    ) -> Result<Grade> {
        let distance = self.distance(start, goal)?;
        let (length, verdict) = if claims_unsolvable(answer) {
            (
                0,
                distance.map_or(Verdict::Optimal, |_| Verdict::Unsolved(distance)),
            )
        } else {
            let (length, end) = replay(*start, answer, notation, self.metric());
            let excess = length.saturating_sub(distance.unwrap_or_default().into());
            let verdict = match end {
                None => Verdict::Illegal(length + 1),
                Some(end) if end != *goal => Verdict::Unsolved(self.distance(&end, goal)?),
                Some(_) if excess > 0 => Verdict::Solved(excess),
                Some(_) => Verdict::Optimal,
            };
            (length, verdict)
        };
        Ok(Grade {
            verdict,
            length,
            distance,
        })
    }
}

/// The number of legal moves, and the board that they end on if there is no illegal one.
pub(crate) fn replay(
    mut board: Board,
    answer: &str,
    notation: Notation,
    metric: Metric,
) -> (usize, Option<Board>) {
    let (mut played, mut heading) = (0, None);
    for token in tokens(answer, notation, board.shape()) {
        match token {
            Token::Go(direction, count) => {
                // The edge of the board ends this loop, however large the count.
                for _ in 0..count {
                    let extends_last = metric == Metric::Multi && heading == Some(direction);
                    played -= usize::from(extends_last);
                    let Some(next) = board.play(direction.into()) else {
                        return (played, None);
                    };
                    (board, played, heading) = (next, played + 1, Some(direction));
                }
            }
            Token::Tile(tile) => {
                let moves_tile = |next: &Board| usize::from(board.cells()[next.blank()]) == tile;
                let Some(next) = board.neighbours(metric).find(moves_tile) else {
                    return (played, None);
                };
                (board, played) = (next, played + 1);
            }
            Token::Unreadable => return (played, None),
        }
    }
    (played, Some(board))
}
