//! A lower bound for each query in a batch.

use super::{BatchSolver, SHARE};
use crate::error::Result;
use crate::index::UNREACHABLE;
use crate::solver::Source;

impl BatchSolver<'_> {
    /// Gives each query the answer of [`Solver::lower_bound`](crate::Solver::lower_bound).
    ///
    /// With small pattern tables, the first batch unpacks them in memory, which takes a fraction of a
    /// second and about 20 MB. From then on a bound is a few lookups.
    ///
    /// # Errors
    ///
    /// Those of [any batch](BatchSolver#errors).
    pub fn lower_bounds(&self, starts: &[u8], goals: &[u8]) -> Result<Vec<Option<u32>>> {
        let queries = self.queries(starts, goals)?;
        let source = self.solver.source_of_bounds(self.shape)?;
        if let Source::Table(_) = source {
            let mut distances = vec![0; queries.len()];
            self.distances(starts, goals, &mut distances)?;
            let bound = |distance| (distance != UNREACHABLE).then_some(u32::from(distance));
            return Ok(distances.into_iter().map(bound).collect());
        }
        let mut bounds = vec![None; queries.len()];
        self.in_shares(bounds.chunks_mut(SHARE), |first, bounds| {
            if let Source::Patterns(patterns) = source
                && let Some(mut gauge) = patterns.gauge(self.shape, self.threads)
            {
                return gauge.measure(&queries, first, bounds);
            }
            (first..).zip(bounds).try_for_each(|(index, bound)| {
                let (start, goal) = queries.get(index)?;
                *bound = self.solver.lower_bound(&start, &goal)?;
                Ok(())
            })
        })?;
        Ok(bounds)
    }
}
