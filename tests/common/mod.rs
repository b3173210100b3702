//! The truth that tests compare with: a plain search on plain arrays, sharing nothing with the crate.

#![allow(dead_code, reason = "each test program uses its own part")]

pub mod manhattan;

use std::collections::{HashMap, VecDeque};

use tilebase::{Board, Generator, Metric, Move, Patterns, Shape, Solver, Source, Table};

pub const METRICS: [Metric; 2] = [Metric::Single, Metric::Multi];

pub fn shape(text: &str) -> Shape {
    text.parse().unwrap()
}

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// Every shape of at most `cells` cells, both ways round.
pub fn shapes_up_to(cells: usize) -> Vec<Shape> {
    let sides = (2..=64).flat_map(|rows| (2..=64).map(move |columns| (rows, columns)));
    let fitting = sides.filter(|(rows, columns)| rows * columns <= cells);
    fitting
        .map(|(rows, columns)| Shape::new(rows, columns).unwrap())
        .collect()
}

pub fn generate(shape: Shape, metric: Metric) -> Table {
    Generator::new(shape).metric(metric).run().unwrap()
}

pub fn bytes_of(table: &Table) -> Vec<u8> {
    let mut bytes = Vec::new();
    table.write_to(&mut bytes).unwrap();
    bytes
}

/// Rewrites both checksums, as a buggy writer would leave them: right for wrong contents.
pub fn reseal(file: &mut [u8]) {
    let data = crc32fast::hash(&file[4096..]);
    file[28..32].copy_from_slice(&data.to_le_bytes());
    let header = crc32fast::hash(&file[24..4096]);
    file[20..24].copy_from_slice(&header.to_le_bytes());
}

pub fn random_board(rng: &mut fastrand::Rng, shape: Shape) -> Board {
    let blank = rng.usize(..shape.cells());
    random_board_with_blank(rng, shape, blank)
}

pub fn random_board_with_blank(rng: &mut fastrand::Rng, shape: Shape, blank: usize) -> Board {
    let mut cells: Vec<u8> = (1..shape.cells() as u8).collect();
    rng.shuffle(&mut cells);
    cells.insert(blank, 0);
    Board::new(shape, &cells).unwrap()
}

pub fn flatten<'a>(boards: impl IntoIterator<Item = &'a Board>) -> Vec<u8> {
    boards
        .into_iter()
        .flat_map(|board| board.cells().to_vec())
        .collect()
}

/// Every order of `0..count`.
pub fn permutations(count: u8) -> Vec<Vec<u8>> {
    (0..count).fold(vec![vec![]], |shorter, next| {
        let insertions = |order: Vec<u8>| {
            (0..=order.len()).map(move |at| [&order[..at], &[next], &order[at..]].concat())
        };
        shorter.into_iter().flat_map(insertions).collect()
    })
}

/// The cells after each move, with its spelling, in the order `d`, `d2`, ..., `u2`.
pub fn neighbours(cells: &[u8], columns: usize, metric: Metric) -> Vec<(String, Vec<u8>)> {
    let (rows, columns) = ((cells.len() / columns) as i32, columns as i32);
    let blank = cells.iter().position(|&tile| tile == 0).unwrap() as i32;
    let reach = if metric == Metric::Multi { 64 } else { 1 };
    let mut found = Vec::new();
    for (letter, down, right) in [("d", 1, 0), ("l", 0, -1), ("r", 0, 1), ("u", -1, 0)] {
        let (mut cells, mut row, mut column) = (cells.to_vec(), blank / columns, blank % columns);
        for tiles in 1..=reach {
            let from = row * columns + column;
            (row, column) = (row + down, column + right);
            if !(0..rows).contains(&row) || !(0..columns).contains(&column) {
                break;
            }
            cells.swap(from as usize, (row * columns + column) as usize);
            let name = if tiles == 1 {
                letter.into()
            } else {
                format!("{letter}{tiles}")
            };
            found.push((name, cells.clone()));
        }
    }
    found
}

/// The distance to `goal` of every board that reaches it.
pub fn distances_to(goal: &Board, metric: Metric) -> HashMap<Vec<u8>, u8> {
    let mut distances = HashMap::from([(goal.cells().to_vec(), 0)]);
    let mut queue = VecDeque::from([(goal.cells().to_vec(), 0)]);
    while let Some((cells, distance)) = queue.pop_front() {
        for (_, next) in neighbours(&cells, goal.shape().columns(), metric) {
            if !distances.contains_key(&next) {
                distances.insert(next.clone(), distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    distances
}

/// The published counts of boards at each distance: shape, goal and counts.
pub fn published_counts() -> Vec<(Board, Vec<u64>)> {
    let rows = include_str!("published_counts.txt").lines();
    let parse = |row: &str| {
        let (goal, counts) = row.split_once(' ').unwrap();
        (
            board(goal),
            counts
                .split(' ')
                .map(|count| count.parse().unwrap())
                .collect(),
        )
    };
    rows.filter(|row| !row.starts_with('#'))
        .map(parse)
        .collect()
}

/// The board after a random walk of `moves` moves that never turns back.
pub fn scrambled(rng: &mut fastrand::Rng, goal: &Board, moves: usize) -> Board {
    let (mut last, mut cells) = (Vec::new(), goal.cells().to_vec());
    for _ in 0..moves {
        let mut next = neighbours(&cells, goal.shape().columns(), Metric::Single);
        next.retain(|(_, next)| *next != last);
        last = std::mem::replace(&mut cells, rng.choice(next).unwrap().1);
    }
    Board::new(goal.shape(), &cells).unwrap()
}

pub fn guided_by(patterns: Patterns) -> Solver {
    let metric = patterns.metric();
    Solver::with_source(Source::Patterns(patterns), metric).unwrap()
}

pub fn letters(path: &[Move]) -> String {
    path.iter().map(Move::to_string).collect()
}

/// The distance, the first path, the number of paths and the best moves.
pub fn answers(solver: &Solver, start: &Board, goal: &Board) -> Option<(u8, String, u64, String)> {
    let found = solver.solve(start, goal).unwrap()?;
    let (path, best) = (found.path().unwrap(), found.best_moves().unwrap());
    Some((
        found.distance(),
        letters(&path),
        found.count().unwrap(),
        letters(&best),
    ))
}

/// Holds `solver` to the textbook search, with the goal's blank in every cell of both orientations.
pub fn assert_agrees_with_manhattan(solver: &Solver, shape: Shape, moves: usize) {
    let mut rng = fastrand::Rng::with_seed(15);
    for shape in [shape, shape.transposed()] {
        for blank in 0..shape.cells() {
            let goal = random_board_with_blank(&mut rng, shape, blank);
            let start = scrambled(&mut rng, &goal, moves + blank % 2);
            let paths = manhattan::shortest_paths(&start, &goal);
            let mut best: Vec<&str> = paths.iter().filter_map(|path| path.get(..1)).collect();
            best.dedup();
            let expected = (
                paths[0].len() as u8,
                paths[0].clone(),
                paths.len() as u64,
                best.concat(),
            );
            assert_eq!(
                answers(solver, &start, &goal),
                Some(expected),
                "{start} {goal}"
            );
            let found = solver.solve(&start, &goal).unwrap().unwrap();
            assert!(found.paths().map(|path| letters(&path.unwrap())).eq(paths));
        }
    }
}

/// Holds `solver` to a complete table, with the goal's blank in every cell of both orientations.
pub fn assert_agrees_with_table(solver: &Solver, table: &Table, pairs_a_cell: usize) {
    let mut rng = fastrand::Rng::with_seed(16);
    let truth = Solver::with_table(table.clone(), table.metric()).unwrap();
    for shape in [table.shape(), table.shape().transposed()] {
        for nth in 0..shape.cells() * pairs_a_cell {
            let goal = random_board_with_blank(&mut rng, shape, nth % shape.cells());
            let start = random_board(&mut rng, shape);
            let [found, expected] = [solver, &truth].map(|solver| answers(solver, &start, &goal));
            assert_eq!(found, expected, "{start} {goal}");
        }
    }
}
