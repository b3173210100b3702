use std::cmp::Ordering;
use std::fmt::{self, Write};
use std::hash::{Hash, Hasher};

use super::error::Cause;
use super::{BoardError, Excerpt, MAX_CELLS, MAX_SMALL_CELLS, Metric, Move, Moves, Shape};

/// An arrangement of the tiles. A board that exists is valid: one blank, and each tile once.
///
/// It parses from any usual spelling. Up to 16 cells it prints with one character a cell, and a `/`
/// separates the rows unless the board is square; the alternate form, `{:#}`, always has it. A
/// larger board prints in decimal, as `1 2 3 4 5/6 7 8 9 10/...`.
///
/// ```
/// use tilebase::Board;
///
/// let board: Board = "2 8 3/1 x 4/7 6 5".parse()?;
/// assert_eq!(board, "[[2,8,3],[1,0,4],[7,6,5]]".parse()?);
/// assert_eq!(format!("{board} {board:#}"), "283104765 283/104/765");
/// # Ok::<(), tilebase::BoardError>(())
/// ```
#[derive(Clone, Copy, Eq)]
// In this order, all that matters of a small board is mostly in one line of the cache.
#[repr(C)]
pub struct Board {
    shape: Shape,
    blank: u8,
    /// Padded with zeros.
    cells: [u8; MAX_CELLS],
}

impl Board {
    /// Makes a board from its cells, row by row, with 0 for the blank.
    ///
    /// # Errors
    ///
    /// The cells are not the blank and each tile of `shape` once.
    pub fn new(shape: Shape, cells: &[u8]) -> Result<Self, BoardError> {
        Self::from_tiles(shape, cells.iter().copied())
            .ok_or_else(|| explain(shape, cells, Excerpt::of(&format!("{cells:?}"))))
    }

    /// The usual goal: the tiles in order, then the blank.
    pub fn standard(shape: Shape) -> Self {
        Self::in_order(shape, shape.cells() - 1)
    }

    /// The board with its tiles in order around a blank in the cell `blank`.
    pub(crate) fn in_order(shape: Shape, blank: usize) -> Self {
        let mut cells = [0; MAX_CELLS];
        for (tile, cell) in (0..).zip(&mut cells[..shape.cells()]) {
            *cell = tile + u8::from(usize::from(tile) < blank);
        }
        cells[blank] = 0;
        Self::from_permutation(shape, cells, blank)
    }

    /// Like [`Board::new`], without the cost of a message.
    #[inline]
    pub(crate) fn from_tiles(
        shape: Shape,
        tiles: impl ExactSizeIterator<Item = u8>,
    ) -> Option<Self> {
        if tiles.len() != shape.cells() {
            return None;
        }
        let (mut board, mut seen) = (Self::from_permutation(shape, [], 0), [false; MAX_CELLS]);
        for ((cell, tile), place) in (0..).zip(tiles).zip(&mut board.cells) {
            *seen.get_mut(usize::from(tile))? = true;
            *place = tile;
            board.blank = if tile == 0 { cell } else { board.blank };
        }
        (!seen[..shape.cells()].contains(&false)).then_some(board)
    }

    /// For cells that are valid by construction, and padded with zeros to any length.
    #[inline(always)]
    pub(crate) fn from_permutation<const LEN: usize>(
        shape: Shape,
        cells: [u8; LEN],
        blank: usize,
    ) -> Self {
        let mut padded = [0; MAX_CELLS];
        padded[..LEN].copy_from_slice(&cells);
        Self {
            shape,
            cells: padded,
            blank: blank as u8,
        }
    }

    /// The board's rows and columns.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The tiles row by row, with 0 for the blank.
    pub fn cells(&self) -> &[u8] {
        &self.cells[..self.shape.cells()]
    }

    /// The cells, padded with zeros.
    pub(crate) fn padded(&self) -> [u8; MAX_CELLS] {
        self.cells
    }

    /// The tile in `cell`, with no check of bounds to slow a loop.
    pub(crate) fn tile(&self, cell: usize) -> u8 {
        self.cells[cell % MAX_CELLS]
    }

    /// The position of the blank in [`Board::cells`].
    pub fn blank(&self) -> usize {
        self.blank.into()
    }

    /// The legal moves, in order.
    pub fn moves(&self, metric: Metric) -> impl Iterator<Item = Move> + use<> {
        Moves::from_cell(self.shape, self.blank(), metric)
    }

    /// The board after a move, or `None` if the blank would leave the board.
    #[must_use]
    pub fn play(&self, step: Move) -> Option<Self> {
        let mut board = *self;
        board.blank = step.play(self.shape, &mut board.cells, self.blank())? as u8;
        Some(board)
    }

    /// The legal moves, in order, and where each leads.
    pub(crate) fn outcomes(&self, metric: Metric) -> impl Iterator<Item = (Move, Self)> + use<> {
        let board = *self;
        (self.moves(metric)).filter_map(move |step| Some((step, board.play(step)?)))
    }

    /// The tiles of a small board, four bits each, with the first cell's lowest.
    pub(crate) fn nibbles(&self) -> u64 {
        assert!(self.shape.is_small(), "a tile over 15 needs more bits");
        (self.cells().iter()).rfold(0, |later, &tile| later << 4 | u64::from(tile))
    }

    /// Whether some moves lead to `goal`, which has the same shape. A move swaps two cells and takes
    /// the blank to the other colour of a chessboard, so the sum of those two parities never changes.
    pub(crate) fn can_reach(&self, goal: &Self) -> bool {
        let parity = |board: &Self| {
            let cells = board.cells();
            let inversions =
                |cell: usize| cells[cell..].iter().filter(|&&t| t < cells[cell]).count();
            let (row, column) = board.shape.row_and_column(board.blank());
            ((0..cells.len()).map(inversions).sum::<usize>() + row + column) % 2
        };
        parity(self) == parity(goal)
    }

    /// The board in decimal cells, as a large one prints: `2 8 3/1 0 4/7 6 5`.
    pub fn spaced(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            let mut text = String::with_capacity(4 * self.shape.cells());
            for row in self.cells().chunks(self.shape.columns()) {
                row.iter().try_for_each(|tile| write!(text, "{tile} "))?;
                text.pop();
                text.push('/');
            }
            text.pop();
            f.pad(&text)
        })
    }

    /// Checks that a query from this board to `goal` makes sense.
    #[inline]
    pub(crate) fn check_same_shape(&self, goal: &Self) -> Result<(), BoardError> {
        if self.shape == goal.shape {
            return Ok(());
        }
        Err(BoardError::from(Cause::ShapesDiffer {
            board: Excerpt::of(&goal.to_string()),
            found: goal.shape,
            other: "the start",
            expected: self.shape,
        }))
    }
}

/// Says what is wrong with cells that [`Board::from_tiles`] refused.
#[cold]
pub(super) fn explain(shape: Shape, cells: &[u8], board: Excerpt) -> BoardError {
    let found = cells.len();
    if found != shape.cells() {
        return BoardError::from(Cause::CellCount {
            board,
            found,
            shape,
        });
    }
    let occurrences = |tile: u8| cells.iter().filter(|&&other| other == tile).count();
    let missing = (0..found as u8).find(|&tile| occurrences(tile) == 0);
    let is_foreign = |tile: u8| usize::from(tile) >= found;
    let culprit = (cells.iter().copied()).find(|&tile| is_foreign(tile) || occurrences(tile) > 1);
    let (tile, missing) = (culprit.unwrap_or_default(), missing.unwrap_or_default());
    BoardError::from(if is_foreign(tile) {
        Cause::NoSuchTile {
            tile,
            shape,
            missing,
            board,
        }
    } else {
        Cause::Repeated {
            tile,
            count: occurrences(tile),
            missing,
            board,
        }
    })
}

impl PartialEq for Board {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.shape == other.shape
            && self.cells[..MAX_SMALL_CELLS] == other.cells[..MAX_SMALL_CELLS]
            && (self.shape.is_small() || self.cells == other.cells)
    }
}

impl Ord for Board {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.shape, self.cells()).cmp(&(other.shape, other.cells()))
    }
}

impl PartialOrd for Board {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.shape.hash(state);
        state.write(self.cells());
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.shape.is_small() {
            return self.spaced().fmt(f);
        }
        let with_breaks = f.alternate() || !self.shape.is_square();
        let mut text = [b'/'; 2 * MAX_SMALL_CELLS];
        let mut len = 0;
        for row in self.cells().chunks(self.shape.columns()) {
            len += usize::from(with_breaks && len > 0);
            for &tile in row {
                text[len] = b"0123456789abcdef"[usize::from(tile)];
                len += 1;
            }
        }
        f.pad(str::from_utf8(&text[..len]).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self:#})")
    }
}
