//! 3x3 queries in memory.

use tilebase::{Board, Kernel, Search, Shape, Table};

use crate::measure::{PAIRS, Race, boards, random_cells};
use crate::peers::{Cells, a_star, all_states};

const SHAPE: Shape = Shape::THREE_BY_THREE;

fn read(bytes: &[u8]) -> u64 {
    bytes
        .as_chunks()
        .0
        .iter()
        .fold(0, |sum, &word| sum ^ u64::from_ne_bytes(word))
}

fn cells(board: &Board) -> Cells {
    board.cells().try_into().unwrap()
}

/// Solvable pairs only: A* would search half of all boards for each of the others.
fn solvable_pairs(table: &Table, count: u64) -> Vec<(Board, Board)> {
    let puzzles = table.sampler().random_goals().seed(1).draw(count).unwrap();
    puzzles.map(|puzzle| (puzzle.start, puzzle.goal)).collect()
}

pub fn distances() {
    let table = &Table::builtin();
    let (starts, goals) = (
        &random_cells(SHAPE, PAIRS, 1),
        &random_cells(SHAPE, PAIRS, 2),
    );
    let goal = Board::standard(SHAPE);
    let pairs: Vec<_> = boards(SHAPE, starts)
        .zip(boards(SHAPE, goals))
        .take(PAIRS / 20)
        .collect();
    let (solvable, map) = (solvable_pairs(table, 300), all_states(cells(&goal)));

    let mut race = Race::new("10 million random 3x3 pairs in memory, on one thread, per pair");
    race.add("bare read of the input", PAIRS, || {
        read(starts) ^ read(goals)
    });
    for (variant, goals) in [("", &goals[..]), (", one goal for all", goal.cells())] {
        for kernel in Kernel::available() {
            race.add_batch(variant, table, kernel, starts, goals);
        }
    }
    let mut answers = vec![1; PAIRS];
    race.add("Table::distances, on all cores", PAIRS, move || {
        table.distances(starts, goals, &mut answers).unwrap()
    });
    race.add("Table::distance in a loop", pairs.len(), || {
        pairs
            .iter()
            .filter_map(|(start, goal)| table.distance(start, goal).unwrap())
            .max()
    });
    race.add(
        "hash map of all states, one goal for all",
        pairs.len(),
        || {
            pairs
                .iter()
                .filter_map(|(start, _)| map.get(start.cells()))
                .max()
        },
    );
    race.add("Search, solvable pairs", solvable.len(), || {
        solvable
            .iter()
            .map(|(start, goal)| Search::new().distance(start, goal).unwrap())
            .max()
    });
    race.add("pathfinding's A*, solvable pairs", solvable.len(), || {
        solvable
            .iter()
            .map(|(start, goal)| a_star(&cells(start), &cells(goal)).len())
            .max()
    });
    race.run(50);
}

pub fn paths() {
    let table = Table::builtin();
    let pairs = solvable_pairs(&table, 100_000);
    let path = |(start, goal): &(Board, Board)| {
        table
            .solve(start, goal)
            .unwrap()
            .unwrap()
            .path()
            .unwrap()
            .len()
    };
    let peer = |(start, goal): &(Board, Board)| a_star(&cells(start), &cells(goal)).len() - 1;
    assert!(pairs[..100].iter().all(|pair| path(pair) == peer(pair)));

    let mut race = Race::new("A shortest 3x3 path, on one thread");
    race.add("Table::solve, then path", pairs.len(), || {
        pairs.iter().map(path).max()
    });
    race.add("pathfinding's A*", 500, || {
        pairs[..500].iter().map(peer).max()
    });
    race.run(50);
}
