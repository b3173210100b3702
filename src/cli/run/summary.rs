//! What a run has seen.

use std::fmt;

use crate::puzzle::Notation;
use crate::solver::Verdict;

pub(super) const NOTATIONS: [Notation; 3] = [Notation::Blank, Notation::Tile, Notation::Number];

/// Counts of rows. It prints as the summary of a grading.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Summary {
    /// Rows that were answered or graded.
    pub rows: u64,
    /// Rows that gave an error row instead.
    pub bad_rows: u64,
    /// Graded rows that are optimal.
    pub optimal: u64,
    /// Graded rows that reach the goal in too many moves.
    pub solved: u64,
    unsolved: u64,
    illegal: u64,
    /// Answered rows that were a 3x3 start alone.
    pub(super) lone_boards: u64,
    /// Graded rows that reach the goal when read in each of [`NOTATIONS`].
    pub(super) reaching: [u64; 3],
}

impl Summary {
    pub(super) fn count(&mut self, verdict: Verdict) {
        *match verdict {
            Verdict::Optimal => &mut self.optimal,
            Verdict::Solved(_) => &mut self.solved,
            Verdict::Unsolved(_) => &mut self.unsolved,
            Verdict::Illegal(_) | Verdict::Unreadable => &mut self.illegal,
        } += 1;
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.rows += other.rows;
        self.bad_rows += other.bad_rows;
        self.optimal += other.optimal;
        self.solved += other.solved;
        self.unsolved += other.unsolved;
        self.illegal += other.illegal;
        self.lone_boards += other.lone_boards;
        for (total, more) in self.reaching.iter_mut().zip(other.reaching) {
            *total += more;
        }
    }

    /// A notation in which more answers reach their goals than in `used`, with both numbers.
    pub fn better_notation(&self, used: Notation) -> Option<(Notation, u64, u64)> {
        let scores = NOTATIONS.into_iter().zip(self.reaching);
        let (_, score) = scores.clone().find(|&(notation, _)| notation == used)?;
        let (best, best_score) = scores.max_by_key(|&(_, score)| score)?;
        (best_score > score).then_some((best, best_score, score))
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            rows,
            optimal,
            solved,
            unsolved,
            illegal,
            ..
        } = self;
        let share = 100.0 * *optimal as f64 / (*rows).max(1) as f64;
        write!(
            f,
            "{rows} graded: {optimal} optimal ({share:.1}%), {solved} solved, {unsolved} unsolved, {illegal} illegal"
        )
    }
}
