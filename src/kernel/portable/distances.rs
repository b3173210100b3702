//! Distances, a row at a time.

use super::BLOCK;
use crate::index::{Entry, UNREACHABLE};
use crate::kernel::{Planes, Rows};

pub(super) fn answer<const CELLS: usize>(
    planes: Planes<'_>,
    rows: Rows<'_>,
    answers: &mut [u8],
) -> usize {
    let mut finder = planes.indexer.finder::<CELLS>(rows.format.shape);
    let [mut start_room, mut goal_room] = [[[0; CELLS]; BLOCK]; 2];
    // Entries are found first, so that the reads of a large table wait for memory together.
    let mut entries = [Entry::default(); BLOCK];
    let mut done = 0;
    for answers in answers.chunks_mut(BLOCK) {
        let [starts, goals] = rows
            .skip(done)
            .cells(answers.len(), [&mut start_room, &mut goal_room]);
        let mut valid = 0;
        for ((start, goal), entry) in starts.iter().zip(goals).zip(&mut entries) {
            let Some(spot) = finder.spot(start, goal) else {
                break;
            };
            *entry = spot.entry();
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
