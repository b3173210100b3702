use tilebase::{Board, Error, Generator, Metric, Search, Table};

use crate::common::*;

#[test]
fn counts_by_distance_are_the_published_ones() {
    let small = published_counts()
        .into_iter()
        .filter(|(goal, _)| goal.shape().cells() <= 10);
    assert_eq!(small.clone().count(), 6);
    for (goal, counts) in small {
        assert_eq!(
            generate(goal.shape(), Metric::Single)
                .counts(&goal)
                .unwrap(),
            counts
        );
    }
}

#[test]
fn known_pairs_have_their_published_distances() {
    for (start, goal, distance) in [
        ("147528360", "341825607", Some(23)),
        ("264137058", "815736402", Some(31)),
        ("763508241", "123804765", Some(24)),
        ("812043765", "123804765", Some(5)),
        ("812043765", "123456780", None),
    ] {
        assert_eq!(
            Table::builtin()
                .distance(&board(start), &board(goal))
                .unwrap(),
            distance
        );
        assert_eq!(
            Search::new().distance(&board(start), &board(goal)).unwrap(),
            distance
        );
    }
}

#[test]
fn with_multi_tile_moves_the_farthest_boards_are_24_away() {
    let table = generate(shape("3x3"), Metric::Multi);
    for (goal, farthest) in [("123456780", 1), ("123456708", 2), ("123804765", 4)] {
        assert_eq!(table.counts(&board(goal)).unwrap()[24..], [farthest]);
    }
}

#[test]
fn every_start_of_up_to_8_cells_agrees_with_a_plain_search_for_every_goal_blank() {
    let mut rng = fastrand::Rng::with_seed(1);
    for shape in shapes_up_to(8) {
        let starts = permutations(shape.cells() as u8);
        for metric in METRICS {
            // Made transposed, as one table must serve both.
            let table = generate(shape.transposed(), metric);
            for blank in 0..shape.cells() {
                let goal = random_board_with_blank(&mut rng, shape, blank);
                let truth = distances_to(&goal, metric);
                for cells in &starts {
                    let start = Board::new(shape, cells).unwrap();
                    let found = table.distance(&start, &goal).unwrap();
                    assert_eq!(found, truth.get(cells).copied(), "{start} {goal} {metric}");
                }
            }
        }
    }
}

#[test]
fn tables_and_search_agree_for_every_shape_metric_and_goal_blank() {
    let mut rng = fastrand::Rng::with_seed(2);
    for shape in shapes_up_to(10) {
        for metric in METRICS {
            let (table, search) = (generate(shape, metric), Search::new().metric(metric));
            for blank in (0..shape.cells()).cycle().take(10 * shape.cells()) {
                let goal = random_board_with_blank(&mut rng, shape, blank);
                let start = random_board(&mut rng, shape);
                let found = table.distance(&start, &goal).unwrap();
                assert_eq!(
                    found,
                    search.distance(&start, &goal).unwrap(),
                    "{start} {goal} {metric}"
                );
            }
        }
    }
}

#[test]
fn every_small_table_passes_its_proof() {
    for shape in shapes_up_to(10) {
        for metric in METRICS {
            generate(shape, metric).verify(0).unwrap();
        }
    }
}

#[test]
fn the_number_of_threads_does_not_change_a_byte() {
    for metric in METRICS {
        let with = |threads| {
            Generator::new(shape("2x5"))
                .metric(metric)
                .threads(threads)
                .run()
        };
        assert!(bytes_of(&with(1).unwrap()) == bytes_of(&with(5).unwrap()));
    }
}

#[test]
fn progress_never_falls_and_ends_at_one() {
    let mut fractions = Vec::new();
    let generator = Generator::new(shape("2x4"));
    generator
        .on_progress(|progress| fractions.push(progress.fraction))
        .run()
        .unwrap();
    assert!(fractions.len() > 10 && fractions.is_sorted());
    assert_eq!((fractions[0], fractions.pop()), (0.0, Some(1.0)));
}

#[test]
fn a_query_of_another_shape_is_refused_by_name() {
    let error = Table::builtin()
        .distance(&board("123/450"), &board("123/450"))
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "the table is for 3x3 boards, but the query is 2x3"
    );
    let table = generate(shape("2x3"), Metric::Single);
    let error = table
        .distance(&board("123/450"), &board("12/34/50"))
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "\"12/34/50\" is 3x2, but the start is 2x3"
    );
}

#[test]
fn a_shape_past_12_cells_has_no_table() {
    let error = Generator::new(shape("2x7")).run().unwrap_err();
    assert!(matches!(error, Error::TooLargeForTable { .. }), "{error}");
}

#[test]
fn search_stops_at_its_memory_limit() {
    // One of the 17 boards that need 80 moves.
    let (start, goal) = (board("0c9dfbae37254861"), board("123456789abcdef0"));
    let error = Search::new()
        .memory_limit(2_000_000)
        .distance(&start, &goal)
        .unwrap_err();
    assert!(
        matches!(error, Error::SearchLimit { megabytes: 2, .. }),
        "{error}"
    );
}

#[test]
fn search_knows_at_once_that_the_14_15_puzzle_is_unsolvable() {
    let (start, goal) = (board("123456789abcdfe0"), board("123456789abcdef0"));
    assert_eq!(
        Search::new()
            .memory_limit(0)
            .distance(&start, &goal)
            .unwrap(),
        None
    );
}
