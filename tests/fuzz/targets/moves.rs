//! Any answer gets a grade that is consistent with itself.

#![no_main]

use std::sync::LazyLock;

use tilebase::{Metric, Notation, Solver, Verdict};

static SOLVERS: LazyLock<[Solver; 2]> =
    LazyLock::new(|| [Metric::Single, Metric::Multi].map(Solver::new));

libfuzzer_sys::fuzz_target!(|answer: &str| {
    let (start, goal) = ("023156478".parse().unwrap(), "123456780".parse().unwrap());
    for solver in &*SOLVERS {
        for notation in [Notation::Blank, Notation::Tile, Notation::Number] {
            let grade = solver.grade(&start, &goal, answer, notation).unwrap();
            let distance = usize::from(grade.distance.unwrap());
            match grade.verdict {
                Verdict::Optimal => assert_eq!(grade.length, distance),
                Verdict::Solved(excess) => assert_eq!(grade.length, distance + excess),
                Verdict::Unsolved(left) => {
                    assert!(grade.length + usize::from(left.unwrap()) >= distance)
                }
                verdict => assert_eq!(verdict, Verdict::Illegal(grade.length + 1)),
            }
        }
    }
});
