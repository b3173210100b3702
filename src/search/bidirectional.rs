//! A bidirectional breadth-first search, which uses no table and none of the table's indexing.

use std::time::Duration;

use super::{Limits, Timer};
use crate::error::{Error, Result, megabytes};
use crate::puzzle::{Board, Metric, Move, Shape};

/// Finds distances without a table: a second opinion, for boards of up to 16 cells.
///
/// ```
/// let (start, goal) = ("123456789abcd0ef".parse()?, "123456789abcdef0".parse()?);
/// assert_eq!(tilebase::Search::new().distance(&start, &goal)?, Some(2));
/// # Ok::<(), tilebase::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Search {
    pub(crate) metric: Metric,
    memory_limit: usize,
}

impl Default for Search {
    fn default() -> Self {
        Self::new()
    }
}

impl Search {
    /// A search in the single-tile metric, with a memory limit of 500 MB.
    pub fn new() -> Self {
        Self {
            metric: Metric::Single,
            memory_limit: 500_000_000,
        }
    }

    /// Sets what counts as one move.
    #[must_use]
    pub fn metric(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }

    /// Sets the bytes that one query may use. Past them it ends with [`Error::SearchLimit`].
    #[must_use]
    pub fn memory_limit(self, bytes: usize) -> Self {
        Self {
            memory_limit: bytes,
            ..self
        }
    }

    /// The fewest moves from `start` to `goal`, or `None` if no moves lead there.
    ///
    /// # Errors
    ///
    /// The boards differ in shape or have more than 16 cells, or the search reaches its memory limit.
    pub fn distance(&self, start: &Board, goal: &Board) -> Result<Option<u8>> {
        self.distance_within(start, goal, &Limits::default())
    }

    pub(crate) fn distance_within(
        &self,
        start: &Board,
        goal: &Board,
        limits: &Limits,
    ) -> Result<Option<u8>> {
        let meeting = self.meet(start, goal, limits.start(Duration::ZERO))?;
        Ok(meeting.map(|[forward, backward]| (forward.len() + backward.len() - 2) as u8))
    }

    /// By distance to the goal, sets of boards that hold every one on a shortest path.
    pub(crate) fn layers(
        &self,
        start: &Board,
        goal: &Board,
        limits: &Limits,
    ) -> Result<Option<Vec<Layer>>> {
        let timer = limits.start(Duration::ZERO);
        let Some([mut forward, mut layers]) = self.meet(start, goal, timer)? else {
            return Ok(None);
        };
        // The two sides' last layers overlap. From there, go back to the start along the overlap.
        let slides = Slides::new(start.shape(), self.metric);
        forward.pop();
        while let Some(mut layer) = forward.pop() {
            let nearer = &layers[layers.len() - 1];
            let is_nearer = |board: u64| nearer.0.binary_search(&board).is_ok();
            layer
                .0
                .retain(|&board| slides.neighbours(board).any(is_nearer));
            layers.push(layer);
        }
        Ok(Some(layers))
    }

    /// The layers around the start and around the goal, grown until their last ones overlap.
    fn meet(
        &self,
        start: &Board,
        goal: &Board,
        timer: Timer<'_>,
    ) -> Result<Option<[Vec<Layer>; 2]>> {
        start.check_same_shape(goal)?;
        Error::unless_small(start.shape(), "the table-free search")?;
        if !start.can_reach(goal) {
            return Ok(None);
        }
        let slides = Slides::new(start.shape(), self.metric);
        let mut sides = [start, goal].map(|board| vec![Layer(vec![board.nibbles()])]);
        loop {
            let [forward, backward] = sides.each_ref().map(|side| &side[side.len() - 1].0);
            if forward.iter().any(member_of(backward)) {
                return Ok(Some(sides));
            }
            let searched = sides[0].len() + sides[1].len() - 2;
            timer.check(searched as u8 + 1)?;
            let smaller = usize::from(backward.len() < forward.len());
            let held: usize = sides.iter().flatten().map(|layer| layer.0.len()).sum();
            let room = (self.memory_limit / size_of::<u64>()).saturating_sub(held);
            let next = grow(&sides[smaller], &slides, room);
            let next = next.ok_or_else(|| Error::SearchLimit {
                megabytes: megabytes(self.memory_limit),
                searched,
            })?;
            sides[smaller].push(next);
        }
    }
}

/// The layer after `layers`, unless finding it takes room for more than `room` boards.
fn grow(layers: &[Layer], slides: &Slides, room: usize) -> Option<Layer> {
    let boards = &layers[layers.len() - 1].0;
    let count: usize = boards
        .iter()
        .map(|&board| slides.neighbours(board).len())
        .sum();
    let mut next = Vec::new();
    if count > room || next.try_reserve_exact(count).is_err() {
        return None;
    }
    for &board in boards {
        next.extend(slides.neighbours(board));
    }
    next.sort_unstable();
    next.dedup();
    // A neighbour is at most one move nearer, so only two layers can hold it already.
    for known in layers.iter().rev().take(2) {
        let mut is_known = member_of(&known.0);
        next.retain(|board| !is_known(board));
    }
    next.shrink_to_fit();
    Some(Layer(next))
}

/// For each cell of the blank, the cells that it passes through in each of its moves.
struct Slides(Vec<Vec<Vec<usize>>>);

impl Slides {
    fn new(shape: Shape, metric: Metric) -> Self {
        Self(
            (0..shape.cells())
                .map(|blank| Move::routes_from(shape, blank, metric))
                .collect(),
        )
    }

    fn neighbours(&self, board: u64) -> impl ExactSizeIterator<Item = u64> {
        const ONES: u64 = 0x1111_1111_1111_1111;
        // Subtracting 1 from each nibble first borrows at the lowest one that is 0.
        let blank = (board.wrapping_sub(ONES) & !board & ONES << 3).trailing_zeros() as usize / 4;
        self.0[blank].iter().map(move |route| {
            let slide = |(board, blank): (u64, usize), &cell: &usize| {
                let tile = board >> (4 * cell) & 0xf;
                (board ^ tile << (4 * cell) | tile << (4 * blank), cell)
            };
            route.iter().fold((board, blank), slide).0
        })
    }
}

/// A set of boards of one shape: sorted, and a nibble a cell.
#[derive(Debug)]
pub(crate) struct Layer(Vec<u64>);

impl Layer {
    pub(super) fn of(boards: &[Board]) -> Self {
        let mut boards: Vec<u64> = boards.iter().map(Board::nibbles).collect();
        boards.sort_unstable();
        Self(boards)
    }

    pub(crate) fn contains(&self, board: &Board) -> bool {
        self.0.binary_search(&board.nibbles()).is_ok()
    }
}

/// A test for membership in `sorted`, to be called with rising values.
fn member_of(sorted: &[u64]) -> impl FnMut(&u64) -> bool {
    let mut rest = sorted.iter().peekable();
    move |value| {
        while rest.next_if(|&other| other < value).is_some() {}
        rest.peek() == Some(&value)
    }
}
