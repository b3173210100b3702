//! The fixed-width path must be invisible: only the time may differ.

use std::ops::Range;
use std::path::Path;

use fastrand::Rng;
use tilebase::cli::{Field, Format, Grading, Input, Job, Summary, Task};
use tilebase::{Board, Kernel, Metric, Notation, Shape, Solver};

use crate::common::*;

/// The header, a row, and columns to keep. In the row, `S` and `G` are boards, `N` is a number,
/// `W` a word, and `M` moves to grade.
type Layout = (&'static str, &'static str, &'static str);

const LAYOUTS: [Layout; 29] = [
    ("", "S G", ""),
    ("", "S", ""),
    ("", "S,G", ""),
    ("", "\"S\";\"G\";;", ""),
    ("", "S\tG\tN", ""),
    ("", "S G # N", ""),
    ("", "N,S,G", "1"),
    ("", "S;W", "2"),
    ("id,start,goal\n", "N,\"S\",\"G\"", ""),
    ("id,start,goal\n", "N,S,G", "id"),
    ("id start goal\n", "W S G", "id"),
    ("# id,start,goal\n", "W,S,G", "id"),
    ("goal;note;start\n", "\"G\";W;\"S\"", "note"),
    ("start\tnote\n", "S\tW", ""),
    ("start\tnote\n", "S\tW", "note"),
    ("note,start,id\n", "\"W\",\"S\",N", "id,note"),
    ("id\tnote\tstart\tgoal\tmore\n", "N\tW\tS\tG\tW", ""),
    ("id\tnote\tstart\tgoal\tmore\n", "N\tW\tS\tG\tW", "more,id"),
    ("start,note\n", "\"S\",NNN", ""),
    ("", "{\"start\":\"S\"}", ""),
    ("", "{\"id\": 1N, \"start\": \"S\", \"goal\": \"G\"}", "id"),
    ("", "{\"start\":\"S\",\"note\":\"W\",\"id\":2N}", "note,id"),
    ("", "S,G,M", ""),
    ("", "S\tM", ""),
    ("", "N;S;G;M", "1"),
    ("id,start,goal,moves\n", "N,S,G,M", "id"),
    ("moves,start\n", "\"M\",\"S\"", ""),
    ("", "{\"start\":\"S\",\"moves\":\"M\"}", ""),
    (
        "",
        "{\"id\":\"W\",\"start\":\"S\",\"goal\":\"G\",\"moves\":\"M\"}",
        "id",
    ),
];

/// Text that means something to a reader or a spreadsheet, where a word or moves should be.
const ODD_TEXTS: [&str; 18] = [
    "",
    " ",
    " a",
    "a b",
    "=1+1",
    "@A1",
    "-x",
    "-1",
    "#",
    "[#1",
    "a#1",
    "\\n",
    "é",
    "01",
    "snail",
    "12345678",
    "123456780",
    "Up Left",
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

/// What the rows of one run have in common.
#[derive(Clone)]
struct Style {
    shape: Shape,
    spelling: usize,
    widths: Range<usize>,
    /// The chance that a field has one of [`ODD_TEXTS`].
    oddness: f32,
}

fn random_row(rng: &mut Rng, template: &str, style: &Style) -> String {
    let start = random_board(rng, style.shape);
    // A short walk, so that grades of every kind are common.
    let (mut goal, mut walk) = (start, Vec::new());
    for _ in 0..rng.usize(..6) {
        let step = rng
            .choice(goal.moves(Metric::Single).collect::<Vec<_>>())
            .unwrap();
        goal = goal.play(step).unwrap();
        walk.push(step.to_string());
    }
    if rng.bool() {
        goal = random_board(rng, style.shape);
    }
    let mut row = String::new();
    for c in template.chars() {
        let width = rng.usize(style.widths.clone());
        match c {
            'N' | 'W' | 'M' if rng.f32() < style.oddness => row += rng.choice(ODD_TEXTS).unwrap(),
            'S' => row += &spell(&start, style.spelling),
            'G' => row += &spell(&goal, style.spelling),
            'N' => row.extend((0..width).map(|_| rng.digit(10))),
            'W' => row.extend((0..width).map(|at| if at == 0 { 'w' } else { rng.alphanumeric() })),
            'M' if walk.is_empty() => row += rng.choice(["-", "unsolvable", "uuU"]).unwrap(),
            'M' => row += &walk.concat(),
            _ => row.push(c),
        }
    }
    row
}

/// Long runs of like rows, with changes of style and damaged rows between and among them.
fn random_file(rng: &mut Rng, (header, template, _): Layout) -> Vec<u8> {
    let mut file = header.as_bytes().to_vec();
    for _ in 0..rng.usize(1..4) {
        let ending = rng
            .choice(["\n", "\n", "\n", "\r\n", "\r\n", "\r"])
            .unwrap();
        let damage = rng.choice([0.0, 0.005, 0.05]).unwrap();
        let style = Style {
            shape: shape(
                rng.choice(["3x3", "3x3", "3x3", "2x2", "4x2", "2x5"])
                    .unwrap(),
            ),
            spelling: rng.usize(..5),
            widths: rng.choice([2..3, 2..3, 1..3, 1..12]).unwrap(),
            oddness: damage,
        };
        for _ in 0..rng.usize(..300) {
            let mut row = (random_row(rng, template, &style) + ending).into_bytes();
            if rng.f32() < damage {
                let at = rng.usize(..row.len());
                let byte = *rng.choice(b"0189.xXa:;,=[\\\t\"# /\n\r\xff").unwrap();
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

/// A job for files of `layout`: grading if its rows have moves, and else printing `fields`.
fn job_for<'a>(
    solver: &'a Solver,
    (_, template, keep): Layout,
    fields: &[Field],
    notation: Notation,
) -> Job<'a> {
    let has_moves = template.contains('M');
    let task = match has_moves {
        true => Task::Grade(Grading {
            notation,
            ..Grading::default()
        }),
        false => Task::Answer(fields.to_vec()),
    };
    let mut job = Job::new(solver, task);
    job.printing.notation = notation;
    job.reading.moves = has_moves.then_some(notation);
    job.reading.keep = keep.parse().unwrap_or_default();
    job
}

type Outcome = (Vec<u8>, Result<Summary, String>, Vec<String>);

/// All that a user can see of a run, and the rows that the fast path answered.
fn outcome(job: &Job, file: &Path) -> (Outcome, u64) {
    let (mut out, mut notes) = (Vec::new(), Vec::new());
    let mut result = job.run([Input::open(file)], &mut out, &mut |note| {
        notes.push(format!("{note:?}"))
    });
    let kernel_rows = result
        .as_mut()
        .map_or(0, |summary| std::mem::take(&mut summary.kernel_rows));
    notes.sort();
    let result = result.map_err(|error| error.to_string());
    ((out, result, notes), kernel_rows)
}

/// Where two outcomes first differ, if they do.
fn difference(found: &Outcome, expected: &Outcome) -> Option<String> {
    let lines = |outcome: &Outcome| {
        let text = format!(
            "{}{:#?}\n{:#?}",
            String::from_utf8_lossy(&outcome.0),
            outcome.1,
            outcome.2
        );
        text.lines().map(str::to_owned).collect::<Vec<_>>()
    };
    (found != expected).then(|| {
        let mut pairs = lines(found).into_iter().zip(lines(expected)).enumerate();
        format!(
            "{:?}",
            pairs.find(|(_, (found, expected))| found != expected)
        )
    })
}

#[test]
fn the_fast_path_answers_nearly_every_row_of_a_regular_file() {
    let (solver, mut rng) = (Solver::new(Metric::Single), Rng::with_seed(1));
    let file = tempfile::NamedTempFile::new().unwrap();
    for (layout, widths) in LAYOUTS.into_iter().flat_map(|it| [(it, 2..3), (it, 1..3)]) {
        let (header, template, keep) = layout;
        // Without columns, a number after the boards must keep its width.
        if widths.len() > 1 && header.is_empty() && keep.is_empty() && template.ends_with('N') {
            continue;
        }
        let style = Style {
            shape: Shape::THREE_BY_THREE,
            spelling: 2,
            widths,
            oddness: 0.0,
        };
        let rows = (0..500).map(|_| random_row(&mut rng, template, &style) + "\n");
        std::fs::write(&file, header.to_owned() + &rows.collect::<String>()).unwrap();
        for kernel in Kernel::available() {
            for field in [Field::Distance, Field::Next, Field::Path] {
                let mut job = job_for(&solver, layout, &[field], Notation::Blank);
                job.kernel = Some(kernel);
                let ((_, result, _), kernel_rows) = outcome(&job, file.path());
                assert!(
                    kernel_rows >= 490,
                    "{kernel} took {kernel_rows} rows of {layout:?}: {result:?}"
                );
            }
        }
    }
}

#[test]
fn answers_and_errors_do_not_depend_on_kernel_chunks_or_threads() {
    use Field::*;
    let solvers = [Metric::Single, Metric::Multi].map(Solver::new);
    let file = tempfile::NamedTempFile::new().unwrap();
    let (mut rows, mut errors, mut kernel_rows) = (0, 0, [0; LAYOUTS.len()]);
    for seed in 0..14 * LAYOUTS.len() {
        let (mut rng, layout) = (Rng::with_seed(seed as u64), LAYOUTS[seed % LAYOUTS.len()]);
        std::fs::write(&file, random_file(&mut rng, layout)).unwrap();
        let lists = [
            &[Distance][..],
            &[Distance],
            &[Next],
            &[Path],
            &[Path, Distance, Next],
            &[Start, Goal, Count],
        ];
        let notations = [
            Notation::Blank,
            Notation::Blank,
            Notation::Tile,
            Notation::Number,
        ];
        let solver = &solvers[usize::from(rng.usize(..5) == 0)];
        let mut job = job_for(
            solver,
            layout,
            rng.choice(lists).unwrap(),
            rng.choice(notations).unwrap(),
        );
        job.keep_going = rng.usize(..4) > 0;
        job.printing.format = rng
            .choice([Format::Text, Format::Csv, Format::Json])
            .unwrap();
        (job.kernel, job.threads, job.chunk_len) = (None, 1, 1 << 20);
        let (expected, _) = outcome(&job, file.path());
        rows += expected.1.as_ref().map_or(0, |summary| summary.rows);
        errors += expected.1.as_ref().map_or(1, |summary| summary.bad_rows);
        let (kernels, small) = (Kernel::available().collect::<Vec<_>>(), rng.usize(1..200));
        let large = kernels
            .iter()
            .map(|&kernel| (kernel, rng.usize(1000..9000)));
        for (kernel, chunk_len) in large
            .collect::<Vec<_>>()
            .into_iter()
            .chain([(kernels[0], small)])
        {
            (job.kernel, job.threads, job.chunk_len) = (Some(kernel), rng.usize(1..4), chunk_len);
            let (found, by_kernel) = outcome(&job, file.path());
            kernel_rows[seed % LAYOUTS.len()] += by_kernel;
            let difference = difference(&found, &expected);
            assert_eq!(
                difference, None,
                "seed {seed}, {layout:?}, {kernel}, chunks of {chunk_len}"
            );
        }
    }
    assert!(
        rows > 40_000 && errors > 1000 && kernel_rows.iter().all(|&rows| rows > 300),
        "{rows} rows, {errors} errors, {kernel_rows:?} by the fast path"
    );
}

#[test]
fn an_id_with_a_hash_is_a_comment_only_where_the_general_reader_says_so() {
    let solver = Solver::new(Metric::Single);
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut skipped = 0;
    for id in ["[#1", "=#1", " #1"] {
        let above = "a#1,123456708\n".repeat(100);
        std::fs::write(&file, format!("# id,start\n{above}{id},123456078\n")).unwrap();
        let mut job = job_for(&solver, ("", "", ""), &[Field::Distance], Notation::Blank);
        let (found, _) = outcome(&job, file.path());
        job.kernel = None;
        assert_eq!(difference(&found, &outcome(&job, file.path()).0), None);
        skipped += usize::from(found.0 == "1\n".repeat(100).as_bytes());
    }
    assert!(skipped > 0, "none of these ids begins a comment");
}

#[test]
fn threads_read_a_file_in_any_encoding_as_one_thread_does() {
    let solver = Solver::new(Metric::Single);
    let file = tempfile::NamedTempFile::new().unwrap();
    let text = "123456708\r\n123456078\r\n".repeat(3000);
    let marked = format!("\u{feff}{text}");
    let wide = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), marked.into_bytes(), wide] {
        std::fs::write(&file, bytes).unwrap();
        for chunk_len in [2, 10, 1000] {
            let mut job = job_for(&solver, ("", "", ""), &[Field::Distance], Notation::Blank);
            (job.threads, job.chunk_len) = (3, chunk_len);
            let ((out, ..), _) = outcome(&job, file.path());
            assert!(
                out == "1\n2\n".repeat(3000).as_bytes(),
                "chunks of {chunk_len}"
            );
        }
    }
}

#[test]
fn every_kernel_reads_every_byte_of_rows_of_every_length() {
    let solver = Solver::new(Metric::Single);
    let file = tempfile::NamedTempFile::new().unwrap();
    for padding in 0..=108 {
        let row = |start: &str| format!("{start} {}123456780\n", " ".repeat(padding));
        let rows = (row("123456708") + &row("123456078") + &row("213456780")).repeat(50);
        let mut job = job_for(&solver, ("", "", ""), &[Field::Distance], Notation::Blank);
        job.threads = 1;
        for kernel in Kernel::available() {
            job.kernel = Some(kernel);
            std::fs::write(&file, &rows).unwrap();
            let ((out, ..), kernel_rows) = outcome(&job, file.path());
            assert_eq!(out, "1\n2\n-1\n".repeat(50).as_bytes(), "{kernel}");
            assert!(kernel_rows > 140, "{kernel} with {padding} more spaces");
            // The last bytes of a row are loaded in several ways, by how many they are.
            for from_end in 1..=10 {
                let mut damaged = rows.clone().into_bytes();
                damaged[90 * (20 + padding) - from_end] = b'?';
                std::fs::write(&file, damaged).unwrap();
                let ((_, result, _), _) = outcome(&job, file.path());
                assert!(result.unwrap_err().contains(":90: "), "{kernel} {padding}");
            }
        }
    }
}

#[test]
fn a_read_that_ends_at_a_carriage_return_changes_no_text_and_no_line_number() {
    let solver = Solver::new(Metric::Single);
    let file = tempfile::NamedTempFile::new().unwrap();
    let json = |note: &str, distance| format!("{{\"note\":\"{note}\",\"distance\":{distance}}}\n");
    let rows = "\"a\rb\",123456708\r\n\n\"c\r\nd\",123456078\r\n\r\n\re,1234\r\n";
    for (above, bad_line) in [("", 9), ("Title\r\n\n\r", 12)] {
        std::fs::write(&file, format!("{above}note,start\r\n{rows}")).unwrap();
        for (chunk_len, threads) in (1..80).flat_map(|len| [(len, 1), (len, 2)]) {
            let layout = ("", "", "note");
            let mut job = job_for(&solver, layout, &[Field::Distance], Notation::Blank);
            (job.chunk_len, job.threads) = (chunk_len, threads);
            job.printing.format = Format::Json;
            let ((out, result, _), _) = outcome(&job, file.path());
            let (out, error) = (String::from_utf8(out).unwrap(), result.unwrap_err());
            assert_eq!(out, json("a\\rb", 1) + &json("c\\r\\nd", 2), "{chunk_len}");
            assert!(
                error.contains(&format!(":{bad_line}: ")),
                "{chunk_len}: {error}"
            );
        }
    }
    std::fs::write(&file, "\"a\rb\",123456708\n").unwrap();
    for chunk_len in 1..8 {
        let mut job = job_for(&solver, ("", "", "1"), &[Field::Distance], Notation::Blank);
        job.chunk_len = chunk_len;
        assert_eq!(outcome(&job, file.path()).0.0, b"a\\rb\t1\n", "{chunk_len}");
    }
}

#[test]
fn lines_of_two_packed_boards_are_answered_on_every_shape() {
    let (solver, mut rng) = (Solver::new(Metric::Single), Rng::with_seed(2));
    let file = tempfile::NamedTempFile::new().unwrap();
    let packed = |board: &Board| format!("{board:#}").replace('/', "");
    for shape in shapes_up_to(10) {
        let (mut rows, mut expected) = (String::new(), String::new());
        for _ in 0..200 {
            let start = random_board(&mut rng, shape);
            let step = rng.choice(start.moves(Metric::Single).collect::<Vec<_>>());
            let (near, mut swapped) = (start.play(step.unwrap()).unwrap(), start.cells().to_vec());
            let tiles = [1, 2].map(|tile| swapped.iter().position(|&it| it == tile).unwrap());
            swapped.swap(tiles[0], tiles[1]);
            let swapped = Board::new(shape, &swapped).unwrap();
            let (goal, distance) = rng.choice([(start, 0), (near, 1), (swapped, -1)]).unwrap();
            rows += &format!("{},{}\n", packed(&start), packed(&goal));
            expected += &format!("{distance}\n");
        }
        std::fs::write(&file, rows).unwrap();
        for kernel in Kernel::available() {
            let mut job = job_for(&solver, ("", "", ""), &[Field::Distance], Notation::Blank);
            job.reading.boards = job.reading.boards.clone().shape(shape);
            (job.kernel, job.threads) = (Some(kernel), 1);
            let ((out, result, _), kernel_rows) = outcome(&job, file.path());
            assert_eq!(out, expected.as_bytes(), "{kernel} {shape} {result:?}");
            assert!(kernel_rows > 190, "{kernel} {shape}");
        }
    }
}
