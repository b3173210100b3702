//! Any file, with any options, gives the same on the fast path as through the general reader.

#![no_main]

use std::io::Cursor;
use std::sync::LazyLock;

use tilebase::cli::{Field, Format, Input, Job, Judge, Task};
use tilebase::{Metric, Notation, Solver};

static SOLVER: LazyLock<Solver> = LazyLock::new(|| Solver::new(Metric::Single));

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [a, b, c, file @ ..] = data else { return };
    let [a, b, c] = [a, b, c].map(|&byte| usize::from(byte));
    let input = || Input::new("file", Cursor::new(file.to_vec()));

    let moves = [None, None, Some(Notation::Blank), Some(Notation::Number)][a % 4];
    let mut job = Job::new(
        &SOLVER,
        moves.map_or(Task::Answer(vec![Field::Distance]), |notation| {
            Task::Grade(tilebase::cli::Grading {
                notation,
                extract: false,
            })
        }),
    );
    let lists = [
        None,
        None,
        None,
        None,
        Some("1"),
        Some("3,2"),
        Some("2-10"),
        Some("id"),
    ];
    let list = |choice: usize| lists[choice % 8].map(|list| list.parse().unwrap());
    job.reading.moves = moves;
    job.reading.header = [None, None, Some(true), Some(false)][a / 4 % 4];
    job.printing.format = [Format::Text, Format::Csv, Format::Json][a / 16 % 3];
    job.keep_going = a < 192;
    (job.reading.columns, job.reading.keep) = (list(b), list(b / 8).unwrap_or_default());
    if b >= 192 {
        job.reading.boards = job.reading.boards.shape("2x2".parse().unwrap());
    }
    (job.threads, job.chunk_len) = (1, 1 + 4 * c);

    let outcome = |job: &Job| {
        let mut out = Vec::new();
        let result = job.run([Ok(input())], &mut out, &mut |_| {});
        (out, result.map_err(|error| error.to_string()))
    };
    let fast = outcome(&job);
    (job.kernel, job.chunk_len) = (None, 4096);
    assert_eq!(fast, outcome(&job));

    let judge = [
        Judge::Lanqiao,
        Judge::Hdu3567,
        Judge::Aizu,
        Judge::Leetcode773,
    ][c % 4];
    let _ = judge.run(&SOLVER, input(), &mut Vec::new());
});
