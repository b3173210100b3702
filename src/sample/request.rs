//! What a sample is asked to be, wherever it is drawn from.

use std::collections::HashSet;
use std::iter::once;
use std::sync::Arc;

use super::Distances;
use super::digits::Digits;
use crate::error::{Error, Result};
use crate::puzzle::{Board, Shape};

/// Enough for every small shape. With more, 128 bits would not number the walks from all goals.
const MOST_ORDERS: u64 = 1 << 41;

/// The goals to draw from. Those with the blank in one cell differ only in the names of the tiles.
pub(super) struct Goals {
    /// The given goal, or else one goal for each cell of the blank.
    pub(super) kinds: Vec<Board>,
    /// How many goals each of those stands for: itself, or every order of its tiles. On a large
    /// shape, as many of the orders as have a number.
    pub(super) orders: u64,
}

#[derive(Debug, Clone)]
pub(super) struct Request {
    /// The shape of random goals.
    shape: Shape,
    /// `None` gives each puzzle its own.
    pub(super) goal: Option<Board>,
    pub(super) distances: Distances,
    pub(super) per_distance: bool,
    pub(super) seed: Option<u64>,
    pub(super) excluded: Arc<HashSet<(Board, Board)>>,
}

impl Request {
    pub(super) fn new(shape: Shape) -> Self {
        Self {
            shape,
            goal: Some(Board::standard(shape)),
            distances: Distances::Any,
            per_distance: false,
            seed: None,
            excluded: Arc::default(),
        }
    }

    pub(super) fn shape(&self) -> Shape {
        self.goal.map_or(self.shape, |goal| goal.shape())
    }

    pub(super) fn goals(&self) -> Goals {
        match self.goal {
            Some(goal) => Goals {
                kinds: vec![goal],
                orders: 1,
            },
            None => Goals {
                kinds: (0..self.shape.cells())
                    .map(|blank| Board::in_order(self.shape, blank))
                    .collect(),
                orders: Digits::count(
                    once(2).chain((3..self.shape.cells() as u64).rev()),
                    MOST_ORDERS,
                ),
            },
        }
    }

    /// Whether the starts are to reach their goals.
    pub(super) fn is_reachable(&self) -> bool {
        self.distances != Distances::Unreachable
    }

    pub(super) fn excludes(&self, start: &Board, goal: &Board) -> bool {
        self.excluded.contains(&(*start, *goal))
    }

    /// `count`, and as many more as could be excluded.
    pub(super) fn with_spares(&self, count: u64) -> u64 {
        count.saturating_add(self.excluded.len() as u64)
    }

    /// Fails unless `count` of `total` puzzles are left once the excluded ones are taken out.
    ///
    /// `is_among` tells whether a query with the right shape and goal is one of the total.
    pub(super) fn check_enough(
        &self,
        count: u64,
        total: u128,
        is_among: impl Fn(&Board, &Board) -> Result<bool>,
    ) -> Result<()> {
        if self.per_distance || total >= self.with_spares(count).into() {
            return Ok(());
        }
        let mut available = total;
        for (start, goal) in self.excluded.iter() {
            let fits = [start.shape(), goal.shape()] == [self.shape(); 2]
                && self.goal.is_none_or(|given| given == *goal);
            available = available.saturating_sub((fits && is_among(start, goal)?).into());
        }
        match u64::try_from(available) {
            Ok(available) if available < count => Err(Error::NotEnoughBoards {
                asked: count,
                available,
            }),
            _ => Ok(()),
        }
    }
}
