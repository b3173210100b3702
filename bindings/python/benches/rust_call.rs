//! The Rust side of `ratios.py`, which starts it in a folder that holds `starts`, `goals` and `paths`.
//!
//! Each line of standard input names a question, the number of queries and the number of threads.
//! It times that batch, with new memory for the answers as in Python, and prints the seconds and
//! the sum of the answers.

use std::error::Error;
use std::time::Instant;
use std::{fs, io};

use tilebase::{Metric, Notation, Shape, Solver};

fn main() -> Result<(), Box<dyn Error>> {
    let solver = Solver::new(Metric::Single);
    let (starts, goals) = (fs::read("starts")?, fs::read("goals")?);
    let paths = fs::read_to_string("paths")?;
    let paths: Vec<_> = paths.lines().collect();
    for line in io::stdin().lines() {
        let line = line?;
        let [question, count, threads] = line.split(' ').collect::<Vec<_>>()[..] else {
            return Err(format!("{line:?} is not QUESTION COUNT THREADS").into());
        };
        let (count, threads): (usize, _) = (count.parse()?, threads.parse()?);
        let batch = solver.batch(Shape::THREE_BY_THREE).threads(threads);
        let (starts, goals) = (&starts[..9 * count], &goals[..9 * count]);
        let began = Instant::now();
        match question {
            "distances" => {
                let mut distances = vec![0; count];
                batch.distances(starts, goals, &mut distances)?;
                report(began, distances);
            }
            "best_moves" => {
                let mut best = vec![false; 4 * count];
                batch.best_moves(starts, goals, &mut best)?;
                report(began, best);
            }
            "solve" => report(began, batch.solve(starts, goals)?.into_parts().0),
            "count_paths" => {
                let mut counts = vec![0; count];
                batch.count_paths(starts, goals, &mut counts)?;
                report(began, counts);
            }
            "grade" => {
                let grades = batch.grade(starts, goals, &paths[..count], Notation::Blank)?;
                report(began, grades.iter().map(|grade| grade.length as u64));
            }
            _ => return Err(format!("{question:?} is not a question").into()),
        }
    }
    Ok(())
}

fn report(began: Instant, answers: impl IntoIterator<Item: Into<u64>>) {
    let seconds = began.elapsed().as_secs_f64();
    let sum: u64 = answers.into_iter().map(Into::into).sum();
    println!("{seconds} {sum}");
}
