use std::collections::{HashMap, HashSet};

use tilebase::{Board, Distances, Metric, Puzzle, Sampler, Search, Solver, Table};

use crate::common::*;

fn draw(sampler: Sampler, count: u64) -> Vec<Puzzle> {
    sampler.draw(count).unwrap().collect()
}

#[test]
fn export_lists_exactly_the_boards_that_reach_the_goal() {
    let mut rng = fastrand::Rng::with_seed(13);
    for shape in shapes_up_to(8) {
        for metric in METRICS {
            let (table, goal) = (generate(shape, metric), random_board(&mut rng, shape));
            let truth = distances_to(&goal, metric);
            let listed: Vec<_> = table.export(&goal, Distances::Any).unwrap().collect();
            let entry = |puzzle: &Puzzle| (puzzle.start.cells().to_vec(), puzzle.distance.unwrap());
            assert_eq!(listed.len(), truth.len());
            assert!(listed.iter().map(entry).collect::<HashMap<_, _>>() == truth);
        }
    }
}

#[test]
fn samples_have_the_distances_asked_for_and_no_repeats() {
    let table = Table::builtin();
    for (distances, allowed) in [
        ("20".parse().unwrap(), Some(20)..=Some(20)),
        ("5-8".parse().unwrap(), Some(5)..=Some(8)),
        (Distances::Unreachable, None..=None),
    ] {
        let sampler = table.sampler().distances(distances).seed(1);
        for puzzles in [
            draw(sampler.clone().goal(board("123804765")), 200),
            draw(sampler.random_goals(), 200),
        ] {
            assert_eq!(puzzles.iter().collect::<HashSet<_>>().len(), 200);
            for puzzle in puzzles {
                assert!(allowed.contains(&puzzle.distance));
                assert_eq!(
                    Search::new().distance(&puzzle.start, &puzzle.goal).unwrap(),
                    puzzle.distance
                );
            }
        }
    }
}

#[test]
fn a_sample_of_everything_is_everything_and_one_more_is_an_error() {
    let table = generate(shape("3x2"), Metric::Single);
    for (sampler, total) in [
        (table.sampler(), 360),
        (table.sampler().random_goals(), 720 * 360),
    ] {
        let sampler = sampler.seed(2);
        assert_eq!(
            sampler.draw(total).unwrap().collect::<HashSet<_>>().len() as u64,
            total
        );
        let error = sampler.draw(total + 1).err().unwrap().to_string();
        assert!(
            error.contains(&format!("only {total} such boards")),
            "{error}"
        );
    }
}

#[test]
fn per_distance_draws_up_to_the_count_at_each() {
    let puzzles = draw(Table::builtin().sampler().per_distance(true).seed(3), 5);
    let counts: Vec<_> = puzzles
        .chunk_by(|a, b| a.distance == b.distance)
        .map(<[_]>::len)
        .collect();
    assert_eq!(counts, [&[1, 2, 4][..], &[5; 28], &[2]].concat());
}

#[test]
fn every_place_in_a_sample_is_uniform() {
    const DRAWS: u64 = 20_000;
    let table = generate(shape("2x3"), Metric::Single);
    // 44 boards are at distance 14. With 43 degrees of freedom, 99.9% of tests are below 77.4.
    let sampler = table.sampler().distances(Distances::Within(14..=14));
    for place in [0, 9] {
        let mut tally = HashMap::new();
        for seed in 0..DRAWS {
            *tally
                .entry(draw(sampler.clone().seed(seed), 10)[place])
                .or_insert(0.0) += 1.0;
        }
        let expected = DRAWS as f64 / 44.0;
        let chi_squared: f64 = tally
            .values()
            .map(|n: &f64| (n - expected).powi(2) / expected)
            .sum();
        assert!(tally.len() == 44 && chi_squared < 77.4, "{chi_squared}");
    }
}

#[test]
fn without_a_seed_samples_differ() {
    let table = Table::builtin();
    assert_ne!(draw(table.sampler(), 5), draw(table.sampler(), 5));
}

fn queries(puzzles: &[Puzzle]) -> impl Iterator<Item = (Board, Board)> + '_ {
    puzzles.iter().map(|puzzle| (puzzle.start, puzzle.goal))
}

#[test]
fn lists_of_distances_parse_in_any_order_and_spacing() {
    let list = Distances::Among(vec![5..=5, 10..=10, 15..=17]);
    for text in ["5,10,15-17", " 16-17, 5 ,15 - 16,10,5"] {
        assert_eq!(text.parse::<Distances>().unwrap(), list);
    }
    assert_eq!(
        "3,4-6".parse::<Distances>().unwrap(),
        Distances::Within(3..=6)
    );
    for text in ["", "5,", "5,,6", "5,7-6", "5,max", "5 6", "1-2-3"] {
        assert!(text.parse::<Distances>().is_err(), "{text}");
    }
}

#[test]
fn a_list_of_distances_selects_just_those_boards() {
    let (table, goal) = (generate(shape("2x4"), Metric::Single), board("1203/4567"));
    let mut truth = distances_to(&goal, Metric::Single);
    truth.retain(|_, distance| [5, 10, 15, 16, 17].contains(distance));
    let list = Distances::Among(vec![15..=17, 5..=5, 10..=10, 16..=16, 200..=255]);
    let sampler = table.sampler().goal(goal).distances(list.clone());
    for puzzles in [
        table.export(&goal, list).unwrap().collect(),
        draw(sampler.clone(), truth.len() as u64),
        draw(sampler.clone().per_distance(true), u64::MAX),
    ] {
        let entry = |puzzle: &Puzzle| (puzzle.start.cells().to_vec(), puzzle.distance.unwrap());
        assert_eq!(puzzles.len(), truth.len());
        assert!(puzzles.iter().map(entry).collect::<HashMap<_, _>>() == truth);
    }
    assert!(sampler.draw(truth.len() as u64 + 1).is_err());
}

#[test]
fn excluded_queries_are_left_out_of_the_same_sequence() {
    let table = Table::builtin();
    let sampler = table.sampler().seed(4);
    for sampler in [
        sampler.clone().distances("9,12".parse().unwrap()),
        sampler.clone().distances(Distances::Unreachable),
        sampler.random_goals(),
    ] {
        let all = draw(sampler.clone(), 300);
        let rest = sampler
            .exclude(queries(&all[..50]))
            .exclude(queries(&all[100..150]));
        assert_eq!(draw(rest, 200), [&all[50..100], &all[150..]].concat());
    }
}

#[test]
fn only_queries_that_could_be_drawn_lessen_what_is_available() {
    let table = Table::builtin();
    // There are 16 boards at distance 4.
    let sampler = table.sampler().distances(Distances::Within(4..=4));
    let taken = draw(sampler.clone(), 6);
    let others = [
        (board("123456708"), board("123456780")),
        (board("213456780"), board("123456780")),
        (board("283104765"), board("123804765")),
        (board("123/405"), board("123/450")),
    ];
    let rest = sampler.exclude(queries(&taken).chain(queries(&taken)).chain(others));
    assert_eq!(draw(rest.clone(), 10).len(), 10);
    assert_eq!(draw(rest.clone().per_distance(true), 99).len(), 10);
    let error = rest.draw(11).err().unwrap().to_string();
    assert!(error.contains("only 10 such boards"), "{error}");
}

#[test]
fn a_solver_draws_what_the_complete_table_does() {
    let (solver, table) = (
        Solver::new(Metric::Multi),
        generate(shape("3x2"), Metric::Multi),
    );
    let sampler = solver.sampler(shape("3x2")).random_goals().seed(5);
    let puzzles: Vec<_> = sampler.try_draw(99).unwrap().map(Result::unwrap).collect();
    assert_eq!(puzzles, draw(table.sampler().random_goals().seed(5), 99));
}
