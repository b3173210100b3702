//! Queries that span lines: grids, and boards that go in pairs. A *block* is the lines of one board.

use super::comments::Comments;
use super::grid::{self, Grid, GridRow, is_complete};
use super::line::is_empty_row;
use super::records::Framing;
use crate::puzzle::MAX_SMALL_CELLS;

/// Where one board ends and the next begins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Blocks {
    pub height: Height,
    /// Whether an empty line ends a board, whatever its height.
    pub are_spaced: bool,
    /// Whether a start is followed by its goal.
    pub are_paired: bool,
    pub comments: Comments,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Height {
    /// Each board is on one line.
    Line,
    Rows(usize),
    /// As far as an empty line in a file that has them, and otherwise square.
    Unknown,
    /// Each grid is under a line with its size.
    Announced,
}

/// A line that is no border, comment or empty row.
#[derive(Debug)]
pub struct PlacedRow {
    /// Without its comment.
    pub text: String,
    pub row: GridRow,
    /// Whether an empty line, or the bottom of one box and the top of another, is above it.
    pub follows_break: bool,
    /// The number of lines above it.
    pub line: u64,
    /// The offset after its line.
    end: usize,
}

#[derive(Debug)]
pub struct Block {
    /// The number of lines above it.
    pub line: u64,
    /// The board, if it is on one line.
    pub whole: Option<String>,
    pub grid: Grid,
    end: usize,
    /// Whether more lines could not add to it.
    is_closed: bool,
}

/// The rows on the whole lines of `bytes`.
pub fn rows(bytes: &[u8], comments: Comments) -> impl Iterator<Item = PlacedRow> {
    let (mut end, mut lines) = (0, 0..);
    std::iter::from_fn(move || {
        let mut borders = 0;
        loop {
            let whole = Framing::Lines.first(&bytes[end..])?.whole;
            let (line, whole_text) = (lines.next()?, String::from_utf8_lossy(whole));
            let text = comments.strip(&whole_text);
            end += whole.len();
            if let Some(row) = GridRow::of(text) {
                return Some(PlacedRow {
                    text: text.to_owned(),
                    row,
                    follows_break: borders > 1,
                    line,
                    end,
                });
            } else if !comments.cover(&whole_text) && !text.contains(['|', '│', '║']) {
                borders += 1 + usize::from(is_empty_row(text));
            }
        }
    })
}

impl Blocks {
    /// The length of the query that `bytes` start with, if they show where it ends or are all
    /// there is. A line that is no row stands alone.
    pub fn record_len(self, bytes: &[u8], is_all: bool) -> Option<usize> {
        let line = Framing::Lines.first(bytes)?.whole;
        if rows(line, self.comments).next().is_none() {
            return Some(line.len());
        }
        let last = self.of(bytes).nth(self.are_paired.into())?;
        (last.is_closed || is_all).then_some(last.end)
    }

    /// The blocks in `bytes`. Each ends where it would if nothing came after it.
    pub fn of(self, bytes: &[u8]) -> impl Iterator<Item = Block> {
        let mut rows = rows(bytes, self.comments).peekable();
        std::iter::from_fn(move || {
            let first = rows.next()?;
            let (width, size) = (first.row.width(), first.row.size());
            let is_whole = self.height == Height::Line || grid::is_whole_board(&first.text);
            let height = match self.height {
                _ if is_whole => 1,
                Height::Rows(rows) => rows,
                Height::Announced => 1 + size.map_or(0, |(rows, _)| rows),
                _ if self.are_spaced => MAX_SMALL_CELLS / width.max(2),
                _ => width,
            };
            let (mut grid, mut end) = (vec![first.row], first.end);
            while grid.len() < height
                && let Some(next) = rows.next_if(|next| !self.begins_another(next, &grid))
            {
                grid.push(next.row);
                end = next.end;
            }
            Some(Block {
                line: first.line,
                whole: is_whole.then_some(first.text),
                is_closed: grid.len() >= height || rows.peek().is_some(),
                grid: Grid(grid),
                end,
            })
        })
    }

    fn begins_another(self, next: &PlacedRow, grid: &[GridRow]) -> bool {
        // Some files have an empty line after each goal, and none after its start.
        let repeats_a_tile = || {
            let (width, tiles) = (grid[0].width(), next.row.tiles());
            let is_taken = |tile: u8| usize::from(tile) < grid.len() * width;
            grid.len() >= width && tiles.into_iter().flatten().any(is_taken) && is_complete(grid)
        };
        self.are_spaced && (next.follows_break || repeats_a_tile())
    }
}
