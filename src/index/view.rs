use super::Tiles;
use crate::puzzle::{MAX_SMALL_CELLS, Shape};

/// How to read the boards of every query whose goal has its blank in one given cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct View {
    /// For each stored cell, the board's cell to read.
    pub(crate) order: [u8; MAX_SMALL_CELLS],
    /// The inverse of `order`.
    pub(crate) stored_cell: [u8; MAX_SMALL_CELLS],
    /// By the board's cell, the name of the tile that the goal has there.
    pub(super) name_in: [u8; MAX_SMALL_CELLS],
    pub(crate) plane: u8,
    /// Bit `b` is set if a start with its blank in stored cell `b` needs an odd order of tiles.
    pub(crate) parity: u16,
}

impl View {
    /// The view of boards of `shape`, in either orientation, that takes `goal_blank` to the top left.
    pub(super) fn new(shape: Shape, goal_blank: usize) -> Self {
        let stored = shape.landscape();
        let (rows, columns) = (stored.rows(), stored.columns());
        let upright = |cell: usize| {
            let (row, column) = shape.row_and_column(cell);
            if shape == stored {
                (row, column)
            } else {
                (column, row)
            }
        };
        let (goal_row, goal_column) = upright(goal_blank);
        let mirrored = |cell: usize| {
            let (row, column) = upright(cell);
            (
                fold(row, goal_row, rows),
                fold(column, goal_column, columns),
            )
        };
        let (goal_row, goal_column) = mirrored(goal_blank);
        let transpose = stored.is_square() && goal_row > goal_column;

        let mut view = Self::default();
        for cell in 0..shape.cells() {
            let target = match mirrored(cell) {
                (column, row) if transpose => row * columns + column,
                (row, column) => row * columns + column,
            };
            view.order[target] = cell as u8;
            view.stored_cell[cell] = target as u8;
        }
        let home = usize::from(view.stored_cell[goal_blank]);
        view.name_in = view
            .stored_cell
            .map(|cell| cell - u8::from(usize::from(cell) > home));
        view.name_in[goal_blank] = Tiles::BLANK;
        view.plane = Self::goal_blanks(stored)
            .filter(|&cell| cell < home)
            .count() as u8;
        view.parity = Self::parity_mask(stored, home);
        view
    }

    /// The stored cell of the goal's blank in each plane.
    pub(super) fn goal_blanks(stored: Shape) -> impl Iterator<Item = usize> {
        (0..stored.rows().div_ceil(2)).flat_map(move |row| {
            let first = if stored.is_square() { row } else { 0 };
            (first..stored.columns().div_ceil(2)).map(move |column| row * stored.columns() + column)
        })
    }

    /// A vertical move carries a tile past `columns - 1` others, so on an even width each row
    /// between the two blanks flips the parity.
    fn parity_mask(stored: Shape, goal_blank: usize) -> u16 {
        let row = |cell: usize| stored.row_and_column(cell).0;
        (0..stored.cells())
            .filter(|&cell| row(cell).abs_diff(row(goal_blank)) * (stored.columns() - 1) % 2 == 1)
            .map(|cell| 1 << cell)
            .sum()
    }

    /// The name of each tile: its position among the `goal`'s tiles, as this view reads them.
    #[inline(always)]
    pub(crate) fn names(&self, goal: &[u8]) -> [u8; MAX_SMALL_CELLS] {
        let mut names = [0; MAX_SMALL_CELLS];
        for (&tile, &name) in goal.iter().zip(&self.name_in) {
            names[usize::from(tile) % MAX_SMALL_CELLS] = name;
        }
        names
    }

    /// Whether a start with its blank in stored cell `blank` needs an odd order of tiles.
    pub(crate) fn needs_odd(&self, blank: usize) -> bool {
        self.parity >> blank & 1 == 1
    }
}

/// Mirrors `coordinate` if that brings the goal's nearer to 0.
fn fold(coordinate: usize, of_goal: usize, side: usize) -> usize {
    if 2 * of_goal >= side {
        side - 1 - coordinate
    } else {
        coordinate
    }
}
