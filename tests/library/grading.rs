use tilebase::{Board, Metric, Notation, Solver, Verdict};

use crate::common::*;

fn verdict(metric: Metric, notation: Notation, start: &str, answer: &str) -> String {
    let grade = Solver::new(metric).grade(&board(start), &board("123456780"), answer, notation);
    grade.unwrap().verdict.to_string()
}

#[test]
fn moves_are_read_as_they_are_really_written() {
    for answer in [
        "ddrr",
        "DDRR",
        "d d r r",
        "d,d,r,r",
        "D2R2",
        "d2 r2",
        "down down right right",
        "['Down', 'Down', 'Right', 'Right']",
        "[\"DOWN\",\"DOWN\",\"r2\"]",
        "DownDownRight2",
        "Down -> Down -> Right -> Right.",
        "d\nd\nr\nr\n",
        "↓↓→→",
        "↓, ↓, →2",
        "⬇️⬇️➡️➡️",
        "vv>>",
        "D→D→R→R",
        "4 D D R R",
        "4\nddrr",
        "4: down down right right",
        "4 ↓↓→→",
        "9 d2r2",
    ] {
        assert_eq!(
            verdict(Metric::Single, Notation::Blank, "023156478", answer),
            "optimal",
            "{answer}"
        );
    }
    assert_eq!(
        verdict(Metric::Single, Notation::Tile, "023156478", "Up U L2"),
        "optimal"
    );
    for answer in ["1 4 7 8", "1478", "[1, 4, 7, 8]"] {
        assert_eq!(
            verdict(Metric::Single, Notation::Number, "023156478", answer),
            "optimal"
        );
    }
}

#[test]
fn each_verdict_has_its_number() {
    for (start, answer, expected) in [
        ("123456780", "", "optimal"),
        ("123456780", "-", "optimal"),
        ("123456780", "[]", "optimal"),
        ("123456780", "none", "optimal"),
        ("123456780", "lr", "solved 2"),
        ("023156478", "", "unsolved 4"),
        ("023156478", "ddr", "unsolved 1"),
        ("023156478", "unsolvable", "unsolved 4"),
        ("213456780", "Unsolvable.", "optimal"),
        ("213456780", "-1", "optimal"),
        ("213456780", "lu", "unsolved -1"),
        ("023156478", "u", "illegal 1"),
        ("023156478", "d3", "illegal 3"),
        ("023156478", "d99999999999999999999999", "illegal 3"),
        ("023156478", "d0", "illegal 1"),
        ("023156478", "d 2", "illegal 2"),
        ("023156478", "dd?rr", "illegal 3"),
        ("023156478", "dé", "illegal 2"),
        ("023156478", "1 4 7 8", "illegal 1"),
        ("023156478", "1→4→7→8", "illegal 1"),
        ("023156478", "1->4", "illegal 1"),
        ("023156478", "dd↓", "illegal 3"),
        ("023156478", "↓ d", "illegal 1"),
        ("123456780", "0", "optimal"),
        ("123456708", "1 R", "optimal"),
        ("123456708", "->", "optimal"),
        ("123456708", "8 left", "illegal 1"),
        ("123456078", "2R", "illegal 1"),
        ("123456078", "2", "illegal 1"),
    ] {
        assert_eq!(
            verdict(Metric::Single, Notation::Blank, start, answer),
            expected,
            "{answer}"
        );
    }
}

#[test]
fn arrows_and_counts_are_read_alike_in_every_notation_and_by_play() {
    let (solver, start) = (Solver::new(Metric::Single), board("123456078"));
    let goal = board("123456780");
    for (notation, moves) in [
        (Notation::Blank, "→→"),
        (Notation::Blank, "2 R R"),
        (Notation::Tile, "←←"),
        (Notation::Tile, "2 LL"),
        (Notation::Number, "7→8"),
    ] {
        assert_eq!(solver.play(&start, moves, notation).unwrap(), goal);
        assert_eq!(solver.play_reverse(&goal, moves, notation).unwrap(), start);
        let grade = solver.grade_free_text(&start, &goal, &format!("Answer: {moves}"), notation);
        assert_eq!(grade.unwrap().verdict, Verdict::Optimal, "{moves}");
    }
    assert!(solver.play(&start, "→→", Notation::Number).is_err());
    let miscounted = solver.grade_free_text(&start, &goal, "7 R R", Notation::Blank);
    assert_eq!(miscounted.unwrap().verdict, Verdict::Unreadable);
}

#[test]
fn a_letter_is_no_tile_of_a_large_board() {
    let (solver, goal) = (Solver::new(Metric::Single), Board::standard(shape("2x11")));
    assert!(solver.play(&goal, "11", Notation::Number).is_ok());
    assert!(solver.play(&goal, "b", Notation::Number).is_err());
    let grade = solver.grade_free_text(&goal, &goal, "b", Notation::Number);
    assert_eq!(grade.unwrap().verdict, Verdict::Unreadable);
}

#[test]
fn a_reply_that_takes_its_answer_back_has_none() {
    let (solver, start, goal) = (
        Solver::new(Metric::Single),
        board("123456078"),
        board("123456780"),
    );
    for (rest, expected) in [
        ("\nThis is wrong, so instead go up", Verdict::Unreadable),
        (".\nLet me redo that: up, up", Verdict::Unreadable),
        ("\nNote: after that, go up", Verdict::Unreadable),
        ("\nHere I find that it is unsolvable", Verdict::Unreadable),
        ("\nThat was a mistake.", Verdict::Unreadable),
        ("\nPush it up.", Verdict::Unreadable),
        ("\nI take that back, go left.", Verdict::Unreadable),
        ("\nNo, the blank goes left.", Verdict::Unreadable),
        ("\nThe sequence continues with right.", Verdict::Unreadable),
        ("\nThen slide it to the right side.", Verdict::Unreadable),
        ("\nThat's right. Feel free to follow up!", Verdict::Optimal),
        (". The last step is up.", Verdict::Unreadable),
        (". This moves the blank right twice.", Verdict::Optimal),
        (". This slides 7 and 8 left.", Verdict::Optimal),
        (". No tiles are left out of place.", Verdict::Optimal),
        (". Ask me to break it down.", Verdict::Optimal),
        (". It is impossible in fewer moves.", Verdict::Optimal),
        (". This moves 7 left, then go up.", Verdict::Unreadable),
        (" (RR)", Verdict::Optimal),
        (".\n(R twice)", Verdict::Optimal),
        (" (→ →)", Verdict::Optimal),
        (" (up)", Verdict::Unsolved(Some(1))),
        ("\n(U = up)", Verdict::Unreadable),
        (" (7 left, 8 left)", Verdict::Unreadable),
        (". It also needs to go up.", Verdict::Unreadable),
        (". The shortest one is left, up.", Verdict::Unreadable),
        (
            "\nThis puts every tile in the right place.",
            Verdict::Optimal,
        ),
        (
            ". The blank ends up in the bottom-right corner.",
            Verdict::Optimal,
        ),
        (
            ". This slides both tiles left. There is nothing left to do!",
            Verdict::Optimal,
        ),
        (
            "\nThis takes 2 moves. Let me know if it helps!",
            Verdict::Optimal,
        ),
    ] {
        let reply = format!("Answer: right, right{rest}");
        let grade = solver.grade_free_text(&start, &goal, &reply, Notation::Blank);
        assert_eq!(grade.unwrap().verdict, expected, "{reply}");
    }
}

#[test]
fn the_direction_of_a_tile_may_be_echoed_in_brackets() {
    let (start, goal) = (board("123456708"), board("123456780"));
    let solver = Solver::new(Metric::Single);
    let grade = solver.grade_free_text(&start, &goal, "move 8 left (L)", Notation::Tile);
    assert_eq!(grade.unwrap().verdict, Verdict::Optimal);
}

#[test]
fn with_multi_tile_moves_a_run_of_one_letter_is_one_move() {
    for (answer, expected) in [
        ("ddrr", "optimal"),
        ("d2 r r", "optimal"),
        ("dudd r2", "solved 2"),
        ("ddrrr", "illegal 2"),
    ] {
        assert_eq!(
            verdict(Metric::Multi, Notation::Blank, "023156478", answer),
            expected
        );
    }
    assert_eq!(
        verdict(Metric::Multi, Notation::Number, "023156478", "4 8"),
        "optimal"
    );
    assert_eq!(
        verdict(Metric::Single, Notation::Number, "023156478", "4 8"),
        "illegal 1"
    );
}

#[test]
fn every_path_that_is_printed_grades_as_optimal() {
    let mut rng = fastrand::Rng::with_seed(12);
    for solver in METRICS.map(Solver::new) {
        for shape in shapes_up_to(10).into_iter().cycle().take(500) {
            let [start, goal] = [(); 2].map(|()| random_board(&mut rng, shape));
            let path = solver
                .solve(&start, &goal)
                .unwrap()
                .map(|solutions| solutions.path().unwrap());
            for notation in [Notation::Blank, Notation::Tile, Notation::Number] {
                let answer = path.as_ref().map_or("unsolvable".into(), |path| {
                    notation.spell(&start, path).to_string()
                });
                let grade = solver.grade(&start, &goal, &answer, notation).unwrap();
                assert_eq!(grade.verdict, Verdict::Optimal, "{start} {goal} {answer}");
                assert_eq!(grade.length, path.as_ref().map_or(0, Vec::len));
            }
        }
    }
}
