//! The 12-cell tables and the large pattern tables, which take up to a gigabyte and minutes each:
//!
//!     cargo test --release --test large -- --ignored --test-threads 1

mod common;

use std::io::Cursor;
use std::process::Command;

use common::*;
use tilebase::cli::{Field, Input, Job, Task};
use tilebase::{Board, Error, Generator, Kernel, Metric, Search, Solver, Table, UNREACHABLE};

fn check(name: &str, metric: Metric) {
    let table = generate(shape(name), metric);
    if metric == Metric::Single {
        let (goal, counts) = published_counts()
            .into_iter()
            .find(|(goal, _)| goal.shape() == table.shape())
            .unwrap();
        assert_eq!(table.counts(&goal).unwrap(), counts);
        let patterns = Generator::new(table.shape())
            .small_patterns()
            .run()
            .unwrap();
        assert_agrees_with_table(&guided_by(patterns), &table, 40);
    }

    let mut rng = fastrand::Rng::with_seed(12);
    for shape in [table.shape(), table.shape().transposed()] {
        let table = table.with_shape(shape).unwrap();
        for blank in (0..12).chain(0..12) {
            let (start, goal) = (
                random_board(&mut rng, shape),
                random_board_with_blank(&mut rng, shape, blank),
            );
            let search = Search::new().metric(metric).memory_limit(4 << 30);
            let [found, expected] =
                [table.solve(&start, &goal), search.solve(&start, &goal)].map(|solutions| {
                    solutions
                        .unwrap()
                        .map(|solutions| solutions.path().unwrap())
                });
            assert_eq!(found, expected, "{start} {goal}");
            assert_eq!(
                table.distance(&start, &goal).unwrap().map(usize::from),
                expected.map(|path| path.len())
            );
        }

        let [starts, goals] = [(); 2].map(|()| {
            (0..100_000)
                .map(|_| random_board(&mut rng, shape))
                .collect::<Vec<_>>()
        });
        let one = |start: &Board, goal: &Board| {
            table.distance(start, goal).unwrap().unwrap_or(UNREACHABLE)
        };
        for kernel in Kernel::available() {
            let (batch, mut answers) = (table.batch().kernel(kernel), vec![0; starts.len()]);
            let mut flat = flatten(&starts);
            batch
                .distances(&flat, &flatten(&goals), &mut answers)
                .unwrap();
            assert!(
                answers.iter().copied().eq(starts
                    .iter()
                    .zip(&goals)
                    .map(|(start, goal)| one(start, goal)))
            );
            check_text(&table, kernel, &starts, &goals, &answers);
            check_moves(&table, kernel, &starts[..5000], &goals[..5000]);
            for goal in &goals[..30] {
                batch.distances(&flat, goal.cells(), &mut answers).unwrap();
                assert!(
                    answers
                        .iter()
                        .copied()
                        .eq(starts.iter().map(|start| one(start, goal)))
                );
            }
            for change in 1..=255 {
                let cell = rng.usize(..12 * 500);
                flat[cell] ^= change;
                let result =
                    batch.distances(&flat[..12 * 600], goals[0].cells(), &mut answers[..600]);
                assert!(matches!(result, Err(Error::Query { index, .. }) if index == cell / 12));
                flat[cell] ^= change;
            }
        }
    }
    table.verify(0).unwrap();
}

/// Holds batches of best moves and of paths to single queries.
fn check_moves(table: &Table, kernel: Kernel, starts: &[Board], goals: &[Board]) {
    let solver = Solver::with_table(table.clone(), table.metric()).unwrap();
    let batch = solver.batch(table.shape()).kernel(kernel);
    let (columns, sides) = (batch.columns(), [starts, goals].map(flatten));
    let mut best = vec![false; starts.len() * columns.len()];
    batch.best_moves(&sides[0], &sides[1], &mut best).unwrap();
    let paths = batch.solve(&sides[0], &sides[1]).unwrap();
    for (index, marks) in best.chunks(columns.len()).enumerate() {
        let alone = table.solve(&starts[index], &goals[index]).unwrap();
        let (path, moves) = alone
            .map(|found| (found.path().unwrap(), found.best_moves().unwrap()))
            .unzip();
        let moves = moves.unwrap_or_default();
        let expected: Vec<_> = columns.iter().map(|step| moves.contains(step)).collect();
        assert_eq!(marks, expected, "{kernel}");
        assert_eq!(paths.path(index), path, "{kernel}");
    }
}

/// Tiles 10 and 11 are letters, which only these tables bring to the kernels.
fn check_text(table: &Table, kernel: Kernel, starts: &[Board], goals: &[Board], answers: &[u8]) {
    let pairs = starts.iter().zip(goals);
    let lower: String = pairs
        .map(|(start, goal)| format!("{start} {goal}\n"))
        .collect();
    // These two bytes come right after the digits.
    let bad = lower[..lower.find('\n').unwrap() + 1]
        .replace('a', ":")
        .replace('b', ";");
    let file = [&*lower, &lower.to_uppercase(), &bad, &lower].concat();

    let solver = Solver::with_table(table.clone(), table.metric()).unwrap();
    let mut job = Job::new(&solver, Task::Answer(vec![Field::Distance]));
    job.kernel = Some(kernel);
    let (input, mut out) = (Input::new("file", Cursor::new(file)), Vec::new());
    let error = job.run([Ok(input)], &mut out, &mut |_| {}).unwrap_err();
    assert!(error.to_string().starts_with("file:200001:"), "{error}");
    let expected: String = answers
        .iter()
        .map(|&answer| format!("{}\n", answer as i8))
        .collect();
    assert!(out == expected.repeat(2).as_bytes());
}

#[test]
#[ignore = "takes a gigabyte and minutes"]
fn single_3x4() {
    check("3x4", Metric::Single);
}

#[test]
#[ignore = "takes a gigabyte"]
fn single_3x4_is_installed_by_the_command_that_the_error_gives() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tilebase"));
        command.env("TILEBASE_DIR", folder.path());
        command.args(args.split_whitespace()).output().unwrap()
    };
    let question = "stats --shape 4x3";
    let message = String::from_utf8(run(question).stderr).unwrap();
    let (_, advice) = message.split_once("(958 MB) with: tilebase").unwrap();
    assert!(run(advice).status.success() && run(question).status.success());
    let file = folder.path().join("3x4.tilebase");
    assert_eq!(file.metadata().unwrap().len() / 1_000_000, 958);
}

#[test]
#[ignore = "takes a gigabyte and minutes"]
fn multi_3x4() {
    check("3x4", Metric::Multi);
}

#[test]
#[ignore = "takes a gigabyte and minutes"]
fn single_2x6() {
    check("2x6", Metric::Single);
}

#[test]
#[ignore = "takes a gigabyte and minutes"]
fn multi_2x6() {
    check("2x6", Metric::Multi);
}

/// Makes the large tables, and holds them to a textbook search, to the small tables, and to the
/// published distance of a deepest board (Korf and Schultze, 2005; the OEIS).
fn check_patterns(deepest: &str, distance: u8) {
    let (deepest, folder) = (board(deepest), tempfile::tempdir().unwrap());
    let (shape, path) = (deepest.shape(), folder.path().join("large.tilebase"));
    Generator::new(shape).large_patterns().save(&path).unwrap();
    let patterns = tilebase::Patterns::open(path).unwrap();
    assert!(patterns.size() <= 300_000_000);
    let large = guided_by(patterns.clone());

    assert_agrees_with_manhattan(&large, shape, 32);
    let small = guided_by(Generator::new(shape).small_patterns().run().unwrap());
    let mut rng = fastrand::Rng::with_seed(16);
    for blank in (0..shape.cells()).chain(0..shape.cells()) {
        let start = random_board(&mut rng, shape);
        let goal = random_board_with_blank(&mut rng, shape, blank);
        assert_eq!(
            answers(&large, &start, &goal),
            answers(&small, &start, &goal)
        );
    }
    let found = large.distance(&deepest, &Board::standard(shape));
    assert_eq!(found.unwrap(), Some(distance));
    patterns.verify(0).unwrap();
}

#[test]
#[ignore = "takes a gigabyte and minutes"]
fn patterns_4x4() {
    check_patterns("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1", 80);
}

#[test]
#[ignore = "takes a gigabyte and minutes"]
fn patterns_3x5() {
    check_patterns("5 4 3 2 1/10 9 8 7 6/0 14 13 12 11", 84);
}

#[test]
#[ignore = "takes a gigabyte and minutes"]
fn patterns_2x7() {
    check_patterns("7 6 12 4 3 9 1/0 13 5 11 10 2 8", 108);
}

#[test]
#[ignore = "takes a gigabyte and minutes"]
fn patterns_2x8() {
    check_patterns("0 8 6 5 4 3 10 1/15 7 14 13 12 11 2 9", 140);
}

#[test]
#[ignore = "takes a gigabyte and minutes"]
fn multi_patterns_4x4() {
    let generator = || Generator::new(shape("4x4")).metric(Metric::Multi);
    let patterns = generator().large_patterns().run().unwrap();
    assert!(patterns.size() <= 500_000_000);
    let large = guided_by(patterns.clone());
    let small = guided_by(generator().small_patterns().run().unwrap());
    let mut rng = fastrand::Rng::with_seed(16);
    for blank in 0..16 {
        let start = random_board(&mut rng, shape("4x4"));
        let goal = random_board_with_blank(&mut rng, shape("4x4"), blank);
        assert_eq!(
            answers(&large, &start, &goal),
            answers(&small, &start, &goal)
        );
    }
    // One of the 16 deepest boards (Norskog, 2010).
    let deepest = board("1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0");
    let found = large.distance(&deepest, &Board::standard(shape("4x4")));
    assert_eq!(found.unwrap(), Some(43));
    patterns.verify(0).unwrap();
}
