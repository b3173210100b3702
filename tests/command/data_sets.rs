use std::collections::HashSet;

use crate::common::published_counts;
use crate::sandbox::*;

#[test]
fn what_sample_and_export_print_batch_reads_back() {
    for (command, shared) in [
        ("export", ""),
        ("export --goal 123804765 --distance 3-9", ""),
        ("export --shape 3x2", "--metric multi"),
        ("export --unreachable", "--shape 2x2"),
        ("sample -n 500 --seed 1", ""),
        ("sample -n 500 --seed 1 --goal random --shape 4x2", ""),
        ("sample -n 3 --seed 1 --per-distance --goal 012345678", ""),
    ] {
        let distances = run(&format!("{command} {shared} --fields distance"), "").ok();
        assert!(distances.len() > 30);
        for format in [
            "",
            "--csv",
            "--json",
            "--fields start,goal,distance,path,next",
        ] {
            let printed = run(&format!("{command} {shared} {format}"), "").ok();
            assert!(
                run(&format!("batch {shared}"), printed).ok() == distances,
                "{command} {format}"
            );
        }
    }
}

/// This pins the promise that a seed never changes its boards, so the lines must never be edited.
#[test]
fn a_seed_gives_the_same_boards_in_every_release() {
    for (args, boards) in [
        ("-n 3", "702835641\n542618370\n584306172\n"),
        (
            "-n 2 --distance 20-25 --goal 123804765",
            "723568041\t123804765\n318420576\t123804765\n",
        ),
        (
            "-n 2 --goal random --shape 3x2",
            "24/01/35\t23/14/05\n50/41/32\t03/54/21\n",
        ),
        (
            "-n 1 --per-distance --distance 7-8 --metric multi",
            "503216478\n136278405\n",
        ),
        ("-n 2 --unreachable", "207835641\n452618370\n"),
    ] {
        assert_eq!(run(&format!("sample --seed 2026 {args}"), "").ok(), boards);
    }
}

/// Remembering each row would take over 80 MB. The last row is that of the first release.
#[cfg(target_os = "linux")]
#[test]
fn a_long_sample_takes_no_memory_for_each_row() {
    let script = "set -o pipefail; ulimit -d 65000
                  tilebase sample -n 2000000 --goal random --seed 1 --threads 1 | tail -n 1";
    assert_eq!(Sandbox::new().shell(script).ok(), "526104387\t084653721\n");
}

#[test]
fn asking_for_too_many_boards_says_how_many_there_are() {
    assert_eq!(
        run("sample -n 3 --distance max", "").fails_with("there are only 2 such boards"),
        ""
    );
    run("sample -n 1 --distance 40", "").fails_with("there are only 0 such boards");
    run("sample -n 18446744073709551615", "").fails_with("there are only 181440 such boards");
}

#[test]
fn stats_gives_the_published_counts_and_mean() {
    let (goal, counts) = &published_counts()[2];
    let stats: serde_json::Value =
        serde_json::from_str(&run(&format!("stats --json --goal {goal}"), "").ok()).unwrap();
    assert_eq!(stats["counts"], serde_json::json!(counts));
    assert!(
        run("stats", "")
            .ok()
            .ends_with("mean 21.9724, greatest 31\n")
    );
}

#[test]
fn a_list_of_distances_gives_the_published_number_of_boards_at_each() {
    let (goal, counts) = &published_counts()[2];
    let each = [5, 10, 15, 16].map(|at| format!("{at}\n").repeat(counts[at] as usize));
    let list = format!("--goal {goal} --distance 15-16,5,10 --fields distance");
    let drawn = run(&format!("sample -n 9999 --per-distance {list}"), "").ok();
    assert!(drawn == each.concat());
    assert_eq!(run(&format!("export {list}"), "").ok().len(), drawn.len());
    run("sample --distance 5,x", "").fails_with("a list such as 5,10,15-17");
}

#[test]
fn excluding_earlier_splits_in_any_format_leaves_just_the_rest() {
    for (kind, total) in [
        ("--distance 6", 39),
        ("--distance 6 --goal 012345678", 39),
        ("--distance 1 --shape 2x2 --goal random", 48),
        ("--distance 5 --shape 4x4", 54),
    ] {
        let sandbox = Sandbox::new();
        let sample = |flags: &str| sandbox.run(&format!("sample {kind} {flags}"), "");
        let printed = |flags: &str| sample(&format!("{flags} --fields start,goal")).ok();
        sample("-n 10 --seed 1 -o a.txt").ok();
        sample("-n 10 --seed 1 --exclude a.txt --csv --fields path,goal,start -o b.csv").ok();
        sample("-n 10 --seed 1 --exclude a.txt --exclude b.csv --json -o c.jsonl").ok();
        let all_three = "--exclude a.txt --exclude b.csv --exclude c.jsonl";
        let rows = printed("-n 30 --seed 1") + &printed(&format!("-n {} {all_three}", total - 30));
        assert_eq!(rows.lines().collect::<HashSet<_>>().len(), total);
        sample(&format!("-n {total} {all_three}")).fails_with(&format!("only {} such", total - 30));
    }
}

#[test]
fn a_file_to_exclude_is_never_misread_or_overwritten_in_silence() {
    let sandbox = Sandbox::new();
    let sample = |flags: &str| sandbox.run(&format!("sample --distance 1 {flags}"), "");
    sandbox.write("bad.txt", "123456708\n# note\n127456780\n");
    sample("--exclude bad.txt").fails_with("bad.txt:3: tile 7 appears twice");
    sample("--exclude none.txt").fails_with("none.txt");

    sandbox.write("snail.txt", "123456708 123804765\n");
    assert!(
        sample("--exclude snail.txt")
            .err
            .contains("excludes nothing")
    );
    sample("--exclude snail.txt -o snail.txt").fails_with("both an input and the output");

    sandbox.write("ids.csv", "id,puzzle\na,123456708\n");
    sample("--exclude ids.csv").fails_with("--fields start,goal");
    let plain = sandbox.run(
        "batch ids.csv --header --columns puzzle --fields start,goal",
        "",
    );
    let rest = sandbox.run(
        "sample --distance 1 --per-distance -n 9 --exclude -",
        plain.ok(),
    );
    assert_eq!(rest.ok(), "123450786\n");
}

#[test]
fn what_needs_a_complete_table_says_so_with_a_way_out() {
    for command in ["stats", "export", "sample", "sample --distance max"] {
        let finished = run(&format!("{command} --shape 3x4"), "");
        assert!(finished.err.contains("needs a complete table"));
        finished.fails_with("(958 MB) with: tilebase generate --shape 3x4\n");
    }
    run("sample --shape 4x4 --distance max", "").fails_with("give the distance as a number");
    for command in ["stats", "export"] {
        let finished = run(&format!("{command} --shape 2x7"), "");
        let advice = finished.err.split_once("instead: tilebase ").unwrap().1;
        assert_eq!(run(advice, "").ok().lines().count(), 100);
        finished.fails_with(&format!("{command} needs a complete table"));
    }
    let finished = run("stats --shape 3x5 --metric multi --goal blank-first", "");
    let advice = finished.err.split_once("instead: tilebase ").unwrap().1;
    assert!(
        advice.contains("--metric multi --goal 01234/56789/abcde"),
        "{advice}"
    );
    assert_eq!(run(advice, "").ok().lines().count(), 100);
    let multi = "sample --shape 4x4 --metric multi --distance 9 --fields distance";
    assert_eq!(run(multi, "").ok(), "9\n");
    assert_eq!(run(&format!("{multi} --method search"), "").ok(), "9\n");
}
