//! An approximate answer or grade for each query in a batch.

use super::BatchSolver;
use crate::error::Result;
use crate::kernel::Queries;
use crate::puzzle::{Board, Notation};
use crate::solver::answer::Attempt;
use crate::solver::{ApproximateGrade, Approximation};

impl BatchSolver<'_> {
    /// Gives each query the answer of [`Solver::approximate`](crate::Solver::approximate).
    ///
    /// # Errors
    ///
    /// Those of [any batch](BatchSolver#errors).
    pub fn approximate(&self, starts: &[u8], goals: &[u8]) -> Result<Vec<Option<Approximation>>> {
        self.map(&self.queries(starts, goals)?, |_, start, goal| {
            self.solver.approximate(start, goal)
        })
    }

    /// Like [`BatchSolver::grade`], by the bounds of [`BatchSolver::approximate`].
    ///
    /// # Errors
    ///
    /// Those of [any batch](BatchSolver#errors).
    pub fn grade_approximately(
        &self,
        starts: &[u8],
        goals: &[u8],
        answers: &[impl AsRef<[u8]> + Sync],
        notation: Notation,
    ) -> Result<Vec<ApproximateGrade>> {
        let queries = Queries::new(self.shape, starts, goals, answers.len())?;
        self.map(&queries, |index, start, goal| {
            let attempt =
                Attempt::of_moves(start, answers[index].as_ref(), notation, self.solver.metric);
            self.solver.grade_by_bounds(start, goal, &attempt)
        })
    }

    /// Like [`BatchSolver::grade_free_text`], by the bounds of [`BatchSolver::approximate`].
    ///
    /// # Errors
    ///
    /// Those of [any batch](BatchSolver#errors).
    pub fn grade_free_text_approximately(
        &self,
        starts: &[u8],
        goals: &[u8],
        texts: &[impl AsRef<[u8]> + Sync],
        notation: Notation,
    ) -> Result<Vec<ApproximateGrade>> {
        let queries = Queries::new(self.shape, starts, goals, texts.len())?;
        self.map(&queries, |index, start, goal| {
            let text = String::from_utf8_lossy(texts[index].as_ref());
            self.solver
                .grade_free_text_approximately(start, goal, &text, notation)
        })
    }

    /// What `search` gives for each query and its index.
    fn map<T: Send>(
        &self,
        queries: &Queries<'_>,
        search: impl Fn(usize, &Board, &Board) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let mut found: Vec<_> = (0..queries.len()).map(|_| None).collect();
        self.search_each(
            queries,
            found.iter_mut().enumerate(),
            |start, goal, (index, found)| {
                *found = Some(search(index, start, goal)?);
                Ok(())
            },
        )?;
        Ok(found.into_iter().flatten().collect())
    }
}
