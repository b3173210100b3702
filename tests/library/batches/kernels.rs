//! Every kernel gives the same answers.

use tilebase::{Error, Kernel, Metric, Notation, Shape, Solver};

use super::cases::*;
use super::check::*;
use crate::common::*;

#[test]
fn batches_agree_with_a_plain_search_and_with_single_queries_on_every_shape() {
    // Vectors leave the last few rows of the input, so their edge is a little after their width.
    let edges = [16, 32, 64, 256].map(|width| width - 1..=width + 5);
    for metric in METRICS {
        let solver = Solver::new(metric);
        for shape in shapes_up_to(10) {
            let by_goal = cases_by_goal(shape, metric, 3000, 70);
            let (near, far) = (mixed(&by_goal), random_cases(&solver, shape, 400));
            for kernel in Kernel::available() {
                let batch = solver.batch(shape).kernel(kernel);
                check(&batch, &near, false);
                check(&batch, &far, false);
                for cases in &by_goal {
                    check(&batch, cases, true);
                }
                for len in edges.iter().cloned().flatten() {
                    check(&batch, &near[..len], false);
                }
            }
        }
    }
}

#[test]
fn batches_of_every_length_around_the_vector_widths_are_answered() {
    for (metric, shape) in [(Metric::Single, "3x3"), (Metric::Multi, "4x2")] {
        let (solver, shape) = (Solver::new(metric), self::shape(shape));
        let cases = mixed(&cases_by_goal(shape, metric, 1000, 70));
        for kernel in Kernel::available() {
            for len in (0..=135).chain(250..=262).chain(508..=518) {
                check(&solver.batch(shape).kernel(kernel), &cases[..len], false);
            }
        }
    }
}

#[test]
fn an_invalid_board_is_named_by_every_batch_in_any_lane() {
    let (solver, shape) = (Solver::new(Metric::Single), Shape::THREE_BY_THREE);
    let cases = random_cases(&solver, shape, 300);
    for kernel in Kernel::available() {
        let batch = solver.batch(shape).kernel(kernel);
        for lane in (0..70).chain(250..300) {
            let (mut starts, goals) = sides(&cases);
            starts[9 * lane + lane % 9] ^= 1 << (lane % 8);
            starts[9 * 299] = 9;
            let mut best = vec![true; 4 * 300];
            for result in [
                batch.best_moves(&starts, &goals, &mut best),
                batch.count_paths(&starts, &goals, &mut [0; 300]),
                batch.solve(&starts, &goals).map(drop),
                batch
                    .grade(&starts, &goals, &["l"; 300], Notation::Blank)
                    .map(drop),
                batch.legal_moves(&starts, &mut [false; 4 * 300]),
                batch.rank(&starts, &mut [0; 300]),
            ] {
                assert!(
                    matches!(result, Err(Error::Query { index, .. }) if index == lane),
                    "{kernel} {lane}"
                );
            }
            for (row, case) in best.chunks(4).zip(&cases[..lane]) {
                assert_eq!(marked(&batch, row), case.answer.best);
            }
        }
    }
}
