//! Samples of up to 128 cells, whose boards are too many to number.

use std::collections::{HashMap, HashSet};

use tilebase::{Board, Distances, Error, Metric, Sampler, Solver};

use crate::common::*;
use crate::large_samples::{assert_fits, at, draw, layers};

fn queries(sampler: &Sampler<Solver>, count: u64) -> Vec<(Board, Board)> {
    let queries = sampler.try_draw_queries(count).unwrap();
    queries.map(Result::unwrap).collect()
}

/// The textbook rule: inversions of the tiles, and on a board of even width the blank's row too.
fn parity(board: &Board) -> usize {
    let tiles: Vec<_> = board.cells().iter().filter(|&&tile| tile != 0).collect();
    let inversions = |at: usize| tiles[at..].iter().filter(|&&it| it < tiles[at]).count();
    let columns = board.shape().columns();
    let row = board.blank() / columns * (1 - columns % 2);
    ((0..tiles.len()).map(inversions).sum::<usize>() + row) % 2
}

#[test]
fn boards_of_every_shape_are_valid_and_reach_their_goal_or_not_as_asked() {
    let (solver, mut rng) = (Solver::new(Metric::Single), fastrand::Rng::with_seed(1));
    for shape in shapes_up_to(128).into_iter().filter(|it| it.cells() > 16) {
        for (distances, reachable) in [(Distances::Any, true), (Distances::Unreachable, false)] {
            let sampler = solver.sampler(shape).distances(distances).seed(1);
            let given = sampler.clone().goal(random_board(&mut rng, shape));
            for (start, goal) in [queries(&given, 4), queries(&sampler.random_goals(), 4)].concat()
            {
                for board in [start, goal] {
                    assert_eq!(Board::new(shape, board.cells()), Ok(board));
                }
                assert_eq!(parity(&start) == parity(&goal), reachable, "{start} {goal}");
            }
        }
    }
}

#[test]
fn each_tile_is_as_likely_in_each_cell_of_a_start_or_a_random_goal() {
    let solver = Solver::new(Metric::Single);
    for shape in ["3x6", "5x5", "8x16"].map(shape) {
        let drawn = queries(&solver.sampler(shape).random_goals().seed(2), 10_000);
        assert_eq!(drawn.iter().collect::<HashSet<_>>().len(), drawn.len());
        let tiles = HashMap::from_iter((0..shape.cells() as u8).map(|tile| (tile, 1.0)));
        for cell in [0, 1, shape.cells() / 2, shape.cells() - 1] {
            assert_fits(drawn.iter().map(|it| it.0.cells()[cell]), &tiles);
            assert_fits(drawn.iter().map(|it| it.1.cells()[cell]), &tiles);
        }
    }
}

#[test]
fn excluding_boards_leaves_the_rest_of_a_seeded_sample() {
    let solver = Solver::new(Metric::Single);
    let sampler = solver.sampler(shape("7x7")).seed(3);
    let all = queries(&sampler, 10);
    assert_eq!(queries(&sampler.exclude(all[..4].to_vec()), 6), all[4..]);
}

#[test]
fn a_sample_of_everything_at_a_distance_is_everything_and_one_more_is_an_error() {
    let mut rng = fastrand::Rng::with_seed(4);
    for (metric, name, distance) in [
        (Metric::Single, "5x5", 8),
        (Metric::Single, "2x64", 12),
        (Metric::Multi, "4x6", 5),
    ] {
        let (solver, goal) = (Solver::new(metric), random_board(&mut rng, shape(name)));
        let truth = layers(&goal, metric, distance).pop().unwrap();
        let sampler = at(&solver, name, &distance.to_string()).goal(goal);
        let puzzles = draw(&sampler, truth.len() as u64);
        let starts = puzzles.iter().map(|puzzle| puzzle.start.cells().to_vec());
        assert_eq!(starts.collect::<HashSet<_>>(), truth);
        let error = sampler.try_draw(truth.len() as u64 + 1).err();
        assert!(matches!(error, Some(Error::NotEnoughBoards { .. })));
    }
}

#[test]
fn boards_with_random_goals_are_as_far_as_a_textbook_search_says() {
    let solver = Solver::new(Metric::Single);
    for puzzle in draw(&at(&solver, "6x6", "17-18").random_goals(), 20) {
        let paths = manhattan::shortest_paths(&puzzle.start, &puzzle.goal);
        assert_eq!(puzzle.distance, Some(paths[0].len() as u8));
    }
}

#[test]
fn the_limit_itself_can_be_drawn_where_the_walks_are_most() {
    let solver = Solver::new(Metric::Single);
    for name in ["11x11", "9x14"] {
        let puzzle = draw(&at(&solver, name, "0-50").random_goals(), 1)[0];
        assert!(puzzle.distance > Some(45));
    }
}

#[test]
fn a_distance_past_the_limit_is_refused_and_never_misquoted() {
    let solver = Solver::new(Metric::Single);
    for (name, distances, message) in [
        ("5x5", "30-51", "5x5 boards at distance 51 take too long"),
        ("5x5", "300", "5x5 boards that far from their goal take"),
        (
            "4x4",
            "300",
            "4x4 boards that far from their goal are too rare",
        ),
    ] {
        let error = at(&solver, name, distances).try_draw(1).err().unwrap();
        assert!(error.to_string().starts_with(message), "{error}");
    }
}
