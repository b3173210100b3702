//! What is known of a distance with no search.

use super::{Solver, Source};
use crate::error::Result;
use crate::format::Recipe;
use crate::puzzle::{Board, Shape};
use crate::search::Formula;

impl Solver {
    /// A number of moves that no path from `start` to `goal` can beat, or `None` if there is no path.
    ///
    /// It takes no search. A complete table gives the distance itself, pattern tables give their
    /// bound, and anything else the Manhattan distance with linear conflicts, or its like for
    /// multi-tile moves. It is 0 only at the goal.
    ///
    /// ```
    /// use tilebase::{Board, Metric, Solver};
    ///
    /// let start: Board = "15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2".parse()?;
    /// let bound = Solver::new(Metric::Single).lower_bound(&start, &Board::standard(start.shape()))?;
    /// assert!((36..=52).contains(&bound.unwrap())); // its Manhattan distance, and its distance
    /// # Ok::<(), tilebase::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The boards differ in shape, or a table is damaged or for another shape.
    pub fn lower_bound(&self, start: &Board, goal: &Board) -> Result<Option<u32>> {
        start.check_same_shape(goal)?;
        if !start.can_reach(goal) {
            return Ok(None);
        }
        Ok(match self.source_of_bounds(start.shape())? {
            Source::Table(table) => table.distance(start, goal)?.map(u32::from),
            Source::Patterns(patterns) => Some(patterns.bound(start, goal)?.into()),
            _ => Some(Formula::bound(start, goal, self.metric)),
        })
    }

    /// Small pattern tables can be made, but a missing complete table must be no error.
    pub(super) fn source_of_bounds(&self, shape: Shape) -> Result<&Source> {
        match Recipe::has_patterns(shape, self.metric) {
            true => self.source(shape),
            false => self.source_at_hand(shape),
        }
    }
}
