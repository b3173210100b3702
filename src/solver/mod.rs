//! The one door for every question: distances, paths, counts and grades, singly or in batches.

pub(crate) mod answer;
mod approximate;
mod approximate_grade;
mod batch;
mod bound;
mod budgeted;
mod grade;
mod guided;
mod play;
mod review;
mod shelf;
mod slope;
mod solutions;
mod source;

pub use approximate::Approximation;
pub use approximate_grade::{ApproximateGrade, ApproximateVerdict, Bounds};
pub use batch::{BatchSolver, PathMatrix};
pub use grade::{Grade, Verdict};
pub use review::{Review, ReviewStep};
pub use solutions::{Paths, Solutions};
pub use source::Source;

use std::sync::Arc;
use std::time::Duration;

use crate::cancel::Cancel;
use crate::error::Result;
use crate::puzzle::{Board, Metric, Shape};
use crate::search::{Limits, Monitor, Notice, Search};
use crate::supply::Finder;
use crate::table::Table;
use budgeted::Budgeted;
use guided::Guided;
use shelf::Shelf;

/// Answers every question in one metric, from the best [`Source`] for each shape.
///
/// Threads may share a solver. Clones share the sources found so far, so it is cheap to make one
/// with other limits.
///
/// ```
/// use tilebase::{Metric, Solver};
///
/// let solver = Solver::new(Metric::Single);
/// assert_eq!(solver.distance(&"412/503".parse()?, &"123/450".parse()?)?, Some(5));
/// assert_eq!(solver.distance(&"283104765".parse()?, &"123804765".parse()?)?, Some(4));
/// # Ok::<(), tilebase::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Solver {
    metric: Metric,
    sources: Sources,
    threads: usize,
    limits: Limits,
    effort: Option<f64>,
    monitor: Monitor,
}

#[derive(Debug, Clone)]
enum Sources {
    Found(Arc<Shelf>),
    Given(Source),
}

impl Solver {
    /// A solver that finds each shape's source when it is first needed.
    pub fn new(metric: Metric) -> Self {
        Self::of(Sources::Found(Arc::default()), metric)
    }

    /// A solver that uses only `source`.
    ///
    /// # Errors
    ///
    /// [`Error::WrongMetric`](crate::Error::WrongMetric) if it is a table for another metric.
    pub fn with_source(source: Source, metric: Metric) -> Result<Self> {
        source.check_metric(metric)?;
        Ok(match source {
            Source::Search(search) => Self::with_search(search.metric(metric)),
            _ => Self::of(Sources::Given(source), metric),
        })
    }

    /// A solver that uses only `table`.
    ///
    /// # Errors
    ///
    /// [`Error::WrongMetric`](crate::Error::WrongMetric) if it is for another metric.
    pub fn with_table(table: Table, metric: Metric) -> Result<Self> {
        Self::with_source(Source::Table(table), metric)
    }

    /// A solver that uses no table.
    pub fn with_search(search: Search) -> Self {
        Self::of(Sources::Given(Source::Search(search)), search.metric)
    }

    fn of(sources: Sources, metric: Metric) -> Self {
        Self {
            metric,
            sources,
            threads: 0,
            limits: Limits::default(),
            effort: None,
            monitor: Monitor::default(),
        }
    }

    /// Sets the threads for a batch, a hard query or making a table. The default, 0, is one per core.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Bounds the time that each query may search. Finding or making a table does not count.
    ///
    /// Past it the query ends with [`Error::TimeLimit`](crate::Error::TimeLimit), never a guess.
    /// It replaces the budget of [`Source::Formula`]. [`Solver::approximate`] ends with its best so far.
    #[must_use]
    pub fn time_limit(mut self, limit: Duration) -> Self {
        self.limits.time = Some(limit);
        self
    }

    /// Lets `cancel` stop searches, and the making of tables.
    #[must_use]
    pub fn cancel(mut self, cancel: Cancel) -> Self {
        self.limits.cancel = cancel;
        self
    }

    /// Tells `listener` of long searches, from whichever thread runs them.
    #[must_use]
    pub fn on_notice(mut self, listener: impl Fn(Notice) + Send + Sync + 'static) -> Self {
        self.monitor.listener = Some(Arc::new(listener));
        self
    }

    /// The boards that this solver and its clones have weighed so far, by pattern tables or by
    /// the formula.
    pub fn nodes(&self) -> u64 {
        self.monitor.nodes()
    }

    /// What counts as one move.
    pub fn metric(&self) -> Metric {
        self.metric
    }

    pub(crate) fn thread_count(&self) -> usize {
        crate::parallel::thread_count(self.threads)
    }

    pub(crate) fn check_cancel(&self) -> Result<()> {
        Ok(self.limits.cancel.check()?)
    }

    /// The fewest moves from `start` to `goal`, or `None` if no moves lead there, which
    /// is known with no wait for a table.
    ///
    /// # Errors
    ///
    /// The boards differ in shape, there is no [source](Solver::source) for it, a table is
    /// damaged, a search reaches a limit or is cancelled, or a large board is
    /// [too far](crate::Error::TooFar) from its goal.
    pub fn distance(&self, start: &Board, goal: &Board) -> Result<Option<u8>> {
        self.distance_if_at_most(start, goal, u8::MAX)
    }

    /// The [distance](Solver::distance), or `None` unless it is at most `limit`. With pattern
    /// tables or the formula, a low limit saves most of the search. 255 is no limit.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::distance`].
    pub fn distance_if_at_most(
        &self,
        start: &Board,
        goal: &Board,
        limit: u8,
    ) -> Result<Option<u8>> {
        if self.is_spared_a_source(start, goal) {
            return Ok(None);
        }
        let distance = match self.source(start.shape())? {
            Source::Table(table) => table.distance(start, goal)?,
            Source::Patterns(patterns) => {
                Guided::search(self, patterns, start, goal, limit)?.map(|found| found.distance())
            }
            Source::Search(search) => search.distance_within(start, goal, &self.limits)?,
            Source::Formula => {
                Budgeted::search(self, start, goal, limit)?.map(|found| found.distance())
            }
        };
        Ok(distance.filter(|&distance| distance <= limit))
    }

    /// The shortest paths from `start` to `goal`, or `None` if there are none.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::distance`].
    pub fn solve(&self, start: &Board, goal: &Board) -> Result<Option<Solutions<'_>>> {
        if self.is_spared_a_source(start, goal) {
            return Ok(None);
        }
        match self.source(start.shape())? {
            Source::Table(table) => table.solve(start, goal),
            Source::Patterns(patterns) => {
                let found = Guided::search(self, patterns, start, goal, u8::MAX)?;
                Ok(found.map(Solutions::guided))
            }
            Source::Search(search) => search.solve_within(start, goal, &self.limits),
            Source::Formula => {
                let found = Budgeted::search(self, start, goal, u8::MAX)?;
                Ok(found.map(Solutions::budgeted))
            }
        }
    }

    /// What answers queries of `shape`. The first call for a shape may take a while.
    ///
    /// # Errors
    ///
    /// The given table is for another shape, the one in the table folder cannot be opened, or
    /// none can be made on the spot.
    #[inline]
    pub fn source(&self, shape: Shape) -> Result<&Source> {
        match &self.sources {
            Sources::Given(source) => source.check_shape(shape).map(|()| source),
            Sources::Found(_) if !shape.is_small() => Ok(&Source::Formula),
            Sources::Found(shelf) => shelf.get(shape).map_or_else(
                || {
                    let finder = self.finder(shape);
                    shelf.fill(shape, finder.cancel, || Source::find(&finder))
                },
                Ok,
            ),
        }
    }

    /// Whether parity shows that there is no path, before the source has been found.
    #[inline]
    pub(crate) fn is_spared_a_source(&self, start: &Board, goal: &Board) -> bool {
        self.may_take_a_while_to_find(start.shape())
            && start.shape() == goal.shape()
            && !start.can_reach(goal)
    }

    /// Whether the source for `shape` is worth going without. The table of a shape up to 3x3 takes
    /// a few milliseconds at most, and then tells sooner than parity does.
    #[inline]
    fn may_take_a_while_to_find(&self, shape: Shape) -> bool {
        shape.cells() > Shape::THREE_BY_THREE.cells() && self.source_so_far(shape).is_none()
    }

    /// The source that was given, or that has been found for `shape`.
    #[inline]
    fn source_so_far(&self, shape: Shape) -> Option<&Source> {
        match &self.sources {
            Sources::Given(source) => Some(source),
            Sources::Found(shelf) => shelf.get(shape),
        }
    }

    /// Whether a query of `shape` is sure to be a lookup, with nothing to find, make or search.
    pub fn is_instant(&self, shape: Shape) -> bool {
        matches!(self.source_so_far(shape), Some(Source::Table(_)))
    }

    /// The complete table that serves `shape`, or `None` if its answers come from elsewhere.
    /// No pattern tables are opened or made to find that out.
    ///
    /// # Errors
    ///
    /// Those of [`Solver::source`].
    pub fn table(&self, shape: Shape) -> Result<Option<&Table>> {
        if self.source_so_far(shape).is_none() && !Source::is_complete_for(shape, self.metric) {
            return Ok(None);
        }
        Ok(match self.source(shape)? {
            Source::Table(table) => Some(table),
            _ => None,
        })
    }

    /// The complete table in the orientation of `shape`, for work that nothing else can do.
    ///
    /// # Errors
    ///
    /// Those of [`Table::find`], or the given table is for another shape.
    pub fn complete_table(&self, shape: Shape) -> Result<Table> {
        let is_found_as_complete = shape.cells() <= Table::MADE_ON_DEMAND;
        if (is_found_as_complete || self.is_instant(shape))
            && let Some(table) = self.table(shape)?
        {
            return table.with_shape(shape);
        }
        self.finder(shape).table()
    }

    fn finder(&self, shape: Shape) -> Finder<'_> {
        Finder {
            shape,
            metric: self.metric,
            threads: self.threads,
            cancel: &self.limits.cancel,
        }
    }
}
