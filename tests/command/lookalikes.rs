//! Text that looks like something else: boards like ids, rows like headers, distances like tiles.

use crate::forms::{assert_answers, assert_refused};
use crate::sandbox::*;

/// The status, and the last field of each row.
fn answers(args: &str, file: &str) -> (i32, String) {
    let finished = run(args, file);
    let last = finished
        .out
        .lines()
        .filter_map(|row| row.rsplit('\t').next());
    (finished.status, last.collect::<Vec<_>>().join(","))
}

#[test]
fn keeping_a_board_changes_no_answer_however_it_is_spelled() {
    let fifteen = "1 2 3 4 5 6 7 8 9 10 11 12 13";
    for (start, goal) in [
        ("123456b78", "1234567b8"),
        ("123456-78", "1234567-8"),
        ("1 2 3 4 5 6 -1 7 8", "1 2 3 4 5 6 7 -1 8"),
        ("1 2 3 4 5 6 None 7 8", "1 2 3 4 5 6 7 none 8"),
        (
            &format!("{fifteen} 16 14 15"),
            &format!("{fifteen} 14 16 15"),
        ),
        ("123084765", "snail"),
    ] {
        for keep in ["1", "2", "1,2"] {
            let found = answers(
                &format!("batch --keep {keep}"),
                &format!("{start},{goal}\n").repeat(2),
            );
            assert_eq!(found, (0, "1,1".into()), "{start} {keep}");
            let found = answers(
                &format!("grade --keep {keep}"),
                &format!("{start},{goal},r\n"),
            );
            assert_eq!(found, (0, "optimal".into()), "{start} {keep}");
        }
    }
    let named = "123456708,standard\n102345678,blank-first\n102345678,012345678\n";
    assert_eq!(answers("batch --keep 2", named), (0, "1,1,1".into()));
    let message = "stdin:2: this row contradicts line 1";
    assert_refused(&[
        (
            "batch --keep 1",
            "123456b7,1234567b8\n123456b78,1234567b8\n",
            message,
        ),
        (
            "batch --keep 2",
            "123084765,snial\n123084765,snail\n",
            message,
        ),
    ]);
}

#[test]
fn an_id_that_only_resembles_a_board_or_a_goal_stays_an_id() {
    for (args, file) in [
        (
            "batch --keep 1",
            "12345678b,123456708\n1234-5678,123456708\n",
        ),
        ("batch --keep 1", "snail,123456708\nblank-first,123456708\n"),
        ("batch --keep 2", "123456708,standard\n123456708,hard\n"),
        ("batch --keep 2", "123456708,hard\n123456708,standard\n"),
        ("batch --keep 3", &"123456708,123456780,snail\n".repeat(2)),
        (
            "batch",
            "start,name\n123456708,12345678b\n123456708,standard\n",
        ),
    ] {
        assert_eq!(answers(args, file), (0, "1,1".into()), "{file}");
    }
}

#[test]
fn an_unread_goal_is_noticed_in_any_spelling() {
    let late = |note: &str| {
        format!(
            "start,target\n{}123456708,snail\n",
            format!("123456708,{note}\n").repeat(500)
        )
    };
    let fifteen = "1 2 3 4 5 6 7 8 9 10 11 12 13";
    for (args, file) in [
        (
            "grade --blank 9",
            "start,moves,target\n123456798,r,123456978\n",
        ),
        ("batch --blank ?", "start,target\n1234567?8,123456?78\n"),
        ("batch", "start,target\n1234567b8,123456b78\n"),
        ("batch", "start,target\n1234567-8,123456-78\n"),
        (
            "batch",
            &format!("start,target\n{fifteen} 14 16 15,{fifteen} 16 14 15\n"),
        ),
        ("batch", "start,target\n123456708,blank-first\n"),
        (
            "batch",
            r#"{"start":[1,2,3,4,5,6,7,null,8],"target":[1,2,3,4,5,6,null,7,8]}"#,
        ),
        (
            "batch",
            r#"{"start":"123456708","target":[1,2,3,4,5,6,-1,7,8]}"#,
        ),
        ("batch", &late("other")),
        ("batch", &late("1234a")),
        ("batch", &late("a")),
    ] {
        run(args, file).fails_with("column target holds a board");
    }
    let cells = "start,a,b,c,d,e,f,g,h,i\n123456708,1,2,3,4,5,6,-1,7,8\n";
    run("batch", cells).fails_with("hold the cells of a board");
    run("grade --blank 9", "start,target\n123456798,123456978\n").fails_with("there are no moves");
}

#[test]
fn the_first_row_settles_whether_a_number_is_a_distance_or_a_tile() {
    for (goal, file, verdicts) in [
        (
            "standard",
            "123456078,2,7 8\n123456078,2,7 5 5 8\n",
            "optimal,solved 2",
        ),
        (
            "standard",
            "123456078,2,\"7,8\"\n123456078,2,\"7,5,5,8\"\n",
            "optimal,solved 2",
        ),
        (
            "standard",
            "123456078,2,7 5 5 8\n123456078,2,7,8\n",
            "solved 2,optimal",
        ),
        (
            "standard",
            "123456078;2;1;7 8\n123456708;1;1;8\n123456708;1;1;\n",
            "optimal,optimal,unsolved 1",
        ),
        (
            "blank-first",
            "312645078\t2\t6 3\n120345678\t2\t1\n",
            "optimal,illegal 1",
        ),
        (
            "standard",
            "123456078\t7\t8\n123456708\t1\t8\n",
            "optimal,illegal 1",
        ),
        (
            "standard",
            "123456078,7,5 5 8\n123456078,2,7 8\n",
            "solved 2,illegal 1",
        ),
    ] {
        let found = answers(&format!("grade --notation number --goal {goal}"), file);
        assert_eq!(found, (0, verdicts.into()), "{file}");
    }
    let args = "grade --notation number --goal blank-first";
    run(args, "120345678\t2\t1\n312645078\t2\t6 3\n")
        .fails_with("stdin:2: this row contradicts line 1");
}

#[test]
fn a_first_row_that_says_start_is_not_dropped() {
    let file = "start,1234567?8,l\nx,1234567?8,r\n";
    assert_answers(
        &[("grade --columns 2,3 --blank ?", file)],
        "unsolved 2\noptimal\n",
    );
    for board in ["1234567O8", "1 2 3 4 5 6 7 O 8", "", "NA", "#REF!", "?"] {
        for args in ["batch --columns 2", "grade --columns 2,3"] {
            run(args, format!("start,{board},oops\nx,123456708,r\n")).fails_with("stdin:1:");
        }
    }
    run("grade --columns 2,3", "start,lost,l\nx,123456708,r\n").fails_with("stdin:1:");
    run("grade --columns 2,3", "start,NA,l,0,1\nx,123456708,r,4,1\n").fails_with("stdin:1:");
    run("grade --columns 1,2", "1234567O8,start\n123456708,r\n").fails_with("stdin:1:");
    assert_answers(
        &[("grade --columns 2,3", "start,board2,reply\nx,123456708,r\n")],
        "optimal\n",
    );
}

#[test]
fn a_grid_that_may_have_lost_a_row_stops_even_a_run_that_keeps_going() {
    let (whole, short) = ("1 2 3\n4 5 6\n7 0 8\n", "1 2 3\n4 5 6\n");
    for (flags, file, expected) in [
        ("", format!("{whole}{short}{whole}{whole}"), "1"),
        ("--shape 3x3", format!("{whole}{short}{whole}{whole}"), "1"),
        ("", format!("3\n{whole}3\n{short}3\n{whole}"), "1"),
        (
            "--pairs",
            format!("{whole}{whole}{whole}{short}{whole}{whole}"),
            "0",
        ),
        (
            "--pairs",
            format!("{whole}{whole}\n{short}{whole}\n{whole}{whole}"),
            "0",
        ),
    ] {
        let finished = run(&format!("batch --keep-going {flags}"), &file);
        assert_eq!(
            finished.fails_with("no later grid is read").trim(),
            expected,
            "{file}"
        );
    }
    let spaced = run("batch --keep-going", format!("{whole}\n{short}\n{whole}")).out;
    assert!(
        spaced.starts_with("1\nerror: stdin:5") && spaced.ends_with("\n1\n"),
        "{spaced}"
    );
    let lone = run("batch --keep-going", "1 2 3\n4 5 6\n7 0 7\n").out;
    assert!(lone.starts_with("error: stdin:1"), "{lone}");
}

#[test]
fn a_grid_may_begin_as_the_header_of_pandas_does() {
    assert_answers(
        &[
            ("batch --shape 3x2 --goal 102345", "0,1\n2,3\n4,5\n"),
            ("batch --goal 10/23", "# mine\n0;1\n2;3\n"),
            ("batch --pairs", "0,1\n2,3\n\n1,0\n2,3\n"),
            ("batch", "0,1\n123456708,123456780\n"),
        ],
        "1\n",
    );
}

#[test]
fn four_packed_cells_are_a_board_in_a_file_that_begins_with_such() {
    assert_answers(
        &[
            ("batch", "{\"start\":\"1203\"}\n{\"start\":\"0213\"}\n"),
            ("batch", "[{\"start\":\"1203\"},{\"start\":\"123456078\"}]"),
            ("batch", "1203\n0213\n"),
        ],
        "1\n2\n",
    );
    assert_answers(&[("batch", "0213\n123456708\n1203\n")], "2\n1\n1\n");
}

#[test]
fn a_hash_is_doubted_only_where_it_may_be_a_blank() {
    assert_answers(
        &[
            ("batch", "123456708 # 1 2 3 4 5 6 7 8\n"),
            ("batch", "1 2 3 4 5 6 7 0 8\t# 1 2 3 4 5 6 7 8\n"),
            ("batch", "123456708 123456780 #12345678\n"),
            ("batch", "#123\n123456708\n#123\n"),
        ],
        "1\n",
    );
    assert_answers(
        &[("grade", "123456708,Right # 1 2 3 4 5 6 7 8\n")],
        "optimal\n",
    );
    assert_refused(&[
        ("batch", "1203\n#123\n", "stdin:2: the # here"),
        ("batch", "#123\n1203\n", "stdin:1: the # here"),
    ]);
}

#[test]
fn a_comment_that_hides_a_board_in_a_grid_is_placed_whatever_ends_the_lines() {
    for ending in ["\n", "\r\n", "\r"] {
        let lines = [
            "1 2 3",
            "4 5 6",
            "7 0 8",
            "",
            "1 2 3",
            "#12345678",
            "4 5 6",
            "7 0 8",
            "",
        ];
        run("batch --goal standard", lines.join(ending)).fails_with("stdin:6: the # here");
    }
}
