//! From the text of an answer to what it does: reading its moves, and playing them.

mod extract;
mod lexemes;
mod prose;
mod replay;
mod tokens;

pub(super) use replay::Replay;
pub(crate) use tokens::{Token, tokens};

use crate::puzzle::{Board, Metric, Move, Notation};
use prose::Reading;

/// What an answer does, which takes no distances to tell.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Attempt {
    /// The legal moves played.
    pub(super) length: usize,
    pub(super) outcome: Outcome,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Outcome {
    Ends(Board),
    ClaimsNoPath,
    /// The next move cannot be played, or the text is not all moves.
    Stops {
        readable: bool,
    },
    NoAnswer,
}

impl Attempt {
    #[cfg(feature = "cli")]
    pub(crate) const MISSING: Self = Self::unplayed(Outcome::NoAnswer);

    /// For text that should be nothing but moves.
    #[inline]
    pub(crate) fn of_moves(start: &Board, text: &[u8], notation: Notation, metric: Metric) -> Self {
        let mut replay = Replay::new(start, metric);
        let rest = replay.play_letters(text, notation);
        if rest.is_empty() {
            return replay.ended();
        }
        let (is_whole, rest) = (rest.len() == text.len(), String::from_utf8_lossy(rest));
        if is_whole && tokens::claims_unsolvable(&rest) {
            return Self::unplayed(Outcome::ClaimsNoPath);
        }
        let mut tokens = tokens(&rest, notation, start.shape());
        match tokens.find(|&token| !replay.play(token)) {
            None => replay.ended(),
            Some(Token::Unreadable) => replay.stopped(false),
            Some(_) => replay.stopped(tokens.all(|token| token != Token::Unreadable)),
        }
    }

    /// For text that may hold an answer somewhere.
    pub(crate) fn of_free_text(
        start: &Board,
        goal: &Board,
        text: &str,
        notation: Notation,
        metric: Metric,
    ) -> Self {
        match extract::answer_in(text, notation, start.shape()) {
            Some(Reading::NoPath) => Self::unplayed(Outcome::ClaimsNoPath),
            Some(Reading::Moves(tokens)) if !tokens.is_empty() || start == goal => {
                Self::of_tokens(Replay::new(start, metric), tokens)
            }
            _ => Self::unplayed(Outcome::NoAnswer),
        }
    }

    /// For moves that each count as one. `None` is a move that no board has.
    pub(super) fn of_steps(start: &Board, steps: impl Iterator<Item = Option<Move>>) -> Self {
        let mut replay = Replay::new(start, Metric::Single);
        for step in steps {
            if !step.is_some_and(|step| replay.play_step(step)) {
                return replay.stopped(step.is_some());
            }
        }
        replay.ended()
    }

    fn of_tokens(mut replay: Replay, tokens: Vec<Token>) -> Self {
        if tokens.into_iter().all(|token| replay.play(token)) {
            replay.ended()
        } else {
            replay.stopped(true)
        }
    }

    const fn unplayed(outcome: Outcome) -> Self {
        Self { length: 0, outcome }
    }

    /// Whether the whole answer could be read, legal or not.
    #[inline]
    pub(super) fn is_readable(&self) -> bool {
        !matches!(
            self.outcome,
            Outcome::NoAnswer | Outcome::Stops { readable: false }
        )
    }

    /// Where the moves end, if the text is all moves that can be played.
    #[inline]
    pub(crate) fn end(&self) -> Option<&Board> {
        match &self.outcome {
            Outcome::Ends(end) => Some(end),
            _ => None,
        }
    }

    /// Whether the moves are all legal, and end on `goal`.
    #[inline]
    pub(crate) fn reaches(&self, goal: &Board) -> bool {
        self.end() == Some(goal)
    }

    /// Where the moves end, if they are all legal and that is not `goal`.
    #[inline]
    pub(super) fn end_short_of(&self, goal: &Board) -> Option<&Board> {
        self.end().filter(|&end| end != goal)
    }

    /// Whether the verdict depends on how far `start` is from `goal`.
    pub(super) fn needs_distance(&self, start: &Board, goal: &Board) -> bool {
        match &self.outcome {
            Outcome::Ends(end) => end == goal || end == start,
            Outcome::ClaimsNoPath => true,
            Outcome::Stops { .. } | Outcome::NoAnswer => false,
        }
    }
}
