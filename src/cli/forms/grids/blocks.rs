//! Where one board ends and the next begins. A *block* is the lines of one board.

use super::rows::{GridRow, grid_width, spelling};
use crate::cli::forms::text::boards::is_empty_row;
use crate::cli::forms::text::comments::Comments;
use crate::cli::forms::text::resemblance::{BARS, is_border};
use crate::cli::input::records::{ByLine, Framing, Record};
use crate::puzzle::{BoardParser, MAX_CELLS};

#[derive(Debug, Clone)]
pub struct Blocks {
    pub height: Height,
    /// Whether a start is followed by its goal.
    pub are_paired: bool,
    pub comments: Comments,
    pub parser: BoardParser,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Height {
    /// Each board is on one line.
    Line,
    /// Each grid is under a line with its size.
    Announced,
    /// Each may be, since the first line was answered before it proved to be a size or a count.
    PerhapsAnnounced,
    /// The file is one grid.
    All,
    /// As far as an empty line.
    Spaced,
    /// As given by the shape, or else the width.
    Square,
}

/// A line that is no border, comment or empty row.
#[derive(Debug)]
pub struct PlacedRow {
    pub row: GridRow,
    /// Whether an empty line, or the bottom of one box and the top of another, is below it.
    pub ends_block: bool,
    /// The number of lines above it.
    pub line: u64,
    /// The offset after its line.
    pub end: usize,
}

#[derive(Debug)]
pub struct Block {
    /// The number of lines above it.
    pub line: u64,
    /// The rows and the columns that the line above the grid gives.
    pub size: Option<(usize, usize)>,
    pub rows: Vec<GridRow>,
    /// Whether its only row is the board.
    pub is_whole: bool,
    end: usize,
    /// Whether more lines could not change it.
    is_closed: bool,
}

impl Blocks {
    /// The rows on the whole lines of `bytes`.
    pub fn rows<'a>(&'a self, bytes: &'a [u8]) -> impl Iterator<Item = PlacedRow> {
        let (mut end, mut numbers) = (0, 0..);
        // Each line is a row, or else counts for this many borders.
        let lines = std::iter::from_fn(move || {
            let record = ByLine.find(&bytes[end..], false)?;
            let whole = String::from_utf8_lossy(&record.whole[..record.text_len]);
            let (line, text) = (numbers.next()?, self.comments.strip(&whole));
            end += record.whole.len();
            let is_between = !self.comments.cover(&whole) && !text.contains(BARS);
            let row = GridRow::of(text, &self.parser).map(|row| (row, line, end));
            Some(row.ok_or(u8::from(is_between) << u8::from(is_empty_row(text))))
        });
        let mut lines = lines.peekable();
        std::iter::from_fn(move || {
            let ((row, line, end), mut borders) = (lines.find_map(Result::ok)?, 0u8);
            while let Some(Err(more)) = lines.next_if(Result::is_err) {
                borders = borders.saturating_add(more);
            }
            let ends_block = borders > 1;
            Some(PlacedRow {
                row,
                ends_block,
                line,
                end,
            })
        })
    }

    /// The blocks in `bytes`. Each ends where it would if nothing came after it.
    pub fn of<'a>(&'a self, bytes: &'a [u8]) -> impl Iterator<Item = Block> {
        let (mut rows, mut start_height) = (self.rows(bytes).peekable(), None);
        std::iter::from_fn(move || {
            let first = rows.next()?;
            let next = rows.peek().map(|next| &next.row);
            let may_be_whole =
                first.row.is_wide() && self.given_height(first.row.width()).is_none();
            let is_surely_whole = self.height == Height::Line || first.row.is_whole_board;
            let is_announced = matches!(self.height, Height::Announced | Height::PerhapsAnnounced);
            let is_size = |&(_, width): &(usize, usize)| {
                self.height == Height::Announced || is_announced && first.row.width() < width
            };
            let is_whole =
                is_surely_whole || may_be_whole && !next.is_some_and(|it| it.continues(&first.row));
            let size = first.row.size().filter(|it| !is_whole && is_size(it));
            let mut block = Block {
                line: first.line,
                size,
                is_whole,
                is_closed: is_surely_whole,
                rows: Vec::from_iter(size.is_none().then_some(first.row)),
                end: first.end,
            };
            let mut is_at_break = first.ends_block;
            let is_full = |block: &Block, is_at_break| {
                block.rows.len() >= self.height_of(block)
                    || self.height == Height::Spaced
                        && (is_at_break || Some(block.rows.len()) == start_height)
            };
            while !block.is_whole
                && !is_full(&block, is_at_break)
                && let Some(next) = rows.next_if(|next| !self.begins_another(&next.row, &block))
            {
                block.rows.push(next.row);
                (block.end, is_at_break) = (next.end, next.ends_block);
            }
            block.is_closed |=
                rows.peek().is_some() || is_full(&block, is_at_break) && !block.is_whole;
            // A goal ends with its start's last row, so that a pipe need send nothing after it.
            start_height = (self.are_paired && !block.is_whole).then_some(block.rows.len());
            Some(block)
        })
    }

    /// The height that the shape in the flags gives to grids of this `width`.
    pub fn given_height(&self, width: usize) -> Option<usize> {
        let shape = self.parser.known_shape();
        shape.filter(|it| it.columns() == width).map(|it| it.rows())
    }

    /// The most rows that `block` may come to.
    pub fn height_of(&self, block: &Block) -> usize {
        let width = grid_width(&block.rows);
        match (self.height, block.size) {
            (_, Some((rows, _))) => rows,
            (Height::Announced, None) => 1,
            (Height::All, _) => usize::MAX,
            (Height::Spaced, _) => self.given_height(width).unwrap_or(MAX_CELLS),
            _ => self.given_height(width).unwrap_or(width.max(2)),
        }
    }

    pub fn is_board(&self, rows: &[GridRow]) -> bool {
        (self.parser.query(&spelling(rows, &self.parser), None)).is_ok()
    }

    /// Some files have an empty line after each goal, and none after its start.
    fn begins_another(&self, next: &GridRow, block: &Block) -> bool {
        let is_other = || next.repeats(&block.rows) || next.is_whole_board;
        self.height == Height::Spaced && is_other() && self.is_board(&block.rows)
    }
}

impl Framing for Blocks {
    /// A line that is no row stands alone.
    fn find<'a>(&self, bytes: &'a [u8], are_all: bool) -> Option<Record<'a>> {
        let line = ByLine.find(bytes, are_all)?;
        if is_border(self.comments.strip(&String::from_utf8_lossy(line.whole))) {
            return Some(line);
        }
        let last = self.of(bytes).nth(self.are_paired.into())?;
        (last.is_closed || are_all).then(|| Record::of(&bytes[..last.end]))
    }
}
