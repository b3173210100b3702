//! Each way out that an error gives, followed as a user would.

use std::fs;

use crate::sandbox::*;

/// The command at the end of a failed run's message.
fn advised(failed: Finished) -> String {
    let advice = failed.err.split_once("with: ");
    advice.unwrap_or_else(|| panic!("{failed:?}")).1.to_owned()
}

#[test]
fn the_flag_that_an_error_names_makes_the_query_work() {
    let sandbox = Sandbox::new();
    sandbox
        .run("generate --shape 2x3 --metric multi -o t", "")
        .ok();
    let hard = "5123/9674/0ab8/defc";
    for (query, wrong, advice, right, answer) in [
        ("412503", "", "give --shape", "--shape 2x3", 5),
        (
            "123/456/708",
            "--table t --metric multi",
            "leave out --table",
            "--metric multi",
            1,
        ),
        (
            "123/045 --table t",
            "",
            "give --metric multi",
            "--metric multi",
            1,
        ),
        (
            hard,
            "--method search --search-memory 0",
            "raise --search-memory",
            "--method search --search-memory 1",
            8,
        ),
        (
            "867254301 --method search",
            "--time-limit 0.000001",
            "raise --time-limit",
            "--time-limit 600",
            31,
        ),
    ] {
        let ask = |flags| sandbox.run(&format!("distance {query} {flags}"), "");
        ask(wrong).fails_with(advice);
        assert_eq!(ask(right).ok(), format!("{answer}\n"), "{advice}");
    }
}

#[test]
fn the_command_that_an_error_gives_mends_a_damaged_table() {
    let whole = fs::read("tests/format-1/3x2-multi.tilebase").unwrap();
    let mut flipped = whole.clone();
    flipped[4200] ^= 1;
    let installed = "tables/2x3-multi.tilebase";
    for (file, damaged) in [
        ("it's $HOME; a table", &flipped[..]),
        ("-table", &whole[..4500]),
        (installed, &flipped),
        (installed, &whole[..10]),
        (installed, b"<html>Not Found</html>"),
        (installed, b""),
    ] {
        let sandbox = Sandbox::new();
        fs::create_dir(sandbox.path("tables")).unwrap();
        sandbox.write(file, damaged);
        let ask = || {
            let mut command = sandbox.command("distance 12/34/05 --metric multi");
            command.args((file != installed).then(|| format!("--table={file}")));
            finish(command, b"")
        };
        sandbox.shell(&advised(ask())).ok();
        assert_eq!(ask().ok(), "1\n", "{file}");
    }
}

#[test]
fn the_command_that_an_error_gives_mends_damaged_pattern_tables() {
    let whole = fs::read("data/4x4.tilebase").unwrap();
    let installed = "tables/4x4-small-patterns.tilebase";
    for (file, flags, kept) in [("mine", "--table mine", 5000), (installed, "", 10)] {
        let sandbox = Sandbox::new();
        fs::create_dir(sandbox.path("tables")).unwrap();
        sandbox.write(file, &whole[..kept]);
        let ask = || sandbox.run(&format!("distance 123456789abc0def {flags}"), "");
        sandbox.shell(&advised(ask())).ok();
        assert_eq!(ask().ok(), "3\n");
        assert!(fs::read(sandbox.path(file)).unwrap() == whole);
    }
}

#[test]
fn the_blank_that_an_error_names_can_be_pasted_into_a_shell() {
    for blank in ["9", "?", "--", "$HOME"] {
        let sandbox = Sandbox::new();
        let query = format!("tilebase distance '1 2 3 4 5 6 7 {blank} 8'");
        let message = sandbox.shell(&query).err;
        let (_, flag) = message.split_once("the blank, give ").expect(&message);
        assert_eq!(sandbox.shell(&format!("{query} {flag}")).ok(), "1\n");
    }
}

#[test]
#[ignore = "needs user namespaces"]
fn a_user_with_no_home_can_install_a_table_after_naming_a_folder() {
    let sandbox = Sandbox::new();
    let homeless = "unshare --map-user=54321 env -u HOME -u XDG_CACHE_HOME -u TILEBASE_DIR";
    sandbox
        .shell(&format!("{homeless} tilebase generate"))
        .fails_with("set TILEBASE_DIR");
    let named = format!("{homeless} TILEBASE_DIR=mine tilebase generate");
    sandbox.shell(&named).ok();
    sandbox.run("verify mine/3x3.tilebase", "").ok();
}
