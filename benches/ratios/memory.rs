//! 3x3 queries in memory.

use tilebase::{Board, Kernel, Metric, Notation, PathMatrix, Search, Shape, Solver, Table};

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
            (starts.chunks(SHAPE.cells()).take(pairs.len()))
                .filter_map(|start| map.get(start))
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

/// Each batch form, against bare distances for the same pairs.
pub fn questions() {
    const COUNT: usize = 1_000_000;
    let (table, solver) = (Table::builtin(), Solver::new(Metric::Single).threads(1));
    let pairs = solvable_pairs(&table, COUNT as u64);
    let starts: &Vec<u8> = &pairs.iter().flat_map(|(start, _)| cells(start)).collect();
    let goals: &Vec<u8> = &pairs.iter().flat_map(|(_, goal)| cells(goal)).collect();
    let batch = solver.batch(SHAPE);

    for kernel in Kernel::available() {
        let count = if kernel.to_string() == "portable" {
            COUNT / 20
        } else {
            COUNT
        };
        let (starts, goals) = (
            &starts[..count * SHAPE.cells()],
            &goals[..count * SHAPE.cells()],
        );
        let batch = batch.kernel(kernel);
        let (mut distances, mut best) = (vec![1; count], vec![true; 4 * count]);
        let mut paths = PathMatrix::default();
        let mut race = Race::new(&format!(
            "Solvable 3x3 pairs in memory, on one thread, {kernel}, per pair"
        ));
        race.add("distances", count, || {
            batch.distances(starts, goals, &mut distances).unwrap()
        });
        race.add("best_moves", count, || {
            batch.best_moves(starts, goals, &mut best).unwrap()
        });
        race.add("solve_into", count, || {
            batch.solve_into(starts, goals, &mut paths).unwrap()
        });
        race.add("solve", count, || batch.solve(starts, goals).unwrap());
        race.add("Table::distance in a loop", COUNT / 20, || {
            let distance = |(start, goal): &(Board, Board)| table.distance(start, goal).unwrap();
            pairs[..COUNT / 20].iter().filter_map(distance).max()
        });
        race.run(20);
    }

    let count = COUNT / 10;
    let (starts, goals) = (
        &starts[..count * SHAPE.cells()],
        &goals[..count * SHAPE.cells()],
    );
    let paths = batch.solve(starts, goals).unwrap();
    let spell = |index: usize| {
        Notation::Blank
            .spell(&pairs[index].0, &paths.path(index).unwrap())
            .to_string()
    };
    let answers: Vec<String> = (0..count).map(spell).collect();
    let replies: Vec<String> = answers
        .iter()
        .map(|path| format!("Let me see.\nFinal answer: {path}"))
        .collect();
    let first_legal =
        |(start, _): &(Board, Board)| start.moves(Metric::Single).next().unwrap().direction as u8;
    let moves: Vec<u8> = pairs[..count].iter().map(first_legal).collect();
    let some_ranks: Vec<u64> = pairs[..count]
        .iter()
        .map(|(start, _)| start.rank())
        .collect();
    let (mut distances, mut legal) = (vec![1; count], vec![true; 4 * count]);
    let (mut counts, mut ranks) = (vec![1; count], vec![1; count]);
    let (mut after, mut boards) = (starts.to_vec(), starts.to_vec());

    let mut race = Race::new("The other batches on 100,000 of those pairs, per pair");
    race.add("distances", count, || {
        batch.distances(starts, goals, &mut distances).unwrap()
    });
    race.add("legal_moves", count, || {
        batch.legal_moves(starts, &mut legal).unwrap()
    });
    race.add("play", count, || {
        batch.play(starts, &moves, &mut after).unwrap()
    });
    race.add("rank", count, || batch.rank(starts, &mut ranks).unwrap());
    race.add("unrank", count, || {
        batch.unrank(&some_ranks, &mut boards).unwrap()
    });
    race.add("count_paths", count, || {
        batch.count_paths(starts, goals, &mut counts).unwrap()
    });
    race.add("grade, a shortest path each", count, || {
        batch
            .grade(starts, goals, &answers, Notation::Blank)
            .unwrap()
    });
    race.add("grade_free_text, the same after a label", count, || {
        batch
            .grade_free_text(starts, goals, &replies, Notation::Blank)
            .unwrap()
    });
    race.run(10);
}
