//! What cannot succeed is refused before the work.

use crate::destinations::as_user;
use crate::sandbox::*;

/// Each would fail with another message in its work, so a refusal shows that it came first.
const DOOMED: [&str; 6] = [
    "distance 1234/5678/9a0b --metric multi",
    "solve 1234/5678/9a0b --metric multi",
    "batch --metric multi <<< 1234/5678/9a0b",
    "stats --shape 3x4",
    "export --shape 3x4",
    "judge luogu <<< nonsense",
];

/// `run` gets each command line, and must find `output` refused for this `cause`.
fn check_refused(output: &str, cause: &str, run: impl Fn(&str) -> Finished) {
    for command in DOOMED {
        let in_the_work = run(&format!("tilebase {command}"));
        assert!(in_the_work.status == 2, "{command}: {in_the_work:?}");
        run(&format!("tilebase {command} -o {output}")).fails_with(&format!("{output}: {cause}"));
    }
}

#[test]
fn a_path_that_can_be_no_file_is_refused_first() {
    let sandbox = Sandbox::new();
    sandbox.shell("ln -s new/ link").ok();
    for (output, cause) in [
        ("new/out", "No such file"),
        ("new/", "this names a directory"),
        ("new/.", "this names a directory"),
        ("link", "this names a directory"),
    ] {
        check_refused(output, cause, |script| sandbox.shell(script));
    }
    assert_eq!(sandbox.names(), ["link"]);
}

#[test]
#[ignore = "needs user namespaces"]
fn a_mounted_file_is_refused_first() {
    let sandbox = Sandbox::new();
    sandbox.shell("touch out outside").ok();
    check_refused("out", "a mounted file cannot be replaced", |script| {
        sandbox.shell(&format!(
            "unshare -rm bash -c 'mount --bind outside out && {script}'"
        ))
    });
    assert_eq!(sandbox.names(), ["out", "outside"]);
}

#[test]
#[ignore = "needs root"]
fn as_root_only_the_file_of_another_user_is_refused_in_a_sticky_folder() {
    let sandbox = Sandbox::new();
    let scene = "touch mine theirs; chmod 666 theirs; chmod 1777 .; chown 1234 . theirs";
    sandbox.shell(scene).ok();
    check_refused("theirs", "its folder does not let this user", |script| {
        as_user(&sandbox, script)
    });
    as_user(&sandbox, "tilebase distance 123456708 -o mine").ok();
    sandbox.run("distance 123456708 -o theirs", "").ok();
    assert_eq!([sandbox.read("mine"), sandbox.read("theirs")], ["1\n"; 2]);
}
