//! The kernel for any processor, which also finishes the rows that do not fill a vector.

use super::{Planes, Rows};
use crate::index::UNREACHABLE;

/// Offsets are collected first, so that the reads of a large table wait for memory together.
const BLOCK: usize = 64;

/// Answers rows until `answers` is full or a row is invalid, and returns how many.
pub(super) fn answer(planes: Planes<'_>, rows: Rows<'_>, answers: &mut [u8]) -> usize {
    let mut done = 0;
    for answers in answers.chunks_mut(BLOCK) {
        let queries = (done..done + answers.len()).map_while(|row| rows.skip(row).first_query());
        let mut offsets = [None; BLOCK];
        let mut valid = 0;
        for (start, goal) in queries {
            offsets[valid] = planes.indexer.offset(&start, &goal);
            valid += 1;
        }
        for (answer, offset) in answers.iter_mut().zip(&offsets[..valid]) {
            *answer = offset.map_or(UNREACHABLE, |offset| planes.data[offset]);
        }
        done += valid;
        if valid < answers.len() {
            break;
        }
    }
    done
}
