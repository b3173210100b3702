//! Any file, with any options, gives the same on the fast path and in small chunks as it does whole
//! through the general reader.

#![no_main]

use std::io::Cursor;
use std::sync::LazyLock;

use tilebase::cli::{Field, Format, Grading, Input, Job, Judge, Task};
use tilebase::{Generator, Metric, Notation, Shape, Solver};

const SHAPES: [&str; 3] = ["3x3", "2x2", "2x3"];

/// Each has one table, so that a row of another shape is refused and never searched.
static SOLVERS: LazyLock<[(Shape, Solver); 3]> = LazyLock::new(|| {
    SHAPES.map(|shape| {
        let shape = shape.parse().unwrap();
        let table = Generator::new(shape).run().unwrap();
        (shape, Solver::with_table(table, Metric::Single).unwrap())
    })
});

/// The digits of a number, each in the base of the choice that it makes.
struct Choices(u32);

impl Choices {
    fn of<T: Copy>(&mut self, options: &[T]) -> T {
        let base = options.len() as u32;
        let digit = self.0 % base;
        self.0 /= base;
        options[digit as usize]
    }
}

fn job(choices: &mut Choices) -> Job<'static> {
    let (shape, solver) = &SOLVERS[choices.of(&[0, 0, 1, 2])];
    let notation = choices.of(&[None, None, Some(Notation::Blank), Some(Notation::Number)]);
    let extract = choices.of(&[false, false, false, true]) && notation.is_some();
    let task = match notation {
        Some(notation) => Task::Grade(Grading {
            verdict_only: false,
            notation,
            extract,
            approximate: false,
        }),
        None => Task::Answer(vec![Field::Distance]),
    };
    let mut job = Job::new(solver, task);
    let reading = &mut job.reading;
    (reading.moves, reading.free_text) = (notation, extract);
    let mut columns = || {
        choices
            .of(&["", "", "", "", "1", "3,2", "2-10", "id"])
            .parse()
            .ok()
    };
    (reading.columns, reading.keep) = (columns(), columns().unwrap_or_default());
    reading.header = choices.of(&[None, None, Some(true), Some(false)]);
    reading.pairs = choices.of(&[false, false, false, true]);
    let boards = reading.boards.clone();
    reading.boards = match choices.of(&["", "", "", "shape", "shape", "snail", "#", "9"]) {
        "" => boards,
        "shape" => boards.shape(*shape),
        "snail" => boards.goal("snail").unwrap(),
        blank => boards.blank(blank).unwrap(),
    };
    job.printing.format = choices.of(&[Format::Text, Format::Text, Format::Csv, Format::Json]);
    job.keep_going = choices.of(&[true, false]);
    (job.threads, job.chunk_len) = (1, choices.of(&[1, 2, 3, 7, 19, 50, 128, 1024]));
    job
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((choices, file)) = data.split_first_chunk() else {
        return;
    };
    let mut choices = Choices(u32::from_le_bytes(*choices));
    let input = || Input::new("file", Cursor::new(file.to_vec()));
    let mut job = job(&mut choices);
    let outcome = |job: &Job| {
        let mut out = Vec::new();
        let result = job.run([Ok(input())], &mut out, &mut |_| {});
        let counts = result.map(|it| (it.rows, it.bad_rows, it.grades, it.goals));
        (
            String::from_utf8_lossy(&out).into_owned(),
            counts.map_err(|error| error.to_string()),
        )
    };
    let fast = outcome(&job);
    (job.kernel, job.chunk_len) = (None, 4096);
    assert_eq!(fast, outcome(&job));

    let judges = [
        Judge::Lanqiao,
        Judge::Hdu3567,
        Judge::Aizu,
        Judge::Leetcode773,
    ];
    if choices.of(&[true, false, false, false]) {
        let _ = choices
            .of(&judges)
            .run(job.solver, input(), &mut Vec::new());
    }
});
