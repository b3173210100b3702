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
