//! Finding runs of like rows, which go straight from the text to a kernel.
//!
//! A row that the general reader has taken is divided into boards and *slots*, the fields that
//! hold anything else. A later row is *like* it if only its cells and its slots differ.

mod boards;
mod parts;
mod run;
mod slot;
mod squeezed;
mod template;

pub use run::Run;

use std::ops::Range;

use super::forms::Row;
use super::input::records::Record;
use crate::kernel::{Kernel, Rows};
use crate::solver::Solver;
use crate::table::Table;
use slot::Slot;
use squeezed::SqueezedRows;
use template::Template;

/// A run this long shows that the template was worth learning.
const WORTHWHILE_RUN: usize = 8;

/// A run this long pays for learning again.
const LONG_RUN: usize = 2048;

/// One thread's template for the rows to come.
pub struct RunFinder<'a> {
    kernel: Kernel,
    solver: &'a Solver,
    learned: Option<(Template, &'a Table)>,
    /// The rows that the general reader has taken since the last worthwhile run.
    misses: usize,
    distances: Box<[u8]>,
    spans: Vec<Range<usize>>,
    squeezed: SqueezedRows,
    /// How many squeezed rows the last run had. Squeezing a few times that many bounds the waste.
    last_squeezed: usize,
}

impl<'a> RunFinder<'a> {
    pub fn new(kernel: Kernel, solver: &'a Solver, max_run: usize) -> Self {
        Self {
            kernel,
            solver,
            learned: None,
            misses: 0,
            distances: vec![0; max_run].into(),
            spans: Vec::new(),
            squeezed: SqueezedRows::default(),
            last_squeezed: 0,
        }
    }

    /// Some of the rows that `bytes` start with, if they fit the template.
    pub fn next_run<'b>(&'b mut self, bytes: &'b [u8]) -> Option<Run<'b>> {
        let (template, table) = self.learned.as_ref().filter(|_| !bytes.is_empty())?;
        let (parts, slots) = (&template.parts, &template.parts.slots);
        let max_run = self.distances.len();
        let mut check = |rows: Rows<'_>| {
            let count = (rows.bytes.len() / rows.format.len).min(max_run);
            // Starting a vector kernel costs more than looking at one row.
            (count > 0 && rows.format.fits(rows.bytes))
                .then(|| (self.kernel).answer(table.planes(), rows, &mut self.distances[..count]))
                .filter(|&answered| answered > 0)
        };
        // Rows of mixed widths fit the whole format by chance, in runs too short for a vector.
        let (rows, count, len) = if let Some(format) = &template.whole
            && self.last_squeezed < WORTHWHILE_RUN
            && let Some(count) = check(Rows::new(format, bytes))
        {
            if !parts.kept.is_empty() {
                self.spans.resize(count * slots.len(), 0..0);
                for (nth, Slot { span, .. }) in slots.iter().enumerate() {
                    let (mut span, len) = (span.clone(), format.len);
                    for in_row in self.spans[nth..].iter_mut().step_by(slots.len()) {
                        *in_row = span.clone();
                        span = span.start + len..span.end + len;
                    }
                }
            }
            (Rows::new(format, bytes), count, count * format.len)
        } else {
            let format = template.squeezed.as_ref()?;
            let wanted = match std::mem::take(&mut self.last_squeezed) {
                // Counting ids may just have gained a digit, and now fit a whole format again.
                LONG_RUN.. if template.whole.is_some() => return None,
                last => max_run.min(8 * last + 1),
            };
            self.spans.clear();
            let squeezed =
                (self.squeezed).fill(bytes, slots, (wanted, format.len), &mut self.spans);
            let count = check(Rows::new(format, squeezed))?;
            let in_slots = self.spans[..count * slots.len()].iter().map(Range::len);
            self.last_squeezed = count;
            let len = count * format.len + in_slots.sum::<usize>();
            (Rows::new(format, squeezed), count, len)
        };
        if count >= WORTHWHILE_RUN {
            self.misses = 0;
        }
        Some(Run {
            distances: &self.distances[..count],
            input: &bytes[..len],
            rows,
            parts,
            spans: &self.spans,
        })
    }

    /// Whether to learn from the next row that the general reader takes: at once after a good run,
    /// and ever more seldom in a file that has none.
    pub fn wants_outline(&self) -> bool {
        let misses = self.misses + 1;
        misses.is_power_of_two() || misses.is_multiple_of(64)
    }

    /// Hears of a row that the general reader took, and learns from its outline if it has one.
    pub fn missed(&mut self, record: &Record<'_>, row: &Row) {
        self.misses += 1;
        if let Some(outline) = &row.outline
            && let Ok(Some(table)) = self.solver.table(row.query.start.shape())
            && let Some(template) = Template::learn(record, outline, row)
        {
            self.learned = Some((template, table));
            self.last_squeezed = 0;
        }
    }
}
