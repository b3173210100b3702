//! Numbering the puzzles of a complete table that a sample is drawn from.

use super::Puzzle;
use super::distances::DistanceSet;
use super::request::{Goals, Request};
use crate::index::Tiles;
use crate::puzzle::Board;
use crate::table::Table;

/// The entries that are counted together. Finding one scans at most this many.
const BLOCK: usize = 256;

/// The entries of a plane whose distances are in a set.
enum Entries {
    All(usize),
    /// The set, and how many it selects up to the end of each block.
    Selected(Box<DistanceSet>, Vec<u32>),
}

impl Entries {
    fn new(plane: &[u8], set: Option<DistanceSet>) -> Self {
        let Some(set) = set else {
            return Self::All(plane.len());
        };
        let (runs, mut total) = (set.runs(), 0);
        let totals = plane.chunks(BLOCK).map(|block| {
            // Comparing with the ends of a run vectorises, where looking into the set would not.
            for run in &runs {
                let (least, most) = (*run.start(), *run.end());
                let is_selected = |&entry: &u8| u16::from((least <= entry) & (entry <= most));
                total += u32::from(block.iter().map(is_selected).sum::<u16>());
            }
            total
        });
        Self::Selected(Box::new(set), totals.collect())
    }

    fn len(&self) -> u64 {
        match self {
            Self::All(len) => *len as u64,
            Self::Selected(_, totals) => totals.last().map_or(0, |&total| total.into()),
        }
    }

    /// The place in `plane` of the selected entry with this number.
    fn entry(&self, plane: &[u8], number: usize) -> usize {
        let Self::Selected(set, totals) = self else {
            return number;
        };
        let block = totals.partition_point(|&total| total as usize <= number);
        let before = totals[..block].last().map_or(0, |&total| total as usize);
        let mut selected = (block * BLOCK..).filter(|&entry| set.contains(plane[entry]));
        selected.nth(number - before).unwrap_or_default()
    }
}

/// The puzzles with one given goal, or with any goal, whose distances are in a set.
pub(super) struct Population {
    table: Table,
    goals: Goals,
    /// By plane; `None` for a plane that no goal uses.
    entries_by_plane: Vec<Option<Entries>>,
    reachable: bool,
}

impl Population {
    pub(super) fn new(table: &Table, request: &Request, set: Option<DistanceSet>) -> Self {
        let (indexer, goals) = (table.indexer(), request.goals());
        let select = |plane: usize| {
            let mut goals = goals.kinds.iter();
            let goal = goals.find(|goal| usize::from(indexer.view_of(goal).plane) == plane)?;
            Some(Entries::new(table.plane(goal), set))
        };
        Self {
            table: table.clone(),
            entries_by_plane: (0..indexer.plane_count()).map(select).collect(),
            goals,
            reachable: request.is_reachable(),
        }
    }

    fn strata(&self) -> impl Iterator<Item = (&Board, &Entries)> {
        self.goals.kinds.iter().filter_map(|goal| {
            let plane = usize::from(self.table.indexer().view_of(goal).plane);
            Some((goal, self.entries_by_plane[plane].as_ref()?))
        })
    }

    pub(super) fn len(&self) -> u64 {
        self.strata()
            .map(|(_, entries)| entries.len() * self.goals.orders)
            .sum()
    }

    /// The puzzle with this number, if there are that many.
    pub(super) fn get(&self, number: u64) -> Option<Puzzle> {
        let (mut start, order) = (number / self.goals.orders, number % self.goals.orders);
        for (goal, entries) in self.strata() {
            if start < entries.len() {
                let goal = reorder_tiles(goal, order as usize);
                let entry = entries.entry(self.table.plane(&goal), start as usize);
                return Some(self.table.puzzle(&goal, entry, self.reachable));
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
    let mut cells = [0; crate::puzzle::MAX_SMALL_CELLS];
    for position in 0..board.shape().cells() - 1 {
        cells[cell_of(position)] = board.cells()[cell_of(tiles.get(position))];
    }
    Board::from_permutation(board.shape(), cells, board.blank())
}
