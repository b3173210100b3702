//! Going downhill: from a board to those one move nearer to the goal.

use crate::index::{Indexer, Tiles, View};
use crate::puzzle::{Board, Direction, MAX_SMALL_CELLS, Metric, Move, Moves};
use crate::search::Layer;

/// Distances to one goal, as a walk towards it needs them.
pub(super) trait Slope {
    /// A board, in whatever form makes a step cheap.
    type Spot: Copy + Ord;

    fn moves(&self, spot: Self::Spot) -> Moves;
    /// Where one of those moves leads.
    fn play(&self, spot: Self::Spot, step: Move) -> Self::Spot;
    fn is_at(&self, spot: Self::Spot, distance: u8) -> bool;

    /// Every move that leads from `spot` to `distance`, in order, and where it leads.
    fn descents(&self, spot: Self::Spot, distance: u8) -> impl Iterator<Item = (Move, Self::Spot)> {
        let outcomes = self
            .moves(spot)
            .map(move |step| (step, self.play(spot, step)));
        outcomes.filter(move |&(_, next)| self.is_at(next, distance))
    }
}

/// The slope of one plane of a table. A walk stays in the plane's own terms, and never relabels.
#[derive(Debug)]
pub(super) struct PlaneSlope<'a> {
    indexer: &'a Indexer,
    plane: &'a [u8],
    view: &'a View,
    /// The entry of the goal.
    goal: usize,
    /// By the blank's cell.
    moves: &'a [Moves; MAX_SMALL_CELLS],
    /// By direction, the change in the blank's cell.
    strides: [isize; 4],
}

/// A board as the cell of its blank, and the order of its tiles in the plane.
pub(super) type PlaneSpot = (usize, Tiles);

impl<'a> PlaneSlope<'a> {
    pub(super) fn new(indexer: &'a Indexer, plane: &'a [u8], metric: Metric, goal: &Board) -> Self {
        let (view, shape) = (indexer.view_of(goal), goal.shape());
        Self {
            indexer,
            plane,
            view,
            goal: usize::from(view.stored_cell[goal.blank()]) * indexer.segment_len(),
            moves: indexer.moves(shape, metric),
            strides: Direction::ALL.map(|direction| direction.stride(shape)),
        }
    }

    fn stored(&self, cell: usize) -> usize {
        usize::from(self.view.stored_cell[cell % MAX_SMALL_CELLS])
    }
}

impl Slope for PlaneSlope<'_> {
    type Spot = PlaneSpot;

    #[inline]
    fn moves(&self, (blank, _): PlaneSpot) -> Moves {
        self.moves[blank % MAX_SMALL_CELLS]
    }

    #[inline]
    fn play(&self, spot: PlaneSpot, step: Move) -> PlaneSpot {
        let slide = |(blank, tiles): PlaneSpot| {
            let next = blank.wrapping_add_signed(self.strides[step.direction as usize]);
            (
                next,
                tiles.after_step(self.stored(blank), self.stored(next)),
            )
        };
        (1..step.tiles).fold(slide(spot), |spot, _| slide(spot))
    }

    #[inline(always)]
    fn is_at(&self, (blank, tiles): PlaneSpot, distance: u8) -> bool {
        let (half_rank, _) = tiles.rank(self.indexer.tile_count());
        let entry = self.stored(blank) * self.indexer.segment_len() + half_rank;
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

    fn moves(&self, board: Board) -> Moves {
        Moves::from_cell(board.shape(), board.blank(), self.metric)
    }

    fn play(&self, board: Board, step: Move) -> Board {
        board
            .play(step)
            .expect("the move is one of the board's own")
    }

    fn is_at(&self, board: Board, distance: u8) -> bool {
        self.layers[usize::from(distance)].contains(&board)
    }
}
