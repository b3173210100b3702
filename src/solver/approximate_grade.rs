//! Grading an answer against bounds, where the truth may be out of reach.

use std::fmt;

use super::answer::{Attempt, Outcome};
use super::{Approximation, Solver, Verdict};
use crate::error::Result;
use crate::puzzle::{Board, Notation};

/// A number of moves that is proven to lie in a range, both ends included. It prints as `31..40`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bounds {
    /// The least that it can be.
    pub lower: u32,
    /// The most that it can be.
    pub upper: u32,
}

impl Bounds {
    const WIDEST: Self = Self {
        lower: 0,
        upper: u32::MAX,
    };
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.lower, self.upper)
    }
}

/// A [`Verdict`] with bounds for its distances. It prints as `solved 0..12` or `unsolved 31..40`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ApproximateVerdict {
    /// A path that is proven shortest, or a correct claim that there is none.
    Optimal,
    /// A path with this many moves too many. If that may be 0, it may be a shortest one.
    Solved(Bounds),
    /// Legal moves that end this far from the goal, or where it cannot be reached.
    Unsolved(Option<Bounds>),
    /// The move with this number, from 1, cannot be played or cannot be read.
    Illegal(usize),
    /// Free text in which no answer was found.
    Unreadable,
}

impl ApproximateVerdict {
    /// One of the [names](Verdict::name) of exact verdicts.
    pub fn name(self) -> &'static str {
        self.kind().name()
    }

    /// The least and the most that the [number](Verdict::number) of the exact verdict can be.
    pub fn numbers(self) -> [i64; 2] {
        match self {
            Self::Solved(bounds) | Self::Unsolved(Some(bounds)) => {
                [bounds.lower, bounds.upper].map(i64::from)
            }
            _ => [self.kind().number(); 2],
        }
    }

    /// The exact verdict, but for any bounds.
    pub(crate) fn kind(self) -> Verdict {
        match self {
            Self::Optimal => Verdict::Optimal,
            Self::Solved(_) => Verdict::Solved(0),
            Self::Unsolved(_) => Verdict::Unsolved(None),
            Self::Illegal(nth) => Verdict::Illegal(nth),
            Self::Unreadable => Verdict::Unreadable,
        }
    }
}

impl fmt::Display for ApproximateVerdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solved(bounds) | Self::Unsolved(Some(bounds)) => {
                write!(f, "{} {bounds}", self.name())
            }
            _ => self.kind().fmt(f),
        }
    }
}

/// The result of [`Solver::grade_approximately`]: a [`Grade`](super::Grade) with bounds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct ApproximateGrade {
    /// How good the answer is proven to be.
    pub verdict: ApproximateVerdict,
    /// The moves played: all of them, or those before an illegal one.
    pub length: usize,
    /// The fewest moves from the start to the goal, if any lead there.
    pub distance: Option<Bounds>,
    /// Whether the whole answer could be read, legal or not.
    pub readable: bool,
}

impl Solver {
    /// Like [`Solver::grade`], by the bounds of [`Solver::approximate`].
    ///
    /// An answer is optimal only if that is proven. Otherwise its excess is a range.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::approximate`].
    pub fn grade_approximately(
        &self,
        start: &Board,
        goal: &Board,
        answer: &str,
        notation: Notation,
    ) -> Result<ApproximateGrade> {
        let attempt = Attempt::of_moves(start, answer.as_bytes(), notation, self.metric);
        self.grade_by_bounds(start, goal, &attempt)
    }

    /// Like [`Solver::grade_free_text`], by the bounds of [`Solver::approximate`].
    ///
    /// # Errors
    ///
    /// Those of [`Solver::approximate`].
    pub fn grade_free_text_approximately(
        &self,
        start: &Board,
        goal: &Board,
        text: &str,
        notation: Notation,
    ) -> Result<ApproximateGrade> {
        let attempt = Attempt::of_free_text(start, goal, text, notation, self.metric);
        self.grade_by_bounds(start, goal, &attempt)
    }

    /// Like [`Solver::grade_for_verdict`]: bounds that the verdict does not need are the widest.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    pub(crate) fn grade_by_bounds_for_verdict(
        &self,
        start: &Board,
        goal: &Board,
        attempt: &Attempt,
    ) -> Result<ApproximateGrade> {
        if attempt.needs_distance(start, goal) {
            return self.grade_by_bounds(start, goal, attempt);
        }
        let distance = start.can_reach(goal).then_some(Bounds::WIDEST);
        self.grade_given_bounds(distance, start, goal, attempt)
    }

    pub(crate) fn grade_by_bounds(
        &self,
        start: &Board,
        goal: &Board,
        attempt: &Attempt,
    ) -> Result<ApproximateGrade> {
        let takes_two_searches = attempt.end_short_of(goal).is_some_and(|end| end != start);
        let solver = match self.limits.time {
            // Each would use all the time that it is given.
            Some(limit) if takes_two_searches => &self.clone().time_limit(limit / 2),
            _ => self,
        };
        solver.grade_given_bounds(solver.bounds(start, goal)?, start, goal, attempt)
    }

    fn bounds(&self, start: &Board, goal: &Board) -> Result<Option<Bounds>> {
        let found = self.approximate(start, goal)?;
        Ok(found.map(|Approximation { lower, upper, .. }| Bounds { lower, upper }))
    }

    fn grade_given_bounds(
        &self,
        mut distance: Option<Bounds>,
        start: &Board,
        goal: &Board,
        attempt: &Attempt,
    ) -> Result<ApproximateGrade> {
        let length = attempt.length;
        let verdict = match (attempt.outcome, &mut distance) {
            (Outcome::Ends(end), Some(Bounds { lower, upper })) if end == *goal => {
                // The answer may be the shortest path known.
                let length = u32::try_from(length).unwrap_or(u32::MAX);
                *upper = length.min(*upper);
                match length - *lower {
                    0 => ApproximateVerdict::Optimal,
                    most => ApproximateVerdict::Solved(Bounds {
                        lower: length - *upper,
                        upper: most,
                    }),
                }
            }
            (Outcome::Ends(ref end), _) if end != start => {
                ApproximateVerdict::Unsolved(self.bounds(end, goal)?)
            }
            (Outcome::ClaimsNoPath, None) => ApproximateVerdict::Optimal,
            (Outcome::Ends(_) | Outcome::ClaimsNoPath, _) => ApproximateVerdict::Unsolved(distance),
            (Outcome::Stops { .. }, _) => ApproximateVerdict::Illegal(length + 1),
            (Outcome::NoAnswer, _) => ApproximateVerdict::Unreadable,
        };
        Ok(ApproximateGrade {
            verdict,
            length,
            distance,
            readable: attempt.is_readable(),
        })
    }
}
