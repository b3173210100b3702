//! Distances: locate every query of a block, then read the table.

use std::ops::Range;

use super::places::{BLOCK, Places};
use super::reader::Reader;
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
        let (mut places, tiles) = (Places::new(), ROWS * COLUMNS - 1);
        let mut done = queries.start;
        for answers in self.0[queries].chunks_mut(BLOCK) {
            let mut valid = 0;
            while valid < answers.len() {
                let (located, valid_lanes) = reader.locate(done + valid);
                let exists = simd.both(located.boards.valid, located.reachable);
                places.set(simd, tiles, valid, &located.groups, exists);
                // A branch, so that the next vector's address does not wait for this one's verdict.
                if valid_lanes < S::LANES {
                    valid += valid_lanes;
                    break;
                }
                valid += S::LANES;
            }
            places.look_up(planes.data, tiles, &mut answers[..valid]);
            done += valid;
            if valid < answers.len() {
                break;
            }
        }
        done
    }
}
