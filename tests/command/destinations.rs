//! What `-o` does to whatever is at its path already.

use std::fs;

use crate::sandbox::*;

pub const WRITERS: [&str; 2] = ["distance 123456708", "generate --shape 2x2"];

pub fn is_root(sandbox: &Sandbox) -> bool {
    sandbox.shell("id -u").ok() == "0\n"
}

/// Runs `script` as a user to whom permissions apply, which they do not to root.
pub fn as_user(sandbox: &Sandbox, script: &str) -> Finished {
    if !is_root(sandbox) {
        return sandbox.shell(script);
    }
    let unprivileged = "setpriv --bounding-set=-all --inh-caps=-all";
    sandbox.shell(&format!("{unprivileged} bash <<'END'\n{script}\nEND"))
}

#[test]
fn a_descriptor_gets_the_output_between_what_the_shell_writes_to_it() {
    let table = fs::read("tests/format-1/2x2.tilebase").unwrap();
    for (writer, written) in WRITERS.into_iter().zip([&b"1\n"[..], &table]) {
        for (path, number) in [
            ("/dev/stdout", 1),
            ("/dev/stderr", 2),
            ("/dev/fd/3", 3),
            ("/proc/self/fd/7", 7),
            ("link", 2),
        ] {
            for (redirection, kept) in [(">>", "earlier\n"), (">", "")] {
                let sandbox = Sandbox::new();
                sandbox.write("log", "earlier\n");
                let script = format!(
                    "set -e; ln -s /dev/stderr link; exec {number}{redirection}log
                     echo before >&{number}; tilebase {writer} -o {path}; echo after >&{number}"
                );
                sandbox.shell(&script).ok();
                let expected = [kept.as_bytes(), b"before\n", written, b"after\n"].concat();
                assert!(
                    fs::read(sandbox.path("log")).unwrap() == expected,
                    "{script}"
                );
            }
        }
    }
}

#[test]
fn a_descriptor_of_another_process_is_appended_to() {
    let sandbox = Sandbox::new();
    sandbox.write("log", "earlier\n");
    let script = "exec 3>>log; tilebase distance 123456708 -o /proc/$$/fd/3 3>&-; echo after >&3";
    sandbox.shell(script).ok();
    assert_eq!(sandbox.read("log"), "earlier\n1\nafter\n");
}

#[test]
fn a_descriptor_that_is_closed_or_open_for_reading_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("in", "123456708\n");
    for writer in WRITERS {
        let run = |output| sandbox.shell(&format!("tilebase {writer} -o {output}"));
        run("/dev/fd/3 3>&-").fails_with("/dev/fd/3: this descriptor is not open");
        run("/dev/stdin <in").fails_with("Bad file descriptor");
    }
    assert_eq!(sandbox.read("in"), "123456708\n");
}

#[test]
fn a_named_pipe_is_written_once_and_stays_a_pipe() {
    let script = "mkfifo pipe; timeout 60 tilebase generate --shape 2x2 -o pipe &
                  timeout 60 cat pipe >got; wait $! && test -p pipe && tilebase verify got";
    Sandbox::new().shell(script).ok();
}

#[test]
fn a_closed_pipe_ends_a_generation_quietly() {
    for output in ["-", "/dev/stdout", "/dev/fd/3 3>&1"] {
        let script = format!("set -o pipefail; tilebase generate -o {output} | true");
        let finished = Sandbox::new().shell(&script);
        assert_eq!((finished.status, &*finished.err), (0, ""), "{output}");
    }
}

#[test]
fn a_file_that_the_shell_would_refuse_is_refused() {
    for writer in WRITERS {
        let sandbox = Sandbox::new();
        sandbox.write("out", "earlier\n");
        as_user(
            &sandbox,
            &format!("chmod a-w out; tilebase {writer} -o out"),
        )
        .fails_with("out: Permission denied");
        assert_eq!(sandbox.read("out"), "earlier\n");
        assert_eq!(sandbox.names(), ["out"]);
    }
}

#[test]
fn a_read_only_folder_is_named_as_the_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("out", "earlier\n");
    let script = "trap 'chmod u+w .' EXIT; chmod a-w .; tilebase distance 123456708 -o out";
    as_user(&sandbox, script).fails_with("out: replacing it takes a new file in its folder");
}

#[test]
fn answers_never_go_into_an_installed_table() {
    let sandbox = Sandbox::new();
    sandbox.write("in", "123456708\n");
    let table = "tables/3x3.tilebase";
    sandbox
        .shell(&format!("tilebase generate && ln -s {table} link"))
        .ok();
    for command in [
        "distance 123456708",
        "solve 123456708",
        "batch in",
        "judge luogu in",
        "sample",
        "export",
        "stats",
    ] {
        for output in [&format!("-o {table}"), "-o link", &format!(">> {table}")] {
            sandbox
                .shell(&format!("tilebase {command} {output}"))
                .fails_with("this is a table that queries use");
        }
    }
    sandbox.run(&format!("verify {table}"), "").ok();
    let script = format!("tilebase generate -o {table} && tilebase generate -o - > {table}");
    sandbox.shell(&script).ok();
    sandbox.run("batch in -o tables/answers", "").ok();
}

#[test]
fn an_unreadable_table_folder_is_reported_unless_no_table_is_needed() {
    let sandbox = Sandbox::new();
    let locked_out = |command: &str| {
        let script = format!("trap 'rmdir tables' EXIT; mkdir -m 0 tables; tilebase {command}");
        as_user(&sandbox, &script)
    };
    locked_out("stats --shape 3x4").fails_with("tables/3x4.tilebase: Permission denied");
    for start in ["123/405", "123456708", "1234/5678/9a0b", "123456789abcde0f"] {
        assert_eq!(locked_out(&format!("distance {start}")).ok(), "1\n");
    }
}

#[test]
fn a_broken_link_to_a_table_is_not_taken_for_no_table() {
    Sandbox::new()
        .shell("mkdir tables; ln -s gone tables/3x4.tilebase; tilebase stats --shape 3x4")
        .fails_with("tables/3x4.tilebase: No such file");
}

#[test]
fn the_progress_bar_stays_while_the_table_is_written() {
    // The write waits at a full pipe until the terminal has shown the bar's clock moving on.
    let script = r#"mkfifo pipe
        { timeout 60 sh -c 'until grep -qs "writing.* [1-9][0-9]*s" screen; do sleep .1; done'
          echo $?; cat >/dev/null; } <pipe &
        TERM=xterm script -qefc 'tilebase generate -o pipe' screen >/dev/null; wait"#;
    assert_eq!(Sandbox::new().shell(script).ok(), "0\n");
}
