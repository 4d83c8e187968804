//! The public IEEE 1788 test vectors (ITF1788), read from the folder that `ITF1788_DIR` names.

mod functions;
mod itl;
mod report;
mod scalar;

#[test]
#[ignore = "needs the ITF1788 vectors in ITF1788_DIR"]
fn scalar_code() {
    let vectors = itl::read_vectors();
    report::judge("scalar code", vectors.iter().map(|vector| (vector, scalar::evaluate(vector))));
}
