//! Pipes that stay open, close early or never end a line.

use std::io::{BufRead, BufReader, Read, Write};

use crate::sandbox::*;

#[test]
fn a_program_gets_each_answer_without_closing_the_pipe() {
    for (args, opening, query, answer) in [
        ("batch --threads 1", "", "283104765 123804765\n", "4\n"),
        ("batch --threads 4", "", "283104765 123804765\n", "4\n"),
        (
            "batch --fields path",
            "id,start\r\n",
            "1,123456708\r\n",
            "r\n",
        ),
        ("batch", "", "{\"start\": \"123456708\"}\n", "1\n"),
        ("batch --method search", "", "123456708\n", "1\n"),
        ("grade", "", "123456708,r\n", "optimal\n"),
        ("batch", "", "1 2 3\n4 5 6\n7 0 8\n", "1\n"),
        ("batch", "", "1 2 3\n4 0 5\n\n", "1\n"),
        ("batch", "", "3\n1 2 3\n4 5 6\n7 0 8\n", "1\n"),
        ("batch --pairs", "", "1 2 3\n4 0 5\n\n1 2 3\n4 5 0\n", "1\n"),
        ("batch --shape 2x3", "", "123\n405\n", "1\n"),
        ("batch --pairs", "", "123\n456\n708\n123\n456\n078\n", "1\n"),
        ("judge lanqiao", "", "12345678.\n123.46758\n", "3\n"),
    ] {
        let sandbox = Sandbox::new();
        let mut child = sandbox.spawn(args);
        let mut stdin = child.stdin.take().unwrap();
        let mut stdout = BufReader::new(child.stdout.take().unwrap());
        stdin.write_all(opening.as_bytes()).unwrap();
        for _ in 0..5 {
            stdin.write_all(query.as_bytes()).unwrap();
            let mut line = String::new();
            stdout.read_line(&mut line).unwrap();
            assert_eq!(line, answer, "{args}");
        }
        // A bad row ends the run although the pipe is still open.
        stdin.write_all(&b"111111111\n".repeat(9)).unwrap();
        assert_eq!(child.wait().0, Some(2), "{args}");
    }
}

#[cfg(unix)]
#[test]
fn a_pause_changes_nothing_that_later_lines_can_settle() {
    let grid = "1 2 3\n4 5 6\n7 0 8\n";
    for (before, after) in [
        ("123\n456\n708\n123\n", "456\n708\n123\n456\n708\n"),
        ("2\n1 2\n0 3\n", "1 2\n0 3\n"),
        ("2 9\n1 2 3 4 5 6 7 8 0\n", "10 11 12 13 14 15 16 17 9\n"),
        (&format!("3\n{grid}"), &*grid.repeat(2)),
        (&format!("3\n{grid}"), &*grid.repeat(3)),
        (&format!("3\n{grid}"), &*format!("3\n{grid}").repeat(3)),
    ] {
        let script = format!("(printf '{before}'; sleep 0.5; printf '{after}') | tilebase batch");
        let (paused, whole) = (
            Sandbox::new().shell(&script),
            run("batch", [before, after].concat()),
        );
        assert!(paused.out.starts_with("1\n"), "{paused:?}");
        assert_eq!((paused.status, paused.out), (whole.status, whole.out));
    }
}

#[test]
fn a_mistyped_first_board_is_reported_without_waiting_for_more() {
    for line in ["l23456708\n", "12345678\n", "(1, 0, 6, 8, 7, 5, 4, 2)\n"] {
        let sandbox = Sandbox::new();
        let mut child = sandbox.spawn("batch");
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(line.as_bytes()).unwrap();
        assert_eq!(child.wait().0, Some(2));
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.spawn("export");
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 10])
        .unwrap();
    assert_eq!(child.wait(), (Some(0), String::new()));
}

#[test]
fn an_endless_line_is_refused_after_a_few_megabytes() {
    for (args, opening) in [
        ("batch", ""),
        ("batch --keep-going", "123456780\n"),
        ("judge luogu", ""),
        ("batch", "start,a\n123456780,\""),
    ] {
        let sandbox = Sandbox::new();
        let mut child = sandbox.spawn(args);
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(opening.as_bytes()).unwrap();
        let megabytes = (0..1000)
            .take_while(|_| stdin.write_all(&[b'1'; 1_000_000]).is_ok())
            .count();
        assert!(megabytes < 5);
        let message = child.wait().1;
        assert!(
            message.contains("longer than the limit of 1048576 bytes"),
            "{message}"
        );
    }
}

#[test]
fn every_answer_before_a_bad_row_is_printed() {
    let file = [
        "123456708\n".repeat(200_000),
        "123456788\n".into(),
        "123456708\n".repeat(200_000),
    ]
    .concat();
    assert!(run("batch --threads 3", file).fails_with("stdin:200001:") == "1\n".repeat(200_000));
}

/// Too deep for a search from both ends, which takes many seconds to find that out.
const ENDLESS: &str = "0c9d/fbae/3725/4861\n";

#[test]
fn an_answer_does_not_wait_for_a_slow_row_after_it() {
    let sandbox = Sandbox::new();
    sandbox.write("rows", ["123456708\n", &ENDLESS.repeat(1000)].concat());
    let mut child = sandbox.spawn("batch rows --method search --keep-going --threads 1");
    let mut line = String::new();
    BufReader::new(child.stdout.take().unwrap())
        .read_line(&mut line)
        .unwrap();
    assert_eq!(line, "1\n");
}

#[test]
fn a_failed_search_calls_off_the_later_ones() {
    let sandbox = Sandbox::new();
    sandbox.write("rows", ["123456708\n", &ENDLESS.repeat(100_000)].concat());
    let (status, message) = sandbox
        .spawn("batch rows --method search --search-memory 20")
        .wait();
    assert!(
        status == Some(2) && message.starts_with("error: rows:2: "),
        "{message}"
    );
}

#[test]
fn searched_rows_and_bad_rows_keep_their_order() {
    let file = "a,867254301\nb,123456708\nc,1\nd,123456078\n".repeat(5);
    let args = "batch --keep 1 --keep-going --threads 3";
    let searched = run(&format!("{args} --method search"), &file).fails_with("stdin:3:");
    assert!(searched.starts_with("a\t31\nb\t1\nc\terror: stdin:3: "));
    assert_eq!(searched, run(args, &file).out);
}
