//! The rules of the puzzle on boards of up to 128 cells.

use tilebase::{Board, Error, Generator, Metric, Notation, Search, Shape, Solver};

use crate::common::*;

#[test]
fn a_large_board_prints_in_decimal() {
    assert_eq!(
        Board::snail(shape("4x5")).to_string(),
        "1 2 3 4 5/14 15 16 17 6/13 0 19 18 7/12 11 10 9 8"
    );
    let text = Board::blank_first(shape("2x64")).to_string();
    assert!(text.starts_with("0 1 2 ") && text.contains(" 63/64 ") && text.ends_with(" 127"));
}

#[test]
fn a_shape_past_128_cells_names_the_limit() {
    for (rows, columns) in [(2, 65), (3, 43), (12, 12), (usize::MAX, 2)] {
        let error = Shape::new(rows, columns).unwrap_err().to_string();
        assert!(error.ends_with("the limit is 128 cells"), "{error}");
    }
}

#[test]
fn named_goals_are_valid_in_every_shape() {
    for shape in shapes_up_to(128) {
        for goal in [Board::standard, Board::blank_first, Board::snail].map(|goal| goal(shape)) {
            assert_eq!(Board::new(shape, goal.cells()), Ok(goal));
        }
    }
}

#[test]
fn moves_are_those_of_a_plain_array_in_every_shape() {
    let mut rng = fastrand::Rng::with_seed(19);
    for (shape, metric) in (shapes_up_to(128).into_iter()).flat_map(|it| METRICS.map(|m| (it, m))) {
        let solver = Solver::new(metric);
        let batch = solver.batch(shape);
        for blank in [0, rng.usize(..shape.cells()), shape.cells() - 1] {
            let start = random_board_with_blank(&mut rng, shape, blank);
            let steps: Vec<_> = start.moves(metric).collect();
            let expected = neighbours(start.cells(), shape.columns(), metric);
            assert_eq!(steps.len(), expected.len(), "{start}");
            for (&step, (name, cells)) in steps.iter().zip(expected) {
                let end = Board::new(shape, &cells).unwrap();
                assert_eq!((step.to_string(), start.play(step)), (name, Some(end)));
                for notation in [Notation::Blank, Notation::Tile, Notation::Number] {
                    let text = notation.spell(&start, &[step]).to_string();
                    assert_eq!(solver.play(&start, &text, notation).unwrap(), end, "{text}");
                }
            }

            let mut legal = vec![false; batch.columns().len()];
            batch.legal_moves(start.cells(), &mut legal).unwrap();
            for (step, is_legal) in batch.columns().into_iter().zip(legal) {
                assert_eq!(is_legal, steps.contains(&step));
                let played = solver.play(&start, &step.to_string(), Notation::Blank);
                assert_eq!(is_legal, played.is_ok(), "{start} {step}");
            }
        }
    }
}

#[test]
fn ranks_end_at_20_cells() {
    let last = Board::new(shape("4x5"), &Vec::from_iter((0..20).rev())).unwrap();
    let twenty_factorial = 2_432_902_008_176_640_000;
    assert_eq!(last.checked_rank(), Some(twenty_factorial - 1));
    assert_eq!(Board::unrank(last.shape(), last.rank()), Some(last));
    assert_eq!(Board::unrank(last.shape(), twenty_factorial), None);

    let larger = Board::standard(shape("3x7"));
    assert_eq!(larger.checked_rank(), None);
    assert_eq!(Board::unrank(larger.shape(), 0), None);
    let solver = Solver::new(Metric::Single);
    let error = solver.batch(larger.shape()).rank(larger.cells(), &mut [0]);
    assert_eq!(
        error.unwrap_err().to_string(),
        "a 3x7 board has 21 cells, and the limit for ranks is 20"
    );
}

#[test]
fn tables_and_the_table_free_search_refuse_every_large_shape() {
    for shape in shapes_up_to(128).into_iter().filter(|it| it.cells() > 16) {
        let (generator, goal) = (|| Generator::new(shape), Board::standard(shape));
        for error in [
            generator().small_patterns().run().err(),
            generator().large_patterns().install().err(),
            Search::new().distance(&goal, &goal).err(),
        ] {
            assert!(matches!(error, Some(Error::TooLarge { limit: 16, .. })));
        }
        for error in [
            generator().run().err(),
            Solver::new(Metric::Single).complete_table(shape).err(),
        ] {
            assert!(matches!(error, Some(Error::TooLargeForTable { .. })));
        }
    }
}
