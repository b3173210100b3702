//! A file in any form, with one row damaged, gives the right answers or an error that names that row.

use std::collections::HashMap;
use std::io::Cursor;
use std::ops::Range;

use fastrand::Rng;
use tilebase::cli::{Field, Input, Job, Task};
use tilebase::{Board, Metric, Shape, Solver};

use crate::common::*;

/// The flags; what comes before the queries, each query, and what comes after; and the gaps between
/// cells and between rows. `S` and `G` are boards, `N` is a query's number and `C` the count.
#[rustfmt::skip]
const FORMS: &[(&str, [&str; 3], [&str; 2])] = &[
    ("", ["", "S\n", ""], ["", ""]),
    ("", ["", "S G\n", ""], ["", "/"]),
    ("", ["", "S,G,N\n", ""], ["", ""]),
    ("", ["", "S G # N\n", ""], [" ", " "]),
    ("", ["", "[[S]]\t[[G]]\n", ""], [", ", "], ["]),
    ("", ["", "S\tN\tN\n", ""], ["", ""]),
    ("", ["C\n", "\nS\n", ""], [" ", " "]),
    ("", ["C\n", "S;G\n", ""], ["", "/"]),
    ("", ["", "10N S\n", ""], [" ", " "]),
    ("", ["", "N\tS\n", ""], [" ", " "]),
    ("", ["", "S,2N\n", ""], [",", ","]),
    ("", ["", "N  S  1N\n", ""], [" ", " "]),
    ("", ["", "S\n", ""], [" ", "\n"]),
    ("", ["", "S\n\n", ""], ["", "\n"]),
    ("", ["", "# N\nS\n\n", ""], [",", "\n"]),
    ("", ["C\n", "S\n", ""], [" ", "\n"]),
    ("", ["C\n", "S\n", ""], ["", "\n"]),
    ("", ["", "3\nS\n", ""], [" ", "\n"]),
    ("", ["C\n\n", "3 3\nS\n\n", ""], [" ", "\n"]),
    ("", ["", "+---+\n| S |\n+---+\n", ""], [" | ", " |\n+---+\n| "]),
    ("", ["", "[[S]]\n", ""], [" ", "]\n ["]),
    ("--shape", ["", "S\n", ""], [" ", "\n"]),
    ("--pairs", ["", "S\nG\n", ""], ["", "/"]),
    ("--pairs", ["C\n", "S\nG\n\n", ""], [" ", " "]),
    ("--pairs", ["", "S\nG\n\n", ""], [" ", "\n"]),
    ("--pairs", ["C\n", "S\n\nG\n\n", ""], ["", "\n"]),
    ("", ["Title\nid;goal;start\n", "N;G;S\n", ""], ["", "/"]),
    ("", ["start,note\n", "\"S\",\"a\nb\"\n", ""], [", ", ", "]),
    ("", [",0,1,2,3,4,5,6,7,8\n", "N,S\n", ""], [",", ","]),
    ("", ["0,1,2,3,4,5,6,7,8,cost\n", "S,2N\n", ""], [",", ","]),
    ("", ["", "{\"start\": \"S\", \"goal\": \"G\"}\n", ""], ["", "/"]),
    ("", ["[", "{\"start\": \"S\"},", "]"], ["", "/"]),
    ("", ["[", "\n {\n  \"start\": [[\nS]]\n },", "\n]\n"], [",\n", "],\n["]),
    ("--keep 1", ["", "idN,S\n", ""], ["", "/"]),
    ("--keep 1", ["", "N\tS\tG\n", ""], ["", ""]),
    ("--keep 1", ["", "S,G\n", ""], ["", ""]),
    ("--keep 2", ["", "S G\n", ""], ["", "/"]),
    ("--columns 2", ["", "N,S,start\n", ""], ["", ""]),
    ("--columns 3,1", ["", "# \"N\nG,start,S\n", ""], ["", "/"]),
];

struct File {
    text: String,
    answers: Vec<String>,
    /// The damaged query, and its lines.
    damaged: Option<(usize, Range<usize>)>,
}

/// Makes `rows` no board, as a slip of the hand would.
fn damage(rng: &mut Rng, rows: &mut Vec<Vec<String>>) {
    let (row, column) = (rng.usize(..rows.len()), rng.usize(..3));
    let other = rows[(row + 1) % rows.len()][column].clone();
    match rng.usize(..5) {
        0 => drop(rows[row].remove(column)),
        1 => rows[row].insert(column, other),
        2 => rows[row][column] = other,
        3 => rows[row][column] = "z".into(),
        // With its last row twice, a grid is right and the next one is not.
        _ => rows.insert(0, rows[0].clone()),
    }
}

fn random_file(
    rng: &mut Rng,
    form: usize,
    truth: &[(Board, HashMap<Vec<u8>, u8>)],
) -> (File, Shape) {
    let (flags, [before, query, after], [in_row, between_rows]) = FORMS[form];
    let shows_shape =
        between_rows.contains(['/', ']']) && !between_rows.contains('\n') || flags == "--shape";
    let (standard, distances) = &truth[rng.usize(..1 + usize::from(shows_shape))];
    let (count, blank) = (rng.usize(3..13), rng.choice(["0", "0", "x", "_"]).unwrap());
    let blank = if between_rows == "],\n[" { "0" } else { blank };
    let victim = rng
        .choice([None, Some(0), Some(0), Some(1), Some(count - 1)])
        .unwrap();
    let mut file = File {
        text: before.replace('C', &count.to_string()),
        answers: Vec::new(),
        damaged: None,
    };
    for number in 0..count {
        // Renaming the tiles of start and goal alike keeps their distance.
        let start = random_board(rng, standard.shape());
        let mut names: Vec<String> = (0..start.cells().len()).map(|it| it.to_string()).collect();
        if query.contains('G') {
            rng.shuffle(&mut names[1..]);
        }
        names[0] = blank.into();
        let target =
            (victim == Some(number)).then(|| rng.usize(..1 + usize::from(query.contains('G'))));
        let mut text = query.replace('N', &(number + 1).to_string());
        for (nth, (letter, board)) in [('S', start), ('G', *standard)].into_iter().enumerate() {
            let name = |tile: &u8| names[usize::from(*tile)].clone();
            let mut rows: Vec<Vec<_>> = board
                .cells()
                .chunks(3)
                .map(|row| row.iter().map(name).collect())
                .collect();
            if target == Some(nth) {
                damage(rng, &mut rows);
            }
            let rows: Vec<String> = rows.iter().map(|row| row.join(in_row)).collect();
            text = text.replace(letter, &rows.join(between_rows));
        }
        let line = 1 + file.text.matches('\n').count();
        if target.is_some() {
            file.damaged = Some((
                number,
                line..line + text.trim_end().matches('\n').count() + 1,
            ));
        }
        file.text += &text;
        file.answers.push(
            distances
                .get(start.cells())
                .map_or(-1, |&it| it.into())
                .to_string(),
        );
    }
    file.text = file.text.trim_end_matches(',').to_owned() + after;
    file.text = file.text.replace('\n', rng.choice(["\n", "\r\n"]).unwrap());
    (file, standard.shape())
}

fn job<'a>(solver: &'a Solver, flags: &str, shape: Shape) -> Job<'a> {
    let mut job = Job::new(solver, Task::Answer(vec![Field::Distance]));
    match flags.split_once(' ').unwrap_or((flags, "")) {
        ("--pairs", _) => job.reading.pairs = true,
        ("--shape", _) => job.reading.boards = job.reading.boards.shape(shape),
        ("--keep", list) => job.reading.keep = list.parse().unwrap(),
        ("--columns", list) => job.reading.columns = list.parse().ok(),
        _ => {}
    }
    job
}

/// The lines that `message` names.
fn lines_in(message: &str) -> impl Iterator<Item = usize> {
    let places = message
        .split("file:")
        .skip(1)
        .chain(message.split("line ").skip(1));
    places.filter_map(|rest| {
        rest.split(|c: char| !c.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    })
}

#[test]
fn a_damaged_row_in_any_form_is_named_and_never_misread() {
    let truth = ["123/456/780", "123/450"].map(board);
    let truth = truth.map(|goal| (goal, distances_to(&goal, Metric::Single)));
    let (solver, mut errors, mut failures) = (Solver::new(Metric::Single), 0, Vec::new());
    for seed in 0..500 * FORMS.len() {
        let (mut rng, form) = (Rng::with_seed(seed as u64), seed % FORMS.len());
        let (file, shape) = random_file(&mut rng, form, &truth);
        let mut job = job(&solver, FORMS[form].0, shape);
        (job.threads, job.chunk_len) = (1, rng.choice([1, 30, 4096]).unwrap());
        let (input, mut out) = (
            Input::new("file", Cursor::new(file.text.clone())),
            Vec::new(),
        );
        let result = job.run([Ok(input)], &mut out, &mut |_| {});
        let error = result.err().map(|error| error.to_string());
        let out = String::from_utf8(out).unwrap();
        let answers: Vec<&str> = out
            .lines()
            .filter_map(|row| row.rsplit('\t').next())
            .collect();
        let is_right = match (&error, file.damaged) {
            (Some(message), Some((query, lines))) => {
                lines_in(message).any(|line| lines.contains(&line))
                    && answers
                        .get(..query)
                        .is_some_and(|before| *before == file.answers[..query])
            }
            _ => error.is_none() && answers == file.answers,
        };
        errors += usize::from(error.is_some());
        failures.extend((!is_right).then(|| format!("seed {seed}: {:?} {error:?}", file.text)));
    }
    assert!(
        failures.is_empty(),
        "{}",
        failures[..failures.len().min(20)].join("\n")
    );
    assert!(errors > 350 * FORMS.len(), "only {errors} errors");
}
