//! Grading an answer to each query in a batch.

use super::{BatchSolver, SHARE, check_length};
use crate::error::Result;
use crate::index::UNREACHABLE;
use crate::kernel::Queries;
use crate::puzzle::{Board, NO_MOVE, Notation};
use crate::solver::answer::Attempt;
use crate::solver::{Grade, Verdict};
use crate::table::Table;

impl BatchSolver<'_> {
    /// Grades an answer to each query, as [`Solver::grade`](crate::Solver::grade) does.
    ///
    /// ```
    /// use tilebase::{Metric, Notation, Shape, Solver, Verdict};
    ///
    /// let starts = [1, 2, 3, 4, 5, 6, 0, 7, 8].repeat(2);
    /// let goal = [1, 2, 3, 4, 5, 6, 7, 8, 0];
    /// let solver = Solver::new(Metric::Single);
    /// let batch = solver.batch(Shape::THREE_BY_THREE);
    /// let grades = batch.grade(&starts, &goal, &["rr", "up"], Notation::Blank)?;
    /// assert_eq!(grades[0].verdict, Verdict::Optimal);
    /// assert_eq!(grades[1].verdict, Verdict::Unsolved(Some(3)));
    /// # Ok::<(), tilebase::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [any batch](BatchSolver#errors).
    pub fn grade(
        &self,
        starts: &[u8],
        goals: &[u8],
        answers: &[impl AsRef<[u8]> + Sync],
        notation: Notation,
    ) -> Result<Vec<Grade>> {
        let queries = Queries::new(self.shape, starts, goals, answers.len())?;
        self.grade_attempts(&queries, |index, start, _| {
            Attempt::of_moves(start, answers[index].as_ref(), notation, self.solver.metric)
        })
    }

    /// Grades the answer in each text, as [`Solver::grade_free_text`](crate::Solver::grade_free_text) does.
    ///
    /// # Errors
    ///
    /// Those of [any batch](BatchSolver#errors).
    pub fn grade_free_text(
        &self,
        starts: &[u8],
        goals: &[u8],
        texts: &[impl AsRef<[u8]> + Sync],
        notation: Notation,
    ) -> Result<Vec<Grade>> {
        let queries = Queries::new(self.shape, starts, goals, texts.len())?;
        self.grade_attempts(&queries, |index, start, goal| {
            let text = String::from_utf8_lossy(texts[index].as_ref());
            Attempt::of_free_text(start, goal, &text, notation, self.solver.metric)
        })
    }

    /// Grades a row of [column](BatchSolver::columns) numbers for each query, such as the moves
    /// that a policy chose. The rows are all as long, and [`NO_MOVE`] ends one early.
    ///
    /// # Errors
    ///
    /// Those of [any batch](BatchSolver#errors).
    pub fn grade_columns(&self, starts: &[u8], goals: &[u8], moves: &[u8]) -> Result<Vec<Grade>> {
        let queries = self.queries(starts, goals)?;
        let width = moves.len().div_ceil(queries.len().max(1));
        check_length("moves", moves.len(), queries.len(), width)?;
        self.grade_attempts(&queries, |index, start, _| {
            let row = moves[index * width..][..width].iter();
            let columns = row.take_while(|&&column| column != NO_MOVE);
            Attempt::of_steps(start, columns.map(|&column| self.columns.get(column)))
        })
    }

    fn grade_attempts(
        &self,
        queries: &Queries<'_>,
        attempt: impl Fn(usize, &Board, &Board) -> Attempt + Sync,
    ) -> Result<Vec<Grade>> {
        let mut grades = vec![Grade::UNREADABLE; queries.len()];
        match self.table(queries)? {
            Some(table) => self.in_shares(grades.chunks_mut(SHARE), |first, grades| {
                self.grade_share(table, queries, first, grades, &attempt)
            }),
            None => self.search_each(
                queries,
                grades.iter_mut().enumerate(),
                |start, goal, (index, grade)| {
                    *grade =
                        self.solver
                            .grade_attempt(start, goal, &attempt(index, start, goal))?;
                    Ok(())
                },
            ),
        }?;
        Ok(grades)
    }

    /// The kernel finds the distance from each start, and then from each end that is not the goal.
    fn grade_share(
        &self,
        table: &Table,
        queries: &Queries<'_>,
        first: usize,
        grades: &mut [Grade],
        attempt: impl Fn(usize, &Board, &Board) -> Attempt,
    ) -> Result<()> {
        let look_up = |queries: &Queries<'_>, first, count| {
            let mut distances = vec![0; count];
            let done = self
                .kernel
                .answer(table.planes(), queries.rows(first), &mut distances);
            if done < count {
                return Err(queries.invalid(first + done));
            }
            Ok(distances
                .into_iter()
                .map(|distance| (distance != UNREACHABLE).then_some(distance)))
        };
        let distances = look_up(queries, first, grades.len())?;
        let (mut unsolved, mut ends, mut goals) = (Vec::new(), Vec::new(), Vec::new());
        for ((index, grade), distance) in (first..).zip(grades).zip(distances) {
            let (start, goal) = queries.get_valid(index);
            let attempt = attempt(index, &start, &goal);
            *grade = Grade::of(&attempt, &goal, distance, None);
            if let Some(end) = attempt.end_short_of(&goal) {
                ends.extend_from_slice(end.cells());
                goals.extend_from_slice(goal.cells());
                unsolved.push(grade);
            }
        }
        let rest = Queries::new(self.shape, &ends, &goals, unsolved.len())?;
        for (remaining, grade) in look_up(&rest, 0, rest.len())?.zip(unsolved) {
            grade.verdict = Verdict::Unsolved(remaining);
        }
        Ok(())
    }
}
