//! Writes that fail only at a sync or a close, as on NFS or past a quota. These tests need `strace`.

use crate::sandbox::*;

const WRITERS: [&str; 3] = ["distance 123456708", "export", "generate --shape 2x2"];

/// Runs `command` with the `faults` of `strace`, where the file `out` has earlier contents.
fn with_faults(sandbox: &Sandbox, faults: &str, command: &str) -> Finished {
    sandbox.write("out", "earlier\n");
    sandbox.shell(&format!(
        "strace -qq -y -o trace {faults} tilebase {command}"
    ))
}

#[test]
#[ignore = "needs strace"]
fn an_error_at_the_sync_or_the_close_leaves_the_old_file() {
    for writer in WRITERS {
        for call in ["fdatasync", "close"] {
            let (sandbox, command) = (Sandbox::new(), format!("{writer} -o out"));
            // The hidden file's name is random, so a rehearsal counts the calls before its last write.
            with_faults(&sandbox, &format!("-e trace=write,{call}"), &command).ok();
            let trace = sandbox.read("trace");
            let is_write = |line: &&str| line.starts_with("write") && line.contains("-partial>");
            let is_call = |line: &&str| line.starts_with(call);
            let later = trace.lines().rev().take_while(|line| !is_write(line));
            let earlier = trace.lines().filter(is_call).count() - later.filter(is_call).count();

            let fault = format!("-e inject={call}:error=EDQUOT:when={}", earlier + 1);
            with_faults(&sandbox, &fault, &command).fails_with("out: Disk quota exceeded");
            assert_eq!(sandbox.read("out"), "earlier\n");
            assert_eq!(sandbox.names(), ["out", "trace"]);
        }
    }
}

#[test]
#[ignore = "needs strace"]
fn an_error_at_the_close_of_a_file_that_the_shell_opened_is_reported() {
    for command in [
        "export >out",
        "export -o /dev/fd/3 3>out",
        "generate -o - >out",
        "info >out",
    ] {
        let fault = "-P $PWD/out -e inject=close:error=EDQUOT";
        with_faults(&Sandbox::new(), fault, command).fails_with("Disk quota exceeded");
    }
}

#[test]
#[ignore = "needs strace"]
fn a_file_system_that_cannot_sync_can_be_written_to() {
    for writer in WRITERS {
        for error in ["EINVAL", "EOPNOTSUPP"] {
            let (sandbox, fault) = (Sandbox::new(), format!("-e inject=/sync:error={error}"));
            with_faults(&sandbox, &fault, &format!("{writer} -o out")).ok();
            assert!(sandbox.read("trace").contains("INJECTED"));
            let compare = format!("tilebase {writer} -o - | cmp - out");
            sandbox.shell(&compare).ok();
        }
    }
}
