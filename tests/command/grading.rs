use crate::sandbox::*;

#[test]
fn every_way_to_save_an_answer_is_graded_the_same() {
    for (options, file) in [
        ("", "023156478,ddrr\n"),
        ("", "023156478\t123456780\tD, D, R, R\n"),
        ("", "023156478;123456780;d2 r2;;\n"),
        ("", "023156478,d,d,r,r\n"),
        ("", "023156478,d;d;r;r # mine\n"),
        ("", "023156478\t4\tddrr\n"),
        ("", "023156478,123456780,model a,ddrr\n"),
        ("", "0 2 3 1 5 6 4 7 8,['Down', 'Down', 'Right', 'Right']\n"),
        ("", "[[0,2,3],[1,5,6],[4,7,8]],ddrr\n"),
        ("", "0,2,3,1,5,6,4,7,8,ddrr\n"),
        ("", "023156478,\"down\ndown\nright\nright\"\n"),
        ("", "123456780,\n"),
        ("", "283104765,283104765,\n"),
        ("", "213456780,unsolvable\n"),
        ("", "Moves,start,path\nddrr,023156478,u\n"),
        ("", "start,answer\n023156478,ddrr\n"),
        (
            "",
            "{\"start\":\"023156478\",\"moves\":[\"Down\",\"Down\",\"R2\"]}\n",
        ),
        ("", "{\"start\":\"213456780\",\"moves\":null}\n"),
        ("--columns start,path", "start,path\n023156478,ddrr\n"),
        (
            "--header --columns 2-11",
            ",a,b,c,d,e,f,g,h,i,Answer\n0,0,2,3,1,5,6,4,7,8,\"['Down', 'Down', 'Right', 'Right']\"\n",
        ),
        ("--notation number", "023156478,1 4 7 8\n"),
        ("--notation number", "023156478,1,4,7,8\n"),
        ("--notation number", "023156478,1 4 7 8,,\n"),
        ("--notation number", "0,2,3,1,5,6,4,7,8,1,4,7,8\n"),
    ] {
        let finished = run(&format!("grade {options}"), file);
        assert_eq!(
            (finished.status, &*finished.out),
            (0, "optimal\n"),
            "{file:?} {}",
            finished.err
        );
    }
}

#[test]
fn a_row_without_moves_or_with_a_bad_goal_is_an_error() {
    for file in [
        "023156478\n",
        "023156478 ddrr\n",
        "023156478,123456780\n",
        "start,path\n023156478,ddrr\n",
        "start,goal\n",
    ] {
        run("grade", file).fails_with("there are no moves");
    }
    run("grade", "023156478,123456788,ddrr\n").fails_with("tile 8 appears twice");
    run("grade", "023156478\tNaN\tddrr\n").fails_with("is not a tile");
    run("grade", "023156478,,ddrr\n").fails_with("the goal is empty");
}

#[test]
fn no_part_of_an_answer_is_dropped_and_nothing_else_is_graded_in_its_place() {
    for (options, file, verdicts) in [
        ("", "123456078,U,D,RR\n", "solved 2\n"),
        ("", "123456078,2,u,d,r,r\n", "solved 2\n"),
        ("", "123456078,Right, Right, then stop\n", "illegal 3\n"),
        (
            "--keep 1",
            "a,123456708,r\nb,123456708,r,u,u,u\n",
            "a\toptimal\nb\tillegal 4\n",
        ),
        (
            "--keep 1",
            "a,123456078,123456780,\nb,123456078,123456780,rr\n",
            "a\tunsolved 2\nb\toptimal\n",
        ),
        (
            "--header",
            "# board,answer\n123456078,uu\n123456078,rr\n",
            "unsolved 4\noptimal\n",
        ),
        (
            "--header",
            "goal,state,moves\n123456780,123456078,R→R\n",
            "optimal\n",
        ),
    ] {
        assert_eq!(
            run(&format!("grade {options}"), file).ok(),
            verdicts,
            "{file:?}"
        );
    }
    let target = "start,target,moves\n123456078,123456708,r\n";
    for (options, file, message) in [
        ("", "123456078,UD,RR\n", "several fields could be the moves"),
        (
            "",
            "1,2,3,4,5,6,7,0,8,1,2,3,4,5,6,7,8,8,r\n",
            "tile 8 appears twice",
        ),
        (
            "--columns 1,3",
            "{\"start\":\"123456708\"}\n",
            "there is no column 3",
        ),
        ("", target, "--columns start,target,moves"),
        ("--columns start,target", target, "there are no moves"),
        (
            "--header",
            "board,path\n123456078,rr\n",
            "there are no moves",
        ),
        (
            "",
            "{\"start\":\"123456078\",\"ref\":\"rr\",\"moves\":\"uu\"}\n{\"start\":\"123456078\",\"ref\":\"rr\"}\n",
            "stdin:2: there is no column \"moves\"",
        ),
    ] {
        run(&format!("grade {options}"), file).fails_with(message);
    }
}

#[test]
fn a_closed_pipe_does_not_meet_a_requirement() {
    let sandbox = Sandbox::new();
    sandbox.write("answers", "123456708,r\n".repeat(100_000));
    let mut child = sandbox
        .command("grade answers --require optimal")
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

const MIXED: &str = "123456708,r\n123456708,lrr\n123456708,l\n123456708,I give up\n";

#[test]
fn verdicts_come_with_a_summary() {
    let finished = run("grade", MIXED);
    assert!(
        finished
            .err
            .starts_with("4 graded: 1 optimal (25.0%), 1 solved, 1 unsolved, 1 illegal\n")
    );
    assert_eq!(finished.ok(), "optimal\nsolved 2\nunsolved 2\nillegal 1\n");
    assert_eq!(
        run("grade --csv", MIXED).ok(),
        "verdict,n,length,distance\noptimal,0,1,1\nsolved,2,3,1\nunsolved,2,1,1\nillegal,1,0,1\n"
    );
}

#[test]
fn the_summary_says_when_another_notation_would_score_better() {
    assert!(
        run("grade", "023156478,uull\n")
            .err
            .contains("--notation tile")
    );
    assert!(
        run("grade --notation tile", "023156478,ddrr\n")
            .err
            .contains("--notation blank")
    );
    assert!(!run("grade", "023156478,ddrr\n").err.contains("--notation"));
}

#[test]
fn require_sets_the_status() {
    let status = |requirement: &str, rows: usize| {
        run(
            &format!("grade --require {requirement}"),
            MIXED.split_inclusive('\n').take(rows).collect::<String>(),
        )
        .status
    };
    assert_eq!(
        [
            status("optimal", 1),
            status("optimal", 2),
            status("solved", 2),
            status("solved", 3)
        ],
        [0, 1, 0, 1]
    );
}

#[test]
fn nothing_graded_meets_no_requirement() {
    for file in ["", "\n\n", "start,moves\n", "# to do\n"] {
        let finished = run("grade --require solved", file);
        assert_eq!(finished.status, 1, "{file:?}");
        assert!(finished.err.contains("nothing to grade"));
        assert_eq!(run("grade", file).status, 0);
    }
}

#[test]
fn the_summary_counts_what_is_not_moves_and_names_extract() {
    let file = "start,moves\n123456708,[Moves]: right\n123456708,d\n123456708,d or so\n";
    let finished = run("grade", file);
    assert!(finished.err.contains("2 of the answers could not be read"));
    assert!(finished.err.contains("--extract"));
    assert_eq!(finished.ok(), "illegal 1\n".repeat(3));

    let finished = run("grade --extract", file);
    assert_eq!(
        finished.err,
        "3 graded: 1 optimal (33.3%), 0 solved, 0 unsolved, 1 illegal, 1 unreadable\n"
    );
    assert_eq!(finished.ok(), "optimal\nillegal 1\nunreadable\n");
}

#[test]
fn free_text_reaches_the_extractor_whole_from_every_kind_of_file() {
    for (file, verdict) in [
        ("123456078,Final answer: right, right\n", "optimal"),
        ("123456078\t### Final answer: right, right\n", "optimal"),
        ("123456078,123456780,Hmm (so, no). Answer: rr\n", "optimal"),
        (
            "123456078,\"Say \"\"up\"\"?\n[Moves]:\nRight, Right\"\n",
            "optimal",
        ),
        ("start,moves\n123456078,<answer>R2</answer>\n", "optimal"),
        (
            r#"{"start":"123456078","moves":"So:\n\\boxed{rr}"}"#,
            "optimal",
        ),
        ("213456780,no solution\n", "optimal"),
        ("123456780,\n", "optimal"),
        ("123456708,Not left,right\n", "unreadable"),
        ("123456708,\n", "unreadable"),
        ("start,moves\n123456708,123456780\n", "unreadable"),
        (r#"{"start":"213456780","moves":null}"#, "unreadable"),
        (r#"{"start":"123456780","moves":null}"#, "unreadable"),
    ] {
        assert_eq!(run("grade --extract", file).ok().trim(), verdict, "{file}");
    }
    let unreadable = run("grade --extract --require solved --json", "123456708,eh\n");
    assert_eq!(
        (unreadable.status, unreadable.out.trim()),
        (
            1,
            r#"{"verdict":"unreadable","n":0,"length":0,"distance":1}"#
        )
    );
    let in_tiles = run("grade --extract", "023156478,Answer: uull\n");
    assert!(in_tiles.err.contains("--notation tile"));
}

fn check(queries: &str, answers: impl AsRef<[u8]>, options: &str) -> Finished {
    let sandbox = Sandbox::new();
    sandbox.write("queries", queries);
    sandbox.write("answers", answers);
    sandbox.run(&format!("grade queries --answers answers {options}"), "")
}

#[test]
fn line_k_of_the_answers_is_for_query_k() {
    let queries = "id,start,goal,moves\n\na,123456708,123456780,u\n\nb,123456780,123456780,u\n\
                   c,213456780,123456780,u\n";
    let utf16 = "\u{feff}r\r\n\r\nunsolvable\r\n".encode_utf16();
    for answers in [
        b"r\n\nunsolvable".to_vec(),
        b"Right\r\n-\r\n-1\r\n\r\n \r\n".to_vec(),
        utf16.flat_map(u16::to_le_bytes).collect(),
    ] {
        let verdicts = check(queries, answers, "--keep id --require optimal").ok();
        assert_eq!(verdicts, "a\toptimal\nb\toptimal\nc\toptimal\n");
    }
    let bad_row = check("123456708\n123\n123456078\n", "r\nu\nrr\n", "--keep-going");
    assert!(bad_row.out.ends_with("\noptimal\n"), "{bad_row:?}");
    let free_text = check("123456708\n", "So, the answer: right\n", "--extract");
    assert_eq!(free_text.ok(), "optimal\n");
}

#[test]
fn answers_stay_with_their_queries_across_chunks_threads_and_searches() {
    let queries = "123456708\n123456078\n123456789abcde0f\n".repeat(4000);
    let finished = check(&queries, "r\nrr\nlrr\n".repeat(4000), "--threads 4");
    assert!(finished.ok() == "optimal\noptimal\nsolved 2\n".repeat(4000));
}

#[test]
fn missing_and_extra_answers_fall_short() {
    let queries = "123456708\n123456780\n";
    for (answers, verdicts, message) in [
        ("", "unreadable\nunreadable\n", "too few lines: 0, not 2"),
        ("r\n", "optimal\nunreadable\n", "too few lines: 1, not 2"),
        (
            "r\n-\n\nr\n\n",
            "optimal\noptimal\n",
            "many lines: 4, not 2",
        ),
    ] {
        for options in ["", "--require solved"] {
            let finished = check(queries, answers, options);
            assert_eq!((finished.status, &*finished.out), (1, verdicts));
            assert!(finished.err.contains(message), "{finished:?}");
        }
    }
}

#[test]
fn answers_that_cannot_be_had_are_an_error() {
    run("grade --answers nowhere", "123456708\n").fails_with("nowhere");
    run("grade --answers -", "123456708\n").fails_with("cannot both come from standard input");
    check("123456708\n", "r\n", "-o answers").fails_with("both an input and the output");
    check("123456708\n", "lr".repeat(1 << 20), "").fails_with("answers:1: this line is longer");
}

#[cfg(unix)]
#[test]
fn the_guides_checker_refuses_an_answer_that_brings_its_own_goal() {
    let guide = std::fs::read_to_string("docs/guide.md").unwrap();
    let checker = guide.lines().find(|line| line.contains("echo accepted"));
    let checker = checker.unwrap().strip_prefix("$ ").unwrap();
    let accepts = |query: &str, answer: &str| {
        let sandbox = Sandbox::new();
        sandbox.write("paths.in", query);
        sandbox.write("contestant.out", answer);
        sandbox.shell(checker).out.contains("accepted")
    };
    assert!(accepts("123456708\n", "r\n"));
    for cheat in ["867254031,l\n", "867254301,867254031,l\n", "# l\n", ""] {
        assert!(!accepts("867254301\n", cheat), "{cheat}");
    }
}
