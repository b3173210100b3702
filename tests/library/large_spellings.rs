//! Reading boards of more than 16 cells, and tiles that have names.

use tilebase::{Board, BoardParser, Remedy, Shape};

use crate::common::*;

fn spell(board: &Board, between: &str, cell: impl Fn(u8) -> String) -> String {
    let cells: Vec<String> = board.cells().iter().map(|&tile| cell(tile)).collect();
    cells.join(between)
}

#[test]
fn a_large_board_reads_back_in_every_spelling() {
    let mut rng = fastrand::Rng::with_seed(25);
    for (rows, columns) in [(5, 5), (10, 10), (11, 11), (2, 9), (64, 2), (8, 16)] {
        let shape = Shape::new(rows, columns).unwrap();
        let board = random_board(&mut rng, shape);
        assert_eq!(board.to_string().parse(), Ok(board));
        let with_blank = |blank: String| {
            spell(&board, " ", move |tile| match tile {
                0 => blank.clone(),
                _ => tile.to_string(),
            })
        };
        for text in [
            spell(&board, ",", |tile| tile.to_string()),
            spell(&board, " ", |tile| format!("{tile}.")),
            spell(&board, ";", |tile| format!("{tile}.0")),
            with_blank("-1".into()),
            with_blank("_".into()),
            with_blank(shape.cells().to_string()),
        ] {
            let read = BoardParser::new().shape(shape).query(&text, None);
            assert_eq!(read.map(|it| it.0), Ok(board), "{text}");
            match text.parse::<Board>() {
                Ok(read) => assert_eq!(read, board),
                Err(error) => {
                    assert!(rows != columns && error.remedy() == Some(Remedy::GiveShape));
                }
            }
        }
    }
}

#[test]
fn a_board_past_the_limit_is_refused_for_that() {
    let cells: Vec<String> = (0..144).map(|tile| tile.to_string()).collect();
    let rows: Vec<String> = cells.chunks(12).map(|row| row.join(" ")).collect();
    for text in [cells.join(" "), rows.join("/")] {
        let message = text.parse::<Board>().unwrap_err().to_string();
        assert!(message.contains("the limit is 128 cells"), "{message}");
    }
}

#[test]
fn tiles_may_have_names() {
    for (names, text) in [
        ("A-H", "BHCA.DGFE"),
        ("A-H", "bhc/a0d/gfe"),
        ("h-a", "G A F H x E B C D"),
        ("0-7", "1 7 2 0 -1 3 6 5 4"),
        ("0-7", "1720.3654"),
        ("1-3,A-E", "2E310ADCB"),
        ("r-y", "sytr0uxwv"),
        ("a,A,b,B,c,C,d,D", "ADba_BdCc"),
        ("do,re,mi,fa,so,la,ti,ut", "re ut mi do _ fa ti la so"),
    ] {
        let parser = BoardParser::new().tiles(names).unwrap();
        let query = parser.goal("snail").unwrap().query(text, None);
        assert_eq!(
            query,
            Ok((board("283104765"), board("123804765"))),
            "{text}"
        );
    }
}

#[test]
fn names_that_cannot_be_told_apart_are_refused() {
    for names in ["", "A-C,B", "A,,B", "a b", "1-200", "0,.,_,*,x"] {
        assert!(BoardParser::new().tiles(names).is_err(), "{names}");
    }
    let lettered = BoardParser::new().tiles("A-H").unwrap();
    assert!(lettered.clone().blank("c").is_err());
    assert!(lettered.query("283104765", None).is_err());
}

#[test]
fn letters_without_names_ask_for_them() {
    for text in ["ABCDEFGHIJKLMN.O", "BHC/A0D/GFE", "B H C A _ D G F E"] {
        let error = text.parse::<Board>().unwrap_err();
        assert_eq!(error.remedy(), Some(Remedy::NameTiles), "{text}");
    }
}
