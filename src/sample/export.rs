use super::distances::DistanceSet;
use super::{Distances, Puzzle};
use crate::error::Result;
use crate::puzzle::Board;
use crate::table::Table;

impl Table {
    /// Every board at the given distances from `goal`, in the table's own order.
    ///
    /// ```
    /// use tilebase::{Distances, Table};
    ///
    /// let table = Table::builtin();
    /// let hardest = table.export(&"123456780".parse()?, Distances::Greatest)?;
    /// assert_eq!(hardest.map(|puzzle| puzzle.distance).collect::<Vec<_>>(), [Some(31); 2]);
    /// # Ok::<(), tilebase::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::WrongShape`](crate::Error::WrongShape) if the table does not serve `goal`.
    pub fn export(
        &self,
        goal: &Board,
        distances: Distances,
    ) -> Result<impl Iterator<Item = Puzzle> + Send + use<'_>> {
        let set = distances.set(self.greatest_distance(goal)?);
        let set = set.unwrap_or_else(DistanceSet::all);
        let (goal, reachable) = (*goal, distances != Distances::Unreachable);
        let entries = self.plane(&goal).iter().enumerate();
        let chosen = entries.filter(move |&(_, &distance)| set.contains(distance));
        Ok(chosen.map(move |(entry, _)| self.puzzle(&goal, entry, reachable)))
    }

    pub(super) fn greatest_distance(&self, goal: &Board) -> Result<u8> {
        Ok((self.counts(goal)?.len() - 1) as u8)
    }

    /// The puzzle at `entry` of the plane of `goal`, or else its unreachable twin.
    pub(super) fn puzzle(&self, goal: &Board, entry: usize, reachable: bool) -> Puzzle {
        Puzzle {
            start: self.indexer().board(goal, entry, reachable),
            goal: *goal,
            distance: reachable.then(|| self.plane(goal)[entry]),
        }
    }
}
