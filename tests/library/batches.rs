//! The batch form of each question, against a plain search and against its single form.

use std::collections::HashMap;
use std::time::Duration;

use tilebase::{
    BatchSolver, Board, Cancel, Error, Kernel, Metric, NO_MOVE, Notation, PathMatrix, Search,
    Shape, Solver, Table, UNREACHABLE, Verdict,
};

use crate::common::*;

#[derive(Debug, Clone, PartialEq)]
struct Answer {
    distance: u8,
    best: Vec<String>,
    path: String,
    count: u64,
}

const NO_PATH: Answer = Answer {
    distance: UNREACHABLE,
    best: Vec::new(),
    path: String::new(),
    count: 0,
};

#[derive(Clone)]
struct Case {
    start: Board,
    goal: Board,
    answer: Answer,
}

/// A plain search outwards from one goal, with each board's distance and number of paths.
struct Ball {
    goal: Board,
    metric: Metric,
    boards: Vec<Vec<u8>>,
    known: HashMap<Vec<u8>, (u8, u64)>,
}

impl Ball {
    fn new(goal: Board, metric: Metric, size: usize) -> Self {
        let mut boards = vec![goal.cells().to_vec()];
        let mut known = HashMap::from([(boards[0].clone(), (0, 1))]);
        let mut expanded = 0;
        while expanded < boards.len().min(size) {
            let (distance, count) = known[&boards[expanded]];
            for (_, next) in neighbours(&boards[expanded], goal.shape().columns(), metric) {
                let entry = known.entry(next.clone()).or_insert_with(|| {
                    boards.push(next);
                    (distance + 1, 0)
                });
                entry.1 += if entry.0 > distance { count } else { 0 };
            }
            expanded += 1;
        }
        // The counts of the rest may be incomplete.
        boards.truncate(expanded);
        Self {
            goal,
            metric,
            boards,
            known,
        }
    }

    fn descents(&self, cells: &[u8]) -> Vec<(String, Vec<u8>)> {
        let mut moves = neighbours(cells, self.goal.shape().columns(), self.metric);
        moves.retain(|(_, next)| {
            self.known
                .get(next)
                .is_some_and(|next| next.0 < self.known[cells].0)
        });
        moves
    }

    fn answer(&self, start: &[u8]) -> Answer {
        let (mut path, mut cells) = (String::new(), start.to_vec());
        while let Some((name, next)) = self.descents(&cells).into_iter().next() {
            (path, cells) = (path + &name, next);
        }
        let (distance, count) = self.known[start];
        let best = self
            .descents(start)
            .into_iter()
            .map(|(name, _)| name)
            .collect();
        Answer {
            distance,
            best,
            path,
            count,
        }
    }

    /// Some starts are the goal, and some cannot reach it.
    fn case(&self, rng: &mut fastrand::Rng) -> Case {
        let index = if rng.u8(..20) == 0 {
            0
        } else {
            rng.usize(..self.boards.len())
        };
        let mut cells = self.boards[index].clone();
        let mut answer = self.answer(&cells);
        if rng.u8(..6) == 0 {
            cells
                .iter_mut()
                .filter(|tile| matches!(tile, 1 | 2))
                .for_each(|tile| *tile ^= 3);
            answer = NO_PATH;
        }
        Case {
            start: Board::new(self.goal.shape(), &cells).unwrap(),
            goal: self.goal,
            answer,
        }
    }
}

/// For each cell of the goal's blank, `count` cases among the `size` boards nearest to one goal.
fn cases_by_goal(shape: Shape, metric: Metric, size: usize, count: usize) -> Vec<Vec<Case>> {
    let mut rng = fastrand::Rng::with_seed(31);
    let cases = |blank| {
        let ball = Ball::new(
            random_board_with_blank(&mut rng, shape, blank),
            metric,
            size,
        );
        (0..count).map(|_| ball.case(&mut rng)).collect()
    };
    (0..shape.cells()).map(cases).collect()
}

fn mixed(cases: &[Vec<Case>]) -> Vec<Case> {
    let mut cases = cases.concat();
    fastrand::Rng::with_seed(32).shuffle(&mut cases);
    cases
}

fn sides(cases: &[Case]) -> (Vec<u8>, Vec<u8>) {
    (
        flatten(cases.iter().map(|case| &case.start)),
        flatten(cases.iter().map(|case| &case.goal)),
    )
}

fn marked(batch: &BatchSolver<'_>, row: &[bool]) -> Vec<String> {
    let columns = batch.columns().into_iter().zip(row);
    columns
        .filter(|(_, is_marked)| **is_marked)
        .map(|(step, _)| step.to_string())
        .collect()
}

#[track_caller]
fn check(batch: &BatchSolver<'_>, cases: &[Case], shared_goal: bool) {
    let (starts, goals) = sides(cases);
    let goals = if shared_goal {
        cases[0].goal.cells()
    } else {
        &goals
    };
    let (len, columns) = (cases.len(), batch.columns());
    let (mut distances, mut counts, mut best) = (
        vec![77; len],
        vec![77; len],
        vec![true; len * columns.len()],
    );
    batch.distances(&starts, goals, &mut distances).unwrap();
    batch.count_paths(&starts, goals, &mut counts).unwrap();
    batch.best_moves(&starts, goals, &mut best).unwrap();
    let paths = batch.solve(&starts, goals).unwrap();
    assert_eq!(paths.lengths(), distances);
    let lengths = distances
        .iter()
        .filter(|&&distance| distance != UNREACHABLE);
    assert_eq!(paths.width(), lengths.max().map_or(0, |&most| most.into()));

    for (index, case) in cases.iter().enumerate() {
        let path = paths.path(index);
        let row = &paths.moves()[index * paths.width()..][..paths.width()];
        assert!(
            row[path.as_ref().map_or(0, Vec::len)..]
                .iter()
                .all(|&column| column == NO_MOVE)
        );
        assert_eq!(path.is_none(), case.answer == NO_PATH);
        let found = Answer {
            distance: distances[index],
            best: marked(batch, &best[index * columns.len()..][..columns.len()]),
            path: path.iter().flatten().map(ToString::to_string).collect(),
            count: counts[index],
        };
        assert_eq!(
            found, case.answer,
            "{:#} {:#}, {index} of {len}",
            case.start, case.goal
        );
    }
}

fn answer_alone(solver: &Solver, start: &Board, goal: &Board) -> Answer {
    solver
        .solve(start, goal)
        .unwrap()
        .map_or(NO_PATH, |solutions| Answer {
            distance: solutions.distance(),
            best: solutions
                .best_moves()
                .unwrap()
                .iter()
                .map(ToString::to_string)
                .collect(),
            path: solutions
                .path()
                .unwrap()
                .iter()
                .map(ToString::to_string)
                .collect(),
            count: solutions.count().unwrap(),
        })
}

fn random_cases(solver: &Solver, shape: Shape, count: usize) -> Vec<Case> {
    let mut rng = fastrand::Rng::with_seed(33);
    let case = |_| {
        let [start, goal] = [(); 2].map(|()| random_board(&mut rng, shape));
        Case {
            start,
            goal,
            answer: answer_alone(solver, &start, &goal),
        }
    };
    (0..count).map(case).collect()
}

fn searching(metric: Metric) -> Solver {
    Solver::with_search(Search::new().metric(metric))
}

/// The emulated runs in CI take every test whose path has `kernels::` in it.
mod kernels {
    use super::*;

    #[test]
    fn batches_agree_with_a_plain_search_and_with_single_queries_on_every_shape() {
        for metric in METRICS {
            let solver = Solver::new(metric);
            for shape in shapes_up_to(10) {
                let (near, far) = (
                    cases_by_goal(shape, metric, 3000, 70),
                    random_cases(&solver, shape, 400),
                );
                for kernel in Kernel::available() {
                    let batch = solver.batch(shape).kernel(kernel);
                    check(&batch, &mixed(&near), false);
                    near.iter().for_each(|cases| check(&batch, cases, true));
                    check(&batch, &far, false);
                }
            }
        }
    }

    #[test]
    fn batches_of_every_length_around_the_vector_widths_are_answered() {
        for (metric, shape) in [(Metric::Single, "3x3"), (Metric::Multi, "4x2")] {
            let (solver, shape) = (Solver::new(metric), super::shape(shape));
            let cases = mixed(&cases_by_goal(shape, metric, 1000, 70));
            for kernel in Kernel::available() {
                for len in (0..=135).chain(250..=262).chain(508..=518) {
                    check(&solver.batch(shape).kernel(kernel), &cases[..len], false);
                }
            }
        }
    }

    #[test]
    fn an_invalid_board_is_named_by_every_batch_in_any_lane() {
        let (solver, shape) = (Solver::new(Metric::Single), Shape::THREE_BY_THREE);
        let cases = random_cases(&solver, shape, 300);
        for kernel in Kernel::available() {
            let batch = solver.batch(shape).kernel(kernel);
            for lane in (0..70).chain(250..300) {
                let (mut starts, goals) = sides(&cases);
                starts[9 * lane + lane % 9] ^= 1 << (lane % 8);
                starts[9 * 299] = 9;
                let mut best = vec![true; 4 * 300];
                for result in [
                    batch.best_moves(&starts, &goals, &mut best),
                    batch.count_paths(&starts, &goals, &mut [0; 300]),
                    batch.solve(&starts, &goals).map(drop),
                    batch
                        .grade(&starts, &goals, &["l"; 300], Notation::Blank)
                        .map(drop),
                    batch.legal_moves(&starts, &mut [false; 4 * 300]),
                    batch.rank(&starts, &mut [0; 300]),
                ] {
                    assert!(
                        matches!(result, Err(Error::Query { index, .. }) if index == lane),
                        "{kernel} {lane}"
                    );
                }
                for (row, case) in best.chunks(4).zip(&cases[..lane]) {
                    assert_eq!(marked(&batch, row), case.answer.best);
                }
            }
        }
    }

    #[test]
    fn a_batch_of_grades_agrees_with_single_grades() {
        let mut rng = fastrand::Rng::with_seed(34);
        for (metric, shape) in [
            (Metric::Single, "3x3"),
            (Metric::Multi, "3x3"),
            (Metric::Single, "4x2"),
        ] {
            let (solver, shape) = (Solver::new(metric), super::shape(shape));
            let cases = mixed(&cases_by_goal(shape, metric, 1000, 70));
            let spoil = |case: &Case| {
                let path = &case.answer.path;
                let endings = ["", "", "", "ud", "lr", "l", "d", "?", "rrr"];
                match rng.u8(..8) {
                    0 => "unsolvable".to_owned(),
                    1 => path[..path.len() / 2].to_uppercase(),
                    _ => format!("{path}{}", rng.choice(endings).unwrap()),
                }
            };
            let (answers, (starts, goals)): (Vec<_>, _) =
                (cases.iter().map(spoil).collect(), sides(&cases));
            for kernel in Kernel::available() {
                let batch = solver.batch(shape).kernel(kernel);
                let plain = batch
                    .grade(&starts, &goals, &answers, Notation::Blank)
                    .unwrap();
                let free = batch
                    .grade_free_text(&starts, &goals, &answers, Notation::Blank)
                    .unwrap();
                for (index, (Case { start, goal, .. }, answer)) in
                    cases.iter().zip(&answers).enumerate()
                {
                    // After a space, even bare letters take the general reader.
                    let spaced = format!(" {answer}");
                    assert_eq!(
                        plain[index],
                        solver.grade(start, goal, &spaced, Notation::Blank).unwrap(),
                        "{start} {answer}"
                    );
                    assert_eq!(
                        free[index],
                        solver
                            .grade_free_text(start, goal, answer, Notation::Blank)
                            .unwrap()
                    );
                }
                for name in ["optimal", "solved", "unsolved", "illegal"] {
                    assert!(plain.iter().any(|grade| grade.verdict.name() == name));
                }
            }
        }
    }
}

#[test]
fn a_source_with_no_table_gives_the_same_batches() {
    for metric in METRICS {
        for shape in ["3x3", "4x3", "4x4", "2x8", "5x3"].map(shape) {
            let cases = mixed(&cases_by_goal(shape, metric, 200, 3));
            check(&searching(metric).batch(shape).threads(3), &cases, false);
        }
    }
}

#[test]
fn threads_share_a_large_batch_and_name_its_first_invalid_query() {
    let (solver, shape) = (Solver::new(Metric::Single), shape("2x3"));
    let cases = vec![mixed(&cases_by_goal(shape, Metric::Single, 360, 1001)); 6].concat();
    let batch = solver.batch(shape).threads(3);
    check(&batch, &cases, false);

    let (mut starts, goals) = sides(&cases);
    (starts[6 * 20_000], starts[6 * 35_000]) = (6, 6);
    let result = batch.best_moves(&starts, &goals, &mut vec![false; 4 * cases.len()]);
    assert!(matches!(result, Err(Error::Query { index: 20_000, .. })));
}

#[test]
fn a_matrix_that_is_reused_keeps_nothing_of_its_last_paths() {
    let (solver, shape) = (Solver::new(Metric::Single), Shape::THREE_BY_THREE);
    let (batch, cases) = (solver.batch(shape), random_cases(&solver, shape, 300));
    let mut paths = PathMatrix::default();
    for range in [0..200, 100..103, 0..0, 1..300] {
        let (starts, goals) = sides(&cases[range]);
        batch.solve_into(&starts, &goals, &mut paths).unwrap();
        assert_eq!(
            paths.clone().into_parts(),
            batch.solve(&starts, &goals).unwrap().into_parts()
        );
    }
    assert!(batch.solve_into(&[0; 9], &[0; 9], &mut paths).is_err());
    assert!(paths.lengths().is_empty() && paths.moves().is_empty());
}

#[test]
fn legal_moves_and_steps_follow_the_rules_on_every_shape() {
    let mut rng = fastrand::Rng::with_seed(35);
    for solver in METRICS.map(Solver::new) {
        for shape in shapes_up_to(16) {
            let batch = solver.batch(shape);
            let names: Vec<_> = batch.columns().iter().map(ToString::to_string).collect();
            let boards: Vec<_> = (0..shape.cells())
                .map(|blank| random_board_with_blank(&mut rng, shape, blank))
                .collect();
            let mut legal = vec![true; boards.len() * names.len()];
            batch.legal_moves(&flatten(&boards), &mut legal).unwrap();

            for (board, row) in boards.iter().zip(legal.chunks(names.len())) {
                let (expected, ends): (Vec<_>, Vec<_>) =
                    neighbours(board.cells(), shape.columns(), solver.metric())
                        .into_iter()
                        .unzip();
                assert_eq!(marked(&batch, row), expected);
                let (mut moves, illegal): (Vec<u8>, Vec<u8>) = (0..=names.len() as u8)
                    .partition(|&column| row.get(usize::from(column)) == Some(&true));
                let mut after = vec![77; moves.len() * shape.cells()];
                batch
                    .play(&board.cells().repeat(moves.len()), &moves, &mut after)
                    .unwrap();
                assert_eq!(after, ends.concat());

                for column in illegal.into_iter().chain([NO_MOVE]) {
                    moves[1] = column;
                    let result = batch.play(&board.cells().repeat(moves.len()), &moves, &mut after);
                    assert!(matches!(result, Err(Error::IllegalStep { index: 1, .. })));
                }
            }
        }
    }
}

#[test]
fn ranks_count_the_boards_in_lexicographic_order() {
    let solver = Solver::new(Metric::Single);
    let mut boards = permutations(6);
    boards.sort();
    let (batch, mut ranks, mut cells) = (solver.batch(shape("2x3")), [0; 720], [0; 720 * 6]);
    batch.rank(&boards.concat(), &mut ranks).unwrap();
    assert!(ranks.into_iter().eq(0..720));
    batch.unrank(&ranks, &mut cells).unwrap();
    assert_eq!(cells[..], boards.concat());

    let mut rng = fastrand::Rng::with_seed(36);
    for shape in shapes_up_to(16) {
        let (batch, len) = (solver.batch(shape), shape.cells());
        let mut cells = flatten(&[(); 50].map(|()| random_board(&mut rng, shape)));
        cells[..len].sort_by(|a, b| b.cmp(a));
        let digit = |rest: &[u8]| rest.iter().filter(|&&tile| tile < rest[0]).count() as u64;
        let rank = |board: &[u8]| {
            (0..len).fold(0, |rank, at| rank * (len - at) as u64 + digit(&board[at..]))
        };
        let (mut ranks, mut again) = ([0; 50], vec![77; cells.len()]);
        batch.rank(&cells, &mut ranks).unwrap();
        assert!(cells.chunks(len).map(rank).eq(ranks));
        batch.unrank(&ranks, &mut again).unwrap();
        assert_eq!(again, cells);

        ranks[7] = ranks[0] + 1;
        assert!(matches!(
            batch.unrank(&ranks, &mut again),
            Err(Error::NoSuchRank { index: 7, .. })
        ));
    }
}

#[test]
fn rows_of_columns_are_graded_as_moves() {
    let (starts, goal) = (board("123456078").cells().repeat(5), board("123456780"));
    let moves = [
        [2, 2, NO_MOVE, 1],
        [3, 0, 2, 2],
        [2, NO_MOVE, 0, 0],
        [2, 0, 2, 2],
        [2, 4, 2, 2],
    ];
    for solver in [Solver::new(Metric::Single), searching(Metric::Single)] {
        let grades = solver
            .batch(goal.shape())
            .grade_columns(&starts, goal.cells(), moves.as_flattened())
            .unwrap();
        let verdicts: Vec<_> = grades.iter().map(|grade| grade.verdict).collect();
        assert_eq!(
            verdicts,
            [
                Verdict::Optimal,
                Verdict::Solved(2),
                Verdict::Unsolved(Some(1)),
                Verdict::Illegal(2),
                Verdict::Illegal(2)
            ]
        );
    }
}

#[test]
fn slices_that_do_not_fit_are_refused() {
    let (solver, goal) = (Solver::new(Metric::Single), board("123456780"));
    let (batch, two, goal) = (
        solver.batch(goal.shape()),
        goal.cells().repeat(2),
        goal.cells(),
    );
    for result in [
        batch.best_moves(&two, goal, &mut [false; 7]),
        batch.best_moves(&two[1..], goal, &mut [false; 8]),
        batch.count_paths(&two, goal, &mut [0; 3]),
        batch.solve(&two, &two[1..]).map(drop),
        batch.grade(&two, goal, &["l"], Notation::Blank).map(drop),
        batch.grade_columns(&two, goal, &[1; 3]).map(drop),
        batch.legal_moves(&two[1..], &mut [false; 8]),
        batch.legal_moves(&two, &mut [false; 9]),
        batch.play(&two, &[1], &mut [0; 18]),
        batch.play(&two, &[1, 1], &mut [0; 9]),
        batch.rank(&two, &mut [0]),
        batch.unrank(&[0], &mut [0; 18]),
    ] {
        assert!(matches!(
            result,
            Err(Error::BatchLength { .. } | Error::SliceLength { .. })
        ));
    }
}

#[test]
fn a_search_that_runs_out_of_time_is_named_and_a_cancelled_batch_stops() {
    let (goal, hard) = (board("123456789abcdef0"), board("0c9dfbae37254861"));
    let (starts, shape) = (flatten(&[goal, goal, hard, hard]), goal.shape());
    let solver = searching(Metric::Single).time_limit(Duration::from_millis(20));
    let error = solver
        .batch(shape)
        .distances(&starts, goal.cells(), &mut [0; 4])
        .unwrap_err();
    assert!(
        matches!(error, Error::Unanswered { index: 2, .. }),
        "{error}"
    );

    let (cancel, goal) = (Cancel::new(), board("123456780"));
    cancel.request();
    for solver in [searching(Metric::Single), Solver::new(Metric::Single)] {
        let result = solver
            .cancel(cancel.clone())
            .batch(goal.shape())
            .solve(goal.cells(), goal.cells());
        assert!(matches!(result, Err(Error::Cancelled)));
    }
}

#[test]
fn a_damaged_table_gives_an_error_or_a_path_that_reaches_the_goal() {
    let (shape, mut rng, mut errors) = (shape("2x3"), fastrand::Rng::with_seed(37), 0);
    let (sound, cases) = (
        bytes_of(&generate(shape, Metric::Single)),
        mixed(&cases_by_goal(shape, Metric::Single, 360, 12)),
    );
    let (starts, goals) = sides(&cases);
    for _ in 0..300 {
        let mut file = sound.clone();
        file[rng.usize(4096..sound.len())] = rng.choice([0, 1, 2, 9, 14, 254, 255]).unwrap();
        reseal(&mut file);
        let solver = Solver::with_table(Table::from_bytes(file).unwrap(), Metric::Single).unwrap();
        for kernel in Kernel::available() {
            let batch = solver.batch(shape).kernel(kernel);
            match batch.solve(&starts, &goals) {
                Ok(paths) => {
                    for (index, case) in cases.iter().enumerate() {
                        let play = |path: Vec<_>| {
                            path.into_iter()
                                .try_fold(case.start, |board, step| board.play(step))
                        };
                        assert!(
                            paths
                                .path(index)
                                .is_none_or(|path| play(path) == Some(case.goal))
                        );
                    }
                }
                Err(Error::Format { .. }) => errors += 1,
                Err(error) => panic!("{error}"),
            }
            let result = batch.best_moves(&starts, &goals, &mut vec![false; 4 * cases.len()]);
            assert!(matches!(result, Ok(()) | Err(Error::Format { .. })));
        }
    }
    assert!(errors > 0);
}
