//! `review`, `draw`, bounds with no search, and other spellings of the output.

use crate::sandbox::*;

/// One of the boards that are 80 moves from the goal. Its search outlasts any time limit here.
const DEEPEST: &str = "0c9d/fbae/3725/4861";

#[test]
fn a_review_has_a_row_for_each_move_and_a_summary() {
    for (args, rows, summary) in [
        (
            "123456078 rudr",
            "1\tr\t1\t0\tr\n2\tu\t2\t2\tr\n3\td\t1\t0\td\n4\tr\t0\t0\tr\n",
            "4 played, 2 needed, 2 lost from step 2 on\n",
        ),
        (
            "123456078 7 --notation number --metric multi --csv",
            "step,move,distance,lost,best\n1,7,1,1,8\n",
            "1 played, 1 needed, 1 lost from step 1 on, 1 still to go\n",
        ),
        (
            "213456780 u --json",
            "{\"step\":1,\"move\":\"u\",\"distance\":-1,\"lost\":0,\"best\":null}\n",
            "1 played, but the goal cannot be reached\n",
        ),
        (
            "blank-first r --goal blank-first --shape 5x5",
            "1\tr\t1\t2\t-\n",
            "1 played, 0 needed, 2 lost from step 1 on, 1 still to go\n",
        ),
    ] {
        let finished = run(&format!("review {args}"), "");
        assert_eq!(finished.err, summary);
        assert_eq!(finished.ok(), rows);
    }
}

#[test]
fn a_review_is_exact_or_an_error() {
    let slow = run(&format!("review {DEEPEST} r --time-limit 0.01"), "");
    assert_eq!(slow.fails_with("the distance is at least"), "");
    // Each of these moves takes a tile further from home.
    let laps = "u10l10d10r10".repeat(7);
    run(&format!("review standard {laps} --shape 11x11"), "")
        .fails_with("the distance after move 255 is at least 255");
    // A move that cannot be played is found before any search.
    assert_eq!(
        run(&format!("review {DEEPEST} ru"), "").fails_with("move 2"),
        ""
    );
    run("review 123456078 rr --approximate", "").fails_with("--approximate");
}

#[test]
fn a_drawing_is_text_unless_a_flag_or_the_name_of_its_file_says_otherwise() {
    let sandbox = Sandbox::new();
    let shown = sandbox.run("solve 023156478 --show", "").ok();
    let drawn = sandbox.run("draw 023156478 ddrr", "").ok();
    assert_eq!(shown, format!("ddrr\n\n{drawn}"));
    assert_eq!(
        run("draw snail --shape 2x3", "").ok(),
        "start\n1 2 3\n. 5 4\n"
    );

    sandbox.run("draw 023156478 ddrr -o steps.SVG", "").ok();
    let picture = sandbox.run("draw 023156478 ddrr --svg", "").ok();
    assert!(picture.starts_with("<svg") && !picture.contains("<animate"));
    assert_eq!(sandbox.read("steps.SVG"), picture);
    assert!(
        run("draw 023156478 ddrr --animate", "")
            .ok()
            .contains("<animate")
    );
    sandbox
        .run("draw 023156478 -o board.png", "")
        .fails_with(".svg");
    let as_text = sandbox.run("solve 023156478 --show -o steps.svg", "");
    assert!(as_text.err.contains("tilebase draw"), "{as_text:?}");
}

#[test]
fn the_picture_in_the_readme_is_what_its_command_draws() {
    let drawn = run("draw 283104765 uldr --svg", "").ok();
    assert_eq!(include_str!("../../docs/steps.svg"), drawn);
}

#[test]
fn a_scramble_is_played_on_a_named_goal() {
    assert_eq!(run("play standard ul --shape 2x3", "").ok(), "102/453\n");
    assert_eq!(run("play blank-first r2", "").ok(), "120345678\n");
}

#[test]
fn runs_and_decimal_cells_are_printed_for_any_number_of_rows_and_read_back() {
    let (file, fields) = ("023156478\n".repeat(300), "--fields start,goal,path");
    let printed = run(&format!("batch {fields} --runs --spaced"), file).ok();
    assert_eq!(
        printed,
        "0 2 3/1 5 6/4 7 8\t1 2 3/4 5 6/7 8 0\td2r2\n".repeat(300)
    );
    assert_eq!(run("batch", &printed).ok(), "4\n".repeat(300));
    assert_eq!(run("grade", &printed).ok(), "optimal\n".repeat(300));
    let listed = run(
        "export --shape 2x3 --distance 2 --fields start,path --runs --spaced",
        "",
    )
    .ok();
    assert!(listed.contains("1 2 3/0 4 5\tr2\n"), "{listed}");
}

#[test]
fn a_lower_bound_takes_no_search() {
    let file = format!("{DEEPEST}\n867254301\n2134/5678/9abc/def0\n");
    let printed = run("batch --fields lower --time-limit 0", file).ok();
    let bounds: Vec<i32> = printed.lines().map(|it| it.parse().unwrap()).collect();
    // Its Manhattan distance is 58.
    assert!((58..80).contains(&bounds[0]), "{bounds:?}");
    assert_eq!(bounds[1..], [31, -1]);
    let echoed = run("batch --fields start --time-limit 0", DEEPEST);
    assert_eq!(echoed.ok(), "0c9dfbae37254861\n");
    let like_rows = run("batch --fields lower,distance", "867254301\n".repeat(300));
    assert_eq!(like_rows.ok(), "31\t31\n".repeat(300));
    let drawn = run("sample --shape 5x5 --distance 2 -n 1 --fields lower", "");
    assert_eq!(drawn.ok(), "2\n");
}

#[test]
fn grading_searches_only_for_what_it_prints() {
    let (file, grade) = (format!("{DEEPEST},u\n"), "grade --time-limit 0.01");
    assert_eq!(run(grade, &file).ok(), "illegal 1\n");
    assert_eq!(
        run(
            &format!("{grade} --extract"),
            format!("{DEEPEST},no idea\n")
        )
        .ok(),
        "unreadable\n"
    );
    run(&format!("{grade} --csv"), &file).fails_with("time limit");
}

#[cfg(target_os = "linux")]
#[test]
fn only_a_terminal_is_told_what_the_letters_mean() {
    let sandbox = Sandbox::new();
    let screen = |command: &str| {
        sandbox
            .shell(&format!("script -qec '{command}' /dev/null"))
            .ok()
    };
    assert!(screen("tilebase solve 023156478").contains("move the blank up, down"));
    assert!(!screen("tilebase solve 023156478 | cat").contains("move the blank"));
    assert_eq!(run("solve 023156478", "").err, "");
}
