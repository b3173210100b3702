//! How answers are graded, and the tally of their grades.

use std::fmt;
use std::ops::AddAssign;

use crate::cli::forms::Query;
use crate::error::Result;
use crate::puzzle::{Board, Metric, Notation};
use crate::solver::answer::Attempt;
use crate::solver::{ApproximateGrade, Grade, Solver, Verdict};

const NOTATIONS: [Notation; 3] = [Notation::Blank, Notation::Tile, Notation::Number];

/// How to read and grade an answer.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Grading {
    pub notation: Notation,
    /// Whether the moves are somewhere in free text.
    pub extract: bool,
    /// Whether bounds stand in for distances.
    pub approximate: bool,
    /// Whether the verdict is all that is printed, which may take no search.
    pub verdict_only: bool,
}

/// Whether an answer reaches its goal when read in each of [`NOTATIONS`].
pub type Reaches = [bool; 3];

impl Grading {
    /// The grade of `answer`, which may be missing.
    pub(super) fn grade(
        self,
        solver: &Solver,
        Query { start, goal, .. }: &Query,
        answer: Option<&str>,
    ) -> Result<Grade> {
        let metric = solver.metric();
        let attempt = answer.map_or(Attempt::MISSING, |text| {
            self.attempt(start, goal, text.as_bytes(), self.notation, metric)
        });
        match self.verdict_only {
            true => solver.grade_for_verdict(start, goal, &attempt),
            false => solver.grade_attempt(start, goal, &attempt),
        }
    }

    /// The same by bounds.
    pub(super) fn grade_by_bounds(
        self,
        solver: &Solver,
        Query { start, goal, .. }: &Query,
        answer: Option<&str>,
    ) -> Result<ApproximateGrade> {
        let attempt = answer.map_or(Attempt::MISSING, |text| {
            self.attempt(start, goal, text.as_bytes(), self.notation, solver.metric())
        });
        match self.verdict_only {
            true => solver.grade_by_bounds_for_verdict(start, goal, &attempt),
            false => solver.grade_by_bounds(start, goal, &attempt),
        }
    }

    fn attempt(
        self,
        start: &Board,
        goal: &Board,
        answer: &[u8],
        notation: Notation,
        metric: Metric,
    ) -> Attempt {
        match self.extract {
            true => {
                let text = String::from_utf8_lossy(answer);
                Attempt::of_free_text(start, goal, &text, notation, metric)
            }
            false => Attempt::of_moves(start, answer, notation, metric),
        }
    }

    /// Which notations take `answer` to the goal, given the `grade` that it got in this one.
    #[inline]
    pub(super) fn reaches(
        self,
        grade: &Grade,
        answer: &[u8],
        metric: Metric,
        query: impl FnOnce() -> Query,
    ) -> Reaches {
        let is_solved = matches!(grade.verdict, Verdict::Optimal | Verdict::Solved(_));
        // A replay costs as much as the grade, and moves that work in one notation fail in the other.
        if is_solved && grade.distance != Some(0) {
            return NOTATIONS.map(|it| it == self.notation && grade.distance.is_some());
        }
        let Query { start, goal, .. } = &query();
        NOTATIONS.map(|it| match it == self.notation {
            true => is_solved,
            false => self.attempt(start, goal, answer, it, metric).reaches(goal),
        })
    }
}

/// As much of `grade` as a [`Tally`] needs. Its numbers are not for printing.
pub(super) fn outline(grade: &ApproximateGrade) -> Grade {
    Grade {
        verdict: grade.verdict.kind(),
        length: grade.length,
        distance: grade
            .distance
            .map(|it| it.upper.try_into().unwrap_or(u8::MAX)),
        readable: grade.readable,
    }
}

/// Counts of grades. It prints as the summary of a grading.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub optimal: u64,
    pub solved: u64,
    unsolved: u64,
    illegal: u64,
    unreadable: u64,
    /// The illegal answers that hold something other than moves.
    pub not_moves: u64,
    /// The answers that reach the goal when read in each of [`NOTATIONS`].
    reaching: [u64; 3],
}

impl Tally {
    #[inline]
    pub(super) fn count(&mut self, grade: &Grade, reaches: Reaches) {
        *match grade.verdict {
            Verdict::Optimal => &mut self.optimal,
            Verdict::Solved(_) => &mut self.solved,
            Verdict::Unsolved(_) => &mut self.unsolved,
            Verdict::Illegal(_) => &mut self.illegal,
            Verdict::Unreadable => &mut self.unreadable,
        } += 1;
        self.not_moves += u64::from(!grade.readable && grade.verdict != Verdict::Unreadable);
        for (total, reaches) in self.reaching.iter_mut().zip(reaches) {
            *total += u64::from(reaches);
        }
    }

    pub fn total(&self) -> u64 {
        self.optimal + self.solved + self.unsolved + self.illegal + self.unreadable
    }

    /// A notation in which more answers reach their goals than in `used`, with both numbers.
    pub fn better_notation(&self, used: Notation) -> Option<(Notation, u64, u64)> {
        let scores = NOTATIONS.into_iter().zip(self.reaching);
        let (_, score) = scores.clone().find(|&(notation, _)| notation == used)?;
        let (best, best_score) = scores.max_by_key(|&(_, score)| score)?;
        (best_score > score).then_some((best, best_score, score))
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.optimal += other.optimal;
        self.solved += other.solved;
        self.unsolved += other.unsolved;
        self.illegal += other.illegal;
        self.unreadable += other.unreadable;
        self.not_moves += other.not_moves;
        for (total, more) in self.reaching.iter_mut().zip(other.reaching) {
            *total += more;
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (total, optimal) = (self.total(), self.optimal);
        let share = 100.0 * optimal as f64 / total.max(1) as f64;
        write!(
            f,
            "{total} graded: {optimal} optimal ({share:.1}%), {} solved, {} unsolved, {} illegal",
            self.solved, self.unsolved, self.illegal
        )?;
        match self.unreadable {
            0 => Ok(()),
            count => write!(f, ", {count} unreadable"),
        }
    }
}
