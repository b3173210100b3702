//! Batches that are refused or stopped.

use std::time::Duration;

use tilebase::{Cancel, Error, Metric, Notation, Solver};

use super::cases::searching;
use crate::common::*;

#[test]
fn slices_that_do_not_fit_are_refused() {
    let (solver, goal) = (Solver::new(Metric::Single), board("123456780"));
    let (batch, two, goal) = (
        solver.batch(goal.shape()),
        goal.cells().repeat(2),
        goal.cells(),
    );
    for result in [
        batch.best_moves(&two, goal, &mut [false; 7]),
        batch.best_moves(&two[1..], goal, &mut [false; 8]),
        batch.count_paths(&two, goal, &mut [0; 3]),
        batch.solve(&two, &two[1..]).map(drop),
        batch.grade(&two, goal, &["l"], Notation::Blank).map(drop),
        batch.grade_columns(&two, goal, &[1; 3]).map(drop),
        batch.legal_moves(&two[1..], &mut [false; 8]),
        batch.legal_moves(&two, &mut [false; 9]),
        batch.play(&two, &[1], &mut [0; 18]),
        batch.play(&two, &[1, 1], &mut [0; 9]),
        batch.rank(&two, &mut [0]),
        batch.unrank(&[0], &mut [0; 18]),
    ] {
        assert!(matches!(
            result,
            Err(Error::BatchLength { .. } | Error::SliceLength { .. })
        ));
    }
}

#[test]
fn a_search_that_runs_out_of_time_is_named_and_a_cancelled_batch_stops() {
    let (goal, hard) = (board("123456789abcdef0"), board("0c9dfbae37254861"));
    let (starts, shape) = (flatten(&[goal, goal, hard, hard]), goal.shape());
    let solver = searching(Metric::Single).time_limit(Duration::from_millis(20));
    let error = solver
        .batch(shape)
        .distances(&starts, goal.cells(), &mut [0; 4])
        .unwrap_err();
    assert!(
        matches!(error, Error::Unanswered { index: 2, .. }),
        "{error}"
    );

    let (cancel, goal) = (Cancel::new(), board("123456780"));
    cancel.request();
    for solver in [searching(Metric::Single), Solver::new(Metric::Single)] {
        let result = solver
            .cancel(cancel.clone())
            .batch(goal.shape())
            .solve(goal.cells(), goal.cells());
        assert!(matches!(result, Err(Error::Cancelled)));
    }
}
