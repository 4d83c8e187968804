use crate::{printed, run};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

const SUM: &[&str] = &["eval", "x+y", "--input", "-"];
const CLEAN: &str = "x_lo,x_hi,y\n1.5,2.5,1000\n-0.25,0.125,3\n";
const RESULT: &str = "result_lo,result_hi\n1001.5,1002.5\n2.75,3.125\n";

#[test]
fn files_as_people_save_them_give_the_clean_result() {
    for variant in [
        CLEAN.into(),
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.trim_end().into(),
        CLEAN.replace(',', ";"),
        CLEAN.replace(',', ";").replace('.', ","),
        CLEAN.replace(',', ";").replace(".5", ",5"),
        CLEAN.replace(',', "\t"),
        CLEAN.replace(',', " , "),
        CLEAN.replace(',', "   "),
        CLEAN.replace('\n', "\n\n  \n,,\n"),
        CLEAN.replace('\n', ",\n"),
        CLEAN.replace('\n', ",\"a, \"\"b\"\"\"\n"),
        CLEAN.to_uppercase(),
        format!("Bounds of x and y\n\n{CLEAN}"),
        "y,x\n1e3,\"[1.5, 2.5]\"\n0x3,\"[-1/4, 0.125]\"\n".into(),
    ] {
        assert_eq!(printed(SUM, variant.clone()), RESULT, "{variant:?}");
    }
    let utf16 =
        format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    assert_eq!(printed(SUM, utf16), RESULT);
    assert_eq!(printed(SUM, b"x,y,caf\xe9\n1,2,cr\xe8me\n"), "result_lo,result_hi\n3,3\n");
    assert_eq!(
        printed(&[SUM, &["--decimal-comma"]].concat(), "x;y\n1,125;1\n"),
        "result_lo,result_hi\n2.125,2.125\n"
    );
}

#[test]
fn a_bad_file_gets_its_line_and_cause() {
    for (table, cause) in [
        ("", "empty"),
        ("1,2\n3,4\n", "line 1: no column `x`"),
        ("title\nx,z\n1,2\n", "line 2: no column `y`"),
        ("x_lo,y\n1,2\n", "line 1: the column `x_hi` is missing"),
        ("x,y,x\n1,2,3\n", "line 1: more than one column gives `x`"),
        ("x,y\r\n1,2\r\n\r\n1,n/a\r\n", "line 4: y is \"n/a\": expected a number"),
        ("x,y\r1,2\r,2\r", "line 3: x is \"\""),
        ("x,y\n1,nan\n", "line 2: y is \"nan\""),
        ("x,y\n1\n", "line 2: 1 fields, but the header has 2"),
        ("x,y\n1,5,2\n", "line 2: 3 fields"),
        ("x,y,\n1,5,2\n", "line 2: a value in the last column"),
        (
            "x_lo,x_hi,y\n2,1,0\n",
            "line 2: x_lo is \"2\" and x_hi is \"1\": the lower bound is above",
        ),
        ("x,y,note\n1,2,\"a\n3,4,b\"\n", "line 2: a quote is not closed"),
        ("x,y,\"note\n1,2,b\"\n", "line 1: a quote is not closed"),
        ("x;y\n1,234;1\n", "--decimal-comma"),
        ("x;y\n1,5;1.000\n", "remove the points"),
    ] {
        let (status, _, stderr) = run(SUM, table);
        assert!(status == 1 && stderr.contains(cause), "{table:?}: {stderr}");
    }
    let (status, _, stderr) = run(&["eval", "x", "--input", "-"], "x\n1\n\n\"\"\n2\n");
    assert!(status == 1 && stderr.contains("line 4: x is \"\""), "{stderr}");
    let (status, _, stderr) = run(SUM, format!("x,y\n{}", "1".repeat(2 << 20)));
    assert!(status == 1 && stderr.contains("line 2: longer than the limit"), "{stderr}");
}

#[test]
fn outputs_decorations_and_arguments_shape_the_columns() {
    let arguments = ["eval", "sqrt(x); a*x", "a=[1,2]", "--input", "-", "--decorated"];
    assert_eq!(
        printed(&arguments, "x\n4\n-1\n"),
        "result1_decoration,result1_lo,result1_hi,result2_decoration,result2_lo,result2_hi\n\
         com,2,2,com,4,8\ntrv,nan,nan,com,-2,-1\n"
    );
    assert_eq!(printed(&[SUM, &["--json"]].concat(), "x,y\n1,2\n"), "{\"outputs\":[[3,3]]}\n");
    assert_eq!(
        printed(&["eval", "x", "x=1", "--input", "-"], "z\n5\n6\n"),
        "result_lo,result_hi\n1,1\n1,1\n"
    );
    assert_eq!(
        printed(&["eval", "t-T", "--input", "-"], "T,t\n1,3\n"),
        "result_lo,result_hi\n2,2\n"
    );
}

#[test]
fn hexadecimal_output_is_read_back_exactly() {
    let table = "result_lo,result_hi\nnan,nan\n-inf,0x1.999999999999ap-4\n";
    assert_eq!(printed(&["eval", "result", "--input", "-", "--hex"], table), table);
}

#[test]
fn threads_keep_the_order_and_stop_at_the_first_bad_row() {
    let rows = |line: fn(u32) -> String| (0..200_000).map(line).collect::<String>();
    let table = rows(|n| format!("{n},1\r\n"));
    let (status, stdout, stderr) =
        run(&[SUM, &["--threads", "4"]].concat(), format!("x,y\r\n{table}1,?\r\n{table}?,1\r\n"));
    assert!(status == 1 && stderr.contains("line 200002: y"), "{stderr}");
    assert!(stdout == format!("result_lo,result_hi\n{}", rows(|n| format!("{0},{0}\n", n + 1))));
}

#[test]
fn endless_input_streams_until_the_output_is_closed() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_interval"));
    let mut child = command
        .args(SUM)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::spawn(move || {
        stdin.write_all(b"x,y\n").unwrap();
        while stdin.write_all("1,2\n".repeat(1000).as_bytes()).is_ok() {}
    });
    assert_eq!(
        BufReader::new(child.stdout.take().unwrap()).lines().nth(5).unwrap().unwrap(),
        "3,3"
    );
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
