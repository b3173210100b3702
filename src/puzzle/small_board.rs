use super::{Board, MAX_SMALL_CELLS, Shape};

/// A board of a small shape, in a seventh of the bytes, for where copies are many.
#[derive(Debug, Clone, Copy)]
pub(crate) struct SmallBoard {
    shape: Shape,
    blank: u8,
    cells: [u8; MAX_SMALL_CELLS],
}

impl SmallBoard {
    #[inline]
    pub(crate) fn of(board: &Board) -> Self {
        debug_assert!(board.shape().is_small());
        Self {
            shape: board.shape(),
            blank: board.blank() as u8,
            cells: std::array::from_fn(|cell| board.tile(cell)),
        }
    }

    pub(crate) fn board(self) -> Board {
        Board::from_permutation(self.shape, self.cells, self.blank.into())
    }
}
