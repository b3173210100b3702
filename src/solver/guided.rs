//! Queries that pattern tables answer, by a search.

use std::sync::OnceLock;
use std::time::Duration;

use super::slope::LayerSlope;
use super::{Solver, Sources};
use crate::error::Result;
use crate::format::{Recipe, TableKind};
use crate::patterns::Patterns;
use crate::puzzle::{Board, MAX_TABLE_CELLS, Move};
use crate::search::{Ida, Witness};

/// A query whose distance is known. Its paths take more searching, within the same time limit.
#[derive(Debug)]
pub(super) struct Guided<'a> {
    solver: &'a Solver,
    patterns: &'a Patterns,
    pub(super) start: Board,
    pub(super) goal: Board,
    witness: Witness,
    spent: Duration,
    slope: OnceLock<LayerSlope>,
}

impl<'a> Guided<'a> {
    /// Searches for the distance, and gives `None` unless it is at most `limit`.
    pub(super) fn search(
        solver: &'a Solver,
        patterns: &'a Patterns,
        start: &Board,
        goal: &Board,
        limit: u8,
    ) -> Result<Option<Self>> {
        start.check_same_shape(goal)?;
        if !start.can_reach(goal) {
            return Ok(None);
        }
        let ida = solver.ida(patterns, goal, Duration::ZERO);
        Ok(ida.search(start, limit)?.map(|witness| Self {
            solver,
            patterns,
            start: *start,
            goal: *goal,
            witness,
            spent: ida.watch().spent(),
            slope: OnceLock::new(),
        }))
    }

    pub(super) fn distance(&self) -> u8 {
        self.witness.distance
    }

    pub(super) fn first_path(&self) -> Result<Vec<Move>> {
        self.resume()?.first_path(&self.start, &self.witness)
    }

    pub(super) fn best_moves(&self) -> Result<Vec<Move>> {
        self.resume()?.best_moves(&self.start, &self.witness)
    }

    /// Every board on a shortest path.
    pub(super) fn slope(&self) -> Result<&LayerSlope> {
        if let Some(slope) = self.slope.get() {
            return Ok(slope);
        }
        let layers = self.resume()?.layers(&self.start, &self.witness)?;
        let metric = self.solver.metric;
        Ok(self.slope.get_or_init(|| LayerSlope { layers, metric }))
    }

    fn resume(&self) -> Result<Ida<'a>> {
        let ida = self.solver.ida(self.patterns, &self.goal, self.spent);
        ida.watch().prove(self.distance())?;
        Ok(ida)
    }
}

impl Solver {
    fn ida<'a>(&'a self, patterns: &'a Patterns, goal: &Board, spent: Duration) -> Ida<'a> {
        let timer = self.limits.start(spent);
        let watch = (self.monitor).watch(timer, self.threads, self.upgrade(patterns));
        Ida::new(patterns, goal, watch)
    }

    /// The table that this solver would use in place of `patterns`, if it were installed.
    pub(crate) fn upgrade(&self, patterns: &Patterns) -> Option<Recipe> {
        let shape = patterns.shape();
        match (&self.sources, patterns.kind()) {
            (Sources::Given(_), _) => None,
            _ if shape.cells() <= MAX_TABLE_CELLS => Some(Recipe::complete(shape, self.metric)),
            (_, TableKind::SmallPatterns) => Some(Recipe::patterns(shape, self.metric, true)),
            _ => None,
        }
    }
}
