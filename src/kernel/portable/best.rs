//! Best moves, a row at a time.

use super::BLOCK;
use crate::index::Spot;
use crate::kernel::{Planes, Rows};
use crate::puzzle::{Columns, MAX_SMALL_CELLS, MAX_SMALL_COLUMNS, Room, Shape};

/// By the blank's cell and by column, the cell that the move takes it to, if that is legal.
type Targets = [[Option<u8>; MAX_SMALL_COLUMNS]; MAX_SMALL_CELLS];

pub(super) fn mark<const CELLS: usize>(
    planes: Planes<'_>,
    rows: Rows<'_>,
    columns: &Columns,
    marks: &mut [bool],
) -> usize {
    let mut finder = planes.indexer.finder::<CELLS>(rows.format.shape);
    let targets = targets(rows.format.shape, columns);
    let [mut start_room, mut goal_room] = [[[0; CELLS]; BLOCK]; 2];
    let (mut done, width) = (0, columns.len());
    for marks in marks.chunks_mut(BLOCK * width) {
        let (first, count) = (done, marks.len() / width);
        let [starts, goals] = (rows.skip(first)).cells(count, [&mut start_room, &mut goal_room]);
        for ((start, goal), marks) in starts.iter().zip(goals).zip(marks.chunks_mut(width)) {
            let Some(spot) = finder.spot(start, goal) else {
                break;
            };
            let entry = spot.entry();
            if entry.exists {
                let distance = planes.data[entry.offset];
                let targets = &targets[spot.blank() % MAX_SMALL_CELLS];
                let has_any = mark_nearer(planes.data, spot, distance, columns, targets, marks);
                // At the goal, there is neither a distance nor a move. Elsewhere, there are both.
                if (distance == 0) == has_any || distance == 0 && start != goal {
                    break;
                }
            } else {
                marks.fill(false);
            }
            done += 1;
        }
        if done < first + count {
            break;
        }
    }
    done
}

/// Marks the moves from `spot` that lead to one less than `distance`, and says whether any does.
#[inline(always)]
fn mark_nearer<const CELLS: usize>(
    data: &[u8],
    spot: Spot<'_, CELLS>,
    distance: u8,
    columns: &Columns,
    targets: &[Option<u8>],
    marks: &mut [bool],
) -> bool {
    let (mut neighbour, mut has_any) = (spot, false);
    for ((step, target), mark) in columns.moves().iter().zip(targets).zip(marks) {
        // A longer move goes on from the one before it.
        let from = if step.tiles == 1 { spot } else { neighbour };
        // An illegal move stays where it is, which is cheaper than a mispredicted branch.
        neighbour = from.with_blank_at(target.map_or(from.blank(), usize::from));
        let found = data[neighbour.entry().offset];
        *mark = target.is_some() & (u16::from(found) + 1 == u16::from(distance));
        has_any |= *mark;
    }
    has_any
}

fn targets(shape: Shape, columns: &Columns) -> Targets {
    let mut targets = [[None; MAX_SMALL_COLUMNS]; MAX_SMALL_CELLS];
    for (cell, targets) in targets[..shape.cells()].iter_mut().enumerate() {
        let legal = Room::around(shape, cell);
        for (&step, target) in columns.moves().iter().zip(targets) {
            let distance = step.direction.stride(shape) * isize::from(step.tiles);
            *target = legal
                .allows(step)
                .then_some(cell.wrapping_add_signed(distance) as u8);
        }
    }
    targets
}
