//! Bounds with no search, reviews and drawings.

use std::sync::Mutex;
use std::time::Duration;

use fastrand::Rng;
use tilebase::{Board, Generator, Metric, Move, Notation, Patterns, Solver};

use crate::common::*;

fn manhattan(start: &Board, goal: &Board) -> u32 {
    let columns = start.shape().columns();
    let steps = |(cell, tile): (usize, &u8)| {
        let home = goal.cells().iter().position(|it| it == tile).unwrap();
        (cell / columns).abs_diff(home / columns) + (cell % columns).abs_diff(home % columns)
    };
    let tiles = start.cells().iter().enumerate().filter(|it| *it.1 != 0);
    tiles.map(steps).sum::<usize>() as u32
}

fn wander(rng: &mut Rng, start: &Board, metric: Metric, moves: usize) -> Vec<Move> {
    let (mut board, mut path) = (*start, Vec::<Move>::new());
    while path.len() < moves {
        let step = rng.choice(Vec::from_iter(board.moves(metric))).unwrap();
        // In writing, two slides the same way are one.
        if metric == Metric::Single || path.last().is_none_or(|it| it.direction != step.direction) {
            board = board.play(step).unwrap();
            path.push(step);
        }
    }
    path
}

#[test]
fn a_bound_lies_between_the_manhattan_distance_and_the_distance() {
    let mut rng = Rng::with_seed(1);
    for name in ["2x2", "2x3", "4x2", "2x4", "3x3"] {
        let shape = shape(name);
        let patterns = Generator::new(shape).small_patterns().run().unwrap();
        let (by_patterns, by_table) = (guided_by(patterns), Solver::new(Metric::Single));
        let goal = random_board(&mut rng, shape);
        let truth = distances_to(&goal, Metric::Single);
        let starts = Vec::from_iter((0..2000).map(|_| random_board(&mut rng, shape)));
        let bounds = |solver: &Solver| {
            let batch = solver.batch(shape);
            batch.lower_bounds(&flatten(&starts), goal.cells()).unwrap()
        };
        let (bounds, exact) = (bounds(&by_patterns), bounds(&by_table));
        for (nth, start) in starts.iter().enumerate() {
            let distance = truth.get(start.cells()).map(|&it| u32::from(it));
            assert_eq!(exact[nth], distance);
            assert_eq!(by_table.lower_bound(start, &goal).unwrap(), distance);
            let least = distance.map(|_| manhattan(start, &goal));
            assert!((least..=distance).contains(&bounds[nth]), "{start} {goal}");
        }
    }
}

#[test]
fn a_batch_unpacks_the_bounds_that_single_queries_walk_to() {
    let mut rng = Rng::with_seed(2);
    for name in ["4x4", "3x4", "4x3", "2x7", "5x5"] {
        let (shape, solver) = (shape(name), Solver::new(Metric::Single));
        let solver = match name {
            "4x4" => guided_by(Patterns::builtin()),
            "5x5" => solver,
            _ => guided_by(Generator::new(shape).small_patterns().run().unwrap()),
        };
        let mut boards = || Vec::from_iter((0..1000).map(|_| random_board(&mut rng, shape)));
        let (starts, goals) = (boards(), boards());
        let bounds = (solver.batch(shape)).lower_bounds(&flatten(&starts), &flatten(&goals));
        let mut gain = 0;
        for ((start, goal), bound) in starts.iter().zip(&goals).zip(bounds.unwrap()) {
            assert_eq!(solver.lower_bound(start, goal).unwrap(), bound);
            gain += bound.map_or(0, |it| it.checked_sub(manhattan(start, goal)).unwrap());
        }
        assert!(gain > 500, "{name} {gain}");
    }
}

#[test]
fn a_batch_of_bounds_names_its_first_invalid_board() {
    let goal = Board::standard(shape("4x4"));
    let mut starts = goal.cells().repeat(3);
    starts[16] = 200;
    let solver = guided_by(Patterns::builtin());
    let error = solver
        .batch(goal.shape())
        .lower_bounds(&starts, goal.cells());
    assert!(matches!(
        error,
        Err(tilebase::Error::Query { index: 1, .. })
    ));
}

#[test]
fn a_batch_may_go_on_past_a_search_that_runs_out_of_time() {
    // The second is one of the boards that are 80 moves from the goal.
    let starts = ["1234/5678/9abc/de0f", "0c9d/fbae/3725/4861"].map(board);
    let goal = Board::standard(shape("4x4"));
    let solver = guided_by(Patterns::builtin()).time_limit(Duration::from_millis(100));
    let (unanswered, mut distances) = (Mutex::new(Vec::new()), [0; 3]);
    let note = |index, _| unanswered.lock().unwrap().push(index);
    let batch = solver.batch(goal.shape()).keep_going(&note);
    let starts = flatten([&starts[0], &starts[1], &starts[0]]);
    batch
        .distances(&starts, goal.cells(), &mut distances)
        .unwrap();
    assert_eq!(unanswered.into_inner().unwrap(), [1]);
    assert_eq!([distances[0], distances[2]], [1, 1]);
}

#[test]
fn a_review_agrees_with_a_plain_search_from_every_source() {
    let (mut rng, shape) = (Rng::with_seed(3), shape("2x4"));
    let patterns = Generator::new(shape).small_patterns().run().unwrap();
    let formula = |metric| Solver::with_source(tilebase::Source::Formula, metric).unwrap();
    for solver in [
        Solver::new(Metric::Single),
        Solver::new(Metric::Multi),
        guided_by(patterns),
        formula(Metric::Single),
        formula(Metric::Multi),
    ] {
        let (metric, goal) = (solver.metric(), random_board(&mut rng, shape));
        let truth = distances_to(&goal, metric);
        let distance = |board: &Board| truth.get(board.cells()).copied();
        for notation in [Notation::Blank, Notation::Tile, Notation::Number] {
            let mut board = scrambled(&mut rng, &goal, 12);
            let path = wander(&mut rng, &board, metric, 25);
            let moves = notation.spell(&board, &path).to_string();
            let review = solver.review(&board, &goal, &moves, notation).unwrap();
            assert_eq!(
                (review.distance, review.steps.len()),
                (distance(&board), 25)
            );
            for (step, played) in review.steps.iter().zip(path) {
                let after = |step| distance(&board.play(step).unwrap()).unwrap();
                let before = distance(&board).unwrap();
                let best = Vec::from_iter(board.moves(metric).filter(|&it| after(it) < before));
                assert_eq!(
                    (step.board, step.played, &step.best),
                    (board, played, &best)
                );
                assert_eq!(step.distance, Some(after(played)));
                assert_eq!(step.lost, after(played) + 1 - before);
                board = board.play(played).unwrap();
            }
        }
    }
}

#[test]
fn runs_are_read_back_as_the_same_moves() {
    let (mut rng, solver) = (Rng::with_seed(4), Solver::new(Metric::Single));
    let start = Board::standard(shape("3x12"));
    let path = wander(&mut rng, &start, Metric::Single, 300);
    for notation in [Notation::Blank, Notation::Tile, Notation::Number] {
        let draw = |moves: String| solver.draw(&start, &moves, notation).unwrap();
        let runs = notation.spell_runs(&start, &path).to_string();
        assert!(runs.contains('2'));
        assert_eq!(draw(runs), draw(notation.spell(&start, &path).to_string()));
    }
}

/// The text between each `open` and the next `close`.
fn between<'a>(text: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    let parts = text.split(open).skip(1);
    parts.map(|it| it.split(close).next().unwrap()).collect()
}

#[test]
fn a_picture_marks_the_tiles_that_have_moved() {
    let drawing = Solver::new(Metric::Multi).draw(&board("012/453"), "r2d", Notation::Blank);
    let svg = drawing.unwrap().svg();
    let marked = between(&svg, "fill=\"#fbbf24\"", "</text>");
    let numbers = marked.iter().map(|it| it.rsplit('>').next().unwrap());
    assert_eq!(Vec::from_iter(numbers), ["1", "2", "3"]);
    assert_eq!(svg.matches("font-weight").count(), 3 * 5);
}

#[test]
fn an_animation_takes_each_tile_from_its_place_at_the_start_to_that_at_the_end() {
    let (mut rng, solver) = (Rng::with_seed(5), Solver::new(Metric::Single));
    let start = random_board(&mut rng, shape("11x11"));
    let moves = letters(&wander(&mut rng, &start, Metric::Single, 2000));
    let end = solver.play(&start, &moves, Notation::Blank).unwrap();
    let svg = solver
        .draw(&start, &moves, Notation::Blank)
        .unwrap()
        .animated_svg();
    for tile in svg.lines().filter(|it| it.contains("<animateTransform")) {
        let number: u8 = between(tile, "bold\">", "<")[0].parse().unwrap();
        let places = Vec::from_iter(between(tile, "values=\"", "\"")[0].split(';'));
        for (board, place) in [(start, places[0]), (end, places[places.len() - 1])] {
            let cell = board.cells().iter().position(|&it| it == number).unwrap();
            assert_eq!(
                place,
                format!("{} {}", 4 + cell % 11 * 40, 4 + cell / 11 * 40)
            );
        }
    }
    assert_eq!(svg.matches("<animateTransform").count(), 120);
    // A viewer drops an animation whose times do not rise from 0.
    for times in between(&svg, "keyTimes=\"", "\"") {
        let times = Vec::from_iter(times.split(';').map(|it| it.parse::<f64>().unwrap()));
        assert!(times[0] == 0.0 && times.is_sorted() && times[times.len() - 1] <= 1.0);
    }
}
