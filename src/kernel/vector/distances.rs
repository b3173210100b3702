//! Distances: locate every query of a block, and read the table once the next is located too.

use std::ops::Range;

use super::places::{BLOCK, Places};
use super::reader::{Gaps, PAUSES, Reader};
use super::{Simd, Task};
use crate::kernel::{Planes, Rows};

/// A byte for each query.
pub(in crate::kernel) struct Distances<'a>(pub(in crate::kernel) &'a mut [u8]);

impl Task for Distances<'_> {
    #[inline(always)]
    fn run<S: Simd, const ROWS: usize, const COLUMNS: usize>(
        &mut self,
        simd: S,
        planes: Planes<'_>,
        rows: Rows<'_>,
        queries: Range<usize>,
    ) -> usize {
        let mut reader = Reader::<S, ROWS, COLUMNS>::new(simd, planes.indexer, rows);
        // Each kind of row has a loop of its own, which is faster than one that asks.
        match reader.gaps_of_pair_lines() {
            Some(gaps) => self.answer(simd, planes, &mut reader, Some(&gaps), queries),
            None => self.answer(simd, planes, &mut reader, None, queries),
        }
    }
}

impl Distances<'_> {
    #[inline(always)]
    fn answer<S: Simd, const ROWS: usize, const COLUMNS: usize>(
        &mut self,
        simd: S,
        planes: Planes<'_>,
        reader: &mut Reader<'_, S, ROWS, COLUMNS>,
        gaps: Option<&Gaps>,
        queries: Range<usize>,
    ) -> usize {
        let (mut places, tiles) = (Places::new(), ROWS * COLUMNS - 1);
        let (mut done, mut unread): (_, &mut [u8]) = (queries.start, &mut []);
        for answers in self.0[queries].chunks_mut(BLOCK) {
            let (mut valid, mut asked) = (0, 0);
            while valid < answers.len() {
                let (located, valid_lanes) = reader.locate(
                    done + valid,
                    gaps,
                    // A few at a time, or the processor would stall until the first had come.
                    #[inline(always)]
                    || {
                        places.prefetch(planes.data, asked, S::LANES / PAUSES);
                        asked += 1;
                    },
                );
                let exists = simd.both(located.boards.valid, located.reachable);
                places.set(simd, tiles, valid, &located.groups, exists);
                // A branch, so that the next vector's address does not wait for this one's verdict.
                if valid_lanes < S::LANES {
                    valid += valid_lanes;
                    break;
                }
                valid += S::LANES;
            }
            places.read(planes.data, unread);
            places.settle(tiles);
            let is_last = valid < answers.len();
            (done, unread) = (done + valid, &mut answers[..valid]);
            if is_last {
                break;
            }
        }
        places.read(planes.data, unread);
        done
    }
}
