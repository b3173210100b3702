use std::io::Write;

use tilebase::{Board, Error, Kernel, Metric, Search, Table, UNREACHABLE};

use crate::common::*;

fn answers(table: &Table, kernel: Kernel, starts: &[u8], goals: &[u8]) -> Vec<u8> {
    let mut answers = vec![77; starts.len() / table.shape().cells()];
    table
        .batch()
        .kernel(kernel)
        .distances(starts, goals, &mut answers)
        .unwrap();
    answers
}

/// Random pairs as flat cells, with their distances by search.
fn searched_pairs(seed: u64, table: &Table, count: usize) -> (Vec<u8>, Vec<u8>, Vec<u8>) {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut boards = || -> Vec<Board> {
        (0..count)
            .map(|_| random_board(&mut rng, table.shape()))
            .collect()
    };
    let (starts, goals) = (boards(), boards());
    let search = Search::new().metric(table.metric());
    let distance = |(start, goal)| search.distance(start, goal).unwrap().unwrap_or(UNREACHABLE);
    (
        flatten(&starts),
        flatten(&goals),
        starts.iter().zip(&goals).map(distance).collect(),
    )
}

#[test]
fn the_expected_kernels_run() {
    let names: Vec<String> = Kernel::available()
        .map(|kernel| kernel.to_string())
        .collect();
    // Not `eprintln!`, which the test harness would swallow.
    writeln!(std::io::stderr(), "kernels under test: {}", names.join(" ")).unwrap();
    assert_eq!(names.last().unwrap(), "portable");
    // An emulator shows its host's flags, so a run in one says what to expect.
    let expected = std::env::var("TILEBASE_EXPECTED_KERNELS").ok();
    if let Some(expected) = expected.or_else(kernels_by_the_processors_flags) {
        assert_eq!(names.join(" "), expected);
    }
}

/// Only Linux lists the flags.
fn kernels_by_the_processors_flags() -> Option<String> {
    let report = std::fs::read_to_string("/proc/cpuinfo").ok()?;
    let has = |flag: &&str| report.split_whitespace().any(|word| word == *flag);
    let needs: [(&str, &[&str]); 4] = [
        ("avx512", &["avx512f", "avx512bw"]),
        ("avx2", &["avx2"]),
        ("neon", &["asimd"]),
        ("portable", &[]),
    ];
    let kernels = needs.iter().filter(|(_, flags)| flags.iter().all(has));
    Some(Vec::from_iter(kernels.map(|(name, _)| *name)).join(" "))
}

#[test]
fn every_kernel_agrees_with_a_plain_search_on_all_starts_for_each_goal_blank() {
    let mut rng = fastrand::Rng::with_seed(3);
    let (table, starts) = (Table::builtin(), permutations(9));
    let flat = starts.concat();
    for blank in 0..9 {
        let goal = random_board_with_blank(&mut rng, table.shape(), blank);
        let truth = distances_to(&goal, Metric::Single);
        let expected: Vec<u8> = starts
            .iter()
            .map(|start| *truth.get(start).unwrap_or(&UNREACHABLE))
            .collect();
        for kernel in Kernel::available() {
            assert!(
                answers(&table, kernel, &flat, goal.cells()) == expected,
                "{kernel} {goal}"
            );
            let own_goals = goal.cells().repeat(starts.len());
            assert!(
                answers(&table, kernel, &flat, &own_goals) == expected,
                "{kernel} {goal}"
            );
        }
    }
}

#[test]
fn every_kernel_agrees_with_search_on_random_pairs_of_every_shape() {
    for shape in shapes_up_to(10) {
        let table = generate(shape, Metric::Single);
        let (starts, goals, expected) = searched_pairs(4, &table, 300);
        for kernel in Kernel::available() {
            assert_eq!(
                answers(&table, kernel, &starts, &goals),
                expected,
                "{kernel} {shape}"
            );
            for goal in goals.chunks(shape.cells()).take(40) {
                let own_goals = answers(&table, kernel, &starts, &goal.repeat(300));
                assert_eq!(
                    answers(&table, kernel, &starts, goal),
                    own_goals,
                    "{kernel} {shape}"
                );
            }
        }
    }
}

#[test]
fn every_batch_length_around_the_vector_widths_is_answered() {
    let table = Table::builtin();
    let (starts, goals, expected) = searched_pairs(5, &table, 330);
    for kernel in Kernel::available() {
        for len in 0..=330 {
            let found = answers(&table, kernel, &starts[..9 * len], &goals[..9 * len]);
            assert_eq!(found, expected[..len], "{kernel}");
        }
    }
}

#[test]
fn an_invalid_board_is_found_in_any_lane() {
    let mut rng = fastrand::Rng::with_seed(6);
    for shape in ["3x3", "2x2", "5x2"].map(shape) {
        let (table, cells) = (generate(shape, Metric::Single), shape.cells());
        let (starts, goals, expected) = searched_pairs(7, &table, 150);
        for (kernel, lane) in Kernel::available().flat_map(|k| (0..150).map(move |lane| (k, lane)))
        {
            // Changing one cell of a board always breaks it. Flipping one bit is the hard case.
            for change in [1, 2, 4, 8, 16, 32, 64, 128, rng.u8(1..), rng.u8(1..16)] {
                let mut sides = [starts.clone(), goals.clone()];
                sides[rng.usize(..2)][lane * cells + rng.usize(..cells)] ^= change;
                let mut found = vec![77; 150];
                let result = table
                    .batch()
                    .kernel(kernel)
                    .distances(&sides[0], &sides[1], &mut found);
                assert!(
                    matches!(result, Err(Error::Query { index, .. }) if index == lane),
                    "{kernel}"
                );
                assert_eq!(found[..lane], expected[..lane]);
            }
        }
    }
}

#[test]
fn the_first_invalid_query_is_named_for_any_number_of_threads() {
    let goal = board("123456780");
    let mut starts = goal.cells().repeat(300_000);
    starts[9 * 70_000 + 2] = 7;
    starts[9 * 290_000] = 0;
    for threads in [1, 2, 7] {
        let table = Table::builtin();
        let result =
            table
                .batch()
                .threads(threads)
                .distances(&starts, goal.cells(), &mut vec![0; 300_000]);
        assert_eq!(
            result.unwrap_err().to_string(),
            "query 70000: tile 7 appears twice and 3 is missing in \"[1, 2, 7, 4, 5, 6, 7, 8, 0]\""
        );
    }
}

#[test]
fn slices_of_different_lengths_are_refused() {
    for (starts, goals, answers) in [(18, 18, 1), (18, 27, 2), (17, 17, 2), (18, 0, 2)] {
        let result =
            Table::builtin().distances(&vec![0; starts], &vec![0; goals], &mut vec![0; answers]);
        assert!(matches!(result, Err(Error::BatchLength { .. })));
    }
}

#[test]
fn flat_boards_are_read_the_way_round_that_the_table_was_asked_for() {
    let (start, goal) = (board("12/30/54"), board("12/34/50"));
    let tall = Table::from_bytes(bytes_of(&generate(shape("3x2"), Metric::Single))).unwrap();
    assert_eq!(
        answers(&tall, Kernel::default(), start.cells(), goal.cells()),
        [1]
    );

    let (wide, mut answer) = (generate(shape("2x3"), Metric::Single), [0]);
    let turned = wide.with_shape(shape("3x2")).unwrap();
    turned
        .distances(start.cells(), goal.cells(), &mut answer)
        .unwrap();
    assert_eq!(answer, [1]);
}
