//! The truth that tests compare with: a plain search on plain arrays, sharing nothing with the crate.

#![allow(dead_code, reason = "each test program uses its own part")]

use std::collections::{HashMap, VecDeque};

use tilebase::{Board, Generator, Metric, Shape, Table};

pub const METRICS: [Metric; 2] = [Metric::Single, Metric::Multi];

pub fn shape(text: &str) -> Shape {
    text.parse().unwrap()
}

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// Every shape of at most `cells` cells, both ways round.
pub fn shapes_up_to(cells: usize) -> Vec<Shape> {
    let sides = (2..=8).flat_map(|rows| (2..=8).map(move |columns| (rows, columns)));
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
    let reach = if metric == Metric::Multi { 8 } else { 1 };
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
