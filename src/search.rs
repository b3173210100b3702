//! A bidirectional breadth-first search, which uses no table and none of the table's indexing.

use crate::error::{Error, Result, megabytes};
use crate::puzzle::{Board, MAX_CELLS, Metric, Shape};

/// Finds distances without a table: a second opinion, and the way to solve an easy 4x4 board.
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
    pub fn distance(&self, start: &Board, goal: &Board) -> Result<Option<u8>> {
        let meeting = self.meet(start, goal)?;
        Ok(meeting.map(|[forward, backward]| (forward.len() + backward.len() - 2) as u8))
    }

    /// By distance to the goal, sets of boards that hold every one on a shortest path.
    pub(crate) fn layers(&self, start: &Board, goal: &Board) -> Result<Option<Vec<Layer>>> {
        let Some([mut forward, mut layers]) = self.meet(start, goal)? else {
            return Ok(None);
        };
        // The two sides' last layers overlap. From there, go back to the start along the overlap.
        forward.pop();
        while let Some(mut layer) = forward.pop() {
            let nearer = &layers[layers.len() - 1];
            layer.0.retain(|&packed| {
                let mut neighbours = unpack(packed, start.shape()).neighbours(self.metric);
                neighbours.any(|board| nearer.contains(&board))
            });
            layers.push(layer);
        }
        Ok(Some(layers))
    }

    /// The layers around the start and around the goal, grown until their last ones overlap.
    fn meet(&self, start: &Board, goal: &Board) -> Result<Option<[Vec<Layer>; 2]>> {
        start.check_same_shape(goal)?;
        if colour(start) != colour(goal) {
            return Ok(None);
        }
        let mut sides = [start, goal].map(|board| vec![Layer(vec![pack(board)])]);
        loop {
            let [forward, backward] = sides.each_ref().map(|side| &side[side.len() - 1].0);
            if forward.iter().any(member_of(backward)) {
                return Ok(Some(sides));
            }
            let smaller = usize::from(backward.len() < forward.len());
            let held: usize = sides.iter().flatten().map(|layer| layer.0.len()).sum();
            let room = (self.memory_limit / size_of::<u64>()).saturating_sub(held);
            let next = self.grow(&sides[smaller], start.shape(), room);
            let next = next.ok_or_else(|| Error::SearchLimit {
                megabytes: megabytes(self.memory_limit),
                searched: sides[0].len() + sides[1].len() - 2,
            })?;
            sides[smaller].push(next);
        }
    }

    /// The layer after `layers`, unless finding it takes room for more than `room` boards.
    fn grow(&self, layers: &[Layer], shape: Shape, room: usize) -> Option<Layer> {
        let boards = || {
            layers[layers.len() - 1]
                .0
                .iter()
                .map(|&packed| unpack(packed, shape))
        };
        let count: usize = boards().map(|board| board.moves(self.metric).count()).sum();
        let mut next = Vec::new();
        if count > room || next.try_reserve_exact(count).is_err() {
            return None;
        }
        for board in boards() {
            board
                .neighbours(self.metric)
                .for_each(|board| next.push(pack(&board)));
        }
        next.sort_unstable();
        next.dedup();
        // A neighbour is at most one move nearer, so only two layers can hold it already.
        for known in layers.iter().rev().take(2) {
            let mut is_known = member_of(&known.0);
            next.retain(|packed| !is_known(packed));
        }
        next.shrink_to_fit();
        Some(Layer(next))
    }
}

/// A set of boards of one shape: sorted, and a nibble a cell.
#[derive(Debug)]
pub(crate) struct Layer(Vec<u64>);

impl Layer {
    pub(crate) fn contains(&self, board: &Board) -> bool {
        self.0.binary_search(&pack(board)).is_ok()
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

fn pack(board: &Board) -> u64 {
    (board.cells().iter()).rfold(0, |later, &tile| later << 4 | u64::from(tile))
}

fn unpack(packed: u64, shape: Shape) -> Board {
    let cells: [u8; MAX_CELLS] = std::array::from_fn(|cell| (packed >> (4 * cell)) as u8 & 0xf);
    let blank = cells.iter().take_while(|&&tile| tile != 0).count();
    Board::from_permutation(shape, cells, blank)
}

/// Which half of all boards this one is in. Sliding a tile swaps two cells and takes the blank to
/// the other colour of a chessboard, so the sum of those two parities never changes.
fn colour(board: &Board) -> usize {
    let cells = board.cells();
    let smaller_after = |cell: usize| cells[cell..].iter().filter(|&&t| t < cells[cell]).count();
    let (row, column) = board.shape().row_and_column(board.blank());
    ((0..cells.len()).map(smaller_after).sum::<usize>() + row + column) % 2
}
