//! Approximate answers: every path is replayed, and every bound is held to a known distance.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use tilebase::{
    Approximation, Board, Cancel, Error, Generator, Metric, Notation, Notice, Solver, Source,
};

use crate::common::*;

/// The first three of Korf and Felner's (2002) boards, with their distances to the goal with the
/// blank first.
const KORF_FELNER: [(&str, u32); 3] = [
    (
        "14 5 9 2 18 8 23 19 12 17 15 0 10 20 4 6 11 21 1 7 24 3 16 22 13",
        95,
    ),
    (
        "16 5 1 12 6 24 17 9 2 22 4 10 13 18 19 20 0 23 7 21 15 11 8 3 14",
        96,
    ),
    (
        "6 0 24 14 8 5 21 19 9 17 16 20 10 13 2 15 11 22 1 3 7 23 4 18 12",
        97,
    ),
];

fn hard() -> (Board, Board) {
    (board(KORF_FELNER[0].0), Board::blank_first(shape("5x5")))
}

/// The answer, once its path has been played on plain arrays.
fn replayed(solver: &Solver, start: &Board, goal: &Board) -> Approximation {
    let found = solver.approximate(start, goal).unwrap().unwrap();
    let (mut cells, columns) = (start.cells().to_vec(), start.shape().columns());
    let mut blank = start.blank();
    for step in &found.path {
        assert!(step.tiles == 1 || (step.tiles > 1 && solver.metric() == Metric::Multi));
        for _ in 0..step.tiles {
            let next = match step.direction.letter() {
                'd' => blank + columns,
                'u' => blank - columns,
                'l' if !blank.is_multiple_of(columns) => blank - 1,
                'r' if blank % columns < columns - 1 => blank + 1,
                _ => panic!("{start} {goal}: the blank leaves the board"),
            };
            cells.swap(std::mem::replace(&mut blank, next), next);
        }
    }
    assert_eq!(cells, goal.cells(), "{start}");
    assert_eq!(found.upper as usize, found.path.len());
    assert!(found.lower <= found.upper, "{start} {goal}");
    found
}

fn reachable_pair(rng: &mut fastrand::Rng, name: &str) -> (Board, Board) {
    let solver = Solver::with_source(Source::Formula, Metric::Single)
        .unwrap()
        .effort(0.0);
    let pairs = std::iter::repeat_with(|| [(); 2].map(|()| random_board(rng, shape(name))).into());
    { pairs }
        .find(|(start, goal)| solver.approximate(start, goal).unwrap().is_some())
        .unwrap()
}

fn every_3x3_board(goal: &Board, metric: Metric) -> Vec<(Board, u32)> {
    let distances = distances_to(goal, metric).into_iter();
    let mut boards: Vec<_> = distances
        .map(|(cells, distance)| (Board::new(goal.shape(), &cells).unwrap(), distance.into()))
        .collect();
    assert_eq!(boards.len(), 181_440);
    boards.sort_unstable();
    boards
}

fn by_3x3_patterns() -> Solver {
    guided_by(Generator::new(shape("3x3")).small_patterns().run().unwrap())
}

#[test]
fn bounds_hold_on_every_3x3_board() {
    let by_formula = |metric| Solver::with_source(Source::Formula, metric).unwrap();
    for (solver, goal) in [
        (by_formula(Metric::Single), "123456780"),
        (by_formula(Metric::Multi), "123405678"),
        (by_3x3_patterns(), "102345678"),
    ] {
        let (goal, mut tight) = (board(goal), 0);
        let [idle, hasty] = [0.0, 0.0005].map(|effort| solver.clone().effort(effort));
        for (nth, (start, distance)) in every_3x3_board(&goal, solver.metric()).iter().enumerate() {
            let found = replayed(&idle, start, &goal);
            assert!(found.lower <= *distance, "{start}");
            tight += usize::from(found.lower == *distance);
            // These searches are stopped on their way.
            if nth % 200 == 0 {
                assert!(replayed(&hasty, start, &goal).lower <= *distance, "{start}");
            }
        }
        assert!(tight > 100, "a bound that is too high could pass");
    }
}

#[test]
fn the_bound_of_a_stopped_pattern_search_holds_on_every_3x3_board() {
    let (solver, goal) = (
        by_3x3_patterns().time_limit(Duration::ZERO),
        board("123456780"),
    );
    let mut tight = 0;
    for (start, distance) in every_3x3_board(&goal, Metric::Single) {
        if let Err(Error::TimeLimit { lower_bound, .. }) = solver.distance(&start, &goal) {
            assert!(u32::from(lower_bound) <= distance, "{start}");
            tight += usize::from(u32::from(lower_bound) == distance);
        }
    }
    assert!(tight > 100, "a bound that is too high could pass");
}

#[test]
fn every_shape_and_metric_gets_a_path_with_no_search() {
    let mut rng = fastrand::Rng::with_seed(1);
    for metric in METRICS {
        let solver = Solver::with_source(Source::Formula, metric)
            .unwrap()
            .effort(0.0);
        for shape in shapes_up_to(128) {
            let (start, goal) = reachable_pair(&mut rng, &shape.to_string());
            replayed(&solver, &start, &goal);
            assert_eq!(replayed(&solver, &goal, &goal).upper, 0);
        }
    }
}

#[test]
fn some_effort_shortens_the_path_on_any_shape_goal_and_metric() {
    let mut rng = fastrand::Rng::with_seed(2);
    for name in [
        "4x4", "3x6", "2x12", "7x5", "11x11", "4x32", "42x3", "2x64", "64x2",
    ] {
        for solver in METRICS.map(Solver::new) {
            let (start, goal) = reachable_pair(&mut rng, name);
            let [idle, least, some] = [0.0, 1e-9, 0.25]
                .map(|effort| replayed(&solver.clone().effort(effort), &start, &goal));
            assert!(
                least.upper <= idle.upper && least.lower >= idle.lower,
                "{start} {goal}"
            );
            assert!(
                some.upper < idle.upper && some.lower >= idle.lower,
                "{start} {goal}"
            );
        }
    }
}

#[test]
fn a_great_effort_also_searches_from_the_goal_and_turns_that_path_round() {
    let mut rng = fastrand::Rng::with_seed(3);
    for name in ["3x7", "5x5", "6x5", "2x12"] {
        for solver in METRICS.map(Solver::new) {
            let (start, goal) = reachable_pair(&mut rng, name);
            replayed(&solver.effort(4.5), &start, &goal);
        }
    }
}

#[test]
fn published_distances_lie_between_the_bounds_and_near_the_upper() {
    let (solver, goal) = (Solver::new(Metric::Single).effort(0.3), hard().1);
    for (start, distance) in KORF_FELNER {
        let found = replayed(&solver, &board(start), &goal);
        assert!(
            found.lower <= distance && found.upper <= distance + 8,
            "{found:?}"
        );
    }
    // One of the deepest 4x4 boards (Korf and Schultze, 2005).
    let found = replayed(
        &solver,
        &board("0c9d/fbae/3725/4861"),
        &Board::standard(shape("4x4")),
    );
    assert!(found.lower <= 80 && found.upper <= 86, "{found:?}");
}

#[test]
fn the_bounds_meet_where_the_exact_answer_is_cheap() {
    let (solver, mut rng) = (Solver::new(Metric::Single), fastrand::Rng::with_seed(3));
    for name in ["3x3", "2x7", "4x4", "5x5", "10x10", "2x64"] {
        let goal = random_board(&mut rng, shape(name));
        let start = scrambled(&mut rng, &goal, 18);
        let distance = manhattan::shortest_paths(&start, &goal)[0].len() as u32;
        let found = replayed(&solver, &start, &goal);
        assert_eq!(
            (found.lower, found.upper),
            (distance, distance),
            "{start} {goal}"
        );
    }
}

#[test]
fn an_unreachable_goal_has_no_answer() {
    for goal in ["2x2", "4x4", "9x9"].map(|name| Board::standard(shape(name))) {
        let mut cells = goal.cells().to_vec();
        cells.swap(0, 1);
        let start = Board::new(goal.shape(), &cells).unwrap();
        for solver in METRICS.map(Solver::new) {
            assert_eq!(solver.approximate(&start, &goal).unwrap(), None);
        }
    }
}

#[test]
fn an_effort_repeats_alone_and_in_a_batch_on_any_threads() {
    let mut rng = fastrand::Rng::with_seed(4);
    for name in ["4x4", "5x6"] {
        let (starts, goals): (Vec<_>, Vec<_>) =
            (0..5).map(|_| reachable_pair(&mut rng, name)).unzip();
        let solver = Solver::new(Metric::Single).effort(0.1);
        let alone = starts
            .iter()
            .zip(&goals)
            .map(|(start, goal)| Some(replayed(&solver, start, goal)));
        let alone: Vec<_> = alone.collect();
        for threads in [1, 3] {
            let solver = solver
                .clone()
                .threads(threads)
                .time_limit(Duration::from_secs(3600));
            let batch = solver
                .batch(shape(name))
                .approximate(&flatten(&starts), &flatten(&goals));
            assert_eq!(batch.unwrap(), alone);
        }
    }
}

#[test]
fn odd_efforts_count_as_none() {
    let ((start, goal), solver) = (hard(), Solver::new(Metric::Single));
    let with = |effort| replayed(&solver.clone().effort(effort), &start, &goal);
    assert_eq!([with(-1.0), with(f64::NAN)], [with(0.0), with(0.0)]);
}

#[test]
fn a_time_limit_ends_any_effort_with_an_answer() {
    let (start, goal) = hard();
    for millis in [0, 1, 100] {
        let solver = Solver::new(Metric::Single).time_limit(Duration::from_millis(millis));
        for solver in [solver.clone(), solver.effort(f64::INFINITY)] {
            assert!(replayed(&solver, &start, &goal).lower <= 95);
        }
    }
}

#[test]
fn a_long_query_tells_its_bounds_and_can_be_cancelled() {
    let ((start, goal), cancel) = (hard(), Cancel::new());
    let notices = Arc::new(Mutex::new(Vec::new()));
    let (heard, switch) = (Arc::clone(&notices), cancel.clone());
    let solver = Solver::new(Metric::Single)
        .effort(1e6)
        .cancel(cancel)
        .on_notice(move |notice| {
            heard.lock().unwrap().push(notice);
            switch.request();
        });
    assert!(matches!(
        solver.approximate(&start, &goal),
        Err(Error::Cancelled)
    ));
    let notices = notices.lock().unwrap();
    assert!(
        matches!(
            notices[..],
            [
                Notice::Bounds {
                    lower: ..=95,
                    upper: 95..,
                    ..
                },
                ..,
                Notice::LongSearchEnded
            ]
        ),
        "{notices:?}"
    );
}

#[test]
fn grades_by_bounds_that_meet_are_the_exact_ones() {
    let solver = Solver::new(Metric::Single);
    let (goal, answers) = (
        board("123456780"),
        ["rr", "udrr", "u", "", "l", "rx", "unsolvable"],
    );
    for start in [board("123456078"), board("213456078")] {
        let starts = start.cells().repeat(answers.len());
        let batch = solver.batch(goal.shape());
        let grades = batch.grade_approximately(&starts, goal.cells(), &answers, Notation::Blank);
        for (answer, grade) in answers.iter().zip(grades.unwrap()) {
            let exact = solver
                .grade(&start, &goal, answer, Notation::Blank)
                .unwrap();
            assert_eq!(grade.verdict.name(), exact.verdict.name());
            assert_eq!(grade.verdict.numbers(), [exact.verdict.number(); 2]);
            assert_eq!(
                (grade.length, grade.readable),
                (exact.length, exact.readable)
            );
            assert_eq!(
                grade.distance.map(|it| it.upper),
                exact.distance.map(u32::from)
            );
        }
    }
}

#[test]
fn a_grade_is_a_range_where_the_distance_is_not_proven() {
    let ((start, goal), solver) = (hard(), Solver::new(Metric::Single));
    let [hasty, idle] = [0.02, 0.0].map(|effort| solver.clone().effort(effort));
    let [short, long] = [&hasty, &idle].map(|solver| replayed(solver, &start, &goal));
    let verdict = |solver: &Solver, answer: &str| {
        let text = format!("Answer: {answer}");
        let grade = solver.grade_free_text_approximately(&start, &goal, &text, Notation::Blank);
        grade.unwrap().verdict.to_string()
    };
    // An answer that beats the solver's own path may be a shortest one, but is not called so.
    assert_eq!(
        verdict(&idle, &letters(&short.path)),
        format!("solved 0..{}", short.upper - long.lower)
    );
    let excess = [short.upper, short.lower].map(|bound| long.upper - bound);
    assert_eq!(
        verdict(&hasty, &letters(&long.path)),
        format!("solved {}..{}", excess[0], excess[1])
    );
    assert_eq!(
        verdict(&hasty, "unsolvable"),
        format!("unsolved {}..{}", short.lower, short.upper)
    );
    assert_eq!(
        verdict(&hasty, &letters(&short.path[..short.path.len() - 2])),
        "unsolved 2..2"
    );
}
