//! The fixed-width path must be invisible: only the time may differ.

use std::io::Cursor;
use std::ops::Range;

use fastrand::Rng;
use tilebase::cli::{Field, Format, Input, Job, Summary, Task};
use tilebase::{Board, Kernel, Metric, Shape, Solver};

use crate::common::*;

/// The header, and a row in which `S` and `G` are boards, `N` a number and `W` a word.
const LAYOUTS: [(&str, &str); 13] = [
    ("", "S G"),
    ("", "S"),
    ("", "S,G"),
    ("", "\"S\";\"G\";;"),
    ("", "S\tG\tN"),
    ("", "S G # N"),
    ("id,start,goal\n", "N,\"S\",\"G\""),
    ("goal;note;start\n", "\"G\";W;\"S\""),
    ("start\tnote\n", "S\tW"),
    ("note,start,id\n", "\"W\",\"S\",N"),
    ("id\tnote\tstart\tgoal\tmore\n", "N\tW\tS\tG\tW"),
    ("", "{\"start\":\"S\"}"),
    ("start,note\n", "\"S\",NNNN"),
];

fn spell(board: &Board, style: usize) -> String {
    let packed = format!("{board:#}");
    let spaced = |gap: &str| {
        board
            .cells()
            .iter()
            .map(u8::to_string)
            .collect::<Vec<_>>()
            .join(gap)
    };
    match style {
        _ if board.shape() != Shape::THREE_BY_THREE => packed.replace('0', [".", "0"][style % 2]),
        0 => board.to_string(),
        1 => board.to_string().replace('0', "."),
        2 => packed.replace('0', "x"),
        3 => spaced(" "),
        _ => format!("[{}]", spaced(", ")),
    }
}

fn random_row(
    rng: &mut Rng,
    template: &str,
    shape: Shape,
    style: usize,
    widths: Range<usize>,
) -> String {
    let mut row = String::new();
    for c in template.chars() {
        match c {
            'S' | 'G' => row += &spell(&random_board(rng, shape), style),
            'N' => row.extend((0..rng.usize(widths.clone())).map(|_| rng.digit(10))),
            'W' => row.extend((0..rng.usize(widths.clone())).map(|_| rng.alphanumeric())),
            _ => row.push(c),
        }
    }
    row
}

/// Long runs of like rows, with changes of style and damaged rows between and among them.
fn random_file(rng: &mut Rng) -> Vec<u8> {
    let (header, template) = rng.choice(LAYOUTS).unwrap();
    let mut file = header.as_bytes().to_vec();
    for _ in 0..rng.usize(1..5) {
        let (style, ending) = (
            rng.usize(..5),
            rng.choice(["\n", "\n", "\r\n", "\r"]).unwrap(),
        );
        let shape = shape(
            rng.choice(["3x3", "3x3", "3x3", "2x2", "4x2", "2x5"])
                .unwrap(),
        );
        let (damage, widths) = (
            rng.choice([0.0, 0.005, 0.05]).unwrap(),
            2 - rng.usize(..2)..3,
        );
        for _ in 0..rng.usize(..400) {
            let row = random_row(rng, template, shape, style, widths.clone());
            let mut row = (row + ending).into_bytes();
            if rng.f32() < damage {
                let (at, byte) = (
                    rng.usize(..row.len()),
                    *rng.choice(b"0189.xXa:;,\t\"# /\n\r\xff").unwrap(),
                );
                match rng.usize(..4) {
                    0 => row.insert(at, byte),
                    1 => drop(row.remove(at)),
                    _ => row[at] = byte,
                }
            }
            file.extend(row);
        }
    }
    file.truncate(file.len().saturating_sub(rng.usize(..2)));
    file
}

type Outcome = (String, Result<Summary, String>, Vec<String>);

/// All that a user can see of a run, and the rows that the kernel answered.
fn outcome(job: &Job, file: &[u8]) -> (Outcome, u64) {
    let (mut out, mut notes) = (Vec::new(), Vec::new());
    let input = Ok(Input::new("file", Cursor::new(file.to_vec())));
    let mut result = job.run([input], &mut out, &mut |note| {
        notes.push(format!("{note:?}"))
    });
    let kernel_rows = result
        .as_mut()
        .map_or(0, |summary| std::mem::take(&mut summary.kernel_rows));
    notes.sort();
    let result = result.map_err(|error| error.to_string());
    (
        (String::from_utf8(out).unwrap(), result, notes),
        kernel_rows,
    )
}

#[test]
fn the_kernel_answers_nearly_every_row_of_a_regular_file() {
    let (solver, mut rng) = (Solver::new(Metric::Single), Rng::with_seed(1));
    for (header, template) in LAYOUTS {
        let (mut file, template) = (header.to_owned(), &template.replace('W', "wordN"));
        for _ in 0..1000 {
            file += &(random_row(&mut rng, template, Shape::THREE_BY_THREE, 2, 2..3) + "\n");
        }
        for kernel in Kernel::available() {
            let mut job = Job::new(&solver, Task::Answer(vec![Field::Distance]));
            job.kernel = Some(kernel);
            let kernel_rows = outcome(&job, file.as_bytes()).1;
            assert!(
                kernel_rows >= 990,
                "{kernel} took {kernel_rows} rows of {template}"
            );
        }
    }
}

#[test]
fn answers_and_errors_do_not_depend_on_kernel_chunks_or_threads() {
    let solver = Solver::new(Metric::Single);
    let (mut rows, mut errors, mut kernel_rows) = (0, 0, 0);
    for seed in 0..400 {
        let mut rng = Rng::with_seed(seed);
        let file = random_file(&mut rng);
        let field = if seed % 8 == 0 {
            Field::Path
        } else {
            Field::Distance
        };
        let mut job = Job::new(&solver, Task::Answer(vec![field]));
        job.keep_going = rng.usize(..4) > 0;
        job.printing.format = rng
            .choice([Format::Text, Format::Csv, Format::Json])
            .unwrap();
        (job.kernel, job.threads, job.chunk_len) = (None, 1, 1 << 20);
        let (expected, _) = outcome(&job, &file);
        rows += expected.0.lines().count();
        errors += expected.0.matches("file:").count();
        for kernel in Kernel::available() {
            for chunk_len in [rng.usize(1..64), rng.usize(1000..9000)] {
                (job.kernel, job.threads, job.chunk_len) =
                    (Some(kernel), rng.usize(1..5), chunk_len);
                let (found, by_kernel) = outcome(&job, &file);
                kernel_rows += by_kernel as usize;
                assert!(
                    found == expected,
                    "seed {seed}, {kernel}, chunks of {chunk_len}"
                );
            }
        }
    }
    assert!(
        rows > 100_000 && kernel_rows > rows / 2 && (1000..rows / 4).contains(&errors),
        "{rows} rows, {errors} errors, {kernel_rows} by a kernel"
    );
}
