//! Runs that are interrupted while they write a file.

use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::sandbox::*;

const SIGNALS: [(&str, i32); 3] = [("HUP", 1), ("INT", 2), ("TERM", 15)];

fn wait_until(mut is_done: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !is_done() {
        assert!(Instant::now() < deadline, "waited in vain");
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// A run that is replacing `out`, and waits for more input. `handling` is a flag of `env`.
fn start(sandbox: &Sandbox, handling: &str) -> Child {
    sandbox.write("out", "earlier\n");
    let mut command = Command::new("env");
    command.args([handling, PROGRAM, "batch", "-o"]);
    command.arg(sandbox.path("out")).stdin(Stdio::piped());
    let child = command.spawn().unwrap();
    let mut input = child.stdin.as_ref().unwrap();
    input.write_all(b"123456708\n").unwrap();
    wait_until(|| sandbox.names().len() == 2);
    child
}

fn send(sandbox: &Sandbox, name: &str, child: &Child) {
    sandbox.shell(&format!("kill -{name} {}", child.id())).ok();
}

#[test]
fn a_signal_ends_the_run_and_leaves_only_the_old_file() {
    for (name, number) in SIGNALS {
        for closes_input in [false, true] {
            let sandbox = Sandbox::new();
            let mut child = start(&sandbox, "--default-signal");
            send(&sandbox, name, &child);
            // As in a pipeline, whose earlier programs the same Ctrl-C ends.
            child.stdin.take_if(|_| closes_input);
            wait_until(|| child.try_wait().unwrap().is_some());
            assert_eq!(child.wait().unwrap().signal(), Some(number));
            assert_eq!(sandbox.names(), ["out"]);
            assert_eq!(sandbox.read("out"), "earlier\n");
        }
    }
}

#[test]
fn a_signal_that_the_run_was_told_to_ignore_is_ignored() {
    for (name, _) in SIGNALS {
        let sandbox = Sandbox::new();
        let mut child = start(&sandbox, &format!("--ignore-signal={name}"));
        send(&sandbox, name, &child);
        assert!(child.wait().unwrap().success());
        assert_eq!(sandbox.read("out"), "1\n");
    }
}

#[test]
#[ignore = "needs user namespaces"]
fn the_first_process_of_a_container_ends_with_the_status_of_its_signal() {
    for (name, number) in SIGNALS {
        for output in ["out", "-"] {
            let sandbox = Sandbox::new();
            sandbox.write("out", "earlier\n");
            // It has read from the pipe, and so has started, once more is written than a pipe holds.
            let script = format!(
                "mkfifo in
                 unshare -rpf env --default-signal tilebase batch -o {output} <in >/dev/null &
                 exec 3>in; rm in; yes 123456708 | head -n 200000 >&3
                 kill -{name} $(< /proc/$!/task/$!/children); exec 3>&-; wait $!"
            );
            let finished = sandbox.shell(&script);
            assert_eq!((finished.status, &*finished.err), (128 + number, ""));
            assert_eq!(sandbox.names(), ["out"]);
            assert_eq!(sandbox.read("out"), "earlier\n");
        }
    }
}
