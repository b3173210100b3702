//! The forms that a query file may have. Each knows its own opening, and reads its own records.

mod answers;
mod by_role;
mod columns;
mod doubt;
mod grids;
mod ids;
mod json;
mod layout;
mod lines;
mod opening;
mod reading;
mod roles;
mod row;
mod selection;
pub mod text;

pub use doubt::{Doubt, Doubts};
pub use json::text_of;
pub use layout::Layout;
pub use reading::Reading;
pub use row::{BadRow, Kept, Outline, Row, Syntax};
pub use selection::Columns;
pub use text::boards::Query;

use super::error::{Fault, RowError};
use super::input::{Line, Stream};
use opening::Opening;

/// Decides the layout of a file, and leaves `stream` at the first row.
///
/// It waits for no line after that row, unless the row may be a title or part of a grid.
pub fn open(stream: &mut Stream, reading: &Reading) -> Result<Layout, RowError> {
    let mut opening = Opening::new(stream, reading);
    let mut layout = first_that_fits(&mut opening)?;
    layout.doubts.append(&mut opening.doubts);
    match reading.pairs && !layout.form.reads_pairs() {
        true => Err(Fault::NotForPairs.at(&stream.name, stream.line)),
        false => Ok(layout),
    }
}

/// The forms, in the order in which they are tried.
fn first_that_fits(opening: &mut Opening<'_>) -> Result<Layout, RowError> {
    // A line may announce its form. Those above it are then titles or comments.
    while opening.may_go_on() {
        if let Some(layout) = json::open_array(opening)? {
            return Ok(layout);
        }
        let Some(line) = opening.next_line()? else {
            break;
        };
        for open in [json::open, grids::open, columns::open] {
            if let Some(layout) = open(opening, &line)? {
                return Ok(layout);
            }
            opening.stream.rewind_to(line.next);
        }
        opening.pass(line);
    }
    for open in [columns::open_declared, grids::open_damaged] {
        if let Some(layout) = open(opening)? {
            return Ok(layout);
        }
    }
    opening.without_header(like)
}

/// The layout of a file with no header, whose rows are like `first`.
fn like(first: &Line, reading: &Reading) -> Result<Layout, Fault> {
    let open = match reading.moves {
        Some(_) => answers::open,
        None if reading.pairs && !reading.has_fields() => grids::open_pairs,
        None => lines::open,
    };
    match reading.columns {
        Some(_) => columns::open_by_position(first, reading),
        None if !reading.keep.is_empty() => ids::open(first, reading, open),
        None => open(&first.text(), first.number, reading),
    }
}
