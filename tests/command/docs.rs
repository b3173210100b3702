//! The examples in the manual and in `--help` do what they say.

#![cfg(unix)]

use std::fs;

use crate::sandbox::*;

#[test]
fn every_console_example_in_the_manual_prints_what_it_shows() {
    for page in [
        "README.md",
        "docs/approximate.md",
        "docs/commands.md",
        "docs/guide.md",
        "docs/query-files.md",
    ] {
        let sandbox = Sandbox::new();
        std::os::unix::fs::symlink(fs::canonicalize("data").unwrap(), sandbox.path("data"))
            .unwrap();
        let text = fs::read_to_string(page).unwrap();
        let blocks: Vec<_> = text
            .split("```console")
            .skip(1)
            .map(|rest| rest.split_once("\n```").unwrap().0)
            .collect();
        assert!(!blocks.is_empty(), "{page}");
        for example in blocks.iter().flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let finished = sandbox.shell(&format!("{{ {command}\n}} 2>&1"));
            assert_eq!(
                finished.status != 0,
                shown.contains("error: "),
                "{page}: {command}"
            );
            let printed = finished.out;
            assert_eq!(printed.trim_end(), shown.trim_end(), "{page}: {command}");
        }
    }
}

#[test]
fn every_command_has_examples_that_run() {
    let overview = run("--help", "").ok();
    let listed = overview.split("Commands:\n").nth(1).unwrap().lines();
    let commands: Vec<_> = listed
        .map_while(|line| line.split_whitespace().next())
        .filter(|&name| name != "help")
        .collect();
    assert_eq!(commands.len(), 15);
    for command in commands {
        let sandbox = Sandbox::new();
        sandbox.write("queries.txt", "283104765 123804765\n");
        sandbox.write("boards.csv", "id,start\n1,123456708\n");
        let help = sandbox.run(&format!("{command} --help"), "").ok();
        let summary = help.lines().next().unwrap();
        assert!(overview.contains(summary), "{command}: {summary}");
        let examples: Vec<_> = help
            .split_once("\nExample")
            .unwrap()
            .1
            .lines()
            .skip(1)
            .collect();
        assert!(!examples.is_empty());
        for example in examples {
            assert!(example.contains(&format!("tilebase {command}")));
            sandbox.shell(example).ok();
        }
    }
}
