//! Searches that the pattern tables of multi-tile moves guide.

use std::sync::LazyLock;
use std::time::Duration;

use tilebase::{Board, Error, Generator, Metric, Patterns, Search, Solver};

use crate::common::*;

/// One of the 16 boards at 43 moves (Norskog, 2010).
const DEEPEST: &str = "1 5 9 13 2 6 10 14 3 7 11 15 4 8 12 0";

static SMALL_4X4: LazyLock<Patterns> = LazyLock::new(|| small("4x4"));

fn small(name: &str) -> Patterns {
    let generator = Generator::new(shape(name)).metric(Metric::Multi);
    generator.small_patterns().run().unwrap()
}

#[test]
fn every_question_on_3x3_has_the_answer_of_the_complete_table() {
    let table = generate(shape("3x3"), Metric::Multi);
    assert_agrees_with_table(&guided_by(small("3x3")), &table, 30);
}

#[test]
fn no_bound_on_3x3_is_over_the_distance_of_a_plain_search() {
    let solver = guided_by(small("3x3"));
    for goal in ["123456780", "123405678", "123045678"].map(board) {
        let mut exact = 0;
        for (cells, distance) in distances_to(&goal, Metric::Multi) {
            let start = Board::new(goal.shape(), &cells).unwrap();
            let bound = solver.lower_bound(&start, &goal).unwrap().unwrap();
            assert!(bound <= distance.into(), "{start} {goal}");
            assert_eq!(bound == 0, distance == 0);
            exact += usize::from(bound == u32::from(distance));
        }
        // A bound of 1 for all would pass the above.
        assert!(exact > 1000, "{exact}");
    }
}

#[test]
fn every_question_on_4x4_has_the_answer_of_the_search_from_both_ends() {
    let mut rng = fastrand::Rng::with_seed(2);
    let solver = guided_by(SMALL_4X4.clone());
    let truth = Solver::with_search(Search::new().metric(Metric::Multi));
    for (blank, moves) in (0..16).flat_map(|blank| [(blank, blank / 2), (blank, 24)]) {
        let goal = random_board_with_blank(&mut rng, shape("4x4"), blank);
        let start = scrambled(&mut rng, &goal, moves);
        let expected = answers(&truth, &start, &goal);
        assert_eq!(answers(&solver, &start, &goal), expected, "{start} {goal}");
        let distance = expected.unwrap().0;
        for limit in [0, distance.saturating_sub(1), distance] {
            let found = solver.distance_if_at_most(&start, &goal, limit).unwrap();
            assert_eq!(found, (limit == distance).then_some(distance));
        }
    }
}

#[test]
fn a_shuffled_board_has_one_distance_both_ways_and_on_any_threads() {
    // The second of Korf's instances (1985). Its distance is slidy's.
    let ends = ["13 5 4 10 9 12 8 14 2 3 7 1 0 15 11 6", "0123456789abcdef"].map(board);
    for threads in [1, 2, 7] {
        let solver = guided_by(SMALL_4X4.clone()).threads(threads);
        assert_eq!(solver.distance(&ends[0], &ends[1]).unwrap(), Some(32));
        assert_eq!(solver.distance(&ends[1], &ends[0]).unwrap(), Some(32));
    }
}

#[test]
fn a_time_limit_gives_a_true_lower_bound_and_no_guess() {
    let solver = guided_by(SMALL_4X4.clone()).time_limit(Duration::from_millis(20));
    match solver.distance(&board(DEEPEST), &Board::standard(shape("4x4"))) {
        Err(Error::TimeLimit { lower_bound, .. }) => assert!((20..=43).contains(&lower_bound)),
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_tables_strengthen_an_approximate_bound() {
    let (start, goal) = (board(DEEPEST), Board::standard(shape("4x4")));
    let by_formula = Solver::with_source(tilebase::Source::Formula, Metric::Multi).unwrap();
    let [weak, strong] = [by_formula, guided_by(SMALL_4X4.clone())].map(|solver| {
        solver
            .effort(0.1)
            .approximate(&start, &goal)
            .unwrap()
            .unwrap()
    });
    assert!(weak.lower < strong.lower && strong.lower <= 43 && 43 <= strong.upper);
}

#[test]
fn the_small_4x4_tables_pass_the_proof() {
    SMALL_4X4.verify(0).unwrap();
}
