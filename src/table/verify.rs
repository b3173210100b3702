//! Proving a table right.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::Table;
use crate::cancel::Cancel;
use crate::error::Result;
use crate::format::{Defect, HEADER_LEN, Header};
use crate::index::Tiles;
use crate::parallel;
use crate::puzzle::{Board, Move};
use crate::store::Stored;

/// The entries that a thread takes at a time.
const SHARE: usize = 1 << 16;

impl Table {
    /// Checks the checksums, recomputes the header, and proves every distance, on `threads`
    /// threads (0 for one per core).
    ///
    /// The proof is that the goal is 0, and that every other entry is one more than its least
    /// neighbour, which only the true distances satisfy. It finds neighbours by unranking, moving
    /// and ranking, and shares none of the generator's shortcuts.
    ///
    /// # Errors
    ///
    /// [`Error::Format`](crate::Error::Format) if any byte is wrong.
    pub fn verify(&self, threads: usize) -> Result<()> {
        self.verify_or_cancel(threads, &Cancel::new())
    }

    pub(crate) fn verify_or_cancel(&self, threads: usize, cancel: &Cancel) -> Result<()> {
        self.check_data_checksum()?;
        let (header, indexer, data) = (self.header(), self.indexer(), self.planes().data);
        let recomputed =
            Header::describe(header.shape, header.metric, indexer.clone(), data, threads);
        // The counts of damaged distances may not fit in a header, so they are not encoded.
        let written = &self.file().bytes()[..HEADER_LEN];
        if recomputed.counts != header.counts || header.to_bytes() != written {
            return Err(self.damaged(Defect::Header("it does not describe the distances")));
        }
        for goal_blank in indexer.goal_blanks() {
            self.prove(
                &Board::in_order(indexer.stored(), goal_blank),
                threads,
                cancel,
            )?;
        }
        Ok(())
    }

    pub(super) fn check_data_checksum(&self) -> Result<()> {
        if crc32fast::hash(self.planes().data) == self.checksum() {
            Ok(())
        } else {
            Err(self.damaged(Defect::DataChecksum))
        }
    }

    /// Proves the plane of `goal`, whose tiles are in order and so are their own names plus one.
    fn prove(&self, goal: &Board, threads: usize, cancel: &Cancel) -> Result<()> {
        let (indexer, plane) = (self.indexer(), self.plane(goal));
        let (shape, segment_len) = (goal.shape(), indexer.segment_len());
        let first_wrong = AtomicUsize::new(usize::MAX);
        for blank in 0..shape.cells() {
            let routes = Move::routes_from(shape, blank, self.metric());
            let odd = indexer.view_of(goal).needs_odd(blank);
            let is_right = |half_rank: usize| {
                let tiles = Tiles::unrank(half_rank, odd, indexer.tile_count());
                // Any name will do for the blank, which is taken out again before ranking.
                let cells = tiles.insert(blank, 0);
                let neighbours = routes.iter().map(|route| {
                    let (cells, end) = route.iter().fold((cells, blank), |(cells, from), &to| {
                        (cells.swap(from, to), to)
                    });
                    plane[end * segment_len + cells.remove(end).rank(indexer.tile_count()).0]
                });
                let expected = if (blank, half_rank) == (goal.blank(), 0) {
                    Some(0)
                } else {
                    neighbours.min().and_then(|least| least.checked_add(1))
                };
                Some(plane[blank * segment_len + half_rank]) == expected
            };
            parallel::for_each(threads, (0..segment_len).step_by(SHARE), |first| {
                if cancel.is_requested() {
                    return;
                }
                let mut half_ranks = first..segment_len.min(first + SHARE);
                if let Some(half_rank) = half_ranks.find(|&half_rank| !is_right(half_rank)) {
                    first_wrong.fetch_min(blank * segment_len + half_rank, Ordering::Relaxed);
                }
            });
        }
        cancel.check()?;
        match first_wrong.into_inner() {
            usize::MAX => Ok(()),
            entry => {
                let start = indexer.board(goal, entry, true);
                Err(self.damaged(Defect::inconsistent(&start, goal)))
            }
        }
    }
}
