//! Any text gives an error that prints, or a program whose bare and decorated bounds agree.

#![no_main]

use interval_core::interval;
use interval_host::{Backend, Engine, Input, Interval, Options, Program};
use std::sync::LazyLock;

static ENGINE: LazyLock<Engine> =
    LazyLock::new(|| Engine::new(Options { threads: 1, ..Backend::Portable.into() }).unwrap());

libfuzzer_sys::fuzz_target!(|text: &str| {
    let program = match Program::<f64>::parse(text) {
        Ok(program) => program,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    let rows = [interval!(-1, 2), interval!(0.1), interval!(0), Interval::ENTIRE, Interval::EMPTY];
    let inputs = vec![Input::from(&rows); program.inputs().len()];
    let bare = ENGINE.eval(&program, &inputs).unwrap().concat();
    let decorated = ENGINE.eval_decorated(&program, &inputs).unwrap().concat();
    assert_eq!(bare, decorated.iter().map(|x| x.interval()).collect::<Vec<_>>());
    assert!(bare.iter().all(|x| x.is_empty() || Interval::new(x.inf(), x.sup()).is_ok()));
});
