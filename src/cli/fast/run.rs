//! Like rows that a kernel has checked.

use std::ops::Range;

use super::parts::Parts;
use super::slot::Content;
use crate::cli::forms::Query;
use crate::cli::write::KeptColumn;
use crate::index::UNREACHABLE;
use crate::kernel::{CellBytes, Goals, Rows};

/// The cells of a board that has a complete table fit in this.
const BOARD_COPY: usize = 16;

/// One or more rows that follow each other in the input, and have one shape.
pub struct Run<'a> {
    /// The distance of each row, or [`UNREACHABLE`].
    pub distances: &'a [u8],
    pub input: &'a [u8],
    pub(super) rows: Rows<'a>,
    pub(super) parts: &'a Parts,
    /// Where each slot of each row is in the input, if any slot is wanted.
    pub(super) spans: &'a [Range<usize>],
}

impl<'a> Run<'a> {
    pub fn query(&self, row: usize) -> Query {
        let boards = self.rows.skip(row).first_query();
        let (start, goal) = boards.expect("a kernel has checked the row");
        Query {
            start,
            goal,
            has_own_goal: matches!(self.rows.format.goals, Goals::Own(_)),
        }
    }

    pub fn first_unreachable(&self) -> Option<Query> {
        memchr::memchr(UNREACHABLE, self.distances).map(|row| self.query(row))
    }

    /// The fields that are copied to the output.
    #[inline(always)]
    pub fn kept(&self) -> impl Iterator<Item = KeptColumn<'a>> {
        self.parts.kept.iter().map(|&slot| KeptColumn {
            input: self.input,
            spans: &self.spans[slot..],
            step: self.parts.slots.len(),
            is_json: self.parts.slots[slot].content == Content::JsonNumber,
        })
    }

    /// Each row's answer to grade.
    pub fn moves(&self) -> Vec<&'a [u8]> {
        let of_slot = |slot: usize| {
            let rows = self.spans.chunks(self.parts.slots.len());
            let text = |spans: &[Range<usize>]| &self.input[spans[slot].clone()];
            rows.take(self.distances.len()).map(text).collect()
        };
        self.parts.moves.map(of_slot).unwrap_or_default()
    }

    /// Replaces `starts` and `goals` with the boards, as a batch takes them.
    pub fn flatten(&self, starts: &mut Vec<u8>, goals: &mut Vec<u8>) {
        self.flatten_side(&self.rows.format.start, starts);
        match &self.rows.format.goals {
            Goals::Own(side) => self.flatten_side(side, goals),
            Goals::Shared(goal) => goal.cells().clone_into(goals),
        }
    }

    fn flatten_side(&self, side: &CellBytes, flat: &mut Vec<u8>) {
        let (format, count) = (self.rows.format, self.distances.len());
        let offsets = &side.offsets[..format.shape.cells()];
        let (first, cells) = (usize::from(offsets[0]), offsets.len());
        let is_packed = offsets.is_sorted_by(|&a, &b| a + 1 == b);
        flat.resize(count * cells + BOARD_COPY, 0);
        let mut copied = 0;
        if is_packed {
            // Each copy takes too much, and the next overwrites that.
            let (mut from, mut to) = (&self.rows.bytes[first..], &mut flat[..]);
            while let (Some(board), Some(room)) =
                (from.first_chunk::<BOARD_COPY>(), to.first_chunk_mut())
                && let Some(next) = from.get(format.len..)
                && copied < count
            {
                *room = *board;
                (from, to, copied) = (next, &mut to[cells.min(BOARD_COPY)..], copied + 1);
            }
        }
        let rows = self.rows.bytes.chunks(format.len);
        for (board, row) in flat.chunks_mut(cells).zip(rows).take(count).skip(copied) {
            (board.iter_mut().zip(offsets)).for_each(|(cell, &at)| *cell = row[usize::from(at)]);
        }
        flat.truncate(count * cells);
        // A loop of its own, which the compiler turns into vector code.
        let CellBytes {
            blank, zero, ten, ..
        } = *side;
        for byte in flat {
            let tile = byte
                .wrapping_sub(zero)
                .min(byte.wrapping_sub(ten).saturating_add(10));
            *byte = if *byte == blank { 0 } else { tile };
        }
    }
}
