//! Many queries at once, from any source.
//!
//! With a complete table, threads take large shares and give them to the kernel. With any other
//! source a query may take minutes, so they take one at a time.

mod approximate;
mod bounds;
mod grades;
mod paths;
mod rules;

pub use paths::PathMatrix;

use std::fmt;

use super::Solver;
use crate::error::{Error, Result};
use crate::index::UNREACHABLE;
use crate::kernel::{Kernel, Queries};
use crate::parallel;
use crate::puzzle::{Board, Columns, Move, Shape};
use crate::table::Table;

/// The quick queries that a thread takes at a time: enough to be worth starting one.
const SHARE: usize = 1 << 14;

impl Solver {
    /// The batch form of every question, for boards of `shape`.
    pub fn batch(&self, shape: Shape) -> BatchSolver<'_> {
        BatchSolver {
            solver: self,
            shape,
            columns: Columns::new(shape, self.metric),
            threads: self.threads,
            kernel: Kernel::default(),
            unanswered: None,
        }
    }

    /// Short for [`BatchSolver::distances`].
    ///
    /// # Errors
    ///
    /// Those of [any batch](BatchSolver#errors).
    pub fn distances(
        &self,
        shape: Shape,
        starts: &[u8],
        goals: &[u8],
        answers: &mut [u8],
    ) -> Result<()> {
        self.batch(shape).distances(starts, goals, answers)
    }
}

/// A [`Solver`] for many boards of one shape at once. Made by [`Solver::batch`].
///
/// Boards lie one after another in a flat slice, a byte a cell with 0 for the blank. `goals` holds
/// as many as `starts`, or just one for all. A move is the number of its
/// [column](BatchSolver::columns). Each answer is the one that the query would get alone.
///
/// ```
/// use tilebase::{Metric, Shape, Solver};
///
/// let solver = Solver::new(Metric::Single);
/// let batch = solver.batch(Shape::THREE_BY_THREE);
/// let starts = [[1, 2, 3, 4, 5, 6, 0, 7, 8], [1, 2, 3, 4, 5, 0, 7, 8, 6]];
/// let goal = [1, 2, 3, 4, 5, 6, 7, 8, 0];
///
/// // The columns are d, l, r and u.
/// let mut best = [[false; 4]; 2];
/// batch.best_moves(starts.as_flattened(), &goal, best.as_flattened_mut())?;
/// assert_eq!(best, [[false, false, true, false], [true, false, false, false]]);
///
/// let mut after = [0; 18];
/// batch.play(starts.as_flattened(), &[2, 0], &mut after)?;
/// let mut distances = [0; 2];
/// batch.distances(&after, &goal, &mut distances)?;
/// assert_eq!(distances, [1, 0]);
/// # Ok::<(), tilebase::Error>(())
/// ```
///
/// # Errors
///
/// | Error | Cause |
/// |---|---|
/// | [`Error::BatchLength`], [`Error::SliceLength`] | The slices do not fit each other |
/// | [`Error::Board`] | The one goal for all is invalid |
/// | [`Error::Query`] | This query is the first with an invalid board |
/// | [`Error::Unanswered`] | This query is the first whose search reached a limit |
/// | Those of [`Solver::distance`] | There is no source, a table is damaged, or the work was cancelled |
///
/// Output slices hold the answers before the query that an error names, except that no search
/// begins while any board is invalid.
#[derive(Debug, Clone, Copy)]
#[must_use]
pub struct BatchSolver<'a> {
    solver: &'a Solver,
    shape: Shape,
    columns: Columns,
    threads: usize,
    kernel: Kernel,
    unanswered: Option<Listener<'a>>,
}

#[derive(Clone, Copy)]
struct Listener<'a>(&'a (dyn Fn(usize, Error) + Sync));

impl fmt::Debug for Listener<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Listener")
    }
}

impl<'a> BatchSolver<'a> {
    /// Sets the number of threads, where 0 means one per core. The default is the solver's.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Sets the kernel for complete tables.
    pub fn kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// Goes on past a query whose search reaches a limit, in place of [`Error::Unanswered`].
    ///
    /// `listener` gets its index and its error, on whichever thread ran it. **Its outputs hold no
    /// answer**, whatever they look like.
    pub fn keep_going(self, listener: &'a (dyn Fn(usize, Error) + Sync)) -> Self {
        let unanswered = Some(Listener(listener));
        Self { unanswered, ..self }
    }

    /// The move that each column stands for: `d`, `l`, `r` and `u`, or in the multi-tile metric
    /// every move of the shape, by letter and then by count.
    pub fn columns(&self) -> Vec<Move> {
        self.columns.moves().to_vec()
    }

    /// Writes each query's distance, or [`UNREACHABLE`].
    ///
    /// # Errors
    ///
    /// Those of [any batch](BatchSolver#errors).
    pub fn distances(&self, starts: &[u8], goals: &[u8], answers: &mut [u8]) -> Result<()> {
        let queries = Queries::new(self.shape, starts, goals, answers.len())?;
        match self.table(&queries)? {
            Some(table) => table
                .batch()
                .threads(self.threads)
                .kernel(self.kernel)
                .answer(&queries, answers, || self.check_cancel()),
            None => self.search_each(&queries, answers.iter_mut(), |start, goal, answer| {
                *answer = self.solver.distance(start, goal)?.unwrap_or(UNREACHABLE);
                Ok(())
            }),
        }
    }

    /// Writes a row for each query that marks the moves which begin a shortest path.
    ///
    /// None is marked at the goal, or where there is no path.
    ///
    /// # Errors
    ///
    /// Those of [any batch](BatchSolver#errors).
    pub fn best_moves(&self, starts: &[u8], goals: &[u8], best: &mut [bool]) -> Result<()> {
        let (queries, width) = (self.queries(starts, goals)?, self.columns.len());
        check_length("best moves", best.len(), queries.len(), width)?;
        let mark_alone = |start: &Board, goal: &Board, row: &mut [bool]| {
            row.fill(false);
            if let Some(solutions) = self.solver.solve(start, goal)? {
                for step in solutions.best_moves()? {
                    row[usize::from(self.columns.of(step))] = true;
                }
            }
            Ok(())
        };
        let Some(table) = self.table(&queries)? else {
            return self.search_each(&queries, best.chunks_mut(width), mark_alone);
        };
        self.in_shares(best.chunks_mut(SHARE * width), |first, best| {
            let done =
                self.kernel
                    .best_moves(table.planes(), queries.rows(first), &self.columns, best);
            one_by_one(
                &queries,
                first + done,
                best[done * width..].chunks_mut(width),
                mark_alone,
            )
        })
    }

    /// Writes each query's number of shortest paths: 1 at the goal, and 0 where there is none.
    ///
    /// # Errors
    ///
    /// Those of [any batch](BatchSolver#errors).
    pub fn count_paths(&self, starts: &[u8], goals: &[u8], counts: &mut [u64]) -> Result<()> {
        let queries = Queries::new(self.shape, starts, goals, counts.len())?;
        let count_alone = |start: &Board, goal: &Board, count: &mut u64| {
            *count = self
                .solver
                .solve(start, goal)?
                .map_or(Ok(0), |solutions| solutions.count())?;
            Ok(())
        };
        if self.table(&queries)?.is_none() {
            return self.search_each(&queries, counts.iter_mut(), count_alone);
        }
        self.in_shares(counts.chunks_mut(SHARE), |first, counts| {
            one_by_one(&queries, first, counts.iter_mut(), count_alone)
        })
    }

    fn check_cancel(&self) -> Result<()> {
        Ok(self.solver.limits.cancel.check()?)
    }

    /// The complete table for `queries`. None is sought for a batch in which no goal can be
    /// reached, unless the batch is so long that a table at hand would be quicker.
    fn table(&self, queries: &Queries<'_>) -> Result<Option<&'a Table>> {
        let has_no_path =
            |index| (queries.get(index)).is_ok_and(|(start, goal)| !start.can_reach(&goal));
        if self.solver.may_take_a_while_to_find(self.shape)
            && (queries.len() <= SHARE || !Table::is_at_hand(self.shape, self.solver.metric))
            && (0..queries.len()).all(has_no_path)
        {
            return Ok(None);
        }
        self.solver.table(self.shape)
    }

    /// A query for each start.
    fn queries<'q>(&self, starts: &'q [u8], goals: &'q [u8]) -> Result<Queries<'q>> {
        Queries::new(
            self.shape,
            starts,
            goals,
            starts.len().div_ceil(self.shape.cells()),
        )
    }

    /// Calls `work` with the outputs for each [`SHARE`] of queries, and the index of its first.
    fn in_shares<T>(
        &self,
        shares: impl ExactSizeIterator<Item = T> + Send,
        work: impl Fn(usize, T) -> Result<()> + Sync,
    ) -> Result<()> {
        parallel::try_for_each(self.threads, shares, |nth, share| {
            self.check_cancel()?;
            work(nth * SHARE, share)
        })
    }

    /// Calls `search` with each query and its output, on whichever thread is free.
    fn search_each<T>(
        &self,
        queries: &Queries<'_>,
        outputs: impl ExactSizeIterator<Item = T> + Send,
        search: impl Fn(&Board, &Board, T) -> Result<()> + Sync,
    ) -> Result<()> {
        // A slip in the last row must not cost an hour of searching.
        (0..queries.len()).try_for_each(|index| queries.get(index).map(drop))?;
        parallel::try_for_each(self.threads, outputs, |index, output| {
            self.check_cancel()?;
            let (start, goal) = queries.get(index)?;
            match search(&start, &goal, output) {
                Err(
                    cause @ (Error::TimeLimit { .. }
                    | Error::SearchLimit { .. }
                    | Error::TooFar { .. }),
                ) => match self.unanswered {
                    Some(Listener(tell)) => {
                        tell(index, cause);
                        Ok(())
                    }
                    None => Err(Error::Unanswered {
                        index,
                        cause: cause.into(),
                    }),
                },
                outcome => outcome,
            }
        })
    }
}

/// Checks that a slice has `each` items for each of `queries`.
fn check_length(slice: &'static str, found: usize, queries: usize, each: usize) -> Result<()> {
    let expected = queries.saturating_mul(each);
    if found == expected {
        return Ok(());
    }
    Err(Error::SliceLength {
        slice,
        found,
        expected,
        queries,
    })
}

/// Calls `answer` with each query from `first` on and its output, on this thread. For a small shape.
fn one_by_one<T>(
    queries: &Queries<'_>,
    first: usize,
    outputs: impl Iterator<Item = T>,
    answer: impl Fn(&Board, &Board, T) -> Result<()>,
) -> Result<()> {
    (first..).zip(outputs).try_for_each(|(index, output)| {
        if !queries.is_valid(index) {
            return Err(queries.invalid(index));
        }
        let (start, goal) = queries.get_valid(index);
        answer(&start, &goal, output)
    })
}
