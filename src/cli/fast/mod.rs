//! Sending runs of like rows straight from the text to a kernel.

mod margins;
mod template;
mod trimmed;

use super::layout::Layout;
use super::syntax::Query;
use super::syntax::records::Record;
use crate::index::UNREACHABLE;
use crate::kernel::{Goals, Kernel, Rows};
use crate::solver::Solver;
use crate::table::Table;
use template::Template;
use trimmed::TrimmedRows;

/// The rows answered in one call: few enough for their answers to stay in the first-level cache.
const BLOCK: usize = 4096;

/// A run this long shows that the template was worth learning.
const WORTHWHILE_RUN: usize = 8;

/// One thread's template for the rows to come.
pub struct FastPath<'a> {
    kernel: Kernel,
    solver: &'a Solver,
    learned: Option<(Template, &'a Table)>,
    /// The rows that the general reader has taken since the last worthwhile run.
    misses: usize,
    answers: Box<[u8; BLOCK]>,
    trimmed: TrimmedRows,
    /// How many trimmed rows were answered last time. Cutting a few times that many bounds the waste.
    last_trimmed: usize,
}

/// Rows that the fast path answered.
pub struct Run<'a> {
    rows: Rows<'a>,
    pub answers: &'a [u8],
    /// Their length in the input.
    pub len: usize,
}

impl Run<'_> {
    pub fn first(&self) -> Option<Query> {
        first_query(self.rows)
    }

    pub fn first_unreachable(&self) -> Option<Query> {
        let row = memchr::memchr(UNREACHABLE, self.answers)?;
        first_query(self.rows.skip(row))
    }
}

impl<'a> FastPath<'a> {
    pub fn new(kernel: Kernel, solver: &'a Solver) -> Self {
        Self {
            kernel,
            solver,
            learned: None,
            misses: 0,
            answers: Box::new([0; BLOCK]),
            trimmed: TrimmedRows::default(),
            last_trimmed: 0,
        }
    }

    /// The query in the first row of `bytes`, and that row's length, if it fits the template.
    pub fn read(&mut self, bytes: &[u8]) -> Option<(Query, usize)> {
        let format = self.learned.as_ref()?.0.whole.as_ref()?;
        let query = first_query(Rows::new(format, bytes.get(..format.len)?))?;
        self.misses = self.misses.saturating_sub(1);
        Some((query, format.len))
    }

    /// Answers some of the rows that `bytes` starts with, if they fit the template.
    pub fn answer<'b>(&'b mut self, bytes: &'b [u8]) -> Option<Run<'b>> {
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
        let whole = (template.whole.as_ref()).map(|format| Rows::new(format, bytes));
        let (rows, done, len) = if let Some(rows) = whole
            && self.last_trimmed < WORTHWHILE_RUN
            && let Some(done) = answer(rows)
        {
            (rows, done, done * rows.format.len)
        } else {
            let (margins, format) = template.trimmed.as_ref()?;
            let wanted = match std::mem::take(&mut self.last_trimmed) {
                // After a long run, learn again: counting ids may just have gained a digit.
                BLOCK => return None,
                last => BLOCK.min(8 * last + 1),
            };
            self.trimmed.cut(bytes, margins, format.len, wanted);
            let rows = Rows::new(format, self.trimmed.bytes(format.len));
            self.last_trimmed = answer(rows)?;
            (
                rows,
                self.last_trimmed,
                self.trimmed.input_len(self.last_trimmed),
            )
        };
        if done >= WORTHWHILE_RUN {
            self.misses = 0;
        }
        let answers = &self.answers[..done];
        Some(Run { rows, answers, len })
    }

    /// Hears of a row that the general reader took, and learns from it now and then: at once
    /// after a good run, and ever more seldom in a file that has none.
    pub fn missed(&mut self, record: &Record<'_>, layout: &Layout<'_>, query: &Query) {
        self.misses += 1;
        if (self.misses.is_power_of_two() || self.misses.is_multiple_of(64))
            && let Ok(Some(table)) = self.solver.table(query.start.shape())
            && let Some(template) = Template::learn(record, layout, query)
        {
            self.learned = Some((template, table));
            self.last_trimmed = 0;
        }
    }
}

/// The query in the first of `rows`, if that fits their format.
fn first_query(rows: Rows<'_>) -> Option<Query> {
    let (start, goal) = rows.first_query()?;
    Some(Query {
        start,
        goal,
        has_own_goal: matches!(rows.format.goals, Goals::Own(_)),
    })
}
