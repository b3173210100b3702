//! Each remedy, followed as a program would. Those that touch the table folder are followed in
//! the command's tests, which can choose that folder.

use std::fs;
use std::time::Duration;

use tilebase::{BoardParser, Generator, Metric, Remedy, Search, Solver, Table};

use crate::common::*;

fn remedy<T: std::fmt::Debug>(result: tilebase::Result<T>) -> Remedy {
    result.unwrap_err().remedy().unwrap()
}

#[test]
fn a_board_of_unknown_shape_is_read_once_it_has_one() {
    let read = |parser: BoardParser, text| Ok(parser.query(text, None)?.0);
    assert_eq!(
        remedy(read(BoardParser::new(), "412503")),
        Remedy::GiveShape
    );
    let with_shape = read(BoardParser::new().shape(shape("2x3")), "412503");
    assert_eq!(with_shape.unwrap(), board("412/503"));
}

#[test]
fn a_board_with_an_odd_blank_is_read_once_that_is_named() {
    let read = |parser: BoardParser| Ok(parser.query("1 2 3 4 5 6 7 ? 8", None)?.0);
    let Remedy::NameBlank(blank) = remedy(read(BoardParser::new())) else {
        panic!("another remedy");
    };
    let named = BoardParser::new().blank(&blank).unwrap();
    assert_eq!(read(named).unwrap(), board("123456708"));
}

#[test]
fn a_damaged_table_is_made_anew_from_its_recipe() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("table");
    let whole = fs::read("tests/format-1/3x2-multi.tilebase").unwrap();
    let mut flipped = whole.clone();
    flipped[4200] ^= 1;
    for damaged in [&flipped, &whole[..4500], &[&whole[..], b"\n"].concat()] {
        fs::write(&file, damaged).unwrap();
        let Remedy::Replace {
            path: Some(path),
            recipe: Some(recipe),
            ..
        } = remedy(Table::open(&file))
        else {
            panic!("no recipe for {} bytes", damaged.len());
        };
        let generator = Generator::new(recipe.shape).metric(recipe.metric);
        generator.save(path).unwrap();
        assert!(fs::read(&file).unwrap() == whole);
    }
}

#[test]
fn a_file_that_is_not_a_damaged_table_is_never_to_be_overwritten() {
    let mut newer = fs::read("tests/format-1/2x2.tilebase").unwrap();
    newer[8] = 200;
    let pointer = b"version https://git-lfs.github.com/spec/v1\noid sha256:0\n".to_vec();
    for (bytes, expected) in [
        (newer, Some(Remedy::Upgrade)),
        (pointer, Some(Remedy::FetchFromLfs)),
        (b"id,start\n1,123456708\n".to_vec(), None),
    ] {
        assert_eq!(Table::from_bytes(bytes).unwrap_err().remedy(), expected);
    }
}

#[test]
fn a_query_of_another_shape_is_answered_once_the_table_is_left_out() {
    let ask = |solver: Solver| solver.distance(&board("123/045"), &board("123/450"));
    let with_table = Solver::with_table(Table::builtin(), Metric::Single).unwrap();
    assert_eq!(remedy(ask(with_table)), Remedy::OmitTable);
    assert_eq!(ask(Solver::new(Metric::Single)).unwrap(), Some(2));
}

#[test]
fn a_table_is_accepted_in_the_metric_that_the_remedy_names() {
    let with = |metric| Solver::with_table(generate(shape("2x3"), Metric::Multi), metric);
    let Remedy::UseMetric(metric) = remedy(with(Metric::Single)) else {
        panic!("another remedy");
    };
    let solver = with(metric).unwrap();
    let distance = solver.distance(&board("123/045"), &board("123/450"));
    assert_eq!(distance.unwrap(), Some(1));
}

#[test]
fn the_search_answers_what_no_table_does() {
    let ask =
        |solver: Solver| solver.distance(&board("12345/6789a/0bcde"), &board("12345/6789a/bcde0"));
    let generator = tilebase::Generator::new(shape("3x5")).metric(Metric::Multi);
    assert_eq!(remedy(generator.small_patterns().run()), Remedy::UseSearch);
    let search = Search::new().metric(Metric::Multi);
    assert_eq!(ask(Solver::with_search(search)).unwrap(), Some(1));
}

#[test]
fn a_search_answers_once_the_limit_that_stopped_it_is_raised() {
    let ask = |bytes, seconds| {
        Solver::with_search(Search::new().memory_limit(bytes))
            .time_limit(Duration::from_secs(seconds))
            .distance(&board("867254301"), &board("123456780"))
    };
    assert_eq!(remedy(ask(1_000, 600)), Remedy::RaiseMemoryLimit);
    assert_eq!(remedy(ask(10_000_000, 0)), Remedy::RaiseTimeLimit);
    assert_eq!(ask(10_000_000, 600).unwrap(), Some(31));
}
