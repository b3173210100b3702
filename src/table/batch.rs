//! Batches of queries in memory.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::Table;
use crate::error::{Error, Result};
use crate::kernel::{CellBytes, Goals, Kernel, RowFormat, Rows};
use crate::parallel;
use crate::puzzle::{Board, Shape};

/// The queries that a thread takes at a time: enough to be worth starting one.
const SHARE: usize = 1 << 16;

impl Table {
    /// Answers many queries at once, on all cores and the fastest kernel.
    ///
    /// `starts` holds one board of [`Table::shape`] after another, a byte a cell with 0 for the
    /// blank. `goals` holds as many, or just one for all. Each answer is the distance, or
    /// [`UNREACHABLE`](crate::UNREACHABLE). Every board is validated: the error names the first
    /// invalid query, and the answers before it are filled in.
    ///
    /// ```
    /// let starts = [[1, 2, 3, 4, 5, 6, 0, 7, 8], [2, 1, 3, 4, 5, 6, 7, 8, 0]];
    /// let goal = [1, 2, 3, 4, 5, 6, 7, 8, 0];
    /// let mut answers = [0; 2];
    /// tilebase::Table::builtin().distances(starts.as_flattened(), &goal, &mut answers)?;
    /// assert_eq!(answers, [2, tilebase::UNREACHABLE]);
    /// # Ok::<(), tilebase::Error>(())
    /// ```
    pub fn distances(&self, starts: &[u8], goals: &[u8], answers: &mut [u8]) -> Result<()> {
        self.batch().distances(starts, goals, answers)
    }

    /// Settings for [`Table::distances`]: its threads and its kernel.
    pub fn batch(&self) -> Batch<'_> {
        Batch {
            table: self,
            threads: 0,
            kernel: Kernel::default(),
        }
    }
}

/// A table with settings for answering batches. Made by [`Table::batch`].
#[derive(Debug, Clone, Copy)]
#[must_use]
pub struct Batch<'a> {
    table: &'a Table,
    threads: usize,
    kernel: Kernel,
}

impl Batch<'_> {
    /// Sets the number of threads, where 0 means one per core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Sets the kernel.
    pub fn kernel(self, kernel: Kernel) -> Self {
        Self { kernel, ..self }
    }

    /// [`Table::distances`], with these settings.
    pub fn distances(&self, starts: &[u8], goals: &[u8], answers: &mut [u8]) -> Result<()> {
        let (shape, cells) = (self.table.shape(), self.table.shape().cells());
        let own_goals = has_own_goals(shape, starts, goals, answers.len())?;
        let format = RowFormat {
            shape,
            len: cells,
            start: CellBytes::FLAT,
            goals: if own_goals {
                Goals::Own(CellBytes::FLAT)
            } else {
                Goals::Shared(Board::new(shape, goals)?)
            },
            others: Vec::new(),
        };
        let rows = Rows {
            goal_bytes: own_goals.then_some(goals),
            ..Rows::new(&format, starts)
        };

        let first_invalid = AtomicUsize::new(usize::MAX);
        let shares = answers.chunks_mut(SHARE).enumerate();
        parallel::for_each(self.threads, shares, |(share, answers)| {
            let first = share * SHARE;
            let done = self
                .kernel
                .answer(self.table.planes(), rows.skip(first), answers);
            if done < answers.len() {
                first_invalid.fetch_min(first + done, Ordering::Relaxed);
            }
        });

        let index = first_invalid.into_inner();
        if index == usize::MAX {
            return Ok(());
        }
        let row = rows.skip(index);
        let check = |bytes: &[u8]| Board::new(shape, &bytes[..cells]);
        let checked = check(row.bytes).and_then(|_| check(row.goal_bytes.unwrap_or(goals)));
        let cause = checked.expect_err("a kernel stops only at an invalid board");
        Err(Error::Query { index, cause })
    }
}

/// Whether each start has a goal of its own, if the slices hold `answers` queries at all.
pub(crate) fn has_own_goals(
    shape: Shape,
    starts: &[u8],
    goals: &[u8],
    answers: usize,
) -> Result<bool> {
    let own_goals = goals.len() == starts.len();
    if answers.checked_mul(shape.cells()) == Some(starts.len())
        && (own_goals || goals.len() == shape.cells())
    {
        return Ok(own_goals);
    }
    Err(Error::BatchLength {
        shape,
        starts: starts.len(),
        goals: goals.len(),
        answers,
    })
}
