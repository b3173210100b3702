use std::collections::HashMap;

use tilebase::{Board, Distances, Metric, Move, Notation, Search, Solutions, Table};

use crate::common::*;

/// Every shortest path as a list of move names, in order.
fn true_paths(
    cells: &[u8],
    columns: usize,
    metric: Metric,
    truth: &HashMap<Vec<u8>, u8>,
) -> Vec<Vec<String>> {
    if truth[cells] == 0 {
        return vec![vec![]];
    }
    let mut paths = Vec::new();
    for (name, next) in neighbours(cells, columns, metric) {
        if truth[&next] < truth[cells] {
            let rests = true_paths(&next, columns, metric, truth);
            paths.extend(
                rests
                    .into_iter()
                    .map(|rest| [vec![name.clone()], rest].concat()),
            );
        }
    }
    paths
}

fn check(solutions: &Solutions, expected: &[Vec<String>]) {
    let names = |moves: Vec<Move>| moves.iter().map(Move::to_string).collect::<Vec<_>>();
    let all: Vec<_> = solutions.paths().map(|path| names(path.unwrap())).collect();
    assert_eq!(all, expected);
    assert_eq!(
        names(solutions.path().unwrap()),
        *expected.iter().min().unwrap()
    );
    assert_eq!(usize::from(solutions.distance()), expected[0].len());
    assert_eq!(solutions.count().unwrap(), expected.len() as u64);
    let mut firsts: Vec<_> = expected
        .iter()
        .filter_map(|path| path.first().cloned())
        .collect();
    firsts.dedup();
    assert_eq!(names(solutions.best_moves().unwrap()), firsts);
}

#[test]
fn table_and_search_list_the_paths_that_a_plain_search_finds() {
    let mut rng = fastrand::Rng::with_seed(11);
    for shape in shapes_up_to(9) {
        for metric in METRICS {
            let (table, search) = (generate(shape, metric), Search::new().metric(metric));
            for blank in 0..shape.cells() {
                let goal = random_board_with_blank(&mut rng, shape, blank);
                let truth = distances_to(&goal, metric);
                for start in (0..30).map(|_| random_board(&mut rng, shape)).chain([goal]) {
                    let found = [
                        table.solve(&start, &goal).unwrap(),
                        search.solve(&start, &goal).unwrap(),
                    ];
                    for solutions in found {
                        assert_eq!(solutions.is_some(), truth.contains_key(start.cells()));
                        if let Some(solutions) = solutions {
                            check(
                                &solutions,
                                &true_paths(start.cells(), shape.columns(), metric, &truth),
                            );
                        }
                    }
                }
            }
        }
    }
}

#[test]
fn path_counts_are_the_published_ones() {
    let table = Table::builtin();
    let counts = |goal: &str, distances| -> Vec<(u64, Board)> {
        let puzzles = table.export(&board(goal), distances).unwrap();
        let count = |start, goal| {
            table
                .solve(&start, &goal)
                .unwrap()
                .unwrap()
                .count()
                .unwrap()
        };
        let mut counts: Vec<_> = puzzles.map(|p| (count(p.start, p.goal), p.start)).collect();
        counts.sort();
        counts
    };
    let hardest = counts("123456780", Distances::Greatest);
    assert_eq!(
        hardest,
        [(40, board("647850321")), (40, board("867254301"))]
    );

    let all = counts("012345678", Distances::Within(1..=31));
    assert_eq!(all.iter().map(|(count, _)| count).sum::<u64>(), 500_880);
    assert!(all[all.len() - 3].0 < 64);
    assert_eq!(
        all[all.len() - 2..],
        [(64, board("854763210")), (64, board("856723410"))]
    );
}

#[test]
fn a_slide_of_several_tiles_is_a_count_or_the_farthest_tile() {
    let (start, goal) = (board("023156478"), board("123456780"));
    let solutions = Search::new()
        .metric(Metric::Multi)
        .solve(&start, &goal)
        .unwrap();
    let path = solutions.unwrap().path().unwrap();
    let spell = |notation: Notation| notation.spell(&start, &path).to_string();
    assert_eq!(
        [Notation::Blank, Notation::Tile, Notation::Number].map(spell),
        ["d2r2", "u2l2", "4 8"]
    );
}
