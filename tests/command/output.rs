use crate::sandbox::*;

const ALL_FIELDS: &str = "batch --fields start,goal,distance,path,next,count";
const QUERIES: &str = "03/21\n12/30\n21/30\n";

#[test]
fn every_field_is_printed_in_every_format() {
    assert_eq!(
        run(ALL_FIELDS, QUERIES).ok(),
        "0321\t1230\t6\tdruldr\td,r\t2\n1230\t1230\t0\t-\t-\t1\n2130\t1230\t-1\tunsolvable\tunsolvable\t0\n"
    );
    assert_eq!(
        run(&format!("{ALL_FIELDS} --csv"), QUERIES).ok(),
        "start,goal,distance,path,next,count\n03/21,12/30,6,druldr,\"d,r\",2\n\
         12/30,12/30,0,-,-,1\n21/30,12/30,-1,unsolvable,unsolvable,0\n"
    );
    assert_eq!(
        run(&format!("{ALL_FIELDS} --json"), QUERIES).ok(),
        r#"{"start":"03/21","goal":"12/30","distance":6,"path":"druldr","next":["d","r"],"count":2}
{"start":"12/30","goal":"12/30","distance":0,"path":"","next":[],"count":1}
{"start":"21/30","goal":"12/30","distance":-1,"path":null,"next":null,"count":0}
"#
    );
}

#[test]
fn kept_columns_stay_text() {
    let file = "id,start\n=1+1,123456708\n\"a\t\"\"b\"\"\nc\",123456708\n-5,123456708\n";
    assert_eq!(
        run("batch --keep id", file).ok(),
        "'=1+1\t1\na\\t\"b\"\\nc\t1\n-5\t1\n"
    );
    assert_eq!(
        run("batch --keep 1 --csv", file).ok(),
        "id,distance\n'=1+1,1\n\"a\t\"\"b\"\"\nc\",1\n-5,1\n"
    );
    assert!(
        run("batch --keep id --json", file)
            .ok()
            .starts_with("{\"id\":\"=1+1\",\"distance\":1}\n{\"id\":\"a\\t\\\"b")
    );
}

#[test]
fn kept_json_values_keep_their_types_and_no_name_is_used_twice() {
    let finished = run(
        "batch --keep id,distance --json",
        "{\"distance\":[9],\"id\":12345678901234567890123,\"start\":\"123456708\"}\n",
    );
    assert_eq!(
        finished.ok(),
        "{\"id\":12345678901234567890123,\"input_distance\":[9],\"distance\":1}\n"
    );
}

#[test]
fn keep_going_puts_a_valid_error_row_in_place() {
    let file = "id,start\na,123456708\nb,\nc,123456078\n";
    for (format, expected) in [
        ("", "a\t1\nb\terror: stdin:3: the start is empty\nc\t2\n"),
        (
            "--csv",
            "id,distance,error\na,1,\nb,,stdin:3: the start is empty\nc,2,\n",
        ),
        (
            "--json",
            "{\"id\":\"a\",\"distance\":1}\n{\"id\":\"b\",\"error\":\"stdin:3: the start is empty\"}\n{\"id\":\"c\",\"distance\":2}\n",
        ),
    ] {
        assert_eq!(
            run(&format!("batch --keep id --keep-going {format}"), file).fails_with("stdin:3:"),
            expected
        );
    }
}

#[test]
fn an_output_file_is_replaced_only_by_a_run_that_reaches_the_end() {
    let sandbox = Sandbox::new();
    sandbox.write("out", "earlier\n");
    sandbox
        .run("batch -o out", "123456708\nbad\n")
        .fails_with("stdin:2");
    assert_eq!(
        (sandbox.read("out"), sandbox.names()),
        ("earlier\n".into(), vec!["out".into()])
    );
    assert_eq!(sandbox.run("batch -o out", "123456708\n").ok(), "");
    assert_eq!(sandbox.read("out"), "1\n");
}

#[cfg(unix)]
#[test]
fn an_input_is_never_the_output() {
    let sandbox = Sandbox::new();
    sandbox.write("in", "123456708\n");
    sandbox
        .shell("ln -s in link && tilebase generate -o table")
        .ok();
    for command in [
        "batch in -o in",
        "batch in -o ./link",
        "batch -o in < in",
        "batch in >> in",
        "judge luogu in -o in",
        "export --table table -o table",
    ] {
        sandbox
            .shell(&format!("tilebase {command}"))
            .fails_with("both an input and the output");
    }
    assert_eq!(sandbox.read("in"), "123456708\n");
}

#[cfg(target_os = "linux")]
#[test]
fn an_output_is_written_through_links() {
    let sandbox = Sandbox::new();
    sandbox.write("log", "earlier\n");
    sandbox
        .shell("tilebase distance 123456708 -o /dev/stdout >> log")
        .ok();
    sandbox
        .shell("ln -s new link && tilebase distance 123456708 -o link")
        .ok();
    assert_eq!(
        [sandbox.read("log"), sandbox.read("new")],
        ["earlier\n1\n", "1\n"]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_failed_write_is_an_error() {
    for command in [
        "distance 123456780",
        "solve 123456780",
        "export",
        "stats",
        "info",
        "completions bash",
        "batch <<< 123456780",
        "judge luogu <<< 123456780",
    ] {
        Sandbox::new()
            .shell(&format!("tilebase {command} > /dev/full"))
            .fails_with("No space left");
    }
    run("export -o /dev/full", "").fails_with("No space left");
    run("generate -o /dev/full", "").fails_with("No space left");
}
