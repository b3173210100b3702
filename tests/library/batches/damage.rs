//! Tables whose entries are wrong, though their checksums are right.

use tilebase::{Board, Error, Kernel, Solver, Table};

use super::cases::*;
use crate::common::*;

const HEADER_LEN: usize = 4096;

fn damaged(sound: &Table, damage: impl FnOnce(&mut [u8])) -> Solver {
    let mut file = bytes_of(sound);
    damage(&mut file[HEADER_LEN..]);
    reseal(&mut file);
    Solver::with_table(Table::from_bytes(file).unwrap(), sound.metric()).unwrap()
}

#[test]
fn one_wrong_entry_gives_an_error_or_paths_that_reach_their_goals() {
    let (shape, mut rng) = (shape("2x3"), fastrand::Rng::with_seed(37));
    for metric in METRICS {
        let (sound, mut errors) = (generate(shape, metric), 0);
        let cases = mixed(&cases_by_goal(shape, metric, 360, 24));
        let (starts, goals) = sides(&cases);
        for _ in 0..200 {
            let wrong = rng.choice([0, 1, 2, 9, 14, 254, 255]).unwrap();
            let solver = damaged(&sound, |data| data[rng.usize(..data.len())] = wrong);
            for kernel in Kernel::available() {
                let batch = solver.batch(shape).kernel(kernel);
                let result = batch.best_moves(
                    &starts,
                    &goals,
                    &mut vec![false; batch.columns().len() * cases.len()],
                );
                assert!(matches!(result, Ok(()) | Err(Error::Format { .. })));
                let paths = match batch.solve(&starts, &goals) {
                    Err(Error::Format { .. }) => {
                        errors += 1;
                        continue;
                    }
                    result => result.unwrap(),
                };
                for (index, case) in cases.iter().enumerate() {
                    let end = paths.path(index).map(|path| {
                        let play = |board: Board, step| board.play(step).unwrap();
                        path.into_iter().fold(case.start, play)
                    });
                    assert_eq!(
                        end,
                        (case.answer != NO_PATH).then_some(case.goal),
                        "{kernel}"
                    );
                }
            }
        }
        assert!(errors > 0);
    }
}

#[test]
fn a_table_of_one_value_or_of_noise_gives_an_error() {
    let mut rng = fastrand::Rng::with_seed(38);
    for (metric, name) in METRICS
        .into_iter()
        .flat_map(|metric| ["2x2", "4x2", "3x3"].map(|name| (metric, name)))
    {
        let (shape, sound) = (shape(name), generate(shape(name), metric));
        let mut cases = mixed(&cases_by_goal(shape, metric, 100, 60));
        cases.retain(|case| !case.answer.path.is_empty());
        let (starts, goals) = sides(&cases);
        let filled = [0, 1, 7, 254, 255].map(|value| damaged(&sound, |data| data.fill(value)));
        let noise = damaged(&sound, |data| rng.fill(data));
        for solver in filled.iter().chain([&noise]) {
            for kernel in Kernel::available() {
                let batch = solver.batch(shape).kernel(kernel);
                let mut best = vec![false; batch.columns().len() * cases.len()];
                for result in [
                    batch.best_moves(&starts, &goals, &mut best),
                    batch.count_paths(&starts, &goals, &mut vec![0; cases.len()]),
                    batch.solve(&starts, &goals).map(drop),
                ] {
                    assert!(
                        matches!(result, Err(Error::Format { .. })),
                        "{kernel} {shape}"
                    );
                }
            }
        }
    }
}
