//! Short paths on large boards, beside the row-by-row solver and a beam by Manhattan distance.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::{env, fs};

use tilebase::{Board, BoardParser, Metric, Move, Solver};

use crate::fifteen::yardstick;
use crate::measure::{boards, random_cells, seconds};

const BOARDS: usize = 10;
const EFFORTS: &[f64] = &[0.0, 0.1, 1.0];
const MANHATTAN_WIDTH: usize = 2000;

/// Solves seeded boards of several shapes, or those that begin the lines of a file among the
/// arguments. For a file, `goal=TEXT` gives the goal, and each `effort=X` replaces the usual rows.
pub fn solving() {
    if let Some(path) = env::args().skip(1).find(|arg| Path::new(arg).is_file()) {
        let (goal, parser) = (argument("goal=").next(), BoardParser::new());
        let text = fs::read_to_string(&path).unwrap();
        let starts = text.lines().filter_map(|line| line.split('\t').next());
        let queries = starts.map(|start| parser.query(start, goal.as_deref()).unwrap());
        return compare(&path, Metric::Single, &Vec::from_iter(queries));
    }
    for (shape, goal, metric) in [
        ("5x5", "standard", Metric::Single),
        ("7x7", "standard", Metric::Single),
        ("7x7", "snail", Metric::Single),
        ("5x10", "standard", Metric::Single),
        ("10x10", "standard", Metric::Single),
        ("8x16", "standard", Metric::Single),
        ("3x16", "standard", Metric::Single),
        ("4x32", "standard", Metric::Single),
        ("2x64", "standard", Metric::Single),
        ("7x7", "standard", Metric::Multi),
    ] {
        let title = format!("{shape}, {goal} goal, {metric}-tile moves");
        let parser = BoardParser::new().shape(shape.parse().unwrap());
        let goal = parser.goal(goal).unwrap().default_goal().unwrap();
        let cells = random_cells(goal.shape(), 10 * BOARDS, 1);
        let idle = Solver::new(metric).effort(0.0);
        let has_path = |start: &Board| idle.approximate(start, &goal).unwrap().is_some();
        let starts = boards(goal.shape(), &cells).filter(has_path);
        let queries = starts.map(|start| (start, goal)).take(BOARDS);
        compare(&title, metric, &Vec::from_iter(queries));
    }
}

fn argument(prefix: &str) -> impl Iterator<Item = String> {
    env::args().filter_map(move |arg| Some(arg.strip_prefix(prefix)?.to_owned()))
}

fn compare(title: &str, metric: Metric, queries: &[(Board, Board)]) {
    let distances = queries
        .iter()
        .map(|(start, goal)| manhattan(start.cells(), &steps_home(goal)));
    let mean = distances.sum::<usize>() as f64 / queries.len() as f64;
    println!(
        "\n{title}: {} boards, at a mean Manhattan distance of {mean:.1}",
        queries.len()
    );
    println!(
        "  {:<28} {:>8} {:>8} {:>8} {:>10}",
        "", "solved", "length", "bound", "yardsticks"
    );
    let given: Vec<f64> = argument("effort=")
        .map(|effort| effort.parse().unwrap())
        .collect();
    let efforts = if given.is_empty() { EFFORTS } else { &given };
    for &effort in efforts {
        let solver = Solver::new(metric).effort(effort);
        let method = if effort == 0.0 { ", row by row" } else { "" };
        let name = format!("effort {effort}{method}");
        report(&name, queries, |start, goal| {
            let found = solver.approximate(start, goal).unwrap()?;
            let play = |board: Board, step: &Move| board.play(*step);
            assert_eq!(found.path.iter().try_fold(*start, play), Some(*goal));
            Some([found.upper, found.lower])
        });
    }
    if given.is_empty() && metric == Metric::Single && mean < 1000.0 {
        report(
            &format!("Manhattan beam of {MANHATTAN_WIDTH}"),
            queries,
            manhattan_beam,
        );
    }
}

/// Prints the means. Each board takes turns with the yardstick, so that a slow spell hits both.
fn report(
    name: &str,
    queries: &[(Board, Board)],
    solve: impl Fn(&Board, &Board) -> Option<[u32; 2]>,
) {
    let (mut found, mut time, mut yardsticks) = (Vec::new(), 0.0, 0.0);
    for (start, goal) in queries {
        time += seconds(|| found.extend(solve(start, goal)));
        yardsticks += seconds(yardstick);
    }
    let (solved, ratio) = (found.len(), time / yardsticks);
    let [length, bound] = [0, 1].map(|nth| {
        let sum: f64 = found.iter().map(|it| f64::from(it[nth])).sum();
        match solved {
            0 => "-".to_owned(),
            _ => format!("{:.2}", sum / solved as f64),
        }
    });
    println!("  {name:<28} {solved:>8} {length:>8} {bound:>8} {ratio:>10.3}");
}

/// For each cell, how far each tile would be from its home. The blank counts for nothing.
fn steps_home(goal: &Board) -> Vec<Vec<usize>> {
    let (cells, columns) = (goal.cells(), goal.shape().columns());
    let from = |cell: usize| {
        let mut steps = vec![0; cells.len()];
        for (home, &tile) in cells.iter().enumerate().filter(|(_, tile)| **tile != 0) {
            steps[usize::from(tile)] = (cell / columns).abs_diff(home / columns)
                + (cell % columns).abs_diff(home % columns);
        }
        steps
    };
    (0..cells.len()).map(from).collect()
}

fn manhattan(cells: &[u8], steps_home: &[Vec<usize>]) -> usize {
    cells
        .iter()
        .zip(steps_home)
        .map(|(&tile, steps)| steps[usize::from(tile)])
        .sum()
}

/// The textbook beam, and its bound. It gives up after 200 moves that bring no board nearer.
fn manhattan_beam(start: &Board, goal: &Board) -> Option<[u32; 2]> {
    let steps_home = steps_home(goal);
    let bound = manhattan(start.cells(), &steps_home);
    let (mut layer, mut seen) = (vec![(bound, *start)], HashSet::new());
    let hasher = RandomState::new();
    let (mut depth, mut least, mut deadline) = (0, bound, 200);
    while layer.first()?.0 > 0 && depth < deadline {
        let mut next = Vec::new();
        for (distance, board) in &layer {
            for child in board
                .moves(Metric::Single)
                .filter_map(|step| board.play(step))
            {
                let tile = usize::from(child.cells()[board.blank()]);
                next.push((
                    distance + steps_home[board.blank()][tile] - steps_home[child.blank()][tile],
                    child,
                ));
            }
        }
        next.sort_by_cached_key(|&(distance, _)| distance);
        let unseen = next
            .into_iter()
            .filter(|(_, board)| seen.insert(hasher.hash_one(board)));
        layer = unseen.take(MANHATTAN_WIDTH).collect();
        depth += 1;
        if layer.first()?.0 < least {
            (least, deadline) = (layer[0].0, depth + 200);
        }
    }
    (least == 0).then_some([depth, bound as u32])
}
