//! The elementary functions against MPFR and inari. `ELEMENTARY_CASES` sets the cases of each test.

#![cfg(feature = "oracles")]

mod arguments;
mod reference;

use interval_core::engine::{Class, MAX_SQUARED_EXPONENT};
use interval_core::testing::{self, check_tight};
use interval_core::{Decorated, Float, Interval, Op};
use proptest::prelude::*;
use proptest::test_runner::{TestCaseResult, TestRunner};
use reference::tightest;

fn functions() -> impl Iterator<Item = Op> {
    Op::ALL.iter().copied().filter(|op| op.class() == Class::Elementary && op.name().is_some())
}

fn apply<T: Float>(op: Op, x: Interval<T>, y: Interval<T>, n: i32) -> Interval<T> {
    op.apply(&[x, y][..op.arity()], n).unwrap()
}

fn run<S: Strategy>(strategy: &S, test: impl Fn(S::Value) -> TestCaseResult) {
    let cases = std::env::var("ELEMENTARY_CASES").map_or(4000, |cases| cases.parse().unwrap());
    if let Err(failure) = TestRunner::new(testing::config(cases)).run(strategy, test) {
        panic!("{failure}");
    }
}

/// Within one float of the tightest result, and inside the range of the function.
fn check<T: Float>(op: Op, x: Interval<T>, y: Interval<T>, n: i32) -> TestCaseResult {
    let squared = op == Op::Powi && n.unsigned_abs() <= MAX_SQUARED_EXPONENT;
    let floats = if squared { 2 * n.unsigned_abs() } else { 1 };
    let (input, result, best) = ((op, x, y, n), apply(op, x, y, n), tightest(op, x, y, n));
    check_tight(input, best, result, floats.into())?;
    let range = tightest(op, Interval::ENTIRE, Interval::ENTIRE, n);
    prop_assert!(result.subset(range), "{input:?} gave {result:x}, outside {range:x}");
    let keeps_sign = (best.inf() < T::ZERO || result.inf() >= T::ZERO)
        && (best.sup() > T::ZERO || result.sup() <= T::ZERO);
    prop_assert!(keeps_sign, "{input:?} gave {result:x}, which crosses zero");
    Ok(())
}

fn points_are_within_one_float<T: Float>() {
    let operands = (arguments::point::<T>(), arguments::point(), arguments::integer());
    for op in functions() {
        run(&operands, |(x, y, n)| check(op, Interval::point(x), Interval::point(y), n));
    }
}

fn intervals_are_within_one_float<T: Float>() {
    let operands = (arguments::interval::<T>(), arguments::interval(), arguments::integer());
    for op in functions() {
        run(&operands, |(x, y, n)| check(op, x, y, n));
    }
}

/// The error of a power grows with `y ln x`, so aim that at the whole range of results.
fn large_powers_are_within_one_float<T: Float>() {
    let reach = f64::from(T::MAX_EXPONENT + T::PRECISION as i32);
    let base = prop_oneof![0.9..1.1, arguments::point::<T>().prop_map(|x| x.abs().widen())];
    run(&(base, -reach..reach), |(x, log2): (f64, f64)| {
        let (x, y) = (T::nearest(x), log2 / T::nearest(x).widen().log2());
        check(Op::Pow, Interval::point(x), Interval::point(T::nearest(y)), 0)?;
        check(Op::Powi, Interval::point(-x), Interval::ZERO, y as i32)
    });
}

fn angles_nearest_to_the_axes_are_within_one_float<T: Float>() {
    for x in arguments::near_right_angles::<T>().into_iter().map(T::nearest) {
        for (lo, hi) in [(x, x), (x.next_down(), x), (x, x.next_up()), (-x, -x)] {
            let x = Interval::new(lo, hi).unwrap();
            for op in [Op::Sin, Op::Cos, Op::Tan] {
                check(op, x, x, 0).unwrap();
            }
        }
    }
}

fn exact_cases_are_exact<T: Float>() {
    let exact = |op, x: f64, y: f64, n| {
        let (x, y) = (Interval::point(T::nearest(x)), Interval::point(T::nearest(y)));
        // A real power looks for an exact value only if its base fills at most half of the significand.
        let short = x.inf().encoding().trailing_zeros() >= T::PRECISION / 2;
        let best = tightest(op, x, y, n);
        let promised = best.is_singleton() && (op != Op::Pow || short || y.inf() == T::one());
        if promised {
            assert_eq!(apply(op, x, y, n), best, "{op:?}({x}, {y}; {n})");
        }
        usize::from(promised)
    };
    let halves = || (-60..=60).map(|k| f64::from(k) / 2.0);
    let twos = (-T::MAX_EXPONENT - 20..=T::MAX_EXPONENT).map(|e| f64::from(e).exp2());
    let others = [0.25, 32.0, 64.0, 81.0, 100.0, 243.0, 1000.0, 1e6, 1e9, 1e22, -140.0, 1e30];
    for op in functions() {
        let mut found = 0;
        for x in halves().chain(others) {
            for y in halves().take(if op.arity() == 2 || op.takes_integer() { 121 } else { 1 }) {
                found += exact(op, x, y, y as i32);
            }
        }
        found += twos.clone().map(|x| exact(op, x, 0.5, 5)).sum::<usize>();
        assert!(found > 0, "{op:?} met no exact case");
    }
}

fn sin_cos_is_sin_and_cos<T: Float>() {
    run(&arguments::interval::<T>(), |x| {
        prop_assert_eq!(x.sin_cos(), (x.sin(), x.cos()));
        let x = Decorated::new(x);
        prop_assert_eq!(x.sin_cos(), (x.sin(), x.cos()));
        Ok(())
    });
}

/// By the mean value theorem, where the function is continuous.
fn slopes_hold_the_secants<T: Float>() {
    let operands = (arguments::interval::<T>(), arguments::interval(), arguments::integer());
    for (op, index) in functions().flat_map(|op| (0..op.arity()).map(move |index| (op, index))) {
        run(&operands, |(x, y, n)| {
            let result = op.apply(&[x, y].map(Decorated::new)[..op.arity()], n).unwrap();
            let slope = op.slope(index, [x, y, x], result.interval(), n).unwrap();
            let input = (op, index, x, y, n);
            prop_assert!(result.interval().is_empty() || !slope.is_empty(), "{input:?}");
            if result.decoration() == interval_core::Decoration::Com {
                let (start, mut end) =
                    ([x.lower_end(), y.lower_end()], [x, y].map(|t| t.lower_end()));
                end[index] = [x, y][index].upper_end();
                let rise = apply(op, end[0], end[1], n) - apply(op, start[0], start[1], n);
                let predicted = slope * (end[index] - start[index]);
                prop_assert!(!rise.disjoint(predicted), "{input:?}: {rise} but {predicted}");
            }
            Ok(())
        });
    }
}

macro_rules! in_both_types {
    ($($test:ident),*) => {$(
        mod $test {
            #[test]
            fn f32() {
                super::$test::<f32>();
            }
            #[test]
            fn f64() {
                super::$test::<f64>();
            }
        }
    )*};
}
in_both_types!(
    points_are_within_one_float,
    intervals_are_within_one_float,
    large_powers_are_within_one_float,
    angles_nearest_to_the_axes_are_within_one_float,
    exact_cases_are_exact,
    sin_cos_is_sin_and_cos,
    slopes_hold_the_secants
);

/// inari's trigonometry is not tightest on wide or huge arguments, so ours may be narrower there.
#[test]
fn bounds_and_decorations_agree_with_inari() {
    use inari::DecInterval as Theirs;
    type Function = fn(Theirs, Theirs) -> Theirs;
    macro_rules! unary {
        ($($op:ident $method:ident),*) => { [$((Op::$op, (|x, _| x.$method()) as Function)),*] };
    }
    let unary = unary!(
        Exp exp, Exp2 exp2, Exp10 exp10, Ln ln, Log2 log2, Log10 log10, Sin sin, Cos cos, Tan tan,
        Asin asin, Acos acos, Atan atan, Sinh sinh, Cosh cosh, Tanh tanh, Asinh asinh, Acosh acosh,
        Atanh atanh
    );
    let binary: [(Op, Function); 2] = [(Op::Pow, Theirs::pow), (Op::Atan2, Theirs::atan2)];
    let operands = (arguments::interval::<f64>(), arguments::interval());
    for (op, function) in unary.into_iter().chain(binary) {
        run(&operands, |(x, y)| {
            let theirs = function(Theirs::new(x.into()), Theirs::new(y.into()));
            let ours = op.apply(&[x, y].map(Decorated::new)[..op.arity()], 0).unwrap();
            let bounds: Interval = theirs.interval().unwrap().into();
            if matches!(op, Op::Sin | Op::Cos | Op::Tan) && bounds != tightest(op, x, y, 0) {
                return testing::check_encloses((op, x), tightest(op, x, y, 0), bounds);
            }
            check_tight((op, x, y), bounds, ours.interval(), 1)?;
            // One float more can turn the largest finite bound into an infinite one.
            if bounds.is_common() == ours.interval().is_common() {
                prop_assert_eq!(ours.decoration() as u8, theirs.decoration() as u8, "{:?}", op);
            }
            Ok(())
        });
    }
}

#[test]
fn constants_are_tightest() {
    use rug::Float as Big;
    let big = |value: u32| Big::with_val(200, value);
    let pi = || Big::with_val(200, rug::float::Constant::Pi);
    macro_rules! check {
        ($($name:ident = $value:expr;)*) => {$(
            let value: Big = $value;
            let below = value.to_f64_round(rug::float::Round::Down);
            assert_eq!(Interval::$name, Interval::new(below, below.next_up()).unwrap());
            assert_eq!(Interval::<f32>::$name, Interval::<f64>::$name.cast());
        )*};
    }
    check! {
        PI = pi(); TAU = pi() * 2; FRAC_PI_2 = pi() / 2; FRAC_PI_3 = pi() / 3; FRAC_PI_4 = pi() / 4;
        FRAC_PI_6 = pi() / 6; FRAC_PI_8 = pi() / 8; FRAC_1_PI = 1 / pi(); FRAC_2_PI = 2 / pi();
        FRAC_2_SQRT_PI = 2 / pi().sqrt(); SQRT_2 = big(2).sqrt(); FRAC_1_SQRT_2 = 1 / big(2).sqrt();
        E = big(1).exp(); LN_2 = big(2).ln(); LN_10 = big(10).ln(); LOG2_E = 1 / big(2).ln();
        LOG10_E = 1 / big(10).ln(); LOG2_10 = big(10).log2(); LOG10_2 = big(2).log10();
    }
}
