use std::fs;

use crate::sandbox::*;

#[test]
fn generate_writes_the_published_table() {
    let sandbox = Sandbox::new();
    sandbox.run("generate -o mine --threads 3", "").ok();
    assert!(fs::read(sandbox.path("mine")).unwrap() == fs::read("data/3x3.tilebase").unwrap());
    assert_eq!(
        sandbox
            .run("batch --table mine", fs::read("data/example.txt").unwrap())
            .ok(),
        "4\n23\n31\n31\n-1\n"
    );
}

#[test]
fn queries_find_the_table_in_the_folder_either_way_round() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run("info", "").ok().contains("built-in"));
    sandbox.run("generate --shape 3x2 --metric multi", "").ok();
    assert!(
        sandbox
            .run("info --shape 2x3 --metric multi", "")
            .ok()
            .contains("2x3-multi.tilebase")
    );
    sandbox.write("tables/2x3-multi.tilebase", "");
    sandbox
        .run("distance 12/34/50 --metric multi", "")
        .fails_with("2x3-multi.tilebase: the file is empty");
}

#[test]
fn a_missing_large_table_gives_the_command_and_the_size() {
    run("stats --shape 3x4", "")
        .fails_with("no 3x4 table yet; make one (958 MB) with: tilebase generate --shape 3x4\n");
    run("stats --shape 6x2 --metric multi", "")
        .fails_with("(719 MB) with: tilebase generate --shape 6x2 --metric multi\n");
}

#[test]
fn a_table_gives_its_shape_and_is_refused_for_another_or_another_metric() {
    let sandbox = Sandbox::new();
    sandbox.run("generate --shape 3x2 -o tall", "").ok();
    assert_eq!(
        sandbox.run("batch --table tall", "123054\n123/405\n").ok(),
        "1\n1\n"
    );
    sandbox
        .run("distance 123/456/780 --table tall", "")
        .fails_with("tall: the table is for 3x2 boards, but the query is 3x3");
    sandbox
        .run("batch --table tall --metric multi", "")
        .fails_with("multi-tile moves; give --metric single");
}

#[test]
fn verify_exits_1_for_damage_and_2_for_what_it_cannot_judge() {
    let sandbox = Sandbox::new();
    let table = fs::read("tests/format-1/2x3.tilebase").unwrap();
    let status = |at: usize, change: u8| {
        let mut bytes = table.clone();
        bytes[at] ^= change;
        sandbox.write("table", bytes);
        sandbox.run("verify table", "").status
    };
    assert_eq!(
        [status(0, 0), status(30, 1), status(4200, 1), status(8, 2)],
        [0, 1, 1, 2]
    );
    assert_eq!(sandbox.run("verify missing", "").status, 2);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_or_is_killed_harms_nothing_and_leaves_nothing_for_long() {
    let sandbox = Sandbox::new();
    sandbox.run("generate --shape 2x3 -o table", "").ok();
    // Past this file size limit the process is killed, or, if it ignores the signal, refused.
    let limited = "ulimit -c 0 -f 100; tilebase generate -o table";
    for _ in 0..3 {
        assert!(sandbox.shell(&format!("{limited}; exit $?")).status > 128);
    }
    let names = sandbox.names();
    assert_eq!(names.len(), 2);
    sandbox
        .run(&format!("info {}", names[0]), "")
        .fails_with("not a table");

    sandbox
        .shell(&format!("trap '' XFSZ; {limited}"))
        .fails_with("table: File too large");
    assert_eq!(sandbox.names(), ["table"]);
    assert!(sandbox.run("info table", "").ok().contains("2x3"));
}
