//! Numbering the puzzles that a sample is drawn from.

use std::ops::RangeInclusive;

use super::Puzzle;
use crate::index::{Indexer, Tiles, half_factorial};
use crate::puzzle::Board;
use crate::table::Table;

/// The entries that are counted together. Finding one scans at most this many.
const BLOCK: usize = 256;

/// The entries of a plane whose distances are in a range.
struct Entries<'a> {
    plane: &'a [u8],
    range: Option<RangeInclusive<u8>>,
    /// With a range, how many are selected up to the end of each block.
    totals: Vec<u32>,
}

impl<'a> Entries<'a> {
    fn new(plane: &'a [u8], range: Option<RangeInclusive<u8>>) -> Self {
        let mut totals = Vec::new();
        if let Some(range) = &range {
            let (least, most) = (*range.start(), *range.end());
            let mut total = 0;
            totals.extend(plane.chunks(BLOCK).map(|block| {
                let selected = block
                    .iter()
                    .map(|&entry| u16::from((least <= entry) & (entry <= most)));
                total += u32::from(selected.sum::<u16>());
                total
            }));
        }
        Self {
            plane,
            range,
            totals,
        }
    }

    fn len(&self) -> u64 {
        self.totals
            .last()
            .map_or(self.plane.len() as u64, |&total| total.into())
    }

    /// The place in the plane of the selected entry with this number.
    fn entry(&self, number: usize) -> usize {
        let Some(range) = &self.range else {
            return number;
        };
        let block = self
            .totals
            .partition_point(|&total| total as usize <= number);
        let before = self.totals[..block]
            .last()
            .map_or(0, |&total| total as usize);
        let mut selected = (block * BLOCK..).filter(|&entry| range.contains(&self.plane[entry]));
        selected.nth(number - before).unwrap_or_default()
    }
}

/// The puzzles with one given goal, or with any goal, whose distances are in a range.
pub(super) struct Population<'a> {
    table: &'a Table,
    /// The given goal, or else one goal for each cell of the blank.
    goals: Vec<Board>,
    /// How many goals each of those stands for: itself, or every order of its tiles.
    orders: u64,
    /// By plane; `None` for a plane that no goal uses.
    entries_by_plane: Vec<Option<Entries<'a>>>,
    reachable: bool,
}

impl<'a> Population<'a> {
    pub(super) fn new(
        table: &'a Table,
        goal: Option<Board>,
        range: Option<RangeInclusive<u8>>,
        reachable: bool,
    ) -> Self {
        let (indexer, shape) = (table.indexer(), table.shape());
        let (goals, orders) = match goal {
            Some(goal) => (vec![goal], 1),
            None => (
                (0..shape.cells())
                    .map(|blank| Indexer::ordered_goal(shape, blank))
                    .collect(),
                2 * half_factorial(indexer.tile_count()) as u64,
            ),
        };
        let select = |plane: usize| {
            let mut goals = goals.iter();
            let goal = goals.find(|goal| usize::from(indexer.view_of(goal).plane) == plane)?;
            Some(Entries::new(table.plane(goal), range.clone()))
        };
        Self {
            table,
            entries_by_plane: (0..indexer.plane_count()).map(select).collect(),
            goals,
            orders,
            reachable,
        }
    }

    fn strata(&self) -> impl Iterator<Item = (&Board, &Entries<'a>)> {
        self.goals.iter().filter_map(|goal| {
            let plane = usize::from(self.table.indexer().view_of(goal).plane);
            Some((goal, self.entries_by_plane[plane].as_ref()?))
        })
    }

    pub(super) fn len(&self) -> u64 {
        self.strata()
            .map(|(_, entries)| entries.len() * self.orders)
            .sum()
    }

    /// The puzzle with this number, if there are that many.
    pub(super) fn get(&self, number: u64) -> Option<Puzzle> {
        let (mut start, order) = (number / self.orders, number % self.orders);
        for (goal, entries) in self.strata() {
            if start < entries.len() {
                let goal = reorder_tiles(goal, order as usize);
                return Some(self.table.puzzle(
                    &goal,
                    entries.entry(start as usize),
                    self.reachable,
                ));
            }
            start -= entries.len();
        }
        None
    }
}

/// The board with its blank in the same cell, and its tiles in the order with this number.
fn reorder_tiles(board: &Board, order: usize) -> Board {
    let tiles = Tiles::unrank(order / 2, order % 2 == 1, board.shape().cells() - 1);
    let cell_of = |position: usize| position + usize::from(position >= board.blank());
    let mut cells = [0; crate::puzzle::MAX_CELLS];
    for position in 0..board.shape().cells() - 1 {
        cells[cell_of(position)] = board.cells()[cell_of(tiles.get(position))];
    }
    Board::from_permutation(board.shape(), cells, board.blank())
}
