//! Files of pattern tables, whole and damaged.

use std::fs;

use tilebase::{Cancel, Error, Generator, Metric, Patterns, Source, Table, TableKind};

use crate::common::*;

const PINNED: &str = "tests/format-1/patterns/3x3.tilebase";
const PINNED_MULTI: &str = "tests/format-1/multi-patterns/3x3.tilebase";
const BOTH_PINNED: [(&str, Metric); 2] = [(PINNED, Metric::Single), (PINNED_MULTI, Metric::Multi)];
const PAGE: usize = 4096;

/// Rewrites every checksum, as a buggy writer would leave them: right for wrong contents.
fn reseal_patterns(file: &mut [u8]) {
    let page_count = (file.len() - PAGE) / (PAGE + 4);
    let (pages, checksums) = file[PAGE..].split_at_mut(page_count * PAGE);
    for (page, checksum) in pages.chunks(PAGE).zip(checksums.chunks_mut(4)) {
        checksum.copy_from_slice(&crc32fast::hash(page).to_le_bytes());
    }
    let all = crc32fast::hash(checksums);
    file[28..32].copy_from_slice(&all.to_le_bytes());
    let header = crc32fast::hash(&file[24..PAGE]);
    file[20..24].copy_from_slice(&header.to_le_bytes());
}

#[test]
fn the_pinned_files_open_whole_and_answer_rightly() {
    for (pinned, metric) in BOTH_PINNED {
        let Source::Patterns(patterns) = Source::open(pinned).unwrap() else {
            panic!("it holds pattern tables");
        };
        assert_eq!(patterns.shape(), shape("3x3"));
        assert_eq!(patterns.kind(), TableKind::SmallPatterns);
        patterns.verify(0).unwrap();
        assert_agrees_with_table(&guided_by(patterns), &generate(shape("3x3"), metric), 4);
    }
}

#[test]
fn the_built_in_tables_are_the_generators_on_any_number_of_threads() {
    for threads in [1, 3] {
        let generator = Generator::new(shape("4x4")).threads(threads);
        let (patterns, mut bytes) = (generator.small_patterns().run().unwrap(), Vec::new());
        patterns.write_to(&mut bytes).unwrap();
        assert!(bytes == fs::read("data/4x4.tilebase").unwrap());
    }
}

#[test]
fn generated_tables_pass_the_proof() {
    for name in ["2x2", "3x2", "2x4", "2x5", "3x4"] {
        let generator = Generator::new(shape(name)).small_patterns();
        generator.run().unwrap().verify(0).unwrap();
    }
}

#[test]
fn progress_rises_to_one_and_cancelling_leaves_no_file() {
    for (name, metric) in [("3x4", Metric::Single), ("3x3", Metric::Multi)] {
        let mut heard = Vec::new();
        let generator = Generator::new(shape(name))
            .metric(metric)
            .on_progress(|now| heard.push(now.fraction));
        generator.small_patterns().run().unwrap();
        assert!(heard.len() > 10 && heard.is_sorted() && heard.last() == Some(&1.0));

        let (folder, cancel) = (tempfile::tempdir().unwrap(), Cancel::new());
        let generator = Generator::new(shape(name))
            .metric(metric)
            .cancel(cancel.clone());
        let generator = generator.on_progress(|_| cancel.request());
        let saved = generator.small_patterns().save(folder.path().join("t"));
        assert!(matches!(saved, Err(Error::Cancelled)));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}

#[test]
fn a_flipped_bit_anywhere_gives_an_error_or_the_right_answer() {
    let (file, mut rng) = (
        fs::read("data/4x4.tilebase").unwrap(),
        fastrand::Rng::with_seed(4),
    );
    let goal = board("123456789abcdef0");
    let start = scrambled(&mut rng, &goal, 30);
    let expected = manhattan::shortest_paths(&start, &goal).swap_remove(0);
    let (mut refused, mut answered) = (0, 0);
    let places = (0..600).step_by(7).chain((0..file.len()).step_by(9001));
    for at in places.chain([file.len() - 1]) {
        let mut damaged = file.clone();
        damaged[at] ^= 1 << rng.u8(..8);
        let path = Patterns::from_bytes(damaged).and_then(|patterns| {
            let solver = guided_by(patterns.clone());
            let path = solver.solve(&start, &goal)?.unwrap().path()?;
            assert!(patterns.verify(1).is_err(), "byte {at}");
            Ok(letters(&path))
        });
        match path {
            Ok(path) => {
                assert_eq!(path, expected);
                answered += 1;
            }
            Err(Error::Format { .. }) => refused += 1,
            Err(other) => panic!("{other}"),
        }
    }
    // Pages are checked as they are needed: neither all at opening, nor never.
    assert!(answered > 10 && refused > 100, "{answered} {refused}");
}

#[test]
fn a_damaged_page_of_multi_tile_tables_is_an_error_once_it_is_read() {
    for at in [PAGE, 3 * PAGE - 1] {
        let mut damaged = fs::read(PINNED_MULTI).unwrap();
        damaged[at] ^= 1;
        let solver = guided_by(Patterns::from_bytes(damaged).unwrap());
        // The blank of this goal needs the tables of both home rows.
        let found = solver.distance(&board("123405678"), &board("123045678"));
        assert!(matches!(found, Err(Error::Format { .. })), "{found:?}");
    }
}

#[test]
fn multi_tile_tables_are_the_same_on_any_number_of_threads() {
    for threads in [1, 3] {
        let generator = Generator::new(shape("3x3"))
            .metric(Metric::Multi)
            .threads(threads);
        let (patterns, mut bytes) = (generator.small_patterns().run().unwrap(), Vec::new());
        patterns.write_to(&mut bytes).unwrap();
        assert!(bytes == fs::read(PINNED_MULTI).unwrap());
    }
}

#[test]
fn a_cut_or_lengthened_file_is_refused_at_opening() {
    for (pinned, _) in BOTH_PINNED {
        let file = fs::read(pinned).unwrap();
        let refusal = |bytes: Vec<u8>| Patterns::from_bytes(bytes).unwrap_err().to_string();
        assert!(refusal(file[..9000].to_vec()).contains("9000 of its 12296 bytes"));
        assert!(refusal(file[..100].to_vec()).contains("cut off inside its header"));
        assert!(refusal([&file[..], b"\n"].concat()).contains("has 12297 bytes"));
    }
}

#[test]
fn each_kind_of_file_is_named_when_the_other_is_wanted() {
    for (pinned, _) in BOTH_PINNED {
        let error = Table::open(pinned).unwrap_err();
        assert!(error.to_string().contains("holds pattern tables"));
        assert_eq!(error.remedy(), None);
    }
    let error = Patterns::open("data/3x3.tilebase").unwrap_err();
    assert!(error.to_string().contains("holds a complete table"));
}

#[test]
fn forged_entries_fail_the_proof_and_never_panic_a_search() {
    for (pinned, _) in BOTH_PINNED {
        let (file, mut rng) = (fs::read(pinned).unwrap(), fastrand::Rng::with_seed(5));
        for flips in (0..300).map(|nth| 1 + nth % 3 * 200) {
            let mut forged = file.clone();
            for _ in 0..flips {
                forged[rng.usize(PAGE..3 * PAGE)] ^= 1 << rng.u8(..8);
            }
            reseal_patterns(&mut forged);
            let patterns = Patterns::from_bytes(forged).unwrap();
            assert!(matches!(patterns.verify(1), Err(Error::Format { .. })));
            let [start, goal] = [(); 2].map(|()| random_board(&mut rng, shape("3x3")));
            if let Ok(Some(found)) = guided_by(patterns).solve(&start, &goal)
                && let Ok(path) = found.path()
            {
                let end = path.iter().try_fold(start, |board, &step| board.play(step));
                assert_eq!(end, Some(goal));
            }
        }
    }
}

#[test]
fn a_forged_header_is_refused_or_still_answers_rightly() {
    for (pinned, metric) in BOTH_PINNED {
        let file = fs::read(pinned).unwrap();
        let table = generate(shape("3x3"), metric);
        let mut refused = 0;
        for (at, bit) in (24..28).chain(32..550).flat_map(|at| [(at, 1), (at, 4)]) {
            let mut forged = file.clone();
            forged[at] ^= bit;
            reseal_patterns(&mut forged);
            match Patterns::from_bytes(forged).and_then(|found| found.verify(1).map(|()| found)) {
                Ok(patterns) => assert_agrees_with_table(&guided_by(patterns), &table, 1),
                Err(_) => refused += 1,
            }
        }
        assert!(refused > 1000);
    }
}
