//! Each way out that the reader gives, in an error or a hint, followed as a user would.

use crate::sandbox::*;

const TWO_GRIDS: &str = "283\n104\n765\n\n123\n804\n765\n";
const TARGET: &str = "start,target\n283104765,123804765\n";
const CELLS_BESIDE: &str = "start,a,b,c,d,e,f,g,h,i\n283104765,1,2,3,8,0,4,7,6,5\n";
const PANDAS: &str = "0,1,2,3,4,5,6,7,8\n1,2,3,4,5,6,7,0,8\n";
const LABELLED: &str = "0,1,2,3,4,5,6,7,8,a\n1,2,3,4,5,6,7,0,8,b\n";
const ACTIONS: &str = "0,1,2,3,4,5,6,7,8,action\n1,2,3,4,5,6,7,0,8,r\n";
const FLAT_GRIDS: &str = "1 2 3\n4 0 5\n1 2 3\n0 4 5\n1 2 3\n4 5 0\n";

/// The command, the file, the advice, the flags that follow it, and the answers then.
#[rustfmt::skip]
const FLAGS: &[(&str, &str, &str, &str, &str)] = &[
    ("batch", TWO_GRIDS, "give --pairs", "--pairs", "4"),
    ("batch", TWO_GRIDS, "such as --goal standard", "--goal standard", "-1 -1"),
    ("batch", FLAT_GRIDS, "give --shape", "--shape 2x3", "1 2 0"),
    ("batch", "1 2\n3 0\n5 4\n1 2\n3 4\n5 0\n1 2\n3 4\n0 5\n", "give --shape", "--shape 3x2", "1 0 1"),
    ("batch", "123405\n", "give --shape", "--shape 2x3", "1"),
    ("batch", "9 1 2 3 4 5 6 7 0 8\n", "give --shape", "--shape 3x3", "1"),
    ("batch", "1 2 3 4 5 6 7 8 0 9\n", "give --shape", "--shape 2x5", "1"),
    ("batch", "1 2 3 4 5 6 7 0 8 1\n", "--columns 1-9", "--columns 1-9", "1"),
    ("batch --goal 234567081", "1 2 3 4 5 6 7 0 8 1\n", "--columns 2-10", "--columns 2-10", "0"),
    ("batch", "#12\n453\n786\n", "--blank '#'", "--blank #", "4"),
    ("batch", "#12453786\n", "--blank '#'", "--blank #", "4"),
    ("batch", "1 2 3\n4 5 6\n7 9 8\n", "--blank=9", "--blank=9", "1"),
    ("batch", "1 2 3\n4 5 6\n7 ? 8\n", "--blank='?'", "--blank=?", "1"),
    ("batch", "7,123456708\n", "give --keep 1", "--keep 1", "7 1"),
    ("batch", "123456708 123456780 123456078\n", "give --columns", "--columns 1,3", "1"),
    ("batch", "123456708,\n", "give --goal", "--goal 123456078", "1"),
    ("batch", "123456708,,\n123456708,123456780\n", "give --goal", "--goal standard", "1 1"),
    ("batch", TARGET, "--columns start,target", "--columns start,target", "4"),
    ("batch", TARGET, "give --goal or --columns start", "--columns start", "-1"),
    ("batch", CELLS_BESIDE, "give --columns, or --goal", "--columns 1-10", "4"),
    ("batch", PANDAS, "give --header", "--header", "1"),
    ("batch", PANDAS, "or --no-header", "--no-header", "22 1"),
    ("batch --columns 1-9", ACTIONS, "give --header", "--header", "1"),
    ("batch --columns 1-9", ACTIONS, "or --no-header", "--no-header", "22 1"),
    ("grade", ACTIONS, "give --header", "--header", "optimal"),
    ("grade", ACTIONS, "or --no-header", "--no-header", "illegal 1 optimal"),
    ("play 123456708 8", "", "give --notation number", "--notation number", "123456780"),
    ("batch", "from,to\n283104765,123804765\n", "give --header", "--header", "4"),
    ("batch", "start,Start\n123456708,1\n", "by position with --columns", "--columns 1", "1"),
    ("batch --keep 1", "a,123456708\n123456780,123456078\n", "with --columns", "--columns 2", "a 1 123456780 2"),
    ("batch --columns 2-10", ",0,1,2,3,4,5,6,7,8\n,1,2,3,4,5,6,7,0,8\n", "give --no-header", "--no-header", "22 1"),
    ("grade", "123456078,UD,RR\n", "choose them with --columns", "--columns 1,3", "optimal"),
    ("grade", "start,path\n123456078,rr\n", "choose them with --columns", "--columns start,path", "optimal"),
    ("grade --notation number", "123456078\t2\t7\n123456078\t2\t7 8\n", "with --columns", "--columns 1,3", "unsolved 1 optimal"),
    // Hints
    ("batch", "283104765\n", "every row would reach --goal snail (123804765)", "--goal snail", "4"),
    ("grade", "283104765,uldr\n", "--goal snail", "--goal snail", "optimal"),
    ("grade --notation number", "123456708;1;8\n", "if it is a distance, choose", "--columns 1,3", "optimal"),
    ("batch", "1023456789abcdef\n", "--goal blank-first", "--goal blank-first", "1"),
    ("batch", "123456708 123456780\n283104765\n", "give --goal", "--goal snail", "1 4"),
    ("batch", "123/045\n123/405\n", "give --pairs", "--pairs", "1"),
    ("batch --columns 1-9", LABELLED, "give --header", "--header", "1"),
    ("batch --columns 1-9", LABELLED, "if not, --no-header", "--no-header", "22 1"),
];

/// The command, the file, the advice, the file as it is after following that, and the answers then.
#[rustfmt::skip]
const EDITS: &[(&str, &str, &str, &str, &str)] = &[
    ("batch", FLAT_GRIDS, "put an empty line after each", "1 2 3\n4 0 5\n\n1 2 3\n0 4 5\n\n1 2 3\n4 5 0\n\n", "1 2 0"),
    ("batch", "123405\n", "put / between the rows", "123/405\n", "1"),
    ("batch", "#12345678 note\n123456708\n", "put a word directly after the #", "#old 12345678 note\n123456708\n", "1"),
    ("batch", "1203\n123456708\n", "put / between its rows", "12/03\n123456708\n", "1 1"),
    ("batch", "123456708\n1203\n", "put / between the rows", "123456708\n12/03\n", "1 1"),
    ("batch", "12453786\n", "put the blank back", "012/453/786\n", "4"),
    ("batch", "123456708,\n", "fill it in", "123456708,123456078\n", "1"),
    ("batch", "board\n123456708\n", "name a column \"start\"", "start\n123456708\n", "1"),
    ("batch", "start,a\n123456708,x,y\n", "quote fields", "start,a\n123456708,\"x,y\"\n", "1"),
    ("batch", "{\"start\":\"123456708\",\"a\":NaN}\n", "write null", "{\"start\":\"123456708\",\"a\":null}\n", "1"),
    ("batch --keep 1", "12453786,123456780\n123456708,123456780\n", "mend that line", "012453786,123456780\n123456708,123456780\n", "012453786 4 123456708 1"),
    ("grade", "123456078,UD,RR\n", "put them in quotes", "123456078,\"UD,RR\"\n", "solved 2"),
    ("grade", "123456078 rr\n", "after a tab, comma or semicolon", "123456078;rr\n", "optimal"),
    // Hints
    ("batch", "123456708 123456780\n283104765\n", "fill theirs in", "123456708 123456780\n283104765 snail\n", "1 4"),
    ("batch", "start,a\n123456708,\"x\n123456078,y\"\n", "stdin:2: a quoted field", "start,a\n123456708,x\n123456078,y\n", "1 2"),
    ("batch", "a,start\n\"x,123456708\ny\",123456078\n", "stdin:2: a quoted field", "a,start\nx,123456708\ny,123456078\n", "1 2"),
];

#[track_caller]
fn assert_advice_works(before: Finished, advice: &str, after: Finished, answers: &str) {
    assert!(before.err.contains(advice), "no {advice:?} in {before:?}");
    let found = after.out.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(
        (after.status, &*found),
        (0, answers),
        "{before:?} {after:?}"
    );
    assert!(!after.err.contains(advice), "{after:?}");
}

#[test]
fn the_flag_that_a_message_names_gives_the_right_answers() {
    for (command, file, advice, flags, answers) in FLAGS {
        let after = run(&format!("{command} {flags}"), file);
        assert_advice_works(run(command, file), advice, after, answers);
    }
    let (file, advice) = ("283104765 123804765\n", "leave it out");
    assert_advice_works(run("batch --pairs", file), advice, run("batch", file), "4");
}

#[test]
fn the_edit_that_a_message_asks_for_gives_the_right_answers() {
    for (command, file, advice, edited, answers) in EDITS {
        assert_advice_works(run(command, file), advice, run(command, edited), answers);
    }
}

#[test]
fn a_file_that_leaves_no_doubt_gets_no_hint() {
    for (args, file) in [
        ("batch", "283104765\n123456708\n123456078\n"),
        ("batch", "2\n123456708\n123456078\n"),
        ("batch", "123456708\n123/405\n"),
        ("batch", "283104765 123456780\n"),
        ("batch --goal standard", "283104765\n283104765 snail\n"),
        ("batch", "a,start\n\"x\ny\",123456708\n"),
        ("batch", "start,a\n123456708,\"x\ny\"\n"),
        ("batch", ""),
    ] {
        assert_eq!(run(args, file).err, "", "{file:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_terminal_a_goal_is_named_whenever_it_was_assumed() {
    let screen = |command: &str| {
        Sandbox::new()
            .shell(&format!("script -qec '{command}' /dev/null"))
            .ok()
    };
    for command in [
        "tilebase distance 102345678",
        "echo 102345678 | tilebase batch",
    ] {
        let shown = screen(command);
        assert!(
            shown.contains("the goal 123456780 was assumed; for another, give --goal blank-first"),
            "{shown}"
        );
        assert_eq!(screen(&format!("{command} --goal blank-first")), "1\r\n");
    }
}
