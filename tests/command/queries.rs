use crate::sandbox::*;

#[test]
fn distance_takes_its_goal_from_the_query_the_option_or_the_standard() {
    for (args, expected) in [
        ("283104765 123804765", "4\n"),
        ("283104765 --goal 123804765", "4\n"),
        ("283104765 123804765 --goal 123456780", "4\n"),
        ("812043765", "-1\n"),
        ("412/503", "5\n"),
        ("412503 --shape 2x3", "5\n"),
        ("023156478 --metric multi", "2\n"),
    ] {
        for method in ["table", "search"] {
            let finished = run(&format!("distance {args} --method {method}"), "");
            assert_eq!(finished.err, "", "hints are for terminals");
            assert_eq!(finished.ok(), expected, "{args}");
        }
    }
}

#[test]
fn a_board_past_the_limit_names_it_and_the_way_out() {
    assert_eq!(
        run("distance 123456789abcd0ef --metric multi", "").ok(),
        "1\n"
    );
    assert_eq!(
        run("distance 123456789abcd0ef --method search", "").ok(),
        "2\n"
    );
    run(
        "distance 0c9dfbae37254861 --method search --search-memory 1",
        "",
    )
    .fails_with("memory limit of 1 MB");
    run("generate --shape 5x5", "").fails_with("the limit for pattern tables is 16");
}

#[test]
fn solve_prints_the_least_path_in_each_notation_by_either_method() {
    for (args, expected) in [
        ("234150768", "dlurullddrurdllurdr\n"),
        ("023156478 --notation tile", "uull\n"),
        ("023156478 --notation number", "1 4 7 8\n"),
        ("023156478 --metric multi", "d2r2\n"),
        ("123456780", "-\n"),
        ("213456780", "unsolvable\n"),
        ("213456780 --all", "unsolvable\n"),
        ("03/21 --all", "druldr\nrdlurd\n"),
        ("123456708 --json", "{\"path\":\"r\"}\n"),
        (
            "12/03 --show",
            "r\n\nstart    1: r\n1 2      1 2\n. 3      3 .\n",
        ),
    ] {
        for method in ["table", "search"] {
            assert_eq!(
                run(&format!("solve {args} --method {method}"), "").ok(),
                expected,
                "{args}"
            );
        }
    }
}

#[test]
fn solve_lists_all_paths_in_order() {
    let all = run("solve 647850321 --all", "").ok();
    let paths: Vec<&str> = all.lines().collect();
    assert!(paths.len() == 40 && paths.is_sorted_by(|a, b| a < b));
}

#[test]
fn every_shell_gets_a_completion_script() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(
            run(&format!("completions {shell}"), "")
                .ok()
                .contains("keep-going")
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_terminal_an_unreachable_pair_says_why_and_which_goal_was_assumed() {
    for command in [
        "tilebase distance 812043765",
        "tilebase solve 812043765",
        "echo 812043765 | tilebase batch",
    ] {
        let screen = Sandbox::new()
            .shell(&format!("script -qec '{command}' /dev/null"))
            .ok();
        assert!(screen.contains("parities differ"), "{screen}");
        assert!(
            screen.contains("the goal 123456780 was assumed"),
            "{screen}"
        );
    }
}
