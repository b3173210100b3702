//! The passes that fill one plane.

use std::sync::atomic::{AtomicBool, Ordering};

use super::Report;
use super::link::{Link, MAX_CHUNK_LEN, chunk_len};
use super::relax::{lower, spread_along_row};
use crate::cancel::Cancelled;
use crate::index::{Indexer, UNREACHABLE, View};
use crate::parallel;
use crate::puzzle::Metric;

/// The entries of each segment that a thread takes at a time.
const SHARE_LEN: usize = 32 * MAX_CHUNK_LEN;

/// About how many rounds of passes a large plane takes. It only paces the progress reports.
const USUAL_ROUNDS: usize = 12;

/// The passes of one round, down the board and up again. They serve every plane of a table.
pub(super) struct Schedule<'a> {
    indexer: &'a Indexer,
    metric: Metric,
    threads: usize,
    passes: Vec<Pass>,
}

/// Lowers the entries whose blank is in `row`.
struct Pass {
    row: usize,
    /// Each link with its column.
    links: Vec<(usize, Link)>,
}

impl<'a> Schedule<'a> {
    pub(super) fn new(indexer: &'a Indexer, metric: Metric, threads: usize) -> Self {
        let (rows, width) = (indexer.stored().rows(), indexer.stored().columns());
        let downwards = (1..rows).map(|row| (row, 0..row));
        let upwards = (0..rows - 1).rev().map(|row| (row, row + 1..rows));
        let passes = downwards.chain(upwards).map(|(row, sources)| {
            let mut links = Vec::new();
            for source in sources.filter(|source| metric.allows(source.abs_diff(row))) {
                for column in 0..width {
                    let (target, source) = (row * width + column, source * width + column);
                    links.push((column, Link::new(indexer, target, source, threads)));
                }
            }
            Pass { row, links }
        });
        Self {
            indexer,
            metric,
            threads,
            passes: passes.collect(),
        }
    }

    pub(super) fn fill(
        &self,
        plane: &mut [u8],
        goal_blank: usize,
        progress: &mut Report<'_>,
    ) -> Result<(), Cancelled> {
        self.seed(plane, goal_blank);
        let view = self.indexer.view(self.indexer.stored(), goal_blank);
        let usual_passes = (USUAL_ROUNDS * self.passes.len()) as f64;
        let mut quiet_passes = 0;
        for (done, pass) in self.passes.iter().cycle().enumerate() {
            progress((done as f64 / usual_passes).min(0.99))?;
            quiet_passes = if self.run(pass, plane, view) {
                0
            } else {
                quiet_passes + 1
            };
            if quiet_passes == self.passes.len() {
                break;
            }
        }
        Ok(())
    }

    /// Leaves only the goal, and the boards that horizontal moves make of it, reached.
    fn seed(&self, plane: &mut [u8], goal_blank: usize) {
        let (segment_len, width) = (self.indexer.segment_len(), self.indexer.stored().columns());
        let parts = plane.chunks_mut(1 << 22);
        parallel::for_each(self.threads, parts, |part| part.fill(UNREACHABLE));
        plane[goal_blank * segment_len] = 0;
        let row = plane
            .chunks_mut(segment_len)
            .skip(goal_blank / width * width)
            .take(width);
        let mut firsts: Vec<_> = row.map(|segment| &mut segment[..1]).collect();
        spread_along_row(&mut firsts, self.metric, &mut [0]);
    }

    /// Runs one pass, and says whether any entry changed.
    fn run(&self, pass: &Pass, plane: &mut [u8], view: &View) -> bool {
        let (segment_len, width) = (self.indexer.segment_len(), self.indexer.stored().columns());
        let (above, rest) = plane.split_at_mut(pass.row * width * segment_len);
        let (row, below) = rest.split_at_mut(width * segment_len);
        let (above, below) = (&*above, &*below);
        let segment = |cell: usize| match cell.checked_sub((pass.row + 1) * width) {
            Some(cell) => &below[cell * segment_len..][..segment_len],
            None => &above[cell * segment_len..][..segment_len],
        };
        let odd = view.needs_odd(pass.row * width);
        let chunk_len = chunk_len(self.indexer);

        let changed = AtomicBool::new(false);
        let shares = side_by_side(row.chunks_mut(segment_len), SHARE_LEN).enumerate();
        parallel::for_each(self.threads, shares, |(share, segments)| {
            let scratch = &mut [0; MAX_CHUNK_LEN][..chunk_len];
            let firsts = (share * SHARE_LEN..).step_by(chunk_len);
            for (first, mut chunks) in firsts.zip(side_by_side(segments, chunk_len)) {
                let mut lowered = false;
                for (column, link) in &pass.links {
                    link.gather(segment(link.source), first, odd, scratch);
                    lowered |= lower(chunks[*column], scratch);
                }
                if lowered {
                    spread_along_row(&mut chunks, self.metric, scratch);
                    changed.store(true, Ordering::Relaxed);
                }
            }
        });
        changed.into_inner()
    }
}

/// Cuts equally long slices into pieces of `len`, and yields the same piece of each together.
fn side_by_side<'a>(
    slices: impl IntoIterator<Item = &'a mut [u8]>,
    len: usize,
) -> impl ExactSizeIterator<Item = Vec<&'a mut [u8]>> {
    let mut pieces: Vec<_> = slices
        .into_iter()
        .map(|slice| slice.chunks_mut(len))
        .collect();
    (0..pieces[0].len()).map(move |_| pieces.iter_mut().filter_map(Iterator::next).collect())
}
