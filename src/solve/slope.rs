//! Going downhill: from a board to those one move nearer to the goal.

use crate::index::{Indexer, Place, View};
use crate::puzzle::{Board, Direction, MAX_CELLS, Metric, Move, Shape};
use crate::search::Layer;

/// Distances to one goal, as a walk towards it needs them.
pub(super) trait Slope {
    /// A board, in whatever form makes a step cheap.
    type Spot: Copy + Ord;

    fn metric(&self) -> Metric;
    /// Where sliding one tile leads, unless the blank would leave the board.
    fn slide(&self, spot: Self::Spot, direction: Direction) -> Option<Self::Spot>;
    fn is_at(&self, spot: Self::Spot, distance: u8) -> bool;

    /// The least move after `previous` that leads from `spot` to `distance`, and where it leads.
    #[inline]
    fn descent(
        &self,
        spot: Self::Spot,
        distance: u8,
        previous: Option<Move>,
        came_by: Option<Direction>,
    ) -> Option<(Move, Self::Spot)> {
        for direction in Direction::ALL {
            // No shortest path turns back, so that lookup can be spared.
            if came_by == Some(direction.opposite()) {
                continue;
            }
            let (mut spot, mut tiles) = (spot, 1);
            while self.metric().allows(tiles.into())
                && let Some(next) = self.slide(spot, direction)
            {
                let step = Move { direction, tiles };
                if Some(step) > previous && self.is_at(next, distance) {
                    return Some((step, next));
                }
                (spot, tiles) = (next, tiles + 1);
            }
        }
        None
    }

    /// Every move that leads from `spot` to `distance`, in order, and where it leads.
    fn descents(&self, spot: Self::Spot, distance: u8) -> impl Iterator<Item = (Move, Self::Spot)> {
        let first = self.descent(spot, distance, None, None);
        std::iter::successors(first, move |&(step, _)| {
            self.descent(spot, distance, Some(step), None)
        })
    }
}

/// The slope of one plane of a table. A walk stays in the plane's own terms, and never relabels.
#[derive(Debug)]
pub(super) struct PlaneSlope<'a> {
    indexer: &'a Indexer,
    plane: &'a [u8],
    metric: Metric,
    /// The entry of the goal.
    goal: usize,
    /// By stored cell, and direction on the user's board, the next stored cell.
    next_cells: [[Option<u8>; 4]; MAX_CELLS],
}

impl<'a> PlaneSlope<'a> {
    pub(super) fn new(indexer: &'a Indexer, plane: &'a [u8], metric: Metric, goal: &Board) -> Self {
        let view = indexer.view_of(goal);
        Self {
            indexer,
            plane,
            metric,
            goal: usize::from(view.stored_cell[goal.blank()]) * indexer.segment_len(),
            next_cells: next_cells(view, goal.shape()),
        }
    }
}

fn next_cells(view: &View, shape: Shape) -> [[Option<u8>; 4]; MAX_CELLS] {
    let mut next = [[None; 4]; MAX_CELLS];
    let mut join = |from: usize, direction: Direction, to: usize| {
        let (from, to) = (view.stored_cell[from], view.stored_cell[to]);
        next[usize::from(from)][direction as usize] = Some(to);
        next[usize::from(to)][direction.opposite() as usize] = Some(from);
    };
    for cell in 0..shape.cells() - shape.columns() {
        join(cell, Direction::Down, cell + shape.columns());
    }
    for row in 0..shape.rows() {
        for cell in row * shape.columns() + 1..(row + 1) * shape.columns() {
            join(cell, Direction::Left, cell - 1);
        }
    }
    next
}

impl Slope for PlaneSlope<'_> {
    type Spot = Place;

    fn metric(&self) -> Metric {
        self.metric
    }

    #[inline]
    fn slide(&self, place: Place, direction: Direction) -> Option<Place> {
        let blank = usize::from(self.next_cells[place.blank][direction as usize]?);
        if blank.abs_diff(place.blank) == 1 {
            return Some(Place { blank, ..place });
        }
        let tiles = place.tiles.after_vertical_step(place.blank, blank);
        Some(Place {
            blank,
            half_rank: tiles.rank(self.indexer.tile_count()).0,
            tiles,
        })
    }

    #[inline]
    fn is_at(&self, place: Place, distance: u8) -> bool {
        let entry = self.indexer.entry(&place);
        // A damaged table may have other zeros, and a path must not end on one.
        self.plane[entry] == distance && (distance > 0 || entry == self.goal)
    }
}

/// The slope that a search leaves behind.
#[derive(Debug)]
pub(super) struct LayerSlope {
    pub(super) layers: Vec<Layer>,
    pub(super) metric: Metric,
}

impl Slope for LayerSlope {
    type Spot = Board;

    fn metric(&self) -> Metric {
        self.metric
    }

    fn slide(&self, board: Board, direction: Direction) -> Option<Board> {
        board.play(direction.into())
    }

    fn is_at(&self, board: Board, distance: u8) -> bool {
        self.layers[usize::from(distance)].contains(&board)
    }
}
