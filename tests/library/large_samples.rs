//! Samples of 13 to 16 cells, which are found by search.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use tilebase::{Board, Cancel, Distances, Error, Metric, Puzzle, Sampler, Search, Solver};

use crate::common::*;

fn solver() -> Solver {
    Solver::with_search(Search::new())
}

pub fn at<'a>(solver: &'a Solver, shape_text: &str, distances: &str) -> Sampler<'a, Solver> {
    let sampler = solver.sampler(shape(shape_text)).seed(1);
    sampler.distances(distances.parse().unwrap())
}

pub fn draw(sampler: &Sampler<Solver>, count: u64) -> Vec<Puzzle> {
    let puzzles = sampler.try_draw(count).unwrap();
    puzzles.map(Result::unwrap).collect()
}

/// The boards at each distance from `goal`, up to `farthest`.
pub fn layers(goal: &Board, metric: Metric, farthest: usize) -> Vec<HashSet<Vec<u8>>> {
    let mut layers = vec![HashSet::from([goal.cells().to_vec()])];
    for distance in 0..farthest {
        let next = (layers[distance].iter())
            .flat_map(|cells| neighbours(cells, goal.shape().columns(), metric))
            .map(|(_, cells)| cells)
            .filter(|cells| !layers.iter().any(|layer| layer.contains(cells)));
        layers.push(next.collect());
    }
    layers
}

/// Asserts that the outcomes fit their weights, by a test that a fair draw fails once in 10,000.
pub fn assert_fits<K: Hash + Eq>(outcomes: impl Iterator<Item = K>, weights: &HashMap<K, f64>) {
    let mut tally: HashMap<_, _> = weights.keys().map(|key| (key, 0.0)).collect();
    for outcome in outcomes {
        *tally.get_mut(&outcome).expect("a possible outcome") += 1.0;
    }
    let scale = tally.values().sum::<f64>() / weights.values().sum::<f64>();
    let term = |(key, weight): (&K, &f64)| (tally[key] - weight * scale).powi(2) / (weight * scale);
    let chi_squared: f64 = weights.iter().map(term).sum();
    // Wilson and Hilferty's approximation of the quantile.
    let freedom = weights.len() as f64 - 1.0;
    let variance = 2.0 / (9.0 * freedom);
    let limit = freedom * (1.0 - variance + 3.72 * variance.sqrt()).powi(3);
    assert!(chi_squared < limit, "{chi_squared} is over {limit}");
}

#[test]
fn a_sample_of_everything_near_the_goal_is_everything_and_one_more_is_an_error() {
    let mut rng = fastrand::Rng::with_seed(1);
    let multi = Solver::with_search(Search::new().metric(Metric::Multi));
    for (solver, name, farthest) in [
        (solver(), "4x4", 10),
        (solver(), "5x3", 10),
        (solver(), "2x7", 13),
        (multi, "4x4", 7),
    ] {
        let goal = random_board(&mut rng, shape(name));
        let truth = layers(&goal, solver.metric(), farthest);
        let total = (1 + truth[3].len() + truth[farthest].len()) as u64;
        let sampler = at(&solver, name, &format!("0,3,{farthest}")).goal(goal);
        for sampler in [sampler.clone(), sampler.clone().per_distance(true)] {
            let puzzles = draw(&sampler, total);
            assert_eq!(puzzles.len() as u64, total);
            assert_eq!(puzzles.iter().collect::<HashSet<_>>().len(), puzzles.len());
            for puzzle in puzzles {
                let layer = &truth[usize::from(puzzle.distance.unwrap())];
                assert!(puzzle.goal == goal && layer.contains(puzzle.start.cells()));
            }
        }
        let error = sampler.try_draw(total + 1).err().unwrap().to_string();
        assert!(error.contains(&format!("only {total} such")), "{error}");
    }
}

#[test]
fn every_place_in_a_sample_is_uniform_although_some_boards_have_two_paths() {
    let solver = solver().threads(1);
    let truth = layers(&Board::standard(shape("4x4")), Metric::Single, 6);
    let boards = truth[2].iter().chain(&truth[6]);
    let weights = boards.map(|cells| (cells.clone(), 1.0)).collect();
    let sampler = at(&solver, "4x4", "2,6");
    let samples: Vec<_> = (0..6000)
        .map(|seed| draw(&sampler.clone().seed(seed), 3))
        .collect();
    for place in [0, 2] {
        let starts = samples
            .iter()
            .map(|sample| sample[place].start.cells().to_vec());
        assert_fits(starts, &weights);
    }
}

#[test]
fn sampled_distances_fit_the_published_counts_of_the_15_puzzle() {
    // Korf and Schultze, 2005.
    let counts = [
        119_000, 231_844, 447_342, 859_744, 1_637_383, 3_098_270, 5_802_411,
    ];
    let weights = (16..).zip(counts.map(f64::from)).collect();
    let puzzles = draw(&at(&Solver::new(Metric::Single), "4x4", "16-22"), 4000);
    assert_fits(
        puzzles.iter().map(|puzzle| puzzle.distance.unwrap()),
        &weights,
    );
}

#[test]
fn random_goals_come_as_often_as_they_have_boards_at_the_distance() {
    let (solver, mut rng) = (solver(), fastrand::Rng::with_seed(2));
    let boards_around = |blank| {
        let goal = random_board_with_blank(&mut rng, shape("3x5"), blank);
        (blank, layers(&goal, Metric::Single, 7)[7].len() as f64)
    };
    let puzzles = draw(&at(&solver, "3x5", "7").random_goals(), 5000);
    let blanks = puzzles.iter().map(|puzzle| puzzle.goal.blank());
    assert_fits(blanks, &(0..15).map(boards_around).collect());
    let first_tile = |puzzle: &Puzzle| *puzzle.goal.cells().iter().find(|&&t| t != 0).unwrap();
    assert_fits(
        puzzles.iter().map(first_tile),
        &(1..15).map(|tile| (tile, 1.0)).collect(),
    );
}

/// Whether `start` reaches `goal`, by the textbook rule of inversions and the blank's row.
fn is_solvable(start: &Board, goal: &Board) -> bool {
    let parity = |board: &Board| {
        let tiles: Vec<_> = board.cells().iter().filter(|&&tile| tile != 0).collect();
        let smaller_after = |i: usize| tiles[i..].iter().filter(|&&t| t < tiles[i]).count();
        let columns = board.shape().columns();
        ((0..tiles.len()).map(smaller_after).sum::<usize>()
            + board.blank() / columns * (columns - 1))
            % 2
    };
    parity(start) == parity(goal)
}

#[test]
fn at_any_distance_each_tile_is_in_each_cell_equally_often() {
    let solver = solver();
    for name in ["4x4", "3x5", "7x2", "2x8"] {
        let cells = shape(name).cells();
        let sampler = solver.sampler(shape(name)).seed(3);
        for (sampler, solvable) in [
            (sampler.clone(), true),
            (sampler.clone().random_goals(), true),
            (sampler.distances(Distances::Unreachable), false),
        ] {
            let queries = sampler.try_draw_queries(8000).unwrap();
            let queries: HashSet<_> = queries.map(Result::unwrap).collect();
            assert_eq!(queries.len(), 8000);
            assert!(
                queries
                    .iter()
                    .all(|(start, goal)| is_solvable(start, goal) == solvable)
            );
            let weights = (0..cells as u8).map(|tile| (tile, 1.0)).collect();
            for cell in 0..cells {
                assert_fits(
                    queries.iter().map(|(start, _)| start.cells()[cell]),
                    &weights,
                );
            }
        }
    }
}

#[test]
fn excluded_queries_are_left_out_and_not_counted_as_available() {
    let solver = solver();
    // There are 107 boards at distance 6.
    let sampler = at(&solver, "4x4", "6");
    let all = draw(&sampler, 107);
    let elsewhere = draw(&at(&solver, "4x4", "5,7"), 9);
    let excluded = all[..40].iter().chain(&elsewhere);
    let rest = sampler.exclude(excluded.map(|puzzle| (puzzle.start, puzzle.goal)));
    assert_eq!(draw(&rest, 67), all[40..]);
    let error = rest.try_draw(68).err().unwrap().to_string();
    assert!(error.contains("only 67 such boards"), "{error}");
}

#[test]
fn what_cannot_be_drawn_is_refused_before_any_search() {
    let cancel = Cancel::new();
    cancel.request();
    let solver = solver().cancel(cancel);
    let refusal = |sampler: Sampler<Solver>, count| sampler.try_draw(count).err().unwrap();
    for sampler in [
        at(&solver, "4x4", "69"),
        at(&solver, "4x4", "20,75-80"),
        at(&solver, "4x4", "60-80").per_distance(true),
        solver.sampler(shape("4x4")).per_distance(true),
        at(&solver, "5x3", "84"),
        at(&solver, "2x7", "108"),
        at(&solver, "8x2", "140"),
    ] {
        assert!(matches!(refusal(sampler, 1), Error::OutOfReach { .. }));
    }
    let farthest = refusal(at(&solver, "4x4", "max"), 1);
    assert!(matches!(farthest, Error::TooLargeForTable { .. }));
    let too_many = refusal(at(&solver, "4x4", "30"), 1 << 40);
    assert!(matches!(too_many, Error::TooManyBoards { .. }));
    let half_of_all = refusal(solver.sampler(shape("2x7")), 1 << 40).to_string();
    assert!(
        half_of_all.contains("only 43589145600 such"),
        "{half_of_all}"
    );
}

#[test]
fn a_range_may_end_past_the_limit_unless_each_distance_is_drawn() {
    let solver = solver();
    assert!(at(&solver, "4x4", "66-80").try_draw(1).is_ok());
    let each = |distances| at(&solver, "4x4", distances).per_distance(true).try_draw(1);
    assert!(each("66-68").is_ok());
    let error = each("66-80").err().unwrap();
    assert!(matches!(error, Error::OutOfReach { distance: 69, .. }));
}

#[test]
fn more_boards_than_a_quick_count_finds_are_refused_before_the_first() {
    let solver = solver();
    // From the published counts for the 15-puzzle (Korf and Schultze, 2005).
    for (distances, count) in [("20", 1_637_383), ("3,19-20", 10 + 859_744 + 1_637_383)] {
        let sampler = at(&solver, "4x4", distances);
        let error = sampler.try_draw(count + 1).err().unwrap().to_string();
        assert!(error.contains(&format!("only {count} such")), "{error}");
        assert!(sampler.try_draw(count).is_ok());
    }
}

#[test]
fn cancelling_ends_a_sample_with_one_error() {
    let cancel = Cancel::new();
    let solver = solver().cancel(cancel.clone());
    let mut puzzles = at(&solver, "4x4", "10-20")
        .per_distance(true)
        .try_draw(1000)
        .unwrap();
    assert!(puzzles.next().unwrap().is_ok());
    cancel.request();
    let rest: Vec<_> = puzzles.skip_while(Result::is_ok).collect();
    assert!(matches!(rest[..], [Err(Error::Cancelled)]));
}
