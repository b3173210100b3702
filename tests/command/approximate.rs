//! `--approximate`, in each command that takes it.

use crate::sandbox::*;

/// The first of Korf and Felner's (2002) boards, which is 95 moves from this goal.
const HARD: &str = "14,5,9,2,18,8,23,19,12,17,15,0,10,20,4,6,11,21,1,7,24,3,16,22,13";
const QUICKLY: &str = "--goal blank-first --effort 0.02";

/// The bounds and the path of [`HARD`].
fn found(flags: &str) -> (usize, usize, String) {
    let row = run(&format!("batch --fields lower,upper,path {flags}"), HARD).ok();
    let fields: Vec<_> = row.trim_end().split('\t').collect();
    let [lower, upper] = [0, 1].map(|nth| fields[nth].parse().unwrap());
    assert!(lower <= 95 && 95 <= upper && upper == fields[2].len());
    let end = run(&format!("play {HARD} {}", fields[2]), "").ok();
    let tiles = end.split([' ', '/', '\n']).filter_map(|it| it.parse().ok());
    assert!(Iterator::eq(0..25, tiles.collect::<Vec<u8>>()), "{end}");
    (lower, upper, fields[2].to_owned())
}

#[test]
fn every_command_gives_the_same_bounds_and_path() {
    let (lower, upper, path) = found(QUICKLY);
    let bounds = format!("{lower}\t{upper}\n");
    assert_eq!(run(&format!("distance {HARD} {QUICKLY}"), "").ok(), bounds);
    for threads in [1, 3] {
        let batch = run(
            &format!("batch {QUICKLY} --threads {threads}"),
            format!("{HARD}\n").repeat(4),
        );
        assert_eq!(batch.ok(), bounds.repeat(4));
    }
    let solved = run(&format!("solve {HARD} {QUICKLY}"), "");
    assert_eq!(solved.out, format!("{path}\n"));
    assert_eq!(
        solved.err,
        format!("this path has {upper} moves; the shortest has at least {lower}\n")
    );
}

#[test]
fn a_path_that_is_proven_shortest_gets_no_remark() {
    let solved = run("solve 283104765 123804765 -a", "");
    assert_eq!((&*solved.out, &*solved.err), ("uldr\n", ""));
}

#[test]
fn both_bounds_are_minus_one_where_there_is_no_path() {
    assert_eq!(run("distance 213456780 -a", "").ok(), "-1\t-1\n");
    assert_eq!(run("solve 213456780 -a", "").ok(), "unsolvable\n");
    assert_eq!(
        run(
            "batch -a --json --fields start,lower,upper,path",
            "213456780\n123456708\n"
        )
        .ok(),
        "{\"start\":\"213/456/780\",\"lower\":-1,\"upper\":-1,\"path\":null}\n\
         {\"start\":\"123/456/708\",\"lower\":1,\"upper\":1,\"path\":\"r\"}\n"
    );
}

#[test]
fn a_shape_whose_table_is_missing_is_answered_without_one() {
    let sandbox = Sandbox::new();
    let answers = sandbox.run("batch -a --metric multi --csv", "1234/5678/09ab\n");
    assert_eq!(answers.ok(), "lower,upper\n1,1\n");
    assert!(sandbox.names().is_empty());
}

#[test]
fn a_time_limit_gives_an_answer_and_no_error() {
    for limit in ["0", "0.05", "0.05 --effort 1e6"] {
        found(&format!("--goal blank-first -a --time-limit {limit}"));
    }
}

#[test]
fn what_cannot_be_approximate_is_refused() {
    for (command, message) in [
        (
            "batch -a --fields path,distance",
            "distance is always exact",
        ),
        ("batch --effort 1 --fields next", "next is always exact"),
        ("batch -a --fields count", "count is always exact"),
        ("batch --fields upper", "upper needs --approximate"),
        ("sample -n 1 --fields upper", "invalid value 'upper'"),
        ("solve 123456708 -a --all", "cannot be used with"),
        ("batch --effort -1", "a number from 0 up"),
        ("batch --effort nan", "a number from 0 up"),
    ] {
        assert_eq!(run(command, "").fails_with(message), "");
    }
}

#[test]
fn a_grade_is_a_range_unless_it_is_proven_optimal() {
    let (lower, upper, path) = found(QUICKLY);
    let rows = format!("{HARD};{path}\n{HARD};unsolvable\n{HARD};uuu\n102345678;l\n");
    let (gap, grade) = (upper - lower, format!("grade {QUICKLY}"));
    assert_eq!(
        run(&grade, &rows).ok(),
        format!("solved 0..{gap}\nunsolved {lower}..{upper}\nillegal 3\noptimal\n")
    );
    assert_eq!(
        run(&format!("{grade} --csv"), &rows).ok(),
        format!(
            "verdict,n_lower,n_upper,length,lower,upper\n\
             solved,0,{gap},{upper},{lower},{upper}\n\
             unsolved,{lower},{upper},0,{lower},{upper}\n\
             illegal,3,3,2,{lower},{upper}\n\
             optimal,0,0,1,1,1\n"
        )
    );
    let row = format!("{HARD};Answer: {path}\n");
    for (verdict, status) in [("solved", 0), ("optimal", 1)] {
        let graded = run(&format!("{grade} --extract --require {verdict}"), &row);
        assert_eq!(graded.status, status, "{graded:?}");
    }
}

#[test]
fn a_verdict_that_needs_no_bounds_does_not_wait_for_them() {
    let grade = "grade --goal blank-first -a --time-limit 100000";
    assert_eq!(run(grade, format!("{HARD};uuu\n")).ok(), "illegal 3\n");
}

#[test]
fn a_query_with_no_line_among_the_answers_is_unreadable() {
    let sandbox = Sandbox::new();
    sandbox.write("answers", "udr\n");
    let graded = sandbox.run("grade -a --answers answers", "123456708\n123456780\n");
    assert_eq!(
        (&*graded.out, graded.status),
        ("solved 2..2\nunreadable\n", 1)
    );
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_terminal_a_long_run_shows_its_bounds_and_stops_at_ctrl_c() {
    let sandbox = Sandbox::new();
    // A test run in the background inherits an order to ignore Ctrl-C.
    let solve = format!(
        "env --default-signal tilebase solve {HARD} --goal blank-first --effort 1e5 -o path"
    );
    let script = format!(
        "(until grep -qs 'is from' screen || [ -e ended ]; do sleep 0.05; done; printf '\\003') |
         (TERM=xterm script -qefc '{solve}' screen; echo $? > ended)"
    );
    let screen = sandbox.shell(&script).ok();
    assert!(
        screen.contains("searching: the distance is from "),
        "{screen}"
    );
    assert_eq!(sandbox.read("ended"), "130\n");
    assert_eq!(sandbox.names(), ["ended", "screen"]);
}
