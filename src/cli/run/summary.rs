//! What a run has seen.

use std::fmt;

use super::task::{Finding, NOTATIONS, Reply};
use crate::cli::syntax::Query;
use crate::puzzle::{Notation, Shape};
use crate::solver::Verdict;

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
    /// Rows that a kernel answered straight from their text.
    pub kernel_rows: u64,
    /// Rows that were a 3x3 start alone.
    pub lone_boards: u64,
    pub first_unreachable: Option<Query>,
    /// Graded rows that reach the goal when read in each of [`NOTATIONS`].
    reaching: [u64; 3],
}

impl Summary {
    /// Counts `rows` whose shape and kind of goal are those of `query`.
    pub fn count_like(&mut self, query: &Query, rows: u64) {
        self.rows += rows;
        if !query.has_own_goal && query.start.shape() == Shape::THREE_BY_THREE {
            self.lone_boards += rows;
        }
    }

    pub fn count(&mut self, Reply { row, finding }: &Reply) {
        self.count_like(&row.query, 1);
        match finding {
            Finding::Answer(answer) if answer.distance.is_some() => {}
            Finding::Answer(_) => _ = self.first_unreachable.get_or_insert(row.query),
            Finding::Grade(grade, reaches) => {
                *match grade.verdict {
                    Verdict::Optimal => &mut self.optimal,
                    Verdict::Solved(_) => &mut self.solved,
                    Verdict::Unsolved(_) => &mut self.unsolved,
                    Verdict::Illegal(_) | Verdict::Unreadable => &mut self.illegal,
                } += 1;
                for (total, &reaches) in self.reaching.iter_mut().zip(reaches) {
                    *total += u64::from(reaches);
                }
            }
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.rows += other.rows;
        self.bad_rows += other.bad_rows;
        self.optimal += other.optimal;
        self.solved += other.solved;
        self.unsolved += other.unsolved;
        self.illegal += other.illegal;
        self.kernel_rows += other.kernel_rows;
        self.lone_boards += other.lone_boards;
        self.first_unreachable = self.first_unreachable.or(other.first_unreachable);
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
        let (rows, optimal) = (self.rows, self.optimal);
        let share = 100.0 * optimal as f64 / rows.max(1) as f64;
        write!(
            f,
            "{rows} graded: {optimal} optimal ({share:.1}%), {} solved, {} unsolved, {} illegal",
            self.solved, self.unsolved, self.illegal
        )
    }
}
