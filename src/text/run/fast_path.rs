//! Sending runs of like rows straight from the text to a kernel.

use crate::batch::{Kernel, RowFormat, Rows};
use crate::index::UNREACHABLE;
use crate::puzzle::Board;
use crate::table::Table;
use crate::text::write::{RowWriter, Value};

/// The rows answered in one call: few enough for their answers to stay in the first-level cache.
const BLOCK: usize = 4096;

/// A run this long shows that the format was worth learning.
const WORTHWHILE_RUN: usize = 8;

/// The output row for each answer byte, padded so that writing one is a copy of fixed size.
pub(super) struct DistanceRows {
    rows: [[u8; Self::MAX_LEN]; 256],
    lens: [u8; 256],
    longest: usize,
}

impl DistanceRows {
    const MAX_LEN: usize = 32;

    pub(super) fn new(writer: &RowWriter) -> Self {
        let mut all = Self {
            rows: [[0; Self::MAX_LEN]; 256],
            lens: [0; 256],
            longest: 0,
        };
        let (mut writer, mut row) = (writer.clone(), Vec::new());
        for answer in 0..=u8::MAX {
            row.clear();
            writer.value(
                &mut row,
                Value::distance((answer != UNREACHABLE).then_some(answer)),
            );
            writer.end(&mut row);
            all.rows[usize::from(answer)][..row.len()].copy_from_slice(&row);
            all.lens[usize::from(answer)] = row.len() as u8;
            all.longest = all.longest.max(row.len());
        }
        all
    }

    fn write(&self, answers: &[u8], out: &mut Vec<u8>) {
        match self.longest {
            ..=4 => self.write_padded::<4>(answers, out),
            _ => self.write_padded::<{ Self::MAX_LEN }>(answers, out),
        }
    }

    fn write_padded<const LEN: usize>(&self, answers: &[u8], out: &mut Vec<u8>) {
        let start = out.len();
        out.resize(start + answers.len() * LEN, 0);
        let (room, mut len) = (&mut out[start..], 0);
        for &answer in answers {
            room[len..len + LEN].copy_from_slice(&self.rows[usize::from(answer)][..LEN]);
            len += usize::from(self.lens[usize::from(answer)]);
        }
        out.truncate(start + len);
    }
}

/// One thread's format for the rows to come.
pub(super) struct FastPath<'a> {
    kernel: Kernel,
    output: &'a DistanceRows,
    learned: Option<(RowFormat, &'a Table)>,
    /// The rows that the general reader has taken since the last worthwhile run.
    misses: usize,
    answers: Box<[u8; BLOCK]>,
}

/// Rows that the fast path answered.
pub(super) struct Run<'a> {
    pub(super) rows: Rows<'a>,
    pub(super) answers: &'a [u8],
}

impl Run<'_> {
    pub(super) fn first_unreachable(&self) -> Option<(Board, Board)> {
        self.rows
            .skip(memchr::memchr(UNREACHABLE, self.answers)?)
            .first_query()
    }
}

impl<'a> FastPath<'a> {
    pub(super) fn new(kernel: Kernel, output: &'a DistanceRows) -> Self {
        Self {
            kernel,
            output,
            learned: None,
            misses: 0,
            answers: Box::new([0; BLOCK]),
        }
    }

    /// Answers some of the rows that `bytes` starts with, if they are in the format learned.
    pub(super) fn answer<'b>(&'b mut self, bytes: &'b [u8], out: &mut Vec<u8>) -> Option<Run<'b>> {
        let (format, table) = self.learned.as_ref()?;
        let rows = Rows {
            format,
            bytes,
            goal_bytes: None,
        };
        let count = (bytes.len() / format.len).min(BLOCK);
        // Starting a vector kernel costs more than looking at one row.
        if count == 0 || rows.first_query().is_none() {
            return None;
        }
        let done = self
            .kernel
            .answer(table.planes(), rows, &mut self.answers[..count]);
        if done >= WORTHWHILE_RUN {
            self.misses = 0;
        }
        let answers = &self.answers[..done];
        self.output.write(answers, out);
        Some(Run { rows, answers })
    }

    /// Hears of a row that the general reader took, and calls `learn` on it now and then: at
    /// once after a good run, and ever more seldom in a file that has none.
    pub(super) fn missed(&mut self, learn: impl FnOnce() -> Option<(RowFormat, &'a Table)>) {
        self.misses += 1;
        if self.misses.is_power_of_two() || self.misses.is_multiple_of(64) {
            self.learned = learn().or(self.learned.take());
        }
    }
}
