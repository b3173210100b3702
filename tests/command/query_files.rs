//! Files as users really save and type them.

use crate::sandbox::*;

/// Each spells the queries 283104765 to 123804765, and 012345678 to 102345678.
const PAIRS: &[(&str, &str)] = &[
    ("", "283104765 123804765\n012345678 102345678\n"),
    ("", "283104765\t123804765\r\n012345678\t102345678"),
    ("", "283104765;123804765\r012345678;102345678\r"),
    (
        "",
        "\u{feff}\n\n  2831.4765, 1238.4765\n,,\n\"x12345678\",\"1x2345678\",,\n\n",
    ),
    (
        "",
        "# start goal\n283/104/765 123/804/765 # easy\n# more\n012/345/678 102/345/678\n",
    ),
    (
        "",
        "2 8 3 1 0 4 7 6 5 1 2 3 8 0 4 7 6 5\n0,1,2,3,4,5,6,7,8,1,0,2,3,4,5,6,7,8\n",
    ),
    (
        "",
        "2 8 3/1 0 4/7 6 5, 1 2 3/8 0 4/7 6 5\n012345678 1 0 2 3 4 5 6 7 8\n",
    ),
    (
        "",
        "[[2,8,3],[1,0,4],[7,6,5]] [[1,2,3],[8,0,4],[7,6,5]]\n('012345678', '102345678')\n",
    ),
    (
        "",
        "283104765\t123804765\t4\tuldr\n012345678\t102345678\t1\tr\n",
    ),
    ("", "start,goal\n283104765,123804765\n012345678,102345678\n"),
    ("", "start goal\n283104765 123804765\n012345678 102345678\n"),
    (
        "",
        "Goal ; START;;\n123804765;283104765;;\n;;;\n102345678;012345678;;\n",
    ),
    (
        "",
        "id\tstart\tgoal\n#1\t2 8 3 1 0 4 7 6 5\t123804765\n#2\t012345678\t102345678\n",
    ),
    (
        "",
        ",start,goal\n0,\"[2, 8, 3, 1, 0, 4, 7, 6, 5]\",123804765\n1,=\"012345678\",102345678.0\n",
    ),
    (
        "",
        "Where to start\n2026\nExported 12/25/2026,,\n\nstart,goal\n283104765,123804765\n012345678,102345678\n",
    ),
    (
        "",
        "sep=;\n\"start\";\"goal\"\n\"283104765\";\"123804765\"\n\"012345678\";\"102345678\"\n",
    ),
    (
        "",
        "# goal,start\n123804765,283104765\n# next\n102345678,012345678\n",
    ),
    (
        "",
        "note,start,goal\n\"a, \"\"b\"\"\n123456780,\",283104765,123804765\n5\" tile,012345678,102345678\n",
    ),
    ("", ",0,1\n0,283104765,123804765\n1,012345678,102345678\n"),
    (
        "--columns 2,3",
        "start,0,1\n0,283104765,123804765\n1,012345678,102345678\n",
    ),
    (
        "",
        "{\"Start\": 283104765, \"goal\": [[1,2,3],[8,0,4],[7,6,5]]}\n{\"goal\":\"102\\/345\\/678\",\"start\":\"012345678\"}\n",
    ),
    (
        "--columns Board,target",
        "target,board\n123804765,283104765\n102345678,012345678\n",
    ),
    (
        "--columns 3,2",
        "7,123804765,283104765\n8,102345678,012345678\n",
    ),
    (
        "--columns 2,3",
        "7  283104765 123804765\n8  012345678 102345678\n",
    ),
    (
        "--columns b,a",
        "{\"a\":\"123804765\",\"b\":\"283104765\"}\n{\"a\":\"102345678\",\"b\":\"012345678\"}\n",
    ),
    (
        "--header",
        "from,to\n283104765,123804765\n012345678,102345678\n",
    ),
    (
        "--header --columns 2-3",
        "Title\nn,from,to\n1,283104765,123804765\n2,012345678,102345678\n",
    ),
    (
        "--goal 123804765",
        "start,goal\n283104765,\n012345678,102345678\n",
    ),
    (
        "",
        "# start, end\n283104765,123804765\n012345678,102345678\n",
    ),
    (
        "",
        "# hard cases; start\n283104765 123804765\n012345678 102345678\n",
    ),
    (
        "",
        "\"start\" \"goal\"\n\"1\" \"283104765\" \"123804765\"\n\"2\" \"012345678\" \"102345678\"\n",
    ),
    (
        "--header",
        "# from,to\n283104765,123804765\n012345678,102345678\n",
    ),
    (
        "--header",
        "# from pandas\n0,1\n283104765,123804765\n012345678,102345678\n",
    ),
    (
        "--header",
        "id,goal,board\n1,123804765,283104765\n2,102345678,012345678\n",
    ),
    (
        "--header --columns 2,3",
        "#,from,to\n1,283104765,123804765\n2,012345678,102345678\n",
    ),
];

#[test]
fn a_kept_id_leaves_the_rest_of_its_row_to_be_read_as_usual() {
    let file = "a,123456078\nb,283104765,123804765\n";
    assert_eq!(run("batch --keep 1", file).ok(), "a\t2\nb\t4\n");
    assert_eq!(run("batch --keep 2", "123456078,a\n").ok(), "a\t2\n");
    assert_eq!(
        run("batch --keep 1", "283104765 123804765\n").ok(),
        "283104765\t4\n"
    );
    run("batch --keep 1", "a,283104765,\n").fails_with("the goal is empty");
}

#[test]
fn a_large_number_in_another_column_is_not_taken_for_a_board() {
    let file = "id,start,nodes\n123456780,123456708,5\n2,123456708,123456780\n";
    assert_eq!(run("batch", file).ok(), "1\n1\n");
}

#[test]
fn a_column_of_boards_that_span_lines_is_read() {
    assert_eq!(
        run("batch", "start\n\"[[1 2 3]\n [4 5 6]\n [7 0 8]]\"\n").ok(),
        "1\n"
    );
}

#[test]
fn every_way_to_save_the_same_queries_gives_the_same_answers() {
    for (options, file) in PAIRS {
        let finished = run(&format!("batch {options}"), file);
        assert_eq!((&*finished.out, &*finished.err), ("4\n1\n", ""), "{file:?}");
    }
}

#[test]
fn utf_16_in_either_byte_order_changes_nothing() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let text = "\u{feff}Départ\r\nstart\tgoal\r\n283104765\t123804765\r\n";
        assert_eq!(
            run(
                "batch",
                text.encode_utf16().flat_map(to_bytes).collect::<Vec<_>>()
            )
            .ok(),
            "4\n"
        );
    }
}

#[test]
fn bytes_that_are_not_utf_8_pass_through_other_columns() {
    assert_eq!(
        run("batch", b"caf\xe9,start\nth\xe9,123456708\n").ok(),
        "1\n"
    );
}

#[test]
fn a_grid_is_one_query() {
    for (options, file) in [
        ("", "1 2 3\n4 5 6\n0 7 8\n"),
        ("", "3\n 1  2  3 \n 4  5  6 \n 0  7  8 \n\n"),
        ("", "3 3\n1 2 3\n4 5 6\n0 7 8"),
        ("", "123\n456\nx78\n"),
        ("", "3\n123\n456\n.78\n"),
        ("", "1;2;3;;\n4;5;6;;\n0;7;8;;\n"),
        ("", "[[1 2 3]\n [4 5 6]\n [0 7 8]]\n"),
        ("", "[\n [1, 2, 3],\n [4, 5, 6],\n [0, 7, 8]\n]\n"),
        ("", "[[1. 2. 3.]\n [4. 5. 6.]\n [0. 7. 8.]]\n"),
        (
            "",
            "1.000000000e+00 2.000000000e+00 3.000000000e+00\n0.000000000e+00 4.000000000e+00 5.000000000e+00\n",
        ),
        ("", "2\n0 2\n1 3\n"),
        ("", "1 2 3\n0 4 5\n"),
        ("", "1 2\n0 4\n3 5\n"),
        ("--goal 1230/4567", "1 0 2 3\n4 5 6 7\n"),
        (
            "--method search",
            "4\n1 2 3 4\n5 6 7 8\n9 10 11 12\n13 0 14 15\n",
        ),
    ] {
        assert_eq!(
            run(&format!("batch {options}"), file).ok(),
            "2\n",
            "{file:?}"
        );
    }
}

#[test]
fn cell_columns_are_read_with_and_without_the_header_of_pandas() {
    let rows = "1,2,3,4,5,6,0,7,8\n";
    let header = "0,1,2,3,4,5,6,7,8\n";
    assert_eq!(run("batch --header", [header, rows].concat()).ok(), "2\n");
    assert_eq!(
        run("batch --no-header", [header, rows].concat()).ok(),
        "22\n2\n"
    );
    assert_eq!(run("batch", [",", header, "0,", rows].concat()).ok(), "2\n");
    assert_eq!(
        run("batch --keep 1", ["id7,", rows].concat()).ok(),
        "id7\t2\n"
    );
}

#[test]
fn what_is_ambiguous_or_wrong_gets_its_line_and_its_cause() {
    for (file, message) in [
        (
            "123456780\n\n127456780\n",
            "stdin:3: tile 7 appears twice and 3 is missing in \"127456780\"",
        ),
        ("start,goal\n283104765,\n", "stdin:2: the goal is empty"),
        (
            "283104765,123804765\n283104765,\n",
            "stdin:2: the goal is empty",
        ),
        (
            "283104765,123804765\n283104765,12\n",
            "stdin:2: the goal is empty",
        ),
        (
            "283104765,123804765\n,123804765\n",
            "stdin:2: the start is empty",
        ),
        (
            "283104765,,\n283104765,123804765\n",
            "stdin:2: this row has a goal, but the first row's is empty",
        ),
        (
            "{\"start\":\"283104765\",\"goal\":null}\n",
            "stdin:1: the goal is empty",
        ),
        (
            "start,target\n283104765,123804765\n",
            "--columns start,target",
        ),
        (
            "start,target\n283104765,12345678\n",
            "--columns start,target",
        ),
        (
            "{\"start\":\"283104765\",\"to\":[1,2,3,8,0,4,7,6,5]}\n",
            "--columns start,to",
        ),
        (
            "0,1,2,3,4,5,6,7,8\n",
            "stdin:1: this line is both a board and the header",
        ),
        (
            "12345678\n",
            "stdin:1: \"12345678\" has no blank: a spreadsheet",
        ),
        ("283104765,12345678\n", "a spreadsheet"),
        ("12345678,283104765\n", "a spreadsheet"),
        ("283104765,\n", "stdin:1: the goal is empty"),
        ("#DIV/0!,123804765\n", "stdin:1: \"#\" is not a tile"),
        ("283104765\t#N/A\n", "stdin:1: \"#\" is not a tile"),
        ("283104765,,4\n", "stdin:1: the goal is empty"),
        (
            "start goal\n283104765 123804765\n283104765\n",
            "stdin:3: the goal is empty",
        ),
        (
            "start,target\n283104765,\n283104765,123804765\n",
            "stdin:3: column target holds a board",
        ),
        (
            "start,target\n283104765,NA\n283104765,12345678.0\n",
            "stdin:3: column target holds a board",
        ),
        (
            "start,a,b,c,d,e,f,g,h,i\n283104765,1,2,3,8,0,4,7,6,5\n",
            "hold the cells of a board",
        ),
        (
            "41/503\nstart\n123/450\n",
            "stdin:1: this line is above the header",
        ),
        ("p1 283104765\nstart\n123456780\n", "stdin:1:"),
        ("12,345,678\n", "stdin:1:"),
        (
            "{\"start\":\"123456708\",\"score\":NaN}\n",
            "JSON has no NaN",
        ),
        ("283104765 1 2 3\n", "has 3 cells"),
        (
            "\"1 2 3 4 5 6 7 8\",\"0 1 2 3 4 5 6 7 8 0\"\n",
            "has 8 cells",
        ),
        ("7,283104765,123804765\n", "an id or an index"),
        (
            "283104765 123804765 123456780\n",
            "\"123456780\" is neither",
        ),
        ("from,to\n283104765,123804765\n", "--header"),
        ("Title\n283104765\n", "stdin:1:"),
        ("283104765\nstart\n", "stdin:2:"),
        ("start,goal,Start\n", "two columns are named \"start\""),
        (
            "id,start\n1,2,8,3,1,0,4,7,6,5\n",
            "stdin:2: this row has 10 fields, but the header has 2",
        ),
        ("note,start\n\"a\nb\",123456780\nc,1\n", "stdin:4:"),
        (
            "note,start\n\"a,123456780\nb,123456780\n",
            "stdin:2: a quote opens here",
        ),
        (
            "note,start\n\"a,123456780\n\"b,123456780\n",
            "stdin:2: a quote opens here",
        ),
        ("123450\n123405\n", "stdin:1: \"123450\" has 6 cells"),
        ("1 2 3 0\n", "the shape is needed"),
        ("1 2 3\n4 5 6\n7 8 0\n1 2 3\n4 5 6\n0 7 8\n", "two grids"),
        ("PK\u{3}\u{4}\0\0\n", "not a text file"),
    ] {
        run("batch", file).fails_with(message);
    }
    run("batch --columns board", "id,start\n1,123456780\n")
        .fails_with("no column \"board\"; the columns are \"id,start\"");
    run("batch --columns 3", "1,123456780\n").fails_with("there is no column 3");
    run("batch missing.txt", "").fails_with("missing.txt: ");
}

#[test]
fn json_nested_past_the_limit_is_refused() {
    let deep = format!(
        "{{\"start\":\"123456780\",\"x\":{}{}}}\n",
        "[".repeat(100_000),
        "]".repeat(100_000)
    );
    run("batch", deep).fails_with("recursion limit");
}

#[test]
fn two_lone_boards_are_two_queries_and_a_hint() {
    let finished = run("batch", "12345678.\n123.46758\n");
    assert!(finished.err.contains("--pairs"));
    assert_eq!(finished.ok(), "0\n3\n");
    assert_eq!(run("batch", "12345678.\n123.46758\n12345678.\n").err, "");
}

#[test]
fn each_file_has_its_own_layout_and_each_row_its_own_shape() {
    let sandbox = Sandbox::new();
    sandbox.write("a.csv", "start,id\n123456708,1\n");
    sandbox.write("empty.txt", "");
    let finished = sandbox.run(
        "batch a.csv - empty.txt a.csv --csv",
        "412/503\n12/30\n123456078\n",
    );
    assert_eq!(finished.ok(), "distance\n1\n5\n0\n2\n1\n");
}
