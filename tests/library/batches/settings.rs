//! How the work is done: by which source, on how many threads, and in whose memory.

use tilebase::{Error, Metric, PathMatrix, Shape, Solver};

use super::cases::*;
use super::check::*;
use crate::common::*;

#[test]
fn a_source_with_no_table_gives_the_same_batches() {
    for metric in METRICS {
        for shape in ["3x3", "4x3", "4x4", "2x8", "5x3"].map(shape) {
            let cases = mixed(&cases_by_goal(shape, metric, 200, 3));
            check(&searching(metric).batch(shape).threads(3), &cases, false);
        }
    }
}

#[test]
fn threads_share_a_large_batch_and_name_its_first_invalid_query() {
    let (solver, shape) = (Solver::new(Metric::Single), shape("2x3"));
    let cases = vec![mixed(&cases_by_goal(shape, Metric::Single, 360, 1001)); 6].concat();
    let batch = solver.batch(shape).threads(3);
    check(&batch, &cases, false);

    let (mut starts, goals) = sides(&cases);
    (starts[6 * 20_000], starts[6 * 35_000]) = (6, 6);
    let result = batch.best_moves(&starts, &goals, &mut vec![false; 4 * cases.len()]);
    assert!(matches!(result, Err(Error::Query { index: 20_000, .. })));
}

#[test]
fn a_matrix_that_is_reused_keeps_nothing_of_its_last_paths() {
    let (solver, shape) = (Solver::new(Metric::Single), Shape::THREE_BY_THREE);
    let (batch, cases) = (solver.batch(shape), random_cases(&solver, shape, 300));
    let mut paths = PathMatrix::default();
    for range in [0..200, 100..103, 0..0, 1..300] {
        let (starts, goals) = sides(&cases[range]);
        batch.solve_into(&starts, &goals, &mut paths).unwrap();
        assert_eq!(
            paths.clone().into_parts(),
            batch.solve(&starts, &goals).unwrap().into_parts()
        );
    }
    assert!(batch.solve_into(&[0; 9], &[0; 9], &mut paths).is_err());
    assert!(paths.lengths().is_empty() && paths.moves().is_empty());
}
