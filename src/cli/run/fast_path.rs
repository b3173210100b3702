//! Sending runs of like rows straight from the text to a kernel.

use super::cores::Cores;
use crate::cli::read::{Query, Template};
use crate::index::UNREACHABLE;
use crate::kernel::{Kernel, Rows};
use crate::table::Table;

/// The rows answered in one call: few enough for their answers to stay in the first-level cache.
const BLOCK: usize = 4096;

/// A run this long shows that the template was worth learning.
const WORTHWHILE_RUN: usize = 8;

/// One thread's template for the rows to come.
pub(super) struct FastPath<'a> {
    kernel: Kernel,
    learned: Option<(Template, &'a Table)>,
    /// The rows that the general reader has taken since the last worthwhile run.
    misses: usize,
    answers: Box<[u8; BLOCK]>,
    cores: Cores,
    /// How many cores were answered last time. Cutting a few times that many bounds the waste.
    last_cores: usize,
}

/// Rows that the fast path answered.
pub(super) struct Run<'a> {
    pub(super) rows: Rows<'a>,
    pub(super) answers: &'a [u8],
    /// Their length in the input.
    pub(super) len: usize,
}

impl Run<'_> {
    pub(super) fn first_unreachable(&self) -> Option<Query> {
        let row = memchr::memchr(UNREACHABLE, self.answers)?;
        Query::first_of(self.rows.skip(row))
    }
}

impl<'a> FastPath<'a> {
    pub(super) fn new(kernel: Kernel) -> Self {
        Self {
            kernel,
            learned: None,
            misses: 0,
            answers: Box::new([0; BLOCK]),
            cores: Cores::default(),
            last_cores: 0,
        }
    }

    /// The query in the first row of `bytes`, and that row's length, if it fits the template.
    pub(super) fn read(&mut self, bytes: &[u8]) -> Option<(Query, usize)> {
        let format = self.learned.as_ref()?.0.whole.as_ref()?;
        let query = Query::first_of(Rows::new(format, bytes.get(..format.len)?))?;
        self.misses = self.misses.saturating_sub(1);
        Some((query, format.len))
    }

    /// Answers some of the rows that `bytes` starts with, if they fit the template.
    pub(super) fn answer<'b>(&'b mut self, bytes: &'b [u8]) -> Option<Run<'b>> {
        let (template, table) = self.learned.as_ref()?;
        let mut answer = |rows: Rows<'_>| {
            let count = (rows.bytes.len() / rows.format.len).min(BLOCK);
            // Starting a vector kernel costs more than looking at one row.
            (count > 0 && rows.first_query().is_some()).then(|| {
                self.kernel
                    .answer(table.planes(), rows, &mut self.answers[..count])
            })
        };
        // Rows of mixed widths fit the whole format by chance, in runs too short for a vector.
        let whole = template
            .whole
            .as_ref()
            .filter(|_| self.last_cores < WORTHWHILE_RUN);
        let whole = whole.map(|format| Rows::new(format, bytes));
        let (rows, done, len) = if let Some(rows) = whole
            && let Some(done) = answer(rows)
        {
            (rows, done, done * rows.format.len)
        } else {
            let (margins, format) = template.core.as_ref()?;
            let wanted = match std::mem::take(&mut self.last_cores) {
                // After a long run, learn again: counting ids may just have gained a digit.
                BLOCK => return None,
                last => BLOCK.min(8 * last + 1),
            };
            self.cores.cut(bytes, margins, format.len, wanted);
            let rows = Rows::new(format, self.cores.bytes(format.len));
            self.last_cores = answer(rows)?;
            (rows, self.last_cores, self.cores.input_len(self.last_cores))
        };
        if done >= WORTHWHILE_RUN {
            self.misses = 0;
        }
        let answers = &self.answers[..done];
        Some(Run { rows, answers, len })
    }

    /// Hears of a row that the general reader took, and calls `learn` on it now and then: at
    /// once after a good run, and ever more seldom in a file that has none.
    pub(super) fn missed(&mut self, learn: impl FnOnce() -> Option<(Template, &'a Table)>) {
        self.misses += 1;
        if (self.misses.is_power_of_two() || self.misses.is_multiple_of(64))
            && let Some(learned) = learn()
        {
            self.learned = Some(learned);
            self.last_cores = 0;
        }
    }
}
