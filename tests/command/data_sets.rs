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
