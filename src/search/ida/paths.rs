//! Ordered answers from a search that has no order.
//!
//! A move is best if a search from where it leads succeeds with one move less. Each success also
//! vouches for the boards along its path, which spares their searches.

use std::collections::HashMap;

use super::{Ida, Witness};
use crate::error::Result;
use crate::puzzle::{Board, Move};
use crate::search::Layer;

impl Ida<'_> {
    /// The moves from `start` that begin a shortest path, in order.
    pub(crate) fn best_moves(&self, start: &Board, witness: &Witness) -> Result<Vec<Move>> {
        let mut descent = Descent::new(self, start, witness);
        let mut best = Vec::new();
        for (step, next) in self.outcomes(start, None) {
            if descent.is_nearer(step, &next, witness.distance)? {
                best.push(step);
            }
        }
        Ok(best)
    }

    /// The lexicographically first shortest path from `start`.
    pub(crate) fn first_path(&self, start: &Board, witness: &Witness) -> Result<Vec<Move>> {
        let mut descent = Descent::new(self, start, witness);
        let (mut path, mut board) = (Vec::new(), *start);
        'path: for distance in (1..=witness.distance).rev() {
            for (step, next) in self.outcomes(&board, path.last().copied()) {
                if descent.is_nearer(step, &next, distance)? {
                    path.push(step);
                    board = next;
                    continue 'path;
                }
            }
            return Err(self.inconsistent(start));
        }
        Ok(path)
    }

    /// By distance to the goal, the boards on the shortest paths from `start`.
    pub(crate) fn layers(&self, start: &Board, witness: &Witness) -> Result<Vec<Layer>> {
        let mut descent = Descent::new(self, start, witness);
        // Each board with one of the moves that lead to it.
        let (mut layers, mut layer) = (Vec::new(), vec![(*start, None)]);
        for distance in (0..=witness.distance).rev() {
            let mut nearer = Vec::new();
            for (step, next) in layer
                .iter()
                .flat_map(|(board, last)| self.outcomes(board, *last))
            {
                if descent.is_nearer(step, &next, distance)? {
                    nearer.push((next, Some(step)));
                }
            }
            nearer.sort_unstable();
            nearer.dedup_by_key(|(board, _)| *board);
            layers.push(Layer::of(&Vec::from_iter(layer.iter().map(|it| it.0))));
            layer = nearer;
        }
        layers.reverse();
        Ok(layers)
    }

    /// The moves from `board` that may follow `last` in a shortest path, and where they lead.
    fn outcomes(
        &self,
        board: &Board,
        last: Option<Move>,
    ) -> impl Iterator<Item = (Move, Board)> + use<> {
        let (metric, last) = (self.patterns.metric(), last.map(|it| it.direction));
        (board.outcomes(metric))
            .filter(move |(step, _)| step.direction.may_follow(last, metric.allows(2)))
    }
}

/// The distances learnt on the way down from one start.
struct Descent<'a> {
    ida: &'a Ida<'a>,
    distances: HashMap<u64, u8>,
}

impl<'a> Descent<'a> {
    fn new(ida: &'a Ida<'a>, start: &Board, witness: &Witness) -> Self {
        let distances = HashMap::new();
        let mut descent = Self { ida, distances };
        descent.learn(start, witness);
        descent
    }

    fn learn(&mut self, start: &Board, witness: &Witness) {
        let along = witness.moves.iter().scan(*start, |board, &step| {
            *board = board.play(step)?;
            Some(*board)
        });
        let boards = [*start].into_iter().chain(along).map(|b| b.nibbles());
        (self.distances).extend(boards.zip((0..=witness.distance).rev()));
    }

    /// Whether `step` has led nearer to the goal, from a neighbour of `board` at `distance`.
    fn is_nearer(&mut self, step: Move, board: &Board, distance: u8) -> Result<bool> {
        let Some(nearer) = distance.checked_sub(1) else {
            return Ok(false);
        };
        if let Some(&known) = self.distances.get(&board.nibbles()) {
            return Ok(known == nearer);
        }
        let found = self.ida.go_on(board, step.direction, nearer)?;
        match &found {
            Some(witness) => self.learn(board, witness),
            // It may be as far as its neighbour, but later questions ask only for less.
            None => drop(self.distances.insert(board.nibbles(), distance + 1)),
        }
        Ok(found.is_some())
    }
}
