//! What a run has seen.

use super::grading::outline;
use super::hints::Goals;
use super::task::{Finding, Reply};
use super::{Mismatch, Tally};
use crate::cli::forms::Query;

/// Counts of rows.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Summary {
    /// Rows that were answered or graded.
    pub rows: u64,
    /// Rows that gave an error row instead.
    pub bad_rows: u64,
    pub grades: Tally,
    /// Set if a file of answers has too few lines, or too many.
    pub mismatch: Option<Mismatch>,
    /// Rows that a kernel answered straight from their text.
    pub kernel_rows: u64,
    pub goals: Goals,
    pub first_unreachable: Option<Query>,
}

impl Summary {
    /// Counts `rows` whose shape and kind of goal are those of `query`.
    pub fn count_like(&mut self, query: &Query, rows: u64, is_any_reached: bool) {
        self.rows += rows;
        self.goals.count(query, rows, is_any_reached);
    }

    pub fn count(&mut self, Reply { row, finding }: &Reply) {
        let has_path = match finding {
            Finding::Answer(answer) => answer.lower.is_some(),
            Finding::Approximation(found) => found.is_some(),
            Finding::Grade(grade, _) => grade.distance.is_some(),
            Finding::ApproximateGrade(grade, _) => grade.distance.is_some(),
        };
        self.count_like(&row.query, 1, has_path);
        match finding {
            Finding::Grade(grade, reaches) => self.grades.count(grade, *reaches),
            Finding::ApproximateGrade(grade, reaches) => {
                self.grades.count(&outline(grade), *reaches)
            }
            _ if has_path => {}
            _ => _ = self.first_unreachable.get_or_insert(*row.query),
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.rows += other.rows;
        self.bad_rows += other.bad_rows;
        self.grades += other.grades;
        self.kernel_rows += other.kernel_rows;
        self.goals.add(&other.goals);
        self.first_unreachable = self.first_unreachable.or(other.first_unreachable);
    }
}
