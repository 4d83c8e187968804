use crate::{printed, run};
use serde_json::{Value, json};

fn eval(arguments: &[&str]) -> String {
    printed(&[&["eval"], arguments].concat(), "")
}

#[test]
fn eval_prints_a_literal_for_each_output() {
    assert_eq!(eval(&["x*y", "x=[-1,2]", "y=[-3, 4]"]), "[-6, 8]\n");
    assert_eq!(
        eval(&["let r = x^2; r; sqrt(-r-1); 1/r", "x=[-1,2]"]),
        "[0, 4]\n[empty]\n[0.25, inf]\n"
    );
    assert_eq!(eval(&["x+y", "x=1;y=10?2"]), "[9, 13]\n");
    assert_eq!(eval(&["0.1", "--type", "f32", "--hex"]), "[0x1.999998p-4, 0x1.99999ap-4]\n");
}

#[test]
fn an_expression_may_begin_with_a_minus() {
    assert_eq!(eval(&["-x^2", "x=[1,2]"]), "[-4, -1]\n");
    assert_eq!(eval(&["--hex", "-h*2", "h=1", "--backend", "portable"]), "[-0x1p+1, -0x1p+1]\n");
    assert_eq!(eval(&["-1"]), "[-1, -1]\n");
    assert_eq!(eval(&["--x", "x=1"]), "[1, 1]\n");
    assert_eq!(eval(&["--", "-h", "h=1"]), "[-1, -1]\n");
}

#[test]
fn decorations_are_read_and_printed() {
    let text = eval(&["x; sqrt(x-2); y", "x=[1,2]", "y=[1,2]_def", "--decorated"]);
    assert_eq!(text, "[1, 2]_com\n[0, 0]_trv\n[1, 2]_def\n");
    assert_eq!(eval(&["x+1", "x=[nai]", "--decorated"]), "[nai]\n");
}

#[test]
fn json_keeps_infinities_and_the_empty_set() {
    let value = |arguments| serde_json::from_str::<Value>(&eval(arguments)).unwrap();
    assert_eq!(
        value(&["1/x; sqrt(-1)", "x=[0,4]", "--json", "--decorated"]),
        json!({"outputs": [[0.25, "inf"], null], "decorations": ["trv", "trv"]})
    );
    assert_eq!(value(&["3", "--json", "--hex"]), json!({"outputs": [["0x1.8p+1", "0x1.8p+1"]]}));
}

#[test]
fn an_expression_may_be_in_a_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "\u{feff}# a comment\r\nx + 1\r\n").unwrap();
    assert_eq!(eval(&[&format!("@{}", file.path().display()), "x=1"]), "[2, 2]\n");
}

#[test]
fn errors_name_the_cause_and_set_the_status() {
    for (arguments, expected_status, cause) in [
        (&["eval", "x+", "x=1"][..], 1, "column 3"),
        (&["eval", "x+y", "x=1"], 1, "no value for the variable `y`"),
        (&["eval", "x", "x=1", "z=1"], 1, "`z` is not a variable"),
        (&["eval", "x", "x=1", "x=2"], 1, "given twice"),
        (&["eval", "x", "x=[2,1]"], 1, "lower bound is above"),
        (&["eval", "@no such file"], 1, "cannot read no such file"),
        (&["eval", "x", "--input", "no such file"], 1, "cannot read no such file"),
        (&["bench", "x", "x=[0,]"], 1, "bounded"),
        (&["eval", "x", "1"], 2, "NAME=INTERVAL"),
        (&["eval", "1", "--backend", "abacus"], 2, "avx512"),
        (&["bench", "x", "x=1", "--rows", "0"], 2, "--rows"),
        (&["eval"], 2, "EXPR"),
    ] {
        let (status, stdout, stderr) = run(arguments, "");
        assert_eq!((status, stdout.as_str()), (expected_status, ""), "{arguments:?}");
        assert!(stderr.contains(cause), "{arguments:?}: {stderr}");
    }
}

#[test]
fn bench_reports_what_it_timed() {
    let arguments =
        "bench x*y x=[0,1] y=[1,2] --rows 500 --backend portable --type f32 --decorated";
    let report: Value =
        serde_json::from_str(&printed(&arguments.split(' ').collect::<Vec<_>>(), "")).unwrap();
    assert_eq!(
        [&report["backend"], &report["type"], &report["rows"]],
        [&json!("portable"), &json!("f32"), &json!(500)]
    );
    let rows = report["rows_per_second"].as_f64().unwrap() * report["seconds"].as_f64().unwrap();
    assert_eq!(rows.round(), 500.0);
}
