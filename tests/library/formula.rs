//! Exact answers where no table serves: the search that a formula guides.

use std::time::Duration;

use tilebase::{
    Board, Cancel, Error, Metric, Notation, Remedy, Search, Solver, Source, UNREACHABLE, Verdict,
};

use crate::common::*;

fn by_formula(metric: Metric) -> Solver {
    Solver::with_source(Source::Formula, metric).unwrap()
}

fn all_paths(solver: &Solver, start: &Board, goal: &Board) -> Option<Vec<String>> {
    let found = solver.solve(start, goal).unwrap()?;
    Some(found.paths().map(|path| letters(&path.unwrap())).collect())
}

/// The first of Korf and Felner's (2002) boards, which is 95 moves from the goal with the blank first.
fn hard() -> (Board, Board) {
    let cells = [
        14, 5, 9, 2, 18, 8, 23, 19, 12, 17, 15, 0, 10, 20, 4, 6, 11, 21, 1, 7, 24, 3, 16, 22, 13,
    ];
    let shape = shape("5x5");
    (
        Board::new(shape, &cells).unwrap(),
        Board::blank_first(shape),
    )
}

/// The 11x11 board after the blank has gone round its edge `laps` times. Each move takes a tile
/// farther from home, so that is the shortest way back.
fn rotated(laps: usize) -> (Board, Board) {
    let goal = Board::standard(shape("11x11"));
    let moves = "u10l10d10r10".repeat(laps);
    let start = Solver::new(Metric::Single).play(&goal, &moves, Notation::Blank);
    (start.unwrap(), goal)
}

#[test]
fn every_answer_is_that_of_a_complete_table() {
    let mut rng = fastrand::Rng::with_seed(1);
    for (shape, metric) in (shapes_up_to(9).into_iter()).flat_map(|it| METRICS.map(|m| (it, m))) {
        let (solver, truth) = (by_formula(metric), Solver::new(metric));
        for blank in (0..shape.cells()).cycle().take(36) {
            let goal = random_board_with_blank(&mut rng, shape, blank);
            for start in [random_board(&mut rng, shape), goal] {
                let ask = |it| (answers(it, &start, &goal), all_paths(it, &start, &goal));
                assert_eq!(ask(&solver), ask(&truth), "{start} {goal} {metric}");
            }
        }
    }
}

#[test]
fn large_boards_agree_with_a_textbook_search() {
    for (name, moves) in [("2x9", 22), ("5x5", 18), ("11x11", 10), ("2x64", 12)] {
        assert_agrees_with_manhattan(&Solver::new(Metric::Single), shape(name), moves);
    }
}

#[test]
fn multi_tile_answers_agree_with_the_search_from_both_ends() {
    let truth = Solver::with_search(Search::new().metric(Metric::Multi));
    // Only 2x8 comes to the formula by itself.
    for (name, moves, solver) in [
        ("4x4", 22, by_formula(Metric::Multi)),
        ("2x8", 16, Solver::new(Metric::Multi)),
    ] {
        let mut rng = fastrand::Rng::with_seed(2);
        for blank in 0..16 {
            let goal = random_board_with_blank(&mut rng, shape(name), blank);
            let start = scrambled(&mut rng, &goal, moves);
            let found = answers(&solver, &start, &goal);
            assert_eq!(found, answers(&truth, &start, &goal), "{start} {goal}");
        }
    }
}

#[test]
fn large_multi_tile_distances_are_those_of_a_plain_search() {
    let mut rng = fastrand::Rng::with_seed(3);
    for (name, depth) in [("5x5", 6), ("3x9", 6), ("64x2", 4), ("11x11", 4)] {
        let goal = random_board(&mut rng, shape(name));
        let mut layer = vec![goal.cells().to_vec()];
        let mut seen: std::collections::HashSet<_> = layer.iter().cloned().collect();
        for distance in 1..=depth {
            let around = |cells: &Vec<u8>| neighbours(cells, goal.shape().columns(), Metric::Multi);
            let next = layer.iter().flat_map(around).map(|(_, cells)| cells);
            layer = next.filter(|cells| seen.insert(cells.clone())).collect();
            for cells in rng.choose_multiple(&layer, 50) {
                let start = Board::new(goal.shape(), cells).unwrap();
                let found = Solver::new(Metric::Multi).distance(&start, &goal);
                assert_eq!(found.unwrap(), Some(distance), "{start} {goal}");
            }
        }
    }
}

#[test]
fn an_unreachable_goal_takes_no_search() {
    let (start, goal) = hard();
    let mut cells = start.cells().to_vec();
    cells.swap(0, 1);
    let start = Board::new(start.shape(), &cells).unwrap();
    for solver in METRICS.map(Solver::new) {
        assert_eq!(solver.distance(&start, &goal).unwrap(), None);
        assert_eq!(solver.nodes(), 0);
    }
}

#[test]
fn the_budget_ends_a_search_with_a_true_bound() {
    let ((start, goal), solver) = (hard(), Solver::new(Metric::Single));
    let starts = flatten([&goal, &start]);
    let error = solver.distances(goal.shape(), &starts, goal.cells(), &mut [0; 2]);
    let error = error.unwrap_err();
    assert_eq!(error.remedy(), Some(Remedy::SetTimeLimit));
    let Error::Unanswered {
        index: 1, cause, ..
    } = error
    else {
        panic!("{error}");
    };
    assert!(matches!(
        *cause,
        Error::TooFar {
            lower_bound: 75..=95,
            ..
        }
    ));
    assert_eq!(solver.distance_if_at_most(&start, &goal, 70).unwrap(), None);
}

#[test]
fn a_time_limit_or_a_cancel_ends_a_search() {
    let ((start, goal), cancel) = (hard(), Cancel::new());
    cancel.request();
    for solver in METRICS.map(Solver::new) {
        let timed = solver.clone().time_limit(Duration::from_millis(20));
        let error = timed.distance(&start, &goal).unwrap_err();
        assert!(matches!(error, Error::TimeLimit { .. }), "{error}");
        let error = solver.cancel(cancel.clone()).distance(&start, &goal);
        assert!(matches!(error, Err(Error::Cancelled)));
    }
}

#[test]
fn a_distance_over_254_is_an_error_with_its_true_bound() {
    let solver = Solver::new(Metric::Single);
    let (start, goal) = rotated(6);
    assert_eq!(solver.distance(&start, &goal).unwrap(), Some(240));
    let (start, goal) = rotated(7);
    let error = solver.distance(&start, &goal).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the distance is at least 280, and the limit for an exact answer is 254"
    );

    let error = solver.grade(&goal, &goal, &"u10l10d10r10".repeat(7), Notation::Blank);
    let error = error.unwrap_err().to_string();
    assert!(error.starts_with("the distance after move 280 is at least 280"));
}

#[test]
fn batches_answer_for_large_boards() {
    let (solver, goal) = (Solver::new(Metric::Single), Board::standard(shape("6x7")));
    let start = solver.play(&goal, "uull", Notation::Blank).unwrap();
    let mut swapped = goal.cells().to_vec();
    swapped.swap(0, 1);
    let (starts, goal) = ([start.cells(), &swapped].concat(), goal.cells());
    let batch = solver.batch(start.shape());

    let paths = batch.solve(&starts, goal).unwrap();
    assert_eq!(paths.lengths(), [4, UNREACHABLE]);
    assert_eq!(letters(&paths.path(0).unwrap()), "rrdd");
    let (mut best, mut counts) = ([true; 8], [9; 2]);
    batch.best_moves(&starts, goal, &mut best).unwrap();
    batch.count_paths(&starts, goal, &mut counts).unwrap();
    assert_eq!(
        (best.map(u8::from), counts),
        ([0, 0, 1, 0, 0, 0, 0, 0], [1, 0])
    );
    let grades = batch.grade(&starts, goal, &["rrd", "unsolvable"], Notation::Blank);
    let verdicts: Vec<_> = grades.unwrap().iter().map(|grade| grade.verdict).collect();
    assert_eq!(verdicts, [Verdict::Unsolved(Some(1)), Verdict::Optimal]);
}
