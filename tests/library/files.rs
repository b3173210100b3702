use std::fs;
use std::path::Path;

use tilebase::{Error, Metric, Search, Table};

use crate::common::*;

fn small_file() -> Vec<u8> {
    bytes_of(&generate(shape("2x3"), Metric::Single))
}

fn refusal(bytes: Vec<u8>) -> String {
    Table::from_bytes(bytes).unwrap_err().to_string()
}

fn names_in(folder: &Path) -> Vec<String> {
    let name =
        |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string().unwrap();
    fs::read_dir(folder).unwrap().map(name).collect()
}

#[test]
fn the_published_table_is_the_built_in_one() {
    assert!(fs::read("data/3x3.tilebase").unwrap() == bytes_of(&Table::builtin()));
}

#[test]
fn tables_can_be_shared_among_threads() {
    let table = Table::builtin();
    let ask = || {
        table
            .distance(&board("123456708"), &board("123456780"))
            .unwrap()
    };
    assert_eq!(
        std::thread::scope(|scope| scope.spawn(ask).join().unwrap()),
        Some(1)
    );
}

/// These files must never be rewritten: every release has to open them as they are.
#[test]
fn version_1_files_open_and_are_right() {
    for (name, goal, metric) in [
        ("2x2", "12/30", Metric::Single),
        ("2x3", "103/452", Metric::Single),
        ("3x2-multi", "12/03/45", Metric::Multi),
    ] {
        let table = Table::open(format!("tests/format-1/{name}.tilebase")).unwrap();
        let goal = board(goal);
        assert_eq!((table.shape(), table.metric()), (goal.shape(), metric));
        table.verify(1).unwrap();
        for (cells, distance) in distances_to(&goal, metric) {
            let start = tilebase::Board::new(goal.shape(), &cells).unwrap();
            assert_eq!(table.distance(&start, &goal).unwrap(), Some(distance));
        }
        assert_eq!(
            bytes_of(&generate(goal.shape(), metric)),
            fs::read(table.path().unwrap()).unwrap()
        );
    }
}

#[test]
fn every_flipped_bit_is_refused() {
    let file = small_file();
    for bit in 0..8 * file.len() {
        let mut damaged = file.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        assert!(Table::from_bytes(damaged).is_err(), "bit {bit}");
    }
}

#[test]
fn every_truncation_is_refused() {
    let file = small_file();
    for len in 1..file.len() {
        assert!(
            refusal(file[..len].to_vec()).contains("cut off"),
            "{len} bytes"
        );
    }
}

#[test]
fn each_kind_of_wrong_file_has_its_own_message() {
    let file = small_file();
    let changed = |at: usize, byte: u8| [&file[..at], &[byte], &file[at + 1..]].concat();
    for (bytes, message) in [
        (vec![], "the file is empty"),
        (
            b"version https://git-lfs.github.com/spec/v1\noid sha256:0\n".to_vec(),
            "a Git LFS pointer",
        ),
        (
            b"<!DOCTYPE html><title>Not Found</title>".to_vec(),
            "not a table",
        ),
        (file[..4500].to_vec(), "it has 4500 of its 4816 bytes"),
        (
            [&file[..], b"\n"].concat(),
            "has 4817 bytes, but its table has only 4816",
        ),
        (changed(8, 2), "format version 2"),
        (changed(12, 2), "of kind 2"),
        (changed(24, 3), "the header is damaged"),
        (changed(4100, 99), "the distances are damaged"),
    ] {
        let error = refusal(bytes);
        assert!(error.contains(message), "{error}");
    }
    assert!(
        Table::open("tests")
            .unwrap_err()
            .to_string()
            .starts_with("tests: this is a directory")
    );
}

#[test]
fn a_header_with_a_right_checksum_must_still_fit_its_shape() {
    let file = small_file();
    // The counts begin at 680, with lengths that must not be believed.
    for at in (24..28).chain(32..1000) {
        let mut forged = file.clone();
        forged[at] ^= 0x40;
        reseal(&mut forged);
        let result = Table::from_bytes(forged).and_then(|table| table.verify(1));
        assert!(matches!(result, Err(Error::Format { .. })), "byte {at}");
    }
}

#[test]
fn the_proof_finds_wrong_distances_that_checksums_and_counts_miss() {
    let (file, mut rng) = (small_file(), fastrand::Rng::with_seed(9));
    for first in 4096..4096 + 360 {
        let mut others = std::iter::repeat_with(|| rng.usize(4096..4096 + 360));
        let mut forged = file.clone();
        forged.swap(
            first,
            others.find(|&other| file[other] != file[first]).unwrap(),
        );
        reseal(&mut forged);
        let error = Table::from_bytes(forged).unwrap().verify(1).unwrap_err();
        assert!(error.to_string().contains("do not add up"), "{error}");
    }
}

#[test]
fn distances_too_large_for_any_header_to_count_are_damage() {
    let mut forged = small_file();
    (forged[4096 + 1], forged[4096 + 361]) = (252, 255);
    reseal(&mut forged);
    let error = Table::from_bytes(forged).unwrap().verify(1).unwrap_err();
    assert!(error.to_string().contains("does not describe"), "{error}");
}

#[test]
fn a_walk_on_a_damaged_table_reaches_the_goal_or_ends_with_an_error() {
    let (mut rng, mut errors) = (fastrand::Rng::with_seed(10), 0);
    for _ in 0..300 {
        let mut forged = small_file();
        for _ in 0..40 {
            forged[4096 + rng.usize(..720)] = rng.choice([0, 1, 5, 9, 255]).unwrap();
        }
        reseal(&mut forged);
        let table = Table::from_bytes(forged).unwrap();
        let [start, goal] = [(); 2].map(|()| random_board(&mut rng, table.shape()));
        let paths = table.solve(&start, &goal).and_then(|solutions| {
            let Some(solutions) = solutions else {
                assert_eq!(Search::new().distance(&start, &goal).unwrap(), None);
                return Ok(vec![]);
            };
            let paths = solutions.paths().collect::<Result<Vec<_>, _>>();
            assert_eq!(
                solutions.count().ok(),
                paths.as_ref().ok().map(|paths| paths.len() as u64)
            );
            paths
        });
        errors += usize::from(paths.is_err());
        for path in paths.unwrap_or_default() {
            assert_eq!(
                path.iter().try_fold(start, |board, &step| board.play(step)),
                Some(goal)
            );
        }
    }
    assert!(errors > 20);
}

#[test]
fn the_one_path_and_the_best_moves_of_a_damaged_table_are_legal_or_an_error() {
    let (mut rng, mut paths, mut errors) = (fastrand::Rng::with_seed(11), 0, 0);
    for _ in 0..300 {
        let mut forged = small_file();
        for _ in 0..40 {
            forged[4096 + rng.usize(..720)] = rng.choice([0, 1, 2, 5, 9, 255]).unwrap();
        }
        reseal(&mut forged);
        let table = Table::from_bytes(forged).unwrap();
        for _ in 0..50 {
            let [start, goal] = [(); 2].map(|()| random_board(&mut rng, table.shape()));
            let Ok(Some(solutions)) = table.solve(&start, &goal) else {
                continue;
            };
            for step in solutions.best_moves().unwrap_or_default() {
                assert!(start.play(step).is_some());
            }
            match solutions.path() {
                Ok(path) => {
                    let end = path.iter().try_fold(start, |board, &step| board.play(step));
                    assert_eq!((end, path.len()), (Some(goal), solutions.distance().into()));
                    paths += 1;
                }
                Err(error) => {
                    assert!(matches!(error, Error::Format { .. }), "{error}");
                    errors += 1;
                }
            }
        }
    }
    assert!(paths > 500 && errors > 500, "{paths} and {errors}");
}

#[test]
fn saving_over_an_open_table_leaves_it_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table");
    Table::builtin().save(&path).unwrap();
    let open = Table::open(&path).unwrap();
    generate(shape("2x2"), Metric::Single).save(&path).unwrap();
    open.verify(1).unwrap();
    assert_eq!(Table::open(&path).unwrap().shape(), shape("2x2"));
}

#[test]
fn writers_at_once_never_show_a_partial_table() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table");
    std::thread::scope(|scope| {
        for name in ["2x3", "3x3", "2x4"] {
            let (table, path) = (generate(shape(name), Metric::Single), &path);
            scope.spawn(move || {
                for _ in 0..20 {
                    table.save(path).unwrap();
                    Table::open(path).unwrap();
                }
            });
        }
    });
    assert_eq!(names_in(folder.path()), ["table"]);
}

#[test]
fn leftovers_of_a_killed_writer_are_removed_but_a_live_one_is_not() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(".dead.tilebase-partial"), "half").unwrap();
    let live = fs::File::create(folder.path().join(".live.tilebase-partial")).unwrap();
    live.lock().unwrap();
    Table::builtin().save(folder.path().join("table")).unwrap();
    let mut names = names_in(folder.path());
    names.sort();
    assert_eq!(names, [".live.tilebase-partial", "table"]);
}

#[test]
fn a_saved_table_has_the_permissions_of_any_new_file() {
    let folder = tempfile::tempdir().unwrap();
    let [table, ordinary] = ["table", "ordinary"].map(|name| folder.path().join(name));
    Table::builtin().save(&table).unwrap();
    fs::write(&ordinary, "").unwrap();
    let permissions = |path| fs::metadata(path).unwrap().permissions();
    assert_eq!(permissions(table), permissions(ordinary));
}

#[test]
fn a_turned_table_names_its_own_shape_when_it_refuses_another() {
    let turned = generate(shape("2x3"), Metric::Single).with_shape(shape("3x2"));
    let error = turned.unwrap().with_shape(shape("2x2")).unwrap_err();
    assert!(matches!(error, Error::WrongShape { table, .. } if table == shape("3x2")));
}
