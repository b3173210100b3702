//! Many queries at once, from any source.

use std::sync::Mutex;

use super::{Solver, Source};
use crate::error::{Error, Result};
use crate::index::UNREACHABLE;
use crate::parallel;
use crate::puzzle::{Board, Shape};
use crate::table::has_own_goals;

impl Solver {
    /// Answers many queries of one `shape` at once, on the solver's threads.
    ///
    /// The slices are as for [`Table::distances`](crate::Table::distances).
    ///
    /// # Errors
    ///
    /// The slices do not fit each other, or else the error of the first query that has one. The
    /// answers before it are filled in.
    pub fn distances(
        &self,
        shape: Shape,
        starts: &[u8],
        goals: &[u8],
        answers: &mut [u8],
    ) -> Result<()> {
        if let Source::Table(table) = self.source(shape)? {
            let table = table.with_shape(shape)?;
            return (table.batch().threads(self.threads)).distances(starts, goals, answers);
        }
        let own_goals = has_own_goals(shape, starts, goals, answers.len())?;
        let shared_goal = (!own_goals).then(|| Board::new(shape, goals)).transpose()?;
        let answer = |index: usize| {
            let board = |boards: &[u8]| {
                Board::new(shape, &boards[index * shape.cells()..][..shape.cells()])
                    .map_err(|cause| Error::Query { index, cause })
            };
            self.distance(
                &board(starts)?,
                &shared_goal.map_or_else(|| board(goals), Ok)?,
            )
        };
        let first_error = Mutex::new((usize::MAX, Ok(())));
        parallel::for_each(
            self.threads,
            answers.iter_mut().enumerate(),
            |(index, slot)| {
                if index > parallel::lock(&first_error).0 {
                    return;
                }
                match answer(index) {
                    Ok(distance) => *slot = distance.unwrap_or(UNREACHABLE),
                    Err(error) => {
                        let mut first = parallel::lock(&first_error);
                        if index < first.0 {
                            *first = (index, Err(error));
                        }
                    }
                }
            },
        );
        std::mem::replace(&mut parallel::lock(&first_error).1, Ok(()))
    }
}
