use super::{Tiles, View, half_factorial};
use crate::puzzle::{Board, MAX_SMALL_CELLS, MAX_TABLE_CELLS, Metric, Moves, Shape};

/// A start as its plane knows it: mirrored, and with its tiles named by their order in the goal.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Place {
    /// The stored cell of the blank.
    pub(crate) blank: usize,
    pub(crate) half_rank: usize,
    pub(crate) tiles: Tiles,
}

/// The arithmetic of one shape's table. Its methods take boards of that shape, or transposed.
#[derive(Debug, Clone)]
pub(crate) struct Indexer {
    stored: Shape,
    segment_len: usize,
    /// By the goal's blank: for boards as they are stored, then for their transposes.
    views: [[View; MAX_TABLE_CELLS]; 2],
    /// Likewise, then for single-tile and multi-tile moves, then by the blank's cell.
    moves: [[[Moves; MAX_SMALL_CELLS]; 2]; 2],
}

impl Indexer {
    /// `None` if the shape is too large for a table.
    pub(crate) fn new(shape: Shape) -> Option<Self> {
        let stored = shape.landscape();
        let mut views = [[View::default(); MAX_TABLE_CELLS]; 2];
        for (views, shape) in views.iter_mut().zip([stored, stored.transposed()]) {
            for (goal_blank, view) in views.get_mut(..shape.cells())?.iter_mut().enumerate() {
                *view = View::new(shape, goal_blank);
            }
        }
        Some(Self {
            stored,
            segment_len: half_factorial(stored.cells() - 1),
            views,
            moves: [stored, stored.transposed()].map(|shape| {
                [Metric::Single, Metric::Multi].map(|metric| {
                    std::array::from_fn(|cell| {
                        Moves::from_cell(shape, cell % shape.cells(), metric)
                    })
                })
            }),
        })
    }

    /// The shape with no more rows than columns.
    pub(crate) fn stored(&self) -> Shape {
        self.stored
    }

    pub(crate) fn tile_count(&self) -> usize {
        self.stored.cells() - 1
    }

    pub(crate) fn segment_len(&self) -> usize {
        self.segment_len
    }

    pub(crate) fn plane_len(&self) -> usize {
        self.stored.cells() * self.segment_len
    }

    pub(crate) fn plane_count(&self) -> usize {
        self.goal_blanks().count()
    }

    /// The length of all the planes together.
    pub(crate) fn data_len(&self) -> usize {
        self.plane_count() * self.plane_len()
    }

    /// The stored cell of the goal's blank in each plane.
    pub(crate) fn goal_blanks(&self) -> impl Iterator<Item = usize> + use<> {
        View::goal_blanks(self.stored)
    }

    /// By the cell of the goal's blank.
    #[inline]
    pub(super) fn views(&self, shape: Shape) -> &[View; MAX_TABLE_CELLS] {
        &self.views[usize::from(shape != self.stored)]
    }

    #[inline]
    pub(crate) fn view(&self, shape: Shape, goal_blank: usize) -> &View {
        &self.views(shape)[goal_blank]
    }

    /// The moves open to the blank in each cell of a board of `shape`.
    pub(crate) fn moves(&self, shape: Shape, metric: Metric) -> &[Moves; MAX_SMALL_CELLS] {
        &self.moves[usize::from(shape != self.stored)][usize::from(metric.allows(2))]
    }

    pub(crate) fn view_of(&self, goal: &Board) -> &View {
        self.view(goal.shape(), goal.blank())
    }

    /// Where `start` is in the plane of `goal`, or `None` if it cannot reach it.
    #[inline]
    pub(crate) fn place(&self, start: &Board, goal: &Board) -> Option<Place> {
        // With a constant count the loops unroll.
        match self.stored.cells() {
            9 => self.place_among(9, start, goal),
            cells => self.place_among(cells, start, goal),
        }
    }

    #[inline(always)]
    fn place_among(&self, cells: usize, start: &Board, goal: &Board) -> Option<Place> {
        let view = self.view_of(goal);
        let names = view.names(&goal.cells()[..cells]);
        let blank = usize::from(view.stored_cell[start.blank()]);
        let name = |&cell: &u8| names[usize::from(start.tile(cell.into())) % MAX_SMALL_CELLS];
        let tiles = view.order[..cells].iter().map(name);
        let tiles = Tiles::from_names(tiles).remove(blank);
        let (half_rank, odd) = tiles.rank(cells - 1);
        (odd == view.needs_odd(blank)).then_some(Place {
            blank,
            half_rank,
            tiles,
        })
    }

    /// The entry of `place` within its plane.
    pub(crate) fn entry(&self, place: &Place) -> usize {
        place.blank * self.segment_len + place.half_rank
    }

    /// The offset of a pair's distance among all the planes, or `None` if there is no path.
    #[inline]
    pub(crate) fn offset(&self, start: &Board, goal: &Board) -> Option<usize> {
        let plane = usize::from(self.view_of(goal).plane);
        Some(plane * self.plane_len() + self.entry(&self.place(start, goal)?))
    }

    /// The board at `entry` of the plane of `goal`, or else its twin that cannot reach the goal.
    pub(crate) fn board(&self, goal: &Board, entry: usize, reachable: bool) -> Board {
        let view = self.view_of(goal);
        let home = usize::from(view.stored_cell[goal.blank()]);
        let (blank, half_rank) = (entry / self.segment_len, entry % self.segment_len);
        let odd = view.needs_odd(blank) == reachable;
        let tiles = Tiles::unrank(half_rank, odd, self.tile_count());
        let cell_of = |position: usize, blank: usize| {
            usize::from(view.order[position + usize::from(position >= blank)])
        };
        let mut cells = [0; MAX_SMALL_CELLS];
        for position in 0..self.tile_count() {
            cells[cell_of(position, blank)] = goal.cells()[cell_of(tiles.get(position), home)];
        }
        Board::from_permutation(goal.shape(), cells, view.order[blank].into())
    }
}
