//! What the test suites share.

pub use interval_host::{Backend, Engine};

/// Runs each `fn name<T: Float>(engine: &Engine)` as a test on every backend and in both types. A
/// backend that this machine lacks shows as ignored; the GPU runs with `--include-ignored`.
#[macro_export]
macro_rules! on_every_backend {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            $crate::on_every_backend!(@ $test portable Portable, cfg(true));
            $crate::on_every_backend!(@ $test avx2 Avx2, cfg_attr(any(miri, not(has_avx2)), ignore = "needs AVX2"));
            $crate::on_every_backend!(@ $test avx512 Avx512, cfg_attr(any(miri, not(has_avx512)), ignore = "needs AVX-512"));
            $crate::on_every_backend!(@ $test cuda Cuda, ignore = "needs a GPU and the `cuda` feature");
        }
    )+};
    (@ $test:ident $module:ident $backend:ident, $attribute:meta) => {
        mod $module {
            #[test]
            #[$attribute]
            fn f32() {
                super::super::$test::<f32>(&$crate::Engine::new($crate::Backend::$backend).unwrap());
            }

            #[test]
            #[$attribute]
            fn f64() {
                super::super::$test::<f64>(&$crate::Engine::new($crate::Backend::$backend).unwrap());
            }
        }
    };
}

/// The Rust examples of the manual.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../../README.md")]
    struct Readme;
    #[doc = include_str!("../../docs/batches.md")]
    struct Batches;
    #[doc = include_str!("../../docs/solvers.md")]
    struct Solvers;
    #[doc = include_str!("../../docs/testing.md")]
    struct Testing;
}
