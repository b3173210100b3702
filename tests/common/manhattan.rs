//! Iterative-deepening A* with the Manhattan distance, as the textbooks have it.

use tilebase::{Board, Metric};

use super::neighbours;

/// Every shortest path from `start`, which must reach `goal`, in lexicographic order.
pub fn shortest_paths(start: &Board, goal: &Board) -> Vec<String> {
    let found_within = |bound| {
        let mut paths = Vec::new();
        extend(start.cells(), &[], goal, bound, "", &mut paths);
        Some(paths).filter(|paths| !paths.is_empty())
    };
    (0..).find_map(found_within).unwrap()
}

fn extend(cells: &[u8], last: &[u8], goal: &Board, left: usize, path: &str, all: &mut Vec<String>) {
    let columns = goal.shape().columns();
    let from_home = |cell: usize| {
        let home = goal.cells().iter().position(|&tile| tile == cells[cell]);
        let home = home.unwrap();
        (cell / columns).abs_diff(home / columns) + (cell % columns).abs_diff(home % columns)
    };
    let tiles = (0..cells.len()).filter(|&cell| cells[cell] != 0);
    match tiles.map(from_home).sum() {
        0 => all.push(path.to_owned()),
        estimate if estimate <= left => {
            for (letter, next) in neighbours(cells, columns, Metric::Single) {
                if next != last {
                    extend(
                        &next,
                        cells,
                        goal,
                        left - 1,
                        &(path.to_owned() + &letter),
                        all,
                    );
                }
            }
        }
        _ => {}
    }
}
