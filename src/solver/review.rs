//! Where in a solution the moves were lost.

use std::collections::HashMap;

use super::Solver;
use crate::error::Result;
use crate::index::MAX_DISTANCE;
use crate::parallel;
use crate::puzzle::{Board, Move, Notation};

/// The result of [`Solver::review`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The fewest moves from the start to the goal, if any lead there.
    pub distance: Option<u8>,
    /// The moves that were played, in order.
    pub steps: Vec<ReviewStep>,
}

/// One move of a [`Review`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewStep {
    /// The board before the move.
    pub board: Board,
    /// The move.
    pub played: Move,
    /// The distance after it, if the goal can be reached.
    pub distance: Option<u8>,
    /// The moves that it cost: 0 for a best one, and at most 2.
    pub lost: u8,
    /// The moves that begin a shortest path from `board`, in order.
    pub best: Vec<Move>,
}

impl Solver {
    /// Plays `moves` as [`Solver::play`] does, and says what each one cost.
    ///
    /// ```
    /// use tilebase::{Metric, Notation, Solver};
    ///
    /// let (start, goal) = ("123456078".parse()?, "123456780".parse()?);
    /// let review = Solver::new(Metric::Single).review(&start, &goal, "rudr", Notation::Blank)?;
    /// assert_eq!(Vec::from_iter(review.steps.iter().map(|step| step.lost)), [0, 2, 0, 0]);
    /// assert_eq!(review.steps[1].best[0].to_string(), "r");
    /// # Ok::<(), tilebase::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`Solver::play`] and [`Solver::distance`]. A time limit holds for each search, and
    /// a move takes a few.
    pub fn review(
        &self,
        start: &Board,
        goal: &Board,
        moves: &str,
        notation: Notation,
    ) -> Result<Review> {
        let path = self.path_of(start, moves, notation)?;
        let mut boards = vec![*start];
        for &step in &path {
            boards.extend(boards[boards.len() - 1].play(step));
        }
        let distance = self.distance(start, goal)?;
        // It stays empty if the goal cannot be reached.
        let mut distances = HashMap::from_iter(distance.map(|distance| (*start, distance)));
        for (number, pair) in (1..).zip(boards.windows(2)) {
            if let Some(&before) = distances.get(&pair[0])
                && !distances.contains_key(&pair[1])
            {
                let distance = self.distance_beside(&pair[1], goal, before);
                distances.insert(pair[1], distance.map_err(|it| it.after_moves(number))?);
            }
        }
        self.add_nearer_neighbours(&mut distances, &boards[..path.len()], goal)?;

        let step = |(&played, pair): (&Move, &[Board])| {
            let (board, before) = (pair[0], distances.get(&pair[0]).copied());
            let distance = distances.get(&pair[1]).copied();
            let is_nearer = |next: &Board| distances.get(next).is_some_and(|&it| Some(it) < before);
            let best = board
                .outcomes(self.metric)
                .filter(|(_, next)| is_nearer(next));
            ReviewStep {
                board,
                played,
                distance,
                lost: distance
                    .zip(before)
                    .map_or(0, |(after, before)| after + 1 - before),
                best: best.map(|(step, _)| step).collect(),
            }
        };
        let steps = path.iter().zip(boards.windows(2)).map(step).collect();
        Ok(Review { distance, steps })
    }

    /// The distance of a `board` that is one move from a board at `beside`.
    fn distance_beside(&self, board: &Board, goal: &Board, beside: u8) -> Result<u8> {
        // It is at most one further, so one short search settles it.
        let limit = if beside < MAX_DISTANCE {
            beside
        } else {
            u8::MAX
        };
        Ok((self.distance_if_at_most(board, goal, limit)?).unwrap_or(beside + 1))
    }

    /// Adds each board that is one move nearer to the goal than one of `boards`.
    fn add_nearer_neighbours(
        &self,
        distances: &mut HashMap<Board, u8>,
        boards: &[Board],
        goal: &Board,
    ) -> Result<()> {
        // The distance at which each neighbour would be nearer, and the moves before it is met.
        let mut open: HashMap<Board, (u8, usize)> = HashMap::new();
        for (moves, board) in boards.iter().enumerate() {
            let Some(nearer) = distances.get(board).and_then(|it| it.checked_sub(1)) else {
                continue;
            };
            for (_, next) in board.outcomes(self.metric) {
                if !distances.contains_key(&next) {
                    let wanted = open.entry(next).or_default();
                    *wanted = (nearer, moves).max(*wanted);
                }
            }
        }
        let mut searches = Vec::from_iter(open.into_iter().map(|search| (search, None)));
        // Which search fails first must not be left to the hash.
        searches.sort_unstable();
        parallel::try_for_each(self.threads, searches.iter_mut(), |_, (search, found)| {
            let (next, (limit, moves)) = *search;
            let distance = self.distance_if_at_most(&next, goal, limit);
            distance
                .map(|it| *found = it)
                .map_err(|it| it.after_moves(moves))
        })?;
        distances
            .extend((searches.into_iter()).filter_map(|((next, _), found)| Some((next, found?))));
        Ok(())
    }
}
