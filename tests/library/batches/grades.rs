//! Batches of grades.

use tilebase::{Kernel, Metric, NO_MOVE, Notation, Solver, Verdict};

use super::cases::*;
use crate::common::*;

#[test]
fn a_batch_of_grades_agrees_with_single_grades() {
    let mut rng = fastrand::Rng::with_seed(34);
    for (metric, shape) in [
        (Metric::Single, "3x3"),
        (Metric::Multi, "3x3"),
        (Metric::Single, "4x2"),
    ] {
        let (solver, shape) = (Solver::new(metric), self::shape(shape));
        let cases = mixed(&cases_by_goal(shape, metric, 1000, 70));
        let spoil = |case: &Case| {
            let path = case.answer.path.concat();
            let endings = ["", "", "", "ud", "lr", "l", "d", "?", "rrr"];
            match rng.u8(..8) {
                0 => "unsolvable".to_owned(),
                1 => path[..path.len() / 2].to_uppercase(),
                _ => format!("{path}{}", rng.choice(endings).unwrap()),
            }
        };
        let (answers, (starts, goals)): (Vec<_>, _) =
            (cases.iter().map(spoil).collect(), sides(&cases));
        for kernel in Kernel::available() {
            let batch = solver.batch(shape).kernel(kernel);
            let plain = batch
                .grade(&starts, &goals, &answers, Notation::Blank)
                .unwrap();
            let free = batch
                .grade_free_text(&starts, &goals, &answers, Notation::Blank)
                .unwrap();
            for (index, (Case { start, goal, .. }, answer)) in
                cases.iter().zip(&answers).enumerate()
            {
                // After a space, even bare letters take the general reader.
                let spaced = format!(" {answer}");
                assert_eq!(
                    plain[index],
                    solver.grade(start, goal, &spaced, Notation::Blank).unwrap(),
                    "{start} {answer}"
                );
                assert_eq!(
                    free[index],
                    solver
                        .grade_free_text(start, goal, answer, Notation::Blank)
                        .unwrap()
                );
            }
            for name in ["optimal", "solved", "unsolved", "illegal"] {
                assert!(plain.iter().any(|grade| grade.verdict.name() == name));
            }
        }
    }
}

#[test]
fn rows_of_columns_are_graded_as_moves() {
    let (starts, goal) = (board("123456078").cells().repeat(5), board("123456780"));
    let moves = [
        [2, 2, NO_MOVE, 1],
        [3, 0, 2, 2],
        [2, NO_MOVE, 0, 0],
        [2, 0, 2, 2],
        [2, 4, 2, 2],
    ];
    for solver in [Solver::new(Metric::Single), searching(Metric::Single)] {
        let grades = solver
            .batch(goal.shape())
            .grade_columns(&starts, goal.cells(), moves.as_flattened())
            .unwrap();
        let verdicts: Vec<_> = grades.iter().map(|grade| grade.verdict).collect();
        assert_eq!(
            verdicts,
            [
                Verdict::Optimal,
                Verdict::Solved(2),
                Verdict::Unsolved(Some(1)),
                Verdict::Illegal(2),
                Verdict::Illegal(2)
            ]
        );
    }
}
