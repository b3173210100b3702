//! Who may use a file after `-o` has replaced it.

use crate::destinations::{WRITERS, as_user, is_root};
use crate::sandbox::*;

/// A sandbox with a file `out`, after `script`.
fn prepared(script: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("out", "earlier\n");
    sandbox.shell(&format!("set -e; {script}")).ok();
    sandbox
}

/// What `describe` prints of `out`, which must have been replaced.
fn replaced(sandbox: &Sandbox, describe: &str) -> String {
    let script = format!("! grep -q earlier out && {describe} out");
    sandbox.shell(&script).ok()
}

#[test]
fn a_replaced_file_keeps_its_owner_group_and_mode() {
    const DESCRIBE: &str = "stat -c '%u %g %a'";
    for writer in WRITERS {
        let sandbox = prepared("chmod 640 out");
        if is_root(&sandbox) {
            sandbox.shell("chown 1234:5678 out").ok();
        }
        let before = sandbox.shell(&format!("{DESCRIBE} out")).ok();
        sandbox.run(&format!("{writer} -o out"), "").ok();
        assert_eq!(replaced(&sandbox, DESCRIBE), before);
    }
}

#[test]
#[ignore = "needs setfacl and setfattr"]
fn a_replaced_file_keeps_its_access_list_or_its_lack_of_one_and_its_attributes() {
    const DESCRIBE: &str = "getfacl -n out && getfattr -d";
    for writer in WRITERS {
        for script in [
            "chmod 600 out; setfacl -m u:1234:rw,g:5678:r out",
            "chmod 644 out; setfacl -m u:1234:- out; setfacl -dm u:4321:rw .",
            "chmod 640 out; setfacl -dm u:1234:rw .",
            "setfattr -n user.origin -v survey out",
        ] {
            let sandbox = prepared(script);
            let before = sandbox.shell(&format!("{DESCRIBE} out")).ok();
            sandbox.run(&format!("{writer} -o out"), "").ok();
            assert_eq!(replaced(&sandbox, DESCRIBE), before, "{script}");
        }
    }
}

#[test]
#[ignore = "needs root and setfacl"]
fn as_root_the_rights_of_a_group_that_cannot_be_kept_pass_to_no_other() {
    for (script, expected) in [
        ("chmod 660 out", "user::rw- group::--- other::---"),
        ("chmod 664 out", "user::rw- group::r-- other::r--"),
        ("chmod 666 out", "user::rw- group::rw- other::rw-"),
        (
            "chmod 660 out; setfacl -m u:1234:rw out",
            "user::rw- user:1234:rw- group::--- mask::rw- other::---",
        ),
    ] {
        let sandbox = prepared(&format!("chgrp 5678 out; {script}"));
        as_user(&sandbox, "tilebase distance 123456708 -o out").ok();
        let rights = replaced(&sandbox, "getfacl -cn");
        assert_eq!(rights.trim().replace('\n', " "), expected);
    }
}

#[test]
#[ignore = "needs strace"]
fn a_refused_chmod_neither_stops_the_run_nor_opens_the_file_to_more() {
    for writer in WRITERS {
        for (before, after) in [("644", "644\n"), ("600", "600\n"), ("640", "600\n")] {
            let sandbox = prepared(&format!("chmod {before} out"));
            let strace = "umask 022; strace -o trace -e inject=/chmod:error=EPERM";
            let script = format!("{strace} tilebase {writer} -o out");
            sandbox.shell(&script).ok();
            assert_eq!(replaced(&sandbox, "stat -c %a"), after);
        }
    }
}

#[test]
#[ignore = "needs strace and setfacl"]
fn a_file_whose_access_list_cannot_be_copied_is_left_as_it_is() {
    let sandbox = prepared("setfacl -m u:1234:rw out");
    sandbox
        .shell("strace -o trace -e inject=/setxattr:error=ENOSPC tilebase export -o out")
        .fails_with("out: replacing it would change its access list: No space left");
    assert_eq!(sandbox.read("out"), "earlier\n");
    assert_eq!(sandbox.names(), ["out", "trace"]);
}
