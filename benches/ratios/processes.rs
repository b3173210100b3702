//! Whole processes.

use std::path::Path;
use std::process::{Command, Stdio};

use crate::measure::Race;

pub const TILEBASE: &str = env!("CARGO_BIN_EXE_tilebase");

/// Runs a command, whose arguments are separated by spaces, in `folder`, and discards its output.
pub fn run(folder: &Path, program: &str, args: &str) {
    let mut command = Command::new(program);
    // Cargo's library path would make every process search more folders.
    command
        .env_remove("LD_LIBRARY_PATH")
        .env("TILEBASE_DIR", folder)
        .current_dir(folder);
    let status = command
        .args(args.split_whitespace())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status();
    assert!(status.unwrap().success(), "{program} {args}");
}

/// Runs tilebase under GNU time, and gives its peak memory in megabytes.
pub fn peak_megabytes(folder: &Path, args: &str) -> String {
    if !Path::new("/usr/bin/time").exists() {
        run(folder, TILEBASE, args);
        return "unknown (no GNU time)".to_owned();
    }
    run(
        folder,
        "/usr/bin/time",
        &format!("-f %M -o peak {TILEBASE} {args}"),
    );
    let kibibytes: f64 = std::fs::read_to_string(folder.join("peak"))
        .unwrap()
        .trim()
        .parse()
        .unwrap();
    format!("{:.1} MB", kibibytes * 1024.0 / 1e6)
}

pub fn scratch_folder() -> tempfile::TempDir {
    tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

pub fn against_true(title: &str, folder: &Path, args: &str) {
    const RUNS: usize = 200;
    let mut race = Race::new(title);
    race.add("true", RUNS, || {
        (0..RUNS).for_each(|_| run(folder, "/usr/bin/true", ""))
    });
    race.add(&format!("tilebase {args}"), RUNS, || {
        (0..RUNS).for_each(|_| run(folder, TILEBASE, args))
    });
    race.run(9);
}

pub fn one_query() {
    against_true(
        "One process",
        scratch_folder().path(),
        "distance 283104765 123804765",
    );
}
