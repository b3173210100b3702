//! Batches of queries in memory.

use super::Table;
#[cfg(doc)]
use crate::error::Error;
use crate::error::Result;
use crate::kernel::{Kernel, Queries};
use crate::parallel;

/// The queries that a thread takes at a time: enough to be worth starting one.
const SHARE: usize = 1 << 16;

impl Table {
    /// Answers many queries at once, on all cores and the fastest kernel.
    ///
    /// `starts` holds one board of [`Table::shape`] after another, a byte a cell with 0 for the
    /// blank. `goals` holds as many, or just one for all. Each answer is the distance, or
    /// [`UNREACHABLE`](crate::UNREACHABLE). Every board is validated.
    ///
    /// ```
    /// let starts = [[1, 2, 3, 4, 5, 6, 0, 7, 8], [2, 1, 3, 4, 5, 6, 7, 8, 0]];
    /// let goal = [1, 2, 3, 4, 5, 6, 7, 8, 0];
    /// let mut answers = [0; 2];
    /// tilebase::Table::builtin().distances(starts.as_flattened(), &goal, &mut answers)?;
    /// assert_eq!(answers, [2, tilebase::UNREACHABLE]);
    /// # Ok::<(), tilebase::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::BatchLength`] if the slices do not fit each other, [`Error::Board`] if the one goal
    /// for all is invalid, or [`Error::Query`] for the first invalid query. The answers before that
    /// are filled in.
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
    ///
    /// # Errors
    ///
    /// Those of [`Table::distances`].
    pub fn distances(&self, starts: &[u8], goals: &[u8], answers: &mut [u8]) -> Result<()> {
        self.answer(
            &Queries::new(self.table.shape(), starts, goals, answers.len())?,
            answers,
            || Ok(()),
        )
    }

    /// The queries may have the table's shape or its transpose. `check` may stop the work.
    pub(crate) fn answer(
        &self,
        queries: &Queries<'_>,
        answers: &mut [u8],
        check: impl Fn() -> Result<()> + Sync,
    ) -> Result<()> {
        parallel::try_for_each(self.threads, answers.chunks_mut(SHARE), |share, answers| {
            check()?;
            let first = share * SHARE;
            let done = self
                .kernel
                .answer(self.table.planes(), queries.rows(first), answers);
            if done < answers.len() {
                return Err(queries.invalid(first + done));
            }
            Ok(())
        })
    }
}
