//! Query files whose right results are kept as data.

use std::fs;

use serde::Deserialize;

use crate::sandbox::*;

#[test]
fn files_in_the_forms_that_people_keep_are_read() {
    let read = |name: &str| fs::read_to_string(format!("tests/query-files/{name}")).unwrap();
    for case in read("expected.tsv").lines().skip(1) {
        let [name, args, status, output, message] = case.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{case}");
        };
        let sandbox = Sandbox::new();
        sandbox.write("queries", read(name));
        let finished = sandbox.run(&format!("{args} queries"), "");
        let lines = finished.out.lines().collect::<Vec<_>>().join("|");
        assert_eq!(lines, output.replace("\\t", "\t"), "{name} {finished:?}");
        assert_eq!(finished.status.to_string(), status, "{name} {finished:?}");
        assert!(finished.err.contains(message), "{name} {finished:?}");
    }
}

/// A run of the second release, on a generated file that it answered whole.
#[derive(Debug, Deserialize)]
struct Released {
    args: String,
    file: String,
    out: String,
}

#[test]
fn what_a_release_answered_is_answered_alike() {
    let sandbox = Sandbox::new();
    for line in include_str!("../released-answers.jsonl").lines() {
        let case: Released = serde_json::from_str(line).unwrap();
        let finished = sandbox.run(&case.args, &case.file);
        let found = (finished.status, &finished.out);
        assert_eq!(found, (0, &case.out), "{case:?} {}", finished.err);
    }
}
