//! The public IEEE 1788 test vectors (ITF1788), read from the folder that `ITF1788_DIR` names.

mod batch;
mod functions;
mod itl;
mod report;
mod scalar;

use interval_host::{Backend, Engine};

#[test]
#[ignore = "needs the ITF1788 vectors in ITF1788_DIR"]
fn scalar_code() {
    let vectors = itl::read_vectors();
    report::judge("scalar code", vectors.iter().map(|vector| (vector, scalar::evaluate(vector))));
}

fn run_on(backend: Backend) {
    let (engine, vectors) = (Engine::new(backend).unwrap(), itl::read_vectors());
    report::judge(&format!("programs on {backend}"), batch::evaluate(&engine, &vectors));
}

#[test]
#[ignore = "needs the ITF1788 vectors in ITF1788_DIR"]
fn portable() {
    run_on(Backend::Portable);
}

#[test]
#[cfg(has_avx2)]
#[ignore = "needs the ITF1788 vectors in ITF1788_DIR"]
fn avx2() {
    run_on(Backend::Avx2);
}

#[test]
#[cfg(has_avx512)]
#[ignore = "needs the ITF1788 vectors in ITF1788_DIR"]
fn avx512() {
    run_on(Backend::Avx512);
}

#[test]
#[ignore = "needs a GPU, the `cuda` feature, and the ITF1788 vectors in ITF1788_DIR"]
fn cuda() {
    run_on(Backend::Cuda);
}
