use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use super::population::Population;
use super::shuffle::{Random, shuffled};
use super::{Distances, Puzzle};
use crate::error::{Error, Result};
use crate::puzzle::Board;
use crate::table::Table;

impl Table {
    /// Draws boards uniformly, without repeats.
    ///
    /// ```
    /// let table = tilebase::Table::builtin();
    /// for puzzle in table.sampler().distances("20".parse()?).seed(7).draw(100)? {
    ///     assert_eq!(table.distance(&puzzle.start, &puzzle.goal)?, Some(20));
    /// }
    /// # Ok::<(), tilebase::Error>(())
    /// ```
    pub fn sampler(&self) -> Sampler<'_> {
        Sampler {
            table: self,
            goal: Some(Board::standard(self.shape())),
            distances: Distances::Any,
            per_distance: false,
            seed: None,
        }
    }
}

/// The settings of a sample. Made by [`Table::sampler`], for the standard goal and any distance.
#[derive(Debug, Clone)]
#[must_use]
pub struct Sampler<'a> {
    table: &'a Table,
    /// `None` gives each puzzle its own.
    goal: Option<Board>,
    distances: Distances,
    per_distance: bool,
    seed: Option<u64>,
}

impl<'a> Sampler<'a> {
    /// Sets the goal.
    pub fn goal(self, goal: Board) -> Self {
        Self {
            goal: Some(goal),
            ..self
        }
    }

    /// Draws from all pairs of start and goal, in the shape of [`Table::shape`].
    pub fn random_goals(self) -> Self {
        Self { goal: None, ..self }
    }

    /// Sets the distances to draw from.
    pub fn distances(self, distances: Distances) -> Self {
        Self { distances, ..self }
    }

    /// Sets whether to draw up to the count at each distance, nearest first, and not in all.
    pub fn per_distance(self, per_distance: bool) -> Self {
        Self {
            per_distance,
            ..self
        }
    }

    /// Makes the sample repeatable: the same on every machine and in every release.
    pub fn seed(self, seed: u64) -> Self {
        Self {
            seed: Some(seed),
            ..self
        }
    }

    /// Draws `count` puzzles, or fails with the number that exist if that is fewer.
    ///
    /// With the same seed, a smaller sample is the beginning of a larger one; with
    /// [`Sampler::per_distance`], that holds at each distance.
    pub fn draw(&self, count: u64) -> Result<impl Iterator<Item = Puzzle> + Send + use<'a>> {
        let (table, goal) = (self.table, self.goal);
        let greatest = match &goal {
            Some(goal) => table.greatest_distance(goal)?,
            None => table.diameter(),
        };
        let reachable = self.distances != Distances::Unreachable;
        let population =
            move |range: Option<RangeInclusive<u8>>| Population::new(table, goal, range, reachable);
        let range = self.distances.range(greatest);

        let (whole, distances) = if self.per_distance && reachable {
            let range = range.unwrap_or(0..=greatest);
            (None, Some(*range.start()..=greatest.min(*range.end())))
        } else {
            (Some(population(range)), None)
        };
        if let Some(available) = whole.as_ref().map(Population::len)
            && available < count
            && !self.per_distance
        {
            return Err(Error::NotEnoughBoards {
                asked: count,
                available,
            });
        }
        let by_distance = (distances.into_iter().flatten())
            .map(move |distance| population(Some(distance..=distance)));

        let mut seeds = Random(self.seed.unwrap_or_else(|| RandomState::new().hash_one(())));
        let count = usize::try_from(count).unwrap_or(usize::MAX);
        Ok(whole
            .into_iter()
            .chain(by_distance)
            .flat_map(move |population| {
                let numbers = shuffled(population.len(), Random(seeds.next())).take(count);
                numbers.filter_map(move |number| population.get(number))
            }))
    }
}
