//! What must work with no files, threads or clock. CI also runs this as WebAssembly.

mod common;

use common::*;
use tilebase::{Board, Generator, Metric, Search, Solver, Table};

#[test]
fn the_built_in_table_answers() {
    let table = Table::builtin();
    let (start, goal) = (board("867254301"), board("123456780"));
    assert_eq!(table.distance(&start, &goal).unwrap(), Some(31));
    let path = table.solve(&start, &goal).unwrap().unwrap().path().unwrap();
    let end = path.iter().try_fold(start, |board, &step| board.play(step));
    assert_eq!((path.len(), end), (31, Some(goal)));
}

#[test]
fn a_generation_gives_the_published_bytes_however_many_threads_are_asked_for() {
    for threads in [0, 3] {
        let table = Generator::new(shape("3x3")).threads(threads).run().unwrap();
        assert!(bytes_of(&table) == include_bytes!("../data/3x3.tilebase"));
    }
}

#[test]
fn a_table_from_bytes_verifies() {
    let table = Table::from_bytes(include_bytes!("format-1/3x2-multi.tilebase")).unwrap();
    table.verify(0).unwrap();
}

#[test]
fn a_solver_makes_its_table_and_answers_a_batch_as_a_plain_search_does() {
    let goal = Board::standard(shape("2x4"));
    for metric in METRICS {
        let (starts, expected): (Vec<_>, Vec<_>) = distances_to(&goal, metric).into_iter().unzip();
        let mut found = vec![0; expected.len()];
        Solver::new(metric)
            .distances(goal.shape(), &starts.concat(), goal.cells(), &mut found)
            .unwrap();
        assert!(found == expected);
    }
}

#[test]
fn a_search_needs_no_clock() {
    let (start, goal) = (board("123456789abc0def"), board("123456789abcdef0"));
    let solver = Solver::with_search(Search::new().metric(Metric::Single));
    assert_eq!(solver.distance(&start, &goal).unwrap(), Some(3));
}

#[test]
fn pattern_tables_solve_the_second_of_korfs_instances() {
    let start = board("13 5 4 10 9 12 8 14 2 3 7 1 0 15 11 6");
    let solver = Solver::new(Metric::Single).threads(3);
    let distance = solver.distance(&start, &board("0123456789abcdef"));
    assert_eq!(distance.unwrap(), Some(55));
}

#[test]
fn pattern_tables_are_generated_as_pinned() {
    let patterns = Generator::new(shape("3x3")).small_patterns().run().unwrap();
    let mut bytes = Vec::new();
    patterns.write_to(&mut bytes).unwrap();
    assert!(bytes == include_bytes!("format-1/patterns/3x3.tilebase"));
}

#[test]
fn a_seeded_sample_needs_no_entropy() {
    let table = Table::builtin();
    let sampler = table.sampler().distances("max".parse().unwrap()).seed(1);
    let mut hardest: Vec<_> = sampler.draw(2).unwrap().map(|it| it.start).collect();
    hardest.sort_by_key(|board| board.cells()[0]);
    assert_eq!(hardest, [board("647850321"), board("867254301")]);
}

#[test]
fn pattern_tables_answer_whether_built_in_or_made_now() {
    // The third of Korf's instances (1985).
    let (start, goal) = (board("e782dba49c50361f"), board("0123456789abcdef"));
    let solver = Solver::new(Metric::Single);
    assert_eq!(solver.distance(&start, &goal).unwrap(), Some(59));
    assert_agrees_with_manhattan(&solver, shape("3x4"), 12);
}
