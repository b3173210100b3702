//! Kept cells stay text, and stay apart.

use crate::sandbox::*;

/// The output for a row with each of `ids`.
fn kept(ids: &[&str], flags: &str) -> String {
    let row = |id| serde_json::json!({"n": 7, "id": id, "start": "123456708"}).to_string() + "\n";
    run(
        &format!("batch {flags}"),
        ids.iter().map(row).collect::<String>(),
    )
    .ok()
}

/// The cells that a spreadsheet finds in `file` when it cuts at `separators`.
fn cells(file: &str, separators: &str) -> Vec<String> {
    let (mut cells, mut is_quoted, mut may_open) = (vec![String::new()], false, true);
    let mut characters = file.chars().peekable();
    while let Some(c) = characters.next() {
        let cell = cells.last_mut().unwrap();
        let is_first = std::mem::take(&mut may_open);
        match c {
            '"' if is_first => is_quoted = true,
            '"' if is_quoted && characters.next_if_eq(&'"').is_none() => is_quoted = false,
            _ if !is_quoted && (separators.contains(c) || "\r\n".contains(c)) => {
                cells.push(String::new());
                may_open = true;
            }
            _ => cell.push(c),
        }
    }
    cells
}

#[test]
fn a_formula_is_guarded_behind_quotes_and_separators_and_other_text_is_left_alone() {
    for (id, text, csv) in [
        (r#""=1+1""#, r#"'"=1+1""#, r#""""=1+1""""#),
        ("a;=1+1", "a;'=1+1", "a;'=1+1"),
        ("a, @b", "a,' @b", r#""a, @b""#),
        ("a\n+b", r"a\n+b", "\"a\n'+b\""),
        ("-1;+A1", "'-1;'+A1", "'-1;'+A1"),
        ("\u{feff}=1", "'\u{feff}=1", "'\u{feff}=1"),
        ("-inf", "'-inf", "'-inf"),
        ("a;-1;-2.5;-", "a;-1;-2.5;-", "a;-1;-2.5;-"),
        ("[-1, -2]", "[-1, -2]", r#""[-1, -2]""#),
        ("a=b-c@d é", "a=b-c@d é", "a=b-c@d é"),
    ] {
        assert_eq!(kept(&[id], "--keep id"), format!("{text}\t1\n"));
        let table = kept(&[id], "--keep id --csv");
        assert_eq!(table, format!("id,distance\n{csv},1\n"));
    }
}

#[test]
fn no_choice_of_separators_finds_a_formula_in_the_output() {
    let mut rng = fastrand::Rng::with_seed(1);
    let parts = [
        "=f()", "+f()", "-f()", "@f()", "\"", ";", ",", "\t", "\n", "\r", " ", "a",
    ];
    let mut id = || {
        (0..rng.usize(1..6))
            .map(|_| rng.choice(parts).unwrap())
            .collect()
    };
    let ids: Vec<String> = (0..3000).map(|_| id()).collect();
    let ids: Vec<&str> = ids.iter().map(String::as_str).collect();
    for flags in [
        "--keep id",
        "--keep n,id",
        "--keep id --csv",
        "--keep n,id --csv",
    ] {
        // A row at a time, so that a quote left open hides no later one.
        let file = kept(&ids, flags);
        let rows = file.split_inclusive("1\n");
        for (row, separators) in rows.flat_map(|row| ["\t", ",", ";", "\t,;"].map(|it| (row, it))) {
            let runs = |cell: &String| cell.trim_start().starts_with(['=', '+', '-', '@']);
            assert!(
                !cells(row, separators).iter().any(runs),
                "{row:?} at {separators:?}"
            );
        }
    }
}

#[test]
fn no_name_stands_for_two_columns() {
    let file = "id,id,id_2,distance,input_distance,error,start\na,b,c,d,e,f,123456708\n";
    assert_eq!(
        run("batch --keep 1-6,1 --keep-going --json", file).ok(),
        r#"{"id":"a","id_3":"b","id_2":"c","input_distance_2":"d","input_distance":"e","input_error":"f","id_4":"a","distance":1}"#.to_owned() + "\n"
    );
    let table = run("batch --keep 1,2 --csv", file).ok();
    assert_eq!(table, "id,id_2,distance\na,b,1\n");
}

#[test]
fn ids_that_are_not_utf8_stay_different() {
    let csv = b"id,start\ncaf\xe9,123456708\ncaf\xe8,123456708\n";
    let json = b"{\"id\":\"caf\xe9\",\"start\":\"123456708\"}\n{\"id\":\"caf\xe8\",\"start\":\"123456708\"}\n";
    for file in [&csv[..], json] {
        assert_eq!(
            run("batch --keep id --json", file).ok(),
            "{\"id\":\"caf\\\\xe9\",\"distance\":1}\n{\"id\":\"caf\\\\xe8\",\"distance\":1}\n"
        );
    }
    let sandbox = Sandbox::new();
    sandbox.run("batch --keep id -o out", csv).ok();
    let bytes = std::fs::read(sandbox.path("out")).unwrap();
    assert_eq!(bytes, b"caf\xe9\t1\ncaf\xe8\t1\n");
}
