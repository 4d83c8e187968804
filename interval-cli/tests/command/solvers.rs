//! `range`, `roots` and `minimize`.

use crate::{printed, run};
use serde_json::{Value, json};

fn answer(arguments: &[&str]) -> Value {
    serde_json::from_str(&printed(arguments, "")).unwrap()
}

#[test]
fn boxes_follow_the_order_of_the_arguments() {
    let answer = answer(&["roots", "y - 2; x*y - 1", "x=[0,3]", "y=[0,3]"]);
    assert_eq!((&answer["complete"], &answer["variables"]), (&json!(true), &json!(["x", "y"])));
    assert_eq!(answer["roots"], json!([{"status": "unique", "box": [[0.5, 0.5], [2, 2]]}]));
}

#[test]
fn a_decimal_end_of_a_domain_is_exact() {
    for domain in ["x=[0.1,1]", "x=0.2?1"] {
        let answer = answer(&["minimize", "x", domain, "--hex", "--json"]);
        let bracket = [0, 1].map(|end| answer["minimum"][end].as_str().unwrap().to_owned());
        assert_eq!(bracket, ["0x1.9999999999999p-4", "0x1.999999999999ap-4"]);
    }
    let answer = answer(&["minimize", "ceil(x)", "x=[1,2]", "--type", "f32"]);
    assert_eq!(answer["minimum"], json!([1, 1]));
}

#[test]
fn a_range_is_a_literal_for_each_output() {
    assert_eq!(printed(&["range", "x^2; sqrt(x - 5)", "x=[-1,2]"], ""), "[0, 4]\n[empty]\n");
    let range = &answer(&["range", "x - x^2", "x=[0,1]", "--tol", "1e-9", "--json"])["outputs"][0];
    assert!((0.25..0.25 + 1e-9).contains(&range[1].as_f64().unwrap()));
}

#[test]
fn an_incomplete_answer_says_so() {
    let answer = answer(&["roots", "sin(x)", "x=[1,9]", "--time-limit", "0"]);
    assert_eq!(answer["complete"], json!(false));
    assert_eq!(answer["roots"], json!([{"status": "unknown", "box": [[1, 9]]}]));
    let (status, stdout, stderr) = run(&["range", "1/x", "x=[-1,1]"], "");
    assert!(
        status == 0 && stdout == "[-inf, inf]\n" && stderr.starts_with("incomplete"),
        "{stdout}"
    );
}

#[test]
fn bad_problems_are_named() {
    for (arguments, expected, cause) in [
        (&["roots", "x + y", "x=[0,1]", "y=[0,1]"][..], 1, "as many equations"),
        (&["roots", "x"], 1, "no value for the variable `x`"),
        (&["minimize", "x", "x=[0,inf]"], 1, "must be bounded"),
        (&["range", "x", "x=[0,1]", "--tol", "-1"], 2, "not negative"),
        (&["range", "x", "x=[0,1]", "--time-limit", "nan"], 2, "finite"),
    ] {
        let (status, _, stderr) = run(arguments, "");
        assert!(status == expected && stderr.contains(cause), "{arguments:?}: {stderr}");
    }
}
