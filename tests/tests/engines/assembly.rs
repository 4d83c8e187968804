//! Generated kernels assemble, which takes no GPU.

use crate::operations::cases;
use crate::span;
use interval_core::{Compact, Float, Interval};
use interval_host::ptx::{Purpose, kernel_text};
use interval_host::{Grid, Input, Output, Program};
use std::process::Command;

fn assemble(ptx: &str) {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    let path = folder.join(format!("{:?}.ptx", std::thread::current().id()));
    std::fs::write(&path, ptx).unwrap();
    let output = Command::new("ptxas")
        .arg("-arch=sm_75")
        .arg(&path)
        .arg("-o")
        .arg(path.with_extension("cubin"))
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}: {}",
        path.display(),
        String::from_utf8_lossy(&output.stderr)
    );
}

fn assemble_for<T: Float>(program: &Program<T>, inputs: &[Input<'_, T>], purposes: &[Purpose]) {
    let mut results = vec![[Interval::<T>::ZERO]; program.output_count()];
    let outputs: Vec<Output<T>> = results.iter_mut().map(Into::into).collect();
    purposes
        .iter()
        .for_each(|&purpose| assemble(&kernel_text(program, inputs, &outputs, purpose).unwrap()));
}

fn kernels<T: Float>() {
    let (rows, grid) = ([Interval::<T>::ZERO], Grid::new(&[(span::<T>(0.0, 1.0), 4)]).unwrap());
    let all: Vec<_> = cases().collect();
    // A few operations are spliced in, and all together are called.
    for group in all.chunks(4).chain([&all[..]]) {
        let program = Program::trace(["x", "y", "z"], |xs| {
            group.iter().map(|&(op, n)| op.apply(&xs[..op.arity()], n).unwrap()).collect()
        });
        assemble_for(&program.unwrap(), &[(&rows).into(); 3], &[Purpose::Decorated]);
    }
    let rewritten = Program::parse("a*a * 0.1 / 3 + sqrt(b^2) * c^2 / (d^4 + 1) * a; 2").unwrap();
    let inputs = [(&rows).into(), rows[0].into(), grid.inputs()[0], Input::gather(&rows, &[0])];
    assemble_for(
        &rewritten,
        &inputs,
        &[Purpose::Eval, Purpose::Decorated, Purpose::Sum, Purpose::Hull, Purpose::Find],
    );
}

#[test]
#[ignore = "needs ptxas"]
fn of_f64() {
    kernels::<f64>();
    let (program, mut narrow) = (Program::<f64>::parse("x + y").unwrap(), [Interval::<f32>::ZERO]);
    assemble(
        &kernel_text(
            &program,
            &[(&[0f32]).into(), (&[0f64]).into()],
            &[(&mut narrow).into()],
            Purpose::Eval,
        )
        .unwrap(),
    );
}

#[test]
#[ignore = "needs ptxas"]
fn of_f32() {
    kernels::<f32>();
    let (mut halves, mut brains) =
        ([Compact::<half::f16>::default()], [Compact::<half::bf16>::default()]);
    let (program, inputs) =
        (Program::<f32>::parse("x; y").unwrap(), [Input::from_output(0), Input::from_output(1)]);
    assemble(
        &kernel_text(
            &program,
            &inputs,
            &[(&mut halves).into(), (&mut brains).into()],
            Purpose::Eval,
        )
        .unwrap(),
    );
}

#[test]
#[ignore = "needs ptxas"]
fn of_the_library() {
    assemble(interval_kernels::PTX);
}

/// `ptxas` may fuse an addition and a multiplication that name no rounding, and the approximate and
/// flushing forms differ from the CPU's.
#[test]
#[cfg_attr(miri, ignore = "too long to interpret")]
fn the_library_leaves_nothing_to_the_assembler() {
    // Division measures the error of its first guess.
    for line in interval_kernels::PTX.lines().filter(|line| !line.starts_with("rcp.approx")) {
        let unrounded =
            ["add.f", "sub.f", "mul.f", "mad.f"].iter().any(|opcode| line.starts_with(opcode));
        assert!(
            !unrounded && ![".approx", ".full", ".ftz"].iter().any(|form| line.contains(form)),
            "{line}"
        );
    }
}
