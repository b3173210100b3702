//! Distances on any processor, and for the rows that do not fill a vector.

use super::{Planes, Rows};
use crate::index::{Entry, UNREACHABLE};

/// Entries are found first, so that the reads of a large table wait for memory together.
const BLOCK: usize = 64;

/// Answers rows until `answers` is full or a row is invalid, and returns how many.
pub(super) fn answer(planes: Planes<'_>, rows: Rows<'_>, answers: &mut [u8]) -> usize {
    // With a constant number of cells, the loops over them unroll.
    let answer = match rows.format.shape.cells() {
        4 => answer_blocks::<4>,
        6 => answer_blocks::<6>,
        8 => answer_blocks::<8>,
        9 => answer_blocks::<9>,
        10 => answer_blocks::<10>,
        _ => answer_blocks::<12>,
    };
    answer(planes, rows, answers)
}

fn answer_blocks<const CELLS: usize>(
    planes: Planes<'_>,
    rows: Rows<'_>,
    answers: &mut [u8],
) -> usize {
    let mut finder = planes.indexer.finder::<CELLS>(rows.format.shape);
    let [mut start_room, mut goal_room] = [[[0; CELLS]; BLOCK]; 2];
    let mut entries = [Entry::default(); BLOCK];
    let mut done = 0;
    for answers in answers.chunks_mut(BLOCK) {
        let [starts, goals] = rows
            .skip(done)
            .cells(answers.len(), [&mut start_room, &mut goal_room]);
        let mut valid = 0;
        for ((start, goal), entry) in starts.iter().zip(goals).zip(&mut entries) {
            let Some(found) = finder.entry(start, goal) else {
                break;
            };
            *entry = found;
            valid += 1;
        }
        for (answer, entry) in answers.iter_mut().zip(&entries[..valid]) {
            // Half of all pairs have no path, so a branch would often be mispredicted.
            let unreachable = UNREACHABLE * u8::from(!entry.exists);
            *answer = planes.data[entry.offset * usize::from(entry.exists)] | unreachable;
        }
        done += valid;
        if valid < answers.len() {
            break;
        }
    }
    done
}
