//! Nothing in a row is dropped in silence.

use crate::forms::{assert_answers, assert_refused};
use crate::sandbox::*;

/// The start is 4 moves from this goal, and cannot reach the standard one.
const WITH_GOAL: [&str; 3] = [
    "init,goal\n283104765,123804765\n",
    "Goal;id;init\nsnail;7;283104765\n",
    "{\"init\": [2,8,3,1,0,4,7,6,5], \"goal\": [1,2,3,8,0,4,7,6,5]}\n",
];

#[test]
fn a_column_named_goal_is_the_goal_unless_a_flag_is() {
    for file in WITH_GOAL {
        assert_answers(&[("batch --columns init", file)], "4\n");
        assert_answers(&[("batch --columns init --goal standard", file)], "-1\n");
    }
    let graded = "init,goal,moves\n283104765,123804765,uldr\n";
    assert_answers(&[("grade --columns init,moves", graded)], "optimal\n");
}

#[test]
fn a_goal_that_is_mistyped_or_empty_is_not_left_out() {
    assert_refused(&[
        (
            "batch --columns init",
            "init,goal\n123456708,snial\n",
            "snial",
        ),
        (
            "batch --columns init",
            "init,goal\n123456708,\n",
            "goal is empty",
        ),
        (
            "batch --columns init",
            "init,goal\n123456708,solve the puzzle\n",
            "unless you give --goal",
        ),
    ]);
}

#[test]
fn numbered_cells_may_stand_beside_a_goal_or_a_shape() {
    let files = [
        "0,1,2,3,4,5,6,7,8,goal\n1,0,2,3,4,5,6,7,8,blank-first\n",
        "0,1,2,3,4,5,shape\n1,2,3,0,5,4,3x2\n",
    ];
    assert_answers(&files.map(|file| ("batch", file)), "1\n");
}

#[test]
fn free_text_is_not_read_with_other_names_for_the_tiles() {
    let row = "012345687,Final answer: move 7 left\n";
    assert_refused(&[(
        "grade --tiles 0-7 --blank 8 --extract",
        row,
        "leave one out",
    )]);
}

#[test]
fn a_list_of_many_boards_is_refused_as_that() {
    let list = "[\"123456708\", \"123456780\", \"123456078\"]";
    assert_refused(&[("batch", list, "a list of boards")]);
}

#[test]
fn each_of_many_like_rows_has_its_own_goal() {
    let rows = "123456708,123456780\n123456708,123456708\n".repeat(500);
    let answers = run("batch --columns init", format!("init,goal\n{rows}")).ok();
    assert_eq!(answers, "1\n0\n".repeat(500));
}

#[test]
fn a_column_named_shape_gives_the_shape_unless_a_flag_does() {
    let rows = "2x3,120453\n3x2,123054\n".repeat(500);
    let paths = run("batch --fields path", format!("shape,start\n{rows}")).ok();
    assert_eq!(paths, "d\nd\n".repeat(500));
    let cases = [
        ("batch --shape 2x3", "start,shape\n120453,3x2\n"),
        ("batch", "start,shape\n123456708,round\n"),
        ("batch", "{\"start\": \"120453\", \"shape\": [2, 3]}\n"),
    ];
    assert_answers(&cases, "1\n");
}

#[test]
fn a_column_named_metric_must_agree_unless_a_flag_overrules_it() {
    let file = "start,metric\n123456078,multi\n";
    assert_answers(&[("batch --metric multi", file)], "1\n");
    assert_answers(&[("batch --metric single", file)], "2\n");
    let many = "123456078,single\n".repeat(500);
    let late = format!("start,metric\n{many}123456078,multi\n");
    assert_refused(&[("batch", &late, ":502: this row is for the multi metric")]);
}

#[test]
fn a_reading_that_leaves_something_out_gets_one_hint_with_its_line() {
    for (args, file, hint) in [
        (
            "batch --keep 1",
            "a,123456708\n#2,123456780\n#3,123456780\n",
            ":2: this line got no answer",
        ),
        (
            "grade",
            "123456708;lrr;r\n",
            "column 3 were graded, but column 2",
        ),
        (
            "grade",
            "{\"start\": \"123456708\", \"reply\": \"l\", \"best\": \"r\"}\n",
            "column best were graded, but column reply",
        ),
        (
            "batch",
            "[\"123456708\", \"123456780\"]\n",
            "a start and its goal",
        ),
    ] {
        let finished = run(args, file);
        assert_eq!(finished.err.matches(hint).count(), 1, "{finished:?}");
        finished.ok();
    }
}

#[test]
fn a_reading_that_leaves_nothing_out_gets_no_hint() {
    for (args, file) in [
        ("batch --keep 1", "# made in 2024\na,123456708\n"),
        ("grade", "start,moves,best\n123456708,r,r\n"),
        ("grade --columns start,b", "start,a,b\n123456708,l,r\n"),
        (
            "batch --columns start --goal standard",
            "start,goal\n123456708,snail\n",
        ),
    ] {
        let finished = run(args, file);
        assert!(!finished.err.contains("hint:"), "{finished:?}");
        finished.ok();
    }
}

#[test]
fn every_object_on_one_line_gets_its_search() {
    let objects = [
        r#"{"start": "123456789abcde0f"}"#,
        r#"{"start": "123456789abcd0ef"}"#,
    ];
    let file = format!("[{}]", objects.repeat(100).join(", "));
    assert_eq!(run("batch --threads 1", file).ok(), "1\n2\n".repeat(100));
}

#[test]
fn an_object_may_have_very_many_keys() {
    let keys: String = (0..80_000).map(|key| format!("\"k{key}\":0,")).collect();
    let file = format!("{{{keys}\"start\": \"123456708\"}}\n");
    assert_eq!(run("batch", file).ok(), "1\n");
}
