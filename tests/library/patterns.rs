//! Searches that pattern tables guide.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use tilebase::{Board, Cancel, Error, Generator, Metric, Notice, Patterns, Source};

use crate::common::*;

const STANDARD: &str = "123456789abcdef0";
/// One of the 17 boards at 80 moves (Korf and Schultze, 2005).
const DEEPEST: &str = "0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1";

fn small(name: &str) -> Patterns {
    Generator::new(shape(name)).small_patterns().run().unwrap()
}

#[test]
fn patterns_agree_with_the_complete_table_of_each_small_shape() {
    for name in ["2x2", "2x3", "2x4", "3x3", "2x5"] {
        let table = generate(shape(name), Metric::Single);
        assert_agrees_with_table(&guided_by(small(name)), &table, 6);
    }
}

#[test]
fn patterns_agree_with_a_textbook_search_on_each_large_shape() {
    assert_agrees_with_manhattan(&guided_by(Patterns::builtin()), shape("4x4"), 26);
    for name in ["3x4", "2x6", "2x7", "3x5", "2x8"] {
        assert_agrees_with_manhattan(&guided_by(small(name)), shape(name), 24);
    }
}

#[test]
fn published_distances_come_out_on_any_number_of_threads() {
    // The first three of Korf's instances (1985).
    for (start, distance) in [
        ("14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3", 57),
        ("13 5 4 10 9 12 8 14 2 3 7 1 0 15 11 6", 55),
        ("14 7 8 2 13 11 10 4 9 12 5 0 3 6 1 15", 59),
    ] {
        for threads in [1, 2, 7] {
            let solver = guided_by(Patterns::builtin()).threads(threads);
            let found = solver.distance(&board(start), &board("0123456789abcdef"));
            assert_eq!(found.unwrap(), Some(distance));
        }
    }
}

#[test]
fn the_board_with_two_published_paths_has_just_those() {
    // From Rosetta Code.
    let start = board("15 14 1 6 9 11 4 12 0 10 7 3 13 8 5 2");
    let expected = [
        "rrrulddluuuldrurdddrullulurrrddldluurddlulurruldrdrd",
        "rrruldluuldrurdddluulurrrdlddruldluurddlulurruldrrdd",
    ];
    let solver = guided_by(Patterns::builtin()).threads(3);
    let found = solver.solve(&start, &board(STANDARD)).unwrap().unwrap();
    assert_eq!(letters(&found.path().unwrap()), expected[0]);
    assert!(
        found
            .paths()
            .map(|path| letters(&path.unwrap()))
            .eq(expected)
    );
}

#[test]
fn the_goal_itself_and_an_unreachable_board_need_no_search() {
    let (solver, goal) = (guided_by(Patterns::builtin()), board(STANDARD));
    let at_home = Some((0, String::new(), 1, String::new()));
    assert_eq!(answers(&solver, &goal, &goal), at_home);
    assert_eq!(answers(&solver, &board("123456789abcdfe0"), &goal), None);
    assert_eq!(solver.nodes(), 0);
}

#[test]
fn a_limit_hides_exactly_the_greater_distances() {
    let (solver, goal) = (guided_by(Patterns::builtin()), board(STANDARD));
    let mut rng = fastrand::Rng::with_seed(3);
    for moves in 0..24 {
        let start = scrambled(&mut rng, &goal, moves);
        let distance = manhattan::shortest_paths(&start, &goal)[0].len() as u8;
        for limit in 0..26 {
            let found = solver.distance_if_at_most(&start, &goal, limit).unwrap();
            assert_eq!(found, Some(distance).filter(|&distance| distance <= limit));
        }
    }
}

#[test]
fn a_time_limit_gives_a_true_lower_bound_and_no_guess() {
    let solver = guided_by(Patterns::builtin()).time_limit(Duration::from_millis(20));
    match solver.distance(&board(DEEPEST), &board(STANDARD)) {
        Err(Error::TimeLimit { lower_bound, .. }) => assert!((58..=80).contains(&lower_bound)),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_long_search_says_so_and_can_be_cancelled() {
    let (cancel, heard) = (Cancel::new(), Arc::new(Mutex::new(Vec::new())));
    let solver = guided_by(Patterns::builtin()).cancel(cancel.clone());
    let notices = Arc::clone(&heard);
    let solver = solver.on_notice(move |notice| {
        notices.lock().unwrap().push(notice);
        cancel.request();
    });
    let found = solver.distance(&board(DEEPEST), &board(STANDARD));
    assert!(matches!(found, Err(Error::Cancelled)), "{found:?}");
    let heard = heard.lock().unwrap();
    assert!(matches!(
        heard[0],
        Notice::LongSearch {
            lower_bound: 60..=80,
            ..
        }
    ));
    assert_eq!(heard.last(), Some(&Notice::LongSearchEnded));
}

#[test]
fn patterns_refuse_another_shape_or_metric() {
    let goal = Board::standard(shape("2x8"));
    let found = guided_by(Patterns::builtin()).distance(&goal, &goal);
    assert!(matches!(found, Err(Error::WrongShape { .. })));
    let multi = tilebase::Solver::with_source(Source::Patterns(Patterns::builtin()), Metric::Multi);
    assert!(matches!(multi, Err(Error::WrongMetric { .. })));
    let generator = Generator::new(shape("3x5")).metric(Metric::Multi);
    assert!(matches!(
        generator.small_patterns().run(),
        Err(Error::NoSource { .. })
    ));
}
