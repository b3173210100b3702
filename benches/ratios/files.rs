//! From a file in the page cache to answers.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use tilebase::{Metric, Notation, Shape, Solver};

use crate::measure::{PAIRS, Race, boards, random_cells};
use crate::processes::{TILEBASE, peak_megabytes, run as run_in, scratch_folder};

const MILLION: usize = 1_000_000;

type Row = fn(usize, &str, &str) -> String;

fn spaced(board: &str) -> String {
    board
        .split_inclusive(|_| true)
        .collect::<Vec<_>>()
        .join(" ")
}

/// Writes `count` rows, and returns the size of the file.
fn write(path: &Path, header: &str, count: usize, row: Row) -> usize {
    let digits = |seed| {
        random_cells(Shape::THREE_BY_THREE, count, seed)
            .iter()
            .map(|tile| char::from(b'0' + tile))
            .collect::<String>()
    };
    let (starts, goals) = (digits(1), digits(2));
    let mut file = BufWriter::new(File::create(path).unwrap());
    file.write_all(header.as_bytes()).unwrap();
    for number in 0..count {
        let cells = 9 * number..9 * number + 9;
        file.write_all(row(number, &starts[cells.clone()], &goals[cells]).as_bytes())
            .unwrap();
    }
    let file = file.into_inner().unwrap();
    // Otherwise the system would write it to disk during the race.
    file.sync_all().unwrap();
    file.metadata().unwrap().len() as usize
}

pub fn distances() {
    let scratch = scratch_folder();
    let folder = scratch.path();
    let batch = |args: String| move || run_in(folder, TILEBASE, &format!("batch {args}"));
    let clean: Row = |_, start, goal| format!("{start} {goal}\n");
    let clean_len = write(&folder.join("clean"), "", PAIRS, clean);
    write(&folder.join("tenth"), "", PAIRS / 10, clean);

    let mut race = Race::new("10 million random 3x3 pairs in a file, on all cores");
    race.add("wc -l", 1, || run_in(folder, "wc", "-l clean"));
    race.add("tilebase batch", 1, batch("clean".into()));
    race.add(
        "tilebase batch -o FILE",
        1,
        batch("clean -o answers".into()),
    );
    race.tidy_after(|| std::fs::remove_file(folder.join("answers")).unwrap());
    race.add(
        "tilebase batch --threads 1",
        1,
        batch("clean --threads 1".into()),
    );
    race.add(
        "tilebase batch, a tenth of the file",
        1,
        batch("tenth".into()),
    );
    race.run(40);
    let [whole, tenth] = ["batch clean", "batch tenth"].map(|args| peak_megabytes(folder, args));
    println!("  peak memory: {whole}, and {tenth} for a tenth of the file");

    let same_width: [(&str, Row); 6] = [
        ("CRLF", |_, start, goal| format!("{start} {goal}\r\n")),
        ("commas", |_, start, goal| format!("{start},{goal}\n")),
        ("starts alone", |_, start, _| format!("{start}\n")),
        (". for the blank", |_, start, goal| {
            format!("{start} {goal}\n").replace('0', ".")
        }),
        ("x for the blank", |_, start, goal| {
            format!("{start} {goal}\n").replace('0', "x")
        }),
        ("one odd line in 10,000", |number, start, goal| {
            match number % 10_000 {
                5000 => format!("{}, {goal}\n", spaced(start)),
                _ => format!("{start} {goal}\n"),
            }
        }),
    ];
    let mut race = Race::new("Other spellings of the same file");
    race.add("clean", 1, batch("clean".into()));
    for (number, (name, row)) in same_width.into_iter().enumerate() {
        write(&folder.join(format!("same{number}")), "", PAIRS, row);
        race.add(name, 1, batch(format!("same{number}")));
    }
    race.run(15);

    let wider: [(&str, &str, Row); 4] = [
        ("spaced cells", "", |_, start, goal| {
            format!("{} {}\n", spaced(start), spaced(goal))
        }),
        (
            "CSV with counting ids",
            "id,start,goal\n",
            |number, start, goal| format!("{number},{start},{goal}\n"),
        ),
        (
            "CSV with ids of mixed widths",
            "id,start,goal\n",
            |number, start, goal| {
                let id = fastrand::Rng::with_seed(number as u64).u64(..) >> (40 + number % 7);
                format!("{id},{start},{goal}\n")
            },
        ),
        ("JSON Lines", "", |_, start, goal| {
            format!("{{\"start\":\"{start}\",\"goal\":\"{goal}\"}}\n")
        }),
    ];
    let mut race = Race::new("Wider rows, per kilobyte");
    race.add("clean", clean_len / 1000, batch("clean".into()));
    for (number, (name, header, row)) in wider.into_iter().enumerate() {
        let len = write(
            &folder.join(format!("wide{number}")),
            header,
            PAIRS / 2,
            row,
        );
        race.add(name, len / 1000, batch(format!("wide{number}")));
    }
    race.run(15);
}

/// Writes a million solvable pairs with ids, and the same with a shortest path on each row.
fn write_solvable(folder: &Path) {
    let (shape, solver) = (Shape::THREE_BY_THREE, Solver::new(Metric::Single));
    let [starts, goals] = [1, 2].map(|seed| random_cells(shape, 3 * MILLION, seed));
    let paths = solver.batch(shape).solve(&starts, &goals).unwrap();
    let pairs = boards(shape, &starts)
        .zip(boards(shape, &goals))
        .enumerate();
    let solvable = pairs.filter_map(|(nth, pair)| Some((pair, paths.path(nth)?)));
    let (mut queries, mut answers) = (
        "id,start,goal\n".to_owned(),
        "id,start,goal,moves\n".to_owned(),
    );
    for (id, ((start, goal), path)) in solvable.take(MILLION).enumerate() {
        queries += &format!("{id},{start},{goal}\n");
        answers += &format!(
            "{id},{start},{goal},{}\n",
            Notation::Blank.spell(&start, &path)
        );
    }
    for (name, text) in [("queries", queries), ("answers", answers)] {
        let mut file = File::create(folder.join(name)).unwrap();
        file.write_all(text.as_bytes()).unwrap();
        file.sync_all().unwrap();
    }
}

pub fn questions() {
    let scratch = scratch_folder();
    let folder = scratch.path();
    write_solvable(folder);
    let mut race = Race::new("A million solvable 3x3 pairs with ids in a file, on all cores");
    for (name, args) in [
        ("tilebase batch", "batch queries"),
        ("tilebase batch --keep id", "batch queries --keep id"),
        (
            "tilebase batch --fields next",
            "batch queries --fields next",
        ),
        (
            "tilebase batch --fields path",
            "batch queries --fields path",
        ),
        (
            "tilebase grade, with a path on each row",
            "grade answers --require optimal",
        ),
    ] {
        race.add(name, 1, move || run_in(folder, TILEBASE, args));
    }
    race.run(30);
}
