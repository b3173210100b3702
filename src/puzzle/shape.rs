use std::fmt;
use std::str::FromStr;

use super::error::Cause;
use super::{BoardError, Excerpt, MAX_CELLS, MAX_SMALL_CELLS};

/// The rows and columns of a board: each at least 2, and at most 128 cells in all.
///
/// ```
/// let shape: tilebase::Shape = "3x4".parse()?;
/// assert_eq!((shape.rows(), shape.columns(), shape.cells()), (3, 4, 12));
/// # Ok::<(), tilebase::BoardError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Shape {
    rows: u8,
    columns: u8,
}

impl Shape {
    /// The shape of the 8-puzzle.
    pub const THREE_BY_THREE: Self = Self {
        rows: 3,
        columns: 3,
    };

    pub(crate) const FOUR_BY_FOUR: Self = Self {
        rows: 4,
        columns: 4,
    };

    /// Makes a shape, or says which limit it breaks.
    ///
    /// # Errors
    ///
    /// A side is shorter than 2, or there are more than 128 cells.
    pub fn new(rows: usize, columns: usize) -> Result<Self, BoardError> {
        if rows < 2 || columns < 2 {
            return Err(Cause::TooThin(rows, columns).into());
        }
        if rows.saturating_mul(columns) > MAX_CELLS {
            return Err(Cause::TooLarge(format!("a {rows}x{columns} board")).into());
        }
        Ok(Self {
            rows: rows as u8,
            columns: columns as u8,
        })
    }

    /// The number of rows.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// The number of cells, the blank's included.
    pub const fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    /// The shape with rows and columns swapped.
    #[must_use]
    pub const fn transposed(self) -> Self {
        Self {
            rows: self.columns,
            columns: self.rows,
        }
    }

    /// The orientation that has no more rows than columns, which is how tables are stored.
    pub(crate) fn landscape(self) -> Self {
        self.min(self.transposed())
    }

    /// The orientation that has no more columns than rows, which is how pattern tables are stored.
    pub(crate) fn portrait(self) -> Self {
        self.max(self.transposed())
    }

    /// Whether each tile fits four bits, which tables and the searches without a budget need.
    pub(crate) fn is_small(self) -> bool {
        self.cells() <= MAX_SMALL_CELLS
    }

    pub(crate) fn is_square(self) -> bool {
        self.rows == self.columns
    }

    pub(crate) fn row_and_column(self, cell: usize) -> (usize, usize) {
        let cell = cell as u8;
        ((cell / self.columns).into(), (cell % self.columns).into())
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

impl FromStr for Shape {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let side = |side: &str| side.trim().parse().ok();
        let (rows, columns) = text
            .split_once(['x', 'X', '×'])
            .and_then(|(rows, columns)| side(rows).zip(side(columns)))
            .ok_or_else(|| Cause::NotAShape(Excerpt::of(text)))?;
        Self::new(rows, columns)
    }
}
