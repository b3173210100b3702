use tilebase::{Board, BoardParser, Remedy};

use crate::common::*;

#[test]
fn every_spelling_is_the_same_board() {
    for text in [
        "283104765",
        "2831.4765",
        "2831X4765",
        "2831_4765",
        "2831*4765",
        "283/104/765",
        "283 104 765",
        "283|104|765",
        " 2 8 3 1 x 4 7 6 5 ",
        "2 8 3/1 0 4/7 6 5",
        "2 8 3; 1 0 4; 7 6 5",
        "2 8 3\n1 0 4\n7 6 5\n",
        "2;8;3;1;0;4;7;6;5",
        "[[2,8,3],[1,0,4],[7,6,5]]",
        "[[2 8 3]\n [1 0 4]\n [7 6 5]]",
        "(2, 8, 3, 1, 0, 4, 7, 6, 5)",
        "['2', '8', '3', '1', '_', '4', '7', '6', '5']",
        "02 08 03 01 00 04 07 06 05",
        "2.0,8.0,3.0,1.0,0.0,4.0,7.0,6.0,5.0",
        "2.00e+00 8.00e+00 3.00e+00 1.00e+00 0.00e+00 4.00e+00 7.00e+00 6.00e+00 5.00e+00",
        "283104765.0",
        "2.83104765E+08",
        "2.831047650000000000e+08",
        "=\"283104765\"",
        "2\u{a0}8\u{a0}3，1，0，4，7，6，5",
    ] {
        assert_eq!(board(text).cells(), [2, 8, 3, 1, 0, 4, 7, 6, 5], "{text}");
    }
}

#[test]
fn tiles_past_9_are_letters_or_numbers() {
    let expected = Board::new(shape("3x4"), &[10, 1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 0]).unwrap();
    for text in [
        "a123/4567/89b0",
        "A123/4567/89B.",
        "10 1 2 3/4 5 6 7/8 9 11 0",
    ] {
        assert_eq!(board(text), expected);
    }
    assert_eq!(board("10/23").cells(), [1, 0, 2, 3]);
}

#[test]
fn a_printed_board_reads_back() {
    let mut rng = fastrand::Rng::with_seed(8);
    for shape in shapes_up_to(16) {
        for _ in 0..200 {
            let original = random_board(&mut rng, shape);
            assert_eq!(board(&format!("{original:#}")), original);
            let dotted = original.to_string().replace('0', ".");
            assert_eq!(
                BoardParser::new()
                    .shape(shape)
                    .query(&dotted, None)
                    .unwrap()
                    .0,
                original
            );
        }
    }
}

#[test]
fn an_error_names_its_cause() {
    for (text, cause) in [
        (
            "127456780",
            "tile 7 appears twice and 3 is missing in \"127456780\"",
        ),
        ("1 1 1 2 2 2 3 3 0", "tile 1 appears 3 times"),
        ("120456780", "the blank appears twice and 3 is missing"),
        ("123456789", "has no tile 9, and the blank is missing"),
        (
            "(1, 0, 6, 8, 7, 5, 4, 2)",
            "a cell is missing or extra, or the shape is needed",
        ),
        ("123450", "the shape is needed"),
        ("1230", "the shape is needed"),
        ("12345678", "a spreadsheet drops a leading 0"),
        ("12345678.0", "a spreadsheet drops a leading 0"),
        ("1234?6780", "\"?\" is not a tile"),
        ("1 2 3 4 5 6 7 8 0.5", "\"0.5\" is not a tile"),
        ("1234/567/80", "differ in length"),
        ("12/345/6780", "differ in length"),
        (&"1234567890".repeat(13), "the limit is 128 cells"),
        (" ", "empty"),
    ] {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn the_shape_comes_from_the_option_or_either_board_and_they_must_agree() {
    let shape_of = |parser: BoardParser, start, goal| {
        parser.query(start, goal).map(|(start, _)| start.shape())
    };
    let (wide, tall) = (shape("2x3"), shape("3x2"));
    assert_eq!(
        shape_of(BoardParser::new(), "123450", Some("12/34/50")),
        Ok(tall)
    );
    assert_eq!(
        shape_of(BoardParser::new().goal("12/34/50").unwrap(), "123450", None),
        Ok(tall)
    );
    assert_eq!(
        shape_of(BoardParser::new().fallback_shape(wide), "123450", None),
        Ok(wide)
    );
    assert_eq!(
        shape_of(BoardParser::new().fallback_shape(wide), "12/34/50", None),
        Ok(tall)
    );
    assert!(shape_of(BoardParser::new().shape(wide), "12/34/50", None).is_err());
    assert!(shape_of(BoardParser::new(), "123/450", Some("12/34/50")).is_err());
}

/// Python and JavaScript are held to the same file.
#[test]
fn the_shared_spellings_are_read_as_listed() {
    for row in include_str!("../spellings.tsv").lines().skip(1) {
        let unescape = |text: &str| {
            text.replace("\\n", "\n")
                .replace("\\r", "\r")
                .replace("\\t", "\t")
        };
        let fields: Vec<String> = row.split('\t').map(unescape).collect();
        let parser = match &*fields[2] {
            "" => BoardParser::new(),
            name => BoardParser::new().shape(shape(name)),
        };
        let found = match parser.query(
            &fields[0],
            Some(&*fields[1]).filter(|goal| !goal.is_empty()),
        ) {
            Ok((start, goal)) => [format!("{start:#}"), format!("{goal:#}")],
            Err(_) => ["error".into(), String::new()],
        };
        assert_eq!(found, fields[3..], "{row}");
    }
}

#[test]
fn a_named_goal_takes_the_shape_of_each_start() {
    let parser = BoardParser::new().goal("snail").unwrap();
    assert_eq!(parser.default_goal(), Ok(board("123804765")));
    for shape in shapes_up_to(16) {
        let start = format!("{:#}", Board::standard(shape));
        let (_, goal) = parser.query(&start, None).unwrap();
        assert_eq!(Board::new(shape, goal.cells()), Ok(goal));
        // Each tile is next to the one before it, and the blank to the last.
        let place = |tile: usize| {
            let cell = goal
                .cells()
                .iter()
                .position(|&it| usize::from(it) == tile % shape.cells())
                .unwrap();
            (cell / shape.columns(), cell % shape.columns())
        };
        for tile in 1..shape.cells() {
            let (here, next) = (place(tile), place(tile + 1));
            assert_eq!(here.0.abs_diff(next.0) + here.1.abs_diff(next.1), 1);
        }
    }
}

#[test]
fn an_unknown_blank_is_read_once_it_is_named() {
    for (text, blank) in [
        ("283194765", "9"),
        ("283/1#4/765", "#"),
        ("2831□4765", "□"),
        ("2 8 3 1 99 4 7 6 5", "99"),
        ("[2, 8, 3, 1, NaN, 4, 7, 6, 5]", "NaN"),
    ] {
        let remedy = text.parse::<Board>().unwrap_err().remedy();
        assert_eq!(remedy, Some(Remedy::NameBlank(blank.into())));
        let parser = BoardParser::new().blank(blank).unwrap();
        assert_eq!(
            parser.query(text, Some(text)),
            Ok((board("283104765"), board("283104765")))
        );
    }
    assert_eq!("1234?6780".parse::<Board>().unwrap_err().remedy(), None);
    assert!(Board::new(shape("4x4"), &Vec::from_iter(1..=16)).is_err());
}

#[test]
fn a_board_that_became_a_date_is_called_one() {
    for text in [
        "1945/10/23",
        "10/23/1945",
        "1945-10-23",
        "23.10.1945",
        "1945-10-23 00:00:00",
        "1/23/45",
        "23-Oct",
        "Oct 23, 1945",
    ] {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert!(error.contains("is a date"), "{text}: {error}");
    }
}
