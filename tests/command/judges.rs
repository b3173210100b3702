use crate::sandbox::*;

#[test]
fn each_judge_answers_its_samples_however_many_are_in_a_file() {
    for (judge, input, output) in [
        (
            "lanqiao",
            "12345678.\n123.46758\n13524678.\n46758123.\n",
            "3\n22\n",
        ),
        ("lanqiao", "12345678. 21345678.", "-1\n"),
        ("luogu", "283104765\r\n763508241\r\n", "4\n24\n"),
        (
            "poj1077",
            "2  3  4  1  5  x  7  6  8\n",
            "dlurullddrurdllurdr\n",
        ),
        (
            "hdu1043",
            "2 1 3 4 5 6 7 8 x\n1 2 3 4 5 6 7 8 x\n",
            "unsolvable\n\n",
        ),
        ("acwing179", "1 2 3 x 4 6 7 5 8\n", "rdr\n"),
        (
            "hdu3567",
            "2\n12X453786\n12345678X\n564178X23\n7568X4123\n",
            "Case 1: 2\ndd\nCase 2: 8\nurrulldr\n",
        ),
        (
            "hdu3567",
            "1\n21345678X\n12345678X\n1\n12345678X\n12345678X\n",
            "Case 1: -1\n\nCase 1: 0\n\n",
        ),
        ("acwing845", "2 3 4 1 5 x 7 6 8\n", "19\n"),
        (
            "aizu",
            "1 3 0\n4 2 5\n7 8 6\n\n1 3 0 4 2 5 7 8 6\n",
            "4\n4\n",
        ),
        (
            "leetcode773",
            "[[1,2,3],[4,0,5]]\n[[1,2,3],[5,4,0]]\nboard = [[4,1,2],[5,0,3]]\n",
            "1\n-1\n5\n",
        ),
    ] {
        for method in ["table", "search"] {
            assert_eq!(
                run(&format!("judge {judge} --method {method}"), input).ok(),
                output,
                "{judge}"
            );
        }
    }
}

#[test]
fn a_broken_case_is_an_error_at_its_line() {
    assert_eq!(
        run("judge luogu", "283104765\n28310476\n5283104765\n")
            .fails_with("stdin:2: \"28310476\" has 8 cells"),
        "4\n"
    );
    run("judge lanqiao", "12345678.\n").fails_with("stdin:1: the input ends here");
    run("judge aizu", "1 3 0\n4 2\n7 8 6 5\n").fails_with("stdin:2:");
    run("judge hdu3567", "2\n12X453786\n12345678X\n")
        .fails_with("announces 2 cases, but there are 1");
    run("judge leetcode773", "[[1,2],[3,4],[0,5]]\n").fails_with("is 3x2");
}
