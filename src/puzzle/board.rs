use std::fmt;

use super::error::Cause;
use super::{BoardError, Excerpt, MAX_SMALL_CELLS, Metric, Move, Moves, Shape};

/// An arrangement of the tiles. A board that exists is valid: one blank, and each tile once.
///
/// It parses from any usual spelling, and prints with one character a cell. A `/` separates the rows
/// unless the board is square; the alternate form, `{:#}`, always has it.
///
/// ```
/// use tilebase::Board;
///
/// let board: Board = "2 8 3/1 x 4/7 6 5".parse()?;
/// assert_eq!(board, "[[2,8,3],[1,0,4],[7,6,5]]".parse()?);
/// assert_eq!(format!("{board} {board:#}"), "283104765 283/104/765");
/// # Ok::<(), tilebase::BoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Board {
    shape: Shape,
    cells: [u8; MAX_SMALL_CELLS],
    blank: u8,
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
        let blank = shape.cells() - 1;
        let cells = std::array::from_fn(|cell| if cell < blank { cell as u8 + 1 } else { 0 });
        Self::from_permutation(shape, cells, blank)
    }

    /// Like [`Board::new`], without the cost of a message.
    #[inline]
    pub(crate) fn from_tiles(
        shape: Shape,
        tiles: impl ExactSizeIterator<Item = u8> + DoubleEndedIterator,
    ) -> Option<Self> {
        if tiles.len() != shape.cells() {
            return None;
        }
        // Built in registers: copying an array just written byte by byte would stall.
        let (mut cells, mut seen) = (0u128, 0u32);
        for tile in tiles.rev() {
            cells = cells << 8 | u128::from(tile);
            seen |= 1 << tile.min(31);
        }
        // Subtracting 1 from each byte first borrows at the lowest one that is 0.
        let ones = u128::MAX / 0xff;
        let blank = (cells.wrapping_sub(ones) & !cells & ones << 7).trailing_zeros() as usize / 8;
        (seen == (1 << shape.cells()) - 1)
            .then(|| Self::from_permutation(shape, cells.to_le_bytes(), blank))
    }

    /// For cells that are valid by construction, and padded with zeros.
    pub(crate) fn from_permutation(
        shape: Shape,
        cells: [u8; MAX_SMALL_CELLS],
        blank: usize,
    ) -> Self {
        Self {
            shape,
            cells,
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

    /// The tile in `cell`, with no check of bounds to slow a loop.
    pub(crate) fn tile(&self, cell: usize) -> u8 {
        self.cells[cell % MAX_SMALL_CELLS]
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
        if !Moves::from_cell(self.shape, self.blank(), Metric::Multi).contains(step) {
            return None;
        }
        let mut board = *self;
        for cell in step.route(self.shape, self.blank()) {
            board.cells.swap(board.blank.into(), cell);
            board.blank = cell as u8;
        }
        Some(board)
    }

    /// The tiles, four bits each, with the first cell's lowest.
    pub(crate) fn nibbles(&self) -> u64 {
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

    /// Checks that a query from this board to `goal` makes sense.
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

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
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
