//! The settings of a sample, and where it is drawn from.

use std::sync::Arc;

use super::request::Request;
use super::searched::{self, Wanted};
use super::{Distances, Puzzle, complete};
use crate::error::Result;
use crate::puzzle::{Board, MAX_TABLE_CELLS, Shape};
use crate::solver::Solver;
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
            source: self,
            request: Request::new(self.shape()),
        }
    }
}

impl Solver {
    /// Draws boards of any shape uniformly, without repeats.
    ///
    /// Up to 12 cells they are those of [`Table::sampler`]. Larger ones are found by search, on
    /// the solver's threads and within its limits. A seed's boards depend on neither the threads
    /// nor the source.
    ///
    /// Above 16 cells, [`Sampler::distances`] may go up to 40, and from 25 cells up to 50; in the
    /// multi-tile metric, to between 10 and 24. A board at any distance is almost always
    /// [too far](crate::Error::TooFar) to solve, so draw those with [`Sampler::try_draw_queries`].
    ///
    /// ```
    /// use tilebase::{Metric, Solver};
    ///
    /// let solver = Solver::new(Metric::Single);
    /// let sampler = solver.sampler("4x4".parse()?).distances("30".parse()?);
    /// for puzzle in sampler.seed(7).try_draw(10)? {
    ///     assert_eq!(puzzle?.distance, Some(30));
    /// }
    /// # Ok::<(), tilebase::Error>(())
    /// ```
    pub fn sampler(&self, shape: Shape) -> Sampler<'_, Self> {
        Sampler {
            source: self,
            request: Request::new(shape),
        }
    }
}

/// The settings of a sample. Made by [`Table::sampler`] or [`Solver::sampler`], for the standard
/// goal and any distance.
#[derive(Debug, Clone)]
#[must_use]
pub struct Sampler<'a, S = Table> {
    source: &'a S,
    request: Request,
}

impl<S> Sampler<'_, S> {
    /// Sets the goal, and with it the shape.
    pub fn goal(mut self, goal: Board) -> Self {
        self.request.goal = Some(goal);
        self
    }

    /// Draws from all pairs of start and goal, in the shape of [`Table::shape`] or the one given
    /// to [`Solver::sampler`].
    pub fn random_goals(mut self) -> Self {
        self.request.goal = None;
        self
    }

    /// Sets the distances to draw from.
    pub fn distances(mut self, distances: Distances) -> Self {
        self.request.distances = distances;
        self
    }

    /// Sets whether to draw up to the count at each distance, nearest first, and not in all.
    pub fn per_distance(mut self, per_distance: bool) -> Self {
        self.request.per_distance = per_distance;
        self
    }

    /// Makes the sample repeatable: the same on every machine and in every release.
    pub fn seed(mut self, seed: u64) -> Self {
        self.request.seed = Some(seed);
        self
    }

    /// Draws none of these pairs of start and goal, nor of those excluded before.
    ///
    /// A seed gives the puzzles that it would have given, with these left out.
    ///
    /// ```
    /// let table = tilebase::Table::builtin();
    /// let sampler = table.sampler().distances("4".parse()?);
    /// let test: Vec<_> = sampler.draw(6)?.collect();
    /// let rest = sampler.exclude(test.iter().map(|puzzle| (puzzle.start, puzzle.goal)));
    /// assert!(rest.draw(10)?.all(|puzzle| !test.contains(&puzzle)));
    /// # Ok::<(), tilebase::Error>(())
    /// ```
    pub fn exclude(mut self, queries: impl IntoIterator<Item = (Board, Board)>) -> Self {
        Arc::make_mut(&mut self.request.excluded).extend(queries);
        self
    }
}

impl<'a> Sampler<'a> {
    /// Draws `count` puzzles, or fails with the number that exist if that is fewer.
    ///
    /// With the same seed, a smaller sample is the beginning of a larger one; with
    /// [`Sampler::per_distance`], that holds at each distance.
    ///
    /// # Errors
    ///
    /// The goal has another shape than the table, too few puzzles exist, or there is no seed and
    /// the system has no entropy.
    pub fn draw(&self, count: u64) -> Result<impl Iterator<Item = Puzzle> + Send + use<'a>> {
        complete::draw(self.source.clone(), self.request.clone(), count)
    }
}

impl Sampler<'_, Solver> {
    /// Like [`Sampler::draw`], where finding a puzzle may fail. An error ends the sample.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::complete_table`], up to 12 cells and for [`Distances::Greatest`]. There
    /// are too few puzzles, or a distance is [out of reach](crate::Error::OutOfReach).
    ///
    /// The items have those of [`Solver::distance`]. Above 12 cells, a sample may also find out
    /// only at its end that there are too few, where they are too many to count in a second or
    /// two: on 4x4, more than 22 moves from the goal.
    pub fn try_draw(
        &self,
        count: u64,
    ) -> Result<impl Iterator<Item = Result<Puzzle>> + Send + use<>> {
        self.start(count, Wanted::Puzzles)
    }

    /// The starts and goals of [`Sampler::try_draw`], without their distances.
    ///
    /// Where any distance will do, this spares a search for each board of over 12 cells.
    ///
    /// # Errors
    ///
    /// Those of [`Sampler::try_draw`].
    pub fn try_draw_queries(
        &self,
        count: u64,
    ) -> Result<impl Iterator<Item = Result<(Board, Board)>> + Send + use<>> {
        let puzzles = self.start(count, Wanted::Queries)?;
        Ok(puzzles.map(|puzzle| puzzle.map(|puzzle| (puzzle.start, puzzle.goal))))
    }

    fn start(
        &self,
        count: u64,
        wanted: Wanted,
    ) -> Result<Box<dyn Iterator<Item = Result<Puzzle>> + Send>> {
        let (solver, request) = (self.source, self.request.clone());
        let shape = request.shape();
        if shape.cells() <= MAX_TABLE_CELLS || request.distances == Distances::Greatest {
            let puzzles = complete::draw(solver.complete_table(shape)?, request, count)?;
            return Ok(Box::new(puzzles.map(Ok)));
        }
        Ok(Box::new(searched::draw(solver, request, count, wanted)?))
    }
}
