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
        ("grade", "", "123456708,r\n", "optimal\n"),
        ("judge lanqiao", "", "12345678.\n123.46758\n", "3\n"),
    ] {
        let sandbox = Sandbox::new();
        let mut child = sandbox.command(args).spawn().unwrap();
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
        stdin.write_all(b"111111111\n").unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(2), "{args}");
    }
}

#[test]
fn a_mistyped_first_board_is_reported_without_waiting_for_more() {
    for line in ["l23456708\n", "12345678\n", "(1, 0, 6, 8, 7, 5, 4, 2)\n"] {
        let sandbox = Sandbox::new();
        let mut child = sandbox.command("batch").spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(line.as_bytes()).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(2));
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command("export").spawn().unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 10])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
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
        let mut child = sandbox.command(args).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(opening.as_bytes()).unwrap();
        let megabytes = (0..1000)
            .take_while(|_| stdin.write_all(&[b'1'; 1_000_000]).is_ok())
            .count();
        assert!(megabytes < 5);
        let message = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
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
