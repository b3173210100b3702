//! The kernel for any processor, and for the rows that do not fill a vector.

mod best;
mod distances;

use super::{Planes, Rows};
use crate::puzzle::Columns;

/// The rows that are decoded together.
const BLOCK: usize = 64;

/// `function` for boards of `shape`. With a constant number of cells, the loops over them unroll.
macro_rules! for_shape {
    ($module:ident::$function:ident, $shape:expr) => {
        match $shape.cells() {
            4 => $module::$function::<4>,
            6 => $module::$function::<6>,
            8 => $module::$function::<8>,
            9 => $module::$function::<9>,
            10 => $module::$function::<10>,
            _ => $module::$function::<12>,
        }
    };
}

/// Answers rows until `answers` is full or a row is invalid, and returns how many.
pub(super) fn answer(planes: Planes<'_>, rows: Rows<'_>, answers: &mut [u8]) -> usize {
    for_shape!(distances::answer, rows.format.shape)(planes, rows, answers)
}

/// Marks rows until `marks` is full or a row is invalid or meets damage, and returns how many.
pub(super) fn best_moves(
    planes: Planes<'_>,
    rows: Rows<'_>,
    columns: &Columns,
    marks: &mut [bool],
) -> usize {
    for_shape!(best::mark, rows.format.shape)(planes, rows, columns, marks)
}
