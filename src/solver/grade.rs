//! Grading an answer against the truth.

use std::fmt;

use super::Solver;
use super::answer::{Attempt, Outcome};
use crate::error::Result;
use crate::puzzle::{Board, Notation};

/// How good an answer is. It prints as `optimal`, `solved 2`, `unsolved -1`, `illegal 3` or
/// `unreadable`.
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
    /// Free text in which no answer was found.
    Unreadable,
}

impl Verdict {
    /// One of `optimal`, `solved`, `unsolved`, `illegal` and `unreadable`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::Solved(_) => "solved",
            Self::Unsolved(_) => "unsolved",
            Self::Illegal(_) => "illegal",
            Self::Unreadable => "unreadable",
        }
    }

    /// The number that goes with the name: 0 for `optimal` and `unreadable`, and -1 for a goal out
    /// of reach.
    pub fn number(self) -> i64 {
        match self {
            Self::Optimal | Self::Unreadable => 0,
            Self::Solved(moves) | Self::Illegal(moves) => moves as i64,
            Self::Unsolved(distance) => distance.map_or(-1, i64::from),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Optimal | Self::Unreadable => f.write_str(self.name()),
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
    /// Whether the whole answer could be read, legal or not.
    pub readable: bool,
}

impl Grade {
    pub(crate) const UNREADABLE: Self = Self {
        verdict: Verdict::Unreadable,
        length: 0,
        distance: None,
        readable: false,
    };

    /// `remaining` is the distance from where the attempt ends, if that is short of `goal`.
    #[inline]
    pub(super) fn of(
        attempt: &Attempt,
        goal: &Board,
        distance: Option<u8>,
        remaining: Option<u8>,
    ) -> Self {
        let length = attempt.length;
        let verdict = match attempt.outcome {
            Outcome::Ends(_) if attempt.reaches(goal) => {
                match length.saturating_sub(distance.unwrap_or_default().into()) {
                    0 => Verdict::Optimal,
                    excess => Verdict::Solved(excess),
                }
            }
            Outcome::Ends(_) => Verdict::Unsolved(remaining),
            Outcome::ClaimsNoPath if distance.is_none() => Verdict::Optimal,
            Outcome::ClaimsNoPath => Verdict::Unsolved(distance),
            Outcome::Stops { .. } => Verdict::Illegal(length + 1),
            Outcome::NoAnswer => Verdict::Unreadable,
        };
        Self {
            verdict,
            length,
            distance,
            readable: attempt.is_readable(),
        }
    }
}

impl Solver {
    /// Plays `answer` from `start`, and says how good it is.
    ///
    /// Moves may be letters in either case or words, with counts (`L2`) and any usual punctuation;
    /// arrows, where there are no others; or tile numbers, in that notation. A number before
    /// directions is their count, and is ignored. `unsolvable` claims that there is no path.
    /// An answer that cannot be read is [`Verdict::Illegal`], not an error.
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
    ///
    /// # Errors
    ///
    /// Those of [`Solver::distance`].
    pub fn grade(
        &self,
        start: &Board,
        goal: &Board,
        answer: &str,
        notation: Notation,
    ) -> Result<Grade> {
        let attempt = Attempt::of_moves(start, answer.as_bytes(), notation, self.metric);
        self.grade_attempt(start, goal, &attempt)
    }

    /// Finds the answer in free text, such as a language model's reply, and grades it.
    ///
    /// The answer is in the last `<answer>` tag, else the last `\boxed{}`, else after the last label
    /// such as `Final answer:` or `[Moves]:`, else the whole text. It must be nothing but moves and
    /// filler: lists, `then`, arrows, `move 5 up`, or a claim such as `no solution`. Any other text
    /// is [`Verdict::Unreadable`], and so is an empty one unless the start is the goal. Sentences may
    /// follow a labelled answer, if they give no further move and do not take it back.
    ///
    /// ```
    /// use tilebase::{Metric, Notation, Solver, Verdict};
    ///
    /// let (start, goal) = ("123456708".parse()?, "123456780".parse()?);
    /// let solver = Solver::new(Metric::Single);
    /// let verdict = |text| solver.grade_free_text(&start, &goal, text, Notation::Blank).map(|grade| grade.verdict);
    /// assert_eq!(verdict("Up would not help. **Final answer:** move 8 left")?, Verdict::Optimal);
    /// assert_eq!(verdict("I think you are right")?, Verdict::Unreadable);
    /// # Ok::<(), tilebase::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Solver::distance`].
    pub fn grade_free_text(
        &self,
        start: &Board,
        goal: &Board,
        text: &str,
        notation: Notation,
    ) -> Result<Grade> {
        let attempt = Attempt::of_free_text(start, goal, text, notation, self.metric);
        self.grade_attempt(start, goal, &attempt)
    }

    /// A grade of which only the verdict is to be shown. Unless that needs the start's distance,
    /// any that there is has 255 in its place.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    pub(crate) fn grade_for_verdict(
        &self,
        start: &Board,
        goal: &Board,
        attempt: &Attempt,
    ) -> Result<Grade> {
        if attempt.needs_distance(start, goal) {
            return self.grade_attempt(start, goal, attempt);
        }
        self.grade_given(
            start.can_reach(goal).then_some(u8::MAX),
            start,
            goal,
            attempt,
        )
    }

    pub(crate) fn grade_attempt(
        &self,
        start: &Board,
        goal: &Board,
        attempt: &Attempt,
    ) -> Result<Grade> {
        self.grade_given(self.distance(start, goal)?, start, goal, attempt)
    }

    fn grade_given(
        &self,
        distance: Option<u8>,
        start: &Board,
        goal: &Board,
        attempt: &Attempt,
    ) -> Result<Grade> {
        let remaining = match attempt.end_short_of(goal) {
            // An answer with no moves must not cost a second search.
            Some(end) if end == start => distance,
            Some(end) => (self.distance(end, goal)).map_err(|it| it.after_moves(attempt.length))?,
            None => None,
        };
        Ok(Grade::of(attempt, goal, distance, remaining))
    }
}
