//! Stopping a solver: by its time limit, and from another thread.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use tilebase::{Board, Cancel, Error, Metric, Search, Solver};

use crate::common::*;

/// One of the 17 boards at 80 moves (Korf and Schultze, 2005), far past what a test can wait for.
fn hardest() -> (Board, Board) {
    let start = board("0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1");
    (start, Board::standard(start.shape()))
}

fn searching() -> Solver {
    Solver::with_search(Search::new())
}

/// Each way to ask about one query, with the error that it ended in.
fn errors_of(solver: &Solver, start: &Board, goal: &Board) -> Vec<Error> {
    let in_batch = solver.distances(start.shape(), start.cells(), goal.cells(), &mut [0]);
    vec![
        solver.distance(start, goal).unwrap_err(),
        solver.solve(start, goal).unwrap_err(),
        match in_batch.unwrap_err() {
            Error::Unanswered { cause, .. } => *cause,
            error => error,
        },
    ]
}

#[test]
fn a_time_limit_ends_every_question_with_a_true_lower_bound() {
    let (start, goal) = hardest();
    let time = Duration::from_millis(20);
    for error in errors_of(&searching().time_limit(time), &start, &goal) {
        let Error::TimeLimit {
            limit, lower_bound, ..
        } = error
        else {
            panic!("{error}");
        };
        assert_eq!(limit, time);
        assert!((1..=80).contains(&lower_bound), "{lower_bound}");
    }
}

#[test]
fn a_lower_bound_never_passes_the_distance() {
    let goal = Board::standard(shape("2x3"));
    let mut stopped = 0;
    for (cells, distance) in distances_to(&goal, Metric::Single) {
        let start = Board::new(goal.shape(), &cells).unwrap();
        for micros in [0, 5, 20] {
            let solver = searching().time_limit(Duration::from_micros(micros));
            match solver.distance(&start, &goal) {
                Err(Error::TimeLimit { lower_bound, .. }) => {
                    assert!(lower_bound <= distance, "{start}");
                    stopped += 1;
                }
                answer => assert_eq!(answer.unwrap(), Some(distance)),
            }
        }
    }
    assert!(stopped > 100);
}

#[test]
fn making_a_table_and_looking_up_do_not_count_against_the_time_limit() {
    let solver = Solver::new(Metric::Single).time_limit(Duration::ZERO);
    let distance = solver.distance(&board("1234/0567"), &board("1234/5670"));
    assert_eq!(distance.unwrap(), Some(3));
}

#[test]
fn another_thread_can_cancel_a_search() {
    let (cancel, (sender, ended)) = (Cancel::new(), mpsc::channel());
    let solver = searching().cancel(cancel.clone());
    thread::spawn(move || {
        let (start, goal) = hardest();
        sender.send(errors_of(&solver, &start, &goal))
    });
    assert!(ended.recv_timeout(Duration::from_millis(20)).is_err());
    cancel.request();
    for error in ended.recv_timeout(Duration::from_secs(60)).unwrap() {
        assert!(matches!(error, Error::Cancelled), "{error}");
    }
}

#[test]
fn a_cancelled_table_is_made_by_the_next_query_of_a_clone() {
    let (start, goal) = (board("1234/0567"), board("1234/5670"));
    let (solver, cancel) = (Solver::new(Metric::Single), Cancel::new());
    cancel.request();
    for error in errors_of(&solver.clone().cancel(cancel), &start, &goal) {
        assert!(matches!(error, Error::Cancelled), "{error}");
    }
    assert!(!solver.is_instant(start.shape()));
    assert_eq!(solver.distance(&start, &goal).unwrap(), Some(3));
}
