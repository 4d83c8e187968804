//! The `interval` command, run as users run it.

mod arguments;
mod solvers;
mod tables;

use assert_cmd::cargo::cargo_bin_cmd;

/// The exit status, standard output and standard error.
fn run(arguments: &[&str], input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let output = cargo_bin_cmd!("interval").args(arguments).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

/// What a run that must succeed prints.
#[track_caller]
fn printed(arguments: &[&str], input: impl Into<Vec<u8>>) -> String {
    let (status, stdout, stderr) = run(arguments, input);
    assert_eq!((status, stderr.as_str()), (0, ""), "{arguments:?}");
    stdout
}
