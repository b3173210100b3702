//! What shows only in the command's system calls. These tests need `strace`.

use crate::sandbox::*;

/// The calls that `options` select, a line each.
fn trace(sandbox: &Sandbox, options: &str, command: &str) -> String {
    let script = format!("strace -f -qq -y -o trace {options} tilebase {command}");
    sandbox.shell(&script).ok();
    sandbox.read("trace")
}

#[test]
#[ignore = "needs strace"]
fn a_table_is_synced_and_renamed_and_then_its_folder_is_synced() {
    let calls = trace(&Sandbox::new(), "-e trace=/sync,/rename", "generate");
    let calls: Vec<_> = calls.lines().collect();
    let [.., file, rename, folder] = calls[..] else {
        panic!("{calls:?}");
    };
    assert!(
        file.contains("sync(") && file.contains("-partial>"),
        "{file}"
    );
    assert!(rename.contains("rename"), "{rename}");
    assert!(
        folder.contains("sync(") && folder.contains("/tables>"),
        "{folder}"
    );
}

#[test]
#[ignore = "needs strace"]
fn a_signal_in_the_middle_of_writing_a_table_leaves_only_the_old_file() {
    let sandbox = Sandbox::new();
    sandbox.write("table", "earlier\n");
    // The signal comes at the first sync, and the rename is held back as a slow disk would.
    let faults = "-e inject=fdatasync:signal=TERM:when=1 -e inject=/rename:delay_enter=3s";
    let script = format!("strace -f -o /dev/null {faults} tilebase generate -o table; echo $?");
    assert_eq!(sandbox.shell(&script).ok(), "143\n");
    assert_eq!(sandbox.names(), ["table"]);
    assert_eq!(sandbox.read("table"), "earlier\n");
}

#[test]
#[ignore = "needs strace"]
fn a_file_system_without_locks_can_be_written_to() {
    let sandbox = Sandbox::new();
    let calls = trace(
        &sandbox,
        "-e inject=flock:error=ENOLCK",
        "generate -o table",
    );
    assert!(calls.contains("ENOLCK"));
    sandbox.run("verify table", "").ok();
}

#[test]
#[ignore = "needs strace"]
fn a_table_made_on_demand_takes_the_threads_asked_for() {
    let sandbox = Sandbox::new();
    sandbox.write("in", "12345/67809\n");
    sandbox.write("moves", "12345/67809,r\n");
    for command in [
        "batch in",
        "grade moves",
        "sample --shape 2x5",
        "export --shape 2x5 --distance 1",
    ] {
        let threads_started = |threads| {
            let command = format!("{command} --threads {threads}");
            let calls = trace(&sandbox, "-e trace=/clone", &command);
            calls.matches("CLONE_THREAD").count()
        };
        // One thread reads the input, whatever the number.
        let (one, three) = (threads_started(1), threads_started(3));
        assert!(one <= 1 && three > 10, "{command}: {one} and {three}");
    }
}

/// FUSE with direct I/O refuses any other mapping.
#[test]
#[ignore = "needs strace"]
fn a_table_is_mapped_privately() {
    for kind in ["", "--small"] {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("generate {kind} -o table"), "").ok();
        let calls = trace(&sandbox, "-P table -e trace=/mmap", "info table");
        assert!(
            calls.contains("PROT_READ, MAP_PRIVATE") && !calls.contains("MAP_SHARED"),
            "{calls}"
        );
    }
}

#[test]
#[ignore = "needs strace"]
fn a_short_file_with_no_path_in_it_looks_for_no_table() {
    for (board, looks) in [("21345/67890", false), ("12345/67809", true)] {
        let sandbox = Sandbox::new();
        let script = format!("strace -f -o trace -e trace=%file tilebase batch <<< {board}");
        sandbox.shell(&script).ok();
        assert_eq!(sandbox.read("trace").contains("2x5.tilebase"), looks);
    }
}
