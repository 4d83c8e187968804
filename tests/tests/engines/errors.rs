//! Bad calls get typed errors, and the engine works afterwards.

use crate::{ordinary, span};
use interval_core::{Decoration, Float, Interval, Op};
use interval_host::{Backend, Engine, Error, Grid, Input, Output, Program};

fn bad_calls<T: Float>(engine: &Engine) {
    let (program, xs) = (Program::<T>::parse("x + y; x").unwrap(), ordinary::<T>(5, 1));
    let (five, three) = (Input::<T>::from(&xs), Input::<T>::from(&xs[..3]));
    let mismatch = |column: &str, expected, found| Error::LengthMismatch {
        column: column.into(),
        expected,
        found,
    };
    assert_eq!(engine.eval(&program, &[five, three]), Err(mismatch("input `y`", 5, 3)));
    assert_eq!(
        engine.sum(&program, &[five]),
        Err(Error::WrongCount { what: "inputs", expected: 2, found: 1 })
    );
    assert!(matches!(
        engine.eval(&program, &[five, Input::from_output(0)]),
        Err(Error::InvalidArgument(_))
    ));
    assert_eq!(
        engine.eval(&program, &[five, five.with_decorations(&[Decoration::Com])]),
        Err(mismatch("input `y`", 5, 1))
    );

    let (mut first, mut second, mut decorations) = (xs.clone(), xs.clone(), [Decoration::Com; 5]);
    let result = engine.eval_into(
        &program,
        &[five, five],
        &mut [(&mut first).into(), (&mut second[..4]).into()],
    );
    assert_eq!(result, Err(mismatch("output 1", 5, 4)));
    let outputs =
        &mut [Output::from(&mut first).with_decorations(&mut decorations), (&mut second).into()];
    assert!(matches!(
        engine.eval_into(&program, &[five, five], outputs),
        Err(Error::WrongCount { what: "decorated outputs", .. })
    ));
    assert!(matches!(
        engine.apply(Op::MulBounds, 0, &[five, five], &mut first),
        Err(Error::InvalidArgument(_))
    ));
    assert!(matches!(engine.buffer::<Interval<T>>(usize::MAX / 4), Err(Error::OutOfMemory { .. })));
    let endless = Grid::new(&[(span::<T>(0.0, 1.0), 1 << 31); 2]).unwrap();
    assert!(matches!(engine.eval(&program, &endless.inputs()), Err(Error::OutOfMemory { .. })));

    assert_eq!((&first, &second), (&xs, &xs));
    assert_eq!(engine.eval(&program, &[five, five]).unwrap()[0][4], xs[4] + xs[4]);
}

interval_tests::on_every_backend!(bad_calls);

#[test]
fn bad_names() {
    let (program, zero) =
        (Program::<f64>::parse("x + y").unwrap(), Input::from(Interval::<f64>::ZERO));
    assert_eq!(program.bind([("x", zero)]).unwrap_err(), Error::MissingInput { name: "y".into() });
    assert_eq!(program.bind([("z", zero)]).unwrap_err(), Error::UnknownInput { name: "z".into() });
    assert_eq!(
        program.bind([("x", zero); 2]).unwrap_err(),
        Error::DuplicateInput { name: "x".into() }
    );
    assert_eq!(
        Program::<f64>::trace(["x", "x"], |[x, _]| vec![x]).unwrap_err(),
        Error::DuplicateInput { name: "x".into() }
    );
}

#[test]
fn bad_grids() {
    for side in [(Interval::<f64>::ENTIRE, 1), (Interval::EMPTY, 1), (Interval::ZERO, 0)] {
        assert!(matches!(Grid::new(&[side]), Err(Error::InvalidArgument(_))));
    }
    assert!(matches!(
        Grid::new(&[(Interval::<f64>::ZERO, u32::MAX); 2]),
        Err(Error::TooLarge { .. })
    ));
}

#[test]
fn a_missing_gpu_is_named_and_auto_does_without() {
    let options = |backend| interval_host::Options { backend, threads: 1, device: 999 };
    assert!(matches!(
        Engine::new(options(Backend::Cuda)),
        Err(Error::Unavailable { backend: Backend::Cuda, .. })
    ));
    let engine = Engine::new(options(Backend::Auto)).unwrap();
    assert_eq!(engine.backend(), Backend::best_cpu());
    let x = engine.upload(&[span::<f64>(1.0, 2.0)]).unwrap();
    assert_eq!(engine.dot::<f64>(&x, &x), Ok(span(1.0, 4.0)));
}

#[test]
#[cfg(all(target_arch = "x86_64", not(miri)))]
fn a_changed_floating_point_environment_is_noticed() {
    fn set_control(control: u32) {
        // SAFETY: the test does no arithmetic of its own before it restores the default.
        unsafe { std::arch::asm!("ldmxcsr [{}]", in(reg) &control, options(nostack)) };
    }
    const DEFAULT: u32 = 0x1f80;
    let (engine, program, xs) =
        (Engine::auto(), Program::<f64>::parse("x / 3").unwrap(), ordinary::<f64>(9, 1));
    // Rounding down, up and toward zero; flushing results, and operands.
    for change in [0x2000, 0x4000, 0x6000, 0x8000, 0x40] {
        set_control(DEFAULT | change);
        let errors = [
            engine.eval(&program, &[(&xs).into()]).err(),
            engine.sum(&program, &[(&xs).into()]).err(),
            Program::<f64>::parse("0.1").err(),
        ];
        set_control(DEFAULT);
        assert!(
            errors.iter().all(|error| matches!(error, Some(Error::FloatEnvironment(_)))),
            "{change:#x}: {errors:?}"
        );
    }
    assert_eq!(engine.eval(&program, &[(&xs).into()]).unwrap()[0][0], xs[0] / 3.0);
}
