//! Measures a heuristic against the truth: the Manhattan distance, on a sample at each depth.
//!
//!     cargo run --example heuristic

use tilebase::{Board, Distances, Table};

fn main() -> tilebase::Result<()> {
    let table = Table::builtin();
    println!("distance  boards  mean estimate");
    for distance in [1, 10, 20, 31] {
        let sampler = table.sampler().seed(1).per_distance(true);
        let sampler = sampler.distances(Distances::from_iter([distance]));
        let estimates: Vec<usize> = sampler
            .draw(1000)?
            .map(|puzzle| manhattan(&puzzle.start, &puzzle.goal))
            .collect();
        let mean = estimates.iter().sum::<usize>() as f64 / estimates.len() as f64;
        println!("{distance:8}  {:6}  {mean:13.1}", estimates.len());
    }
    Ok(())
}

/// The rows and columns that lie between each tile and its place in the goal.
fn manhattan(board: &Board, goal: &Board) -> usize {
    let columns = board.shape().columns();
    let place = |board: &Board, tile: u8| {
        let cell = board.cells().iter().position(|&other| other == tile);
        let cell = cell.expect("a board has every tile");
        (cell / columns, cell % columns)
    };
    let gap = |tile: u8| {
        let ((row, column), (home_row, home_column)) = (place(board, tile), place(goal, tile));
        row.abs_diff(home_row) + column.abs_diff(home_column)
    };
    (1..board.cells().len() as u8).map(gap).sum()
}
