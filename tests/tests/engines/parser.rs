//! The syntax of expressions.

use crate::span;
use interval_core::{Float, Interval};
use interval_host::{Engine, Error, MAX_OPERATIONS, MAX_TEXT_BYTES, Program};

/// The outputs where every variable is -2.
fn eval<T: Float>(text: &str) -> Vec<Interval<T>> {
    let program = Program::<T>::parse(text).unwrap();
    Engine::auto()
        .eval(&program, &vec![span::<T>(-2.0, -2.0).into(); program.inputs().len()])
        .unwrap()
        .concat()
}

#[test]
fn precedence_and_statements() {
    for (text, value) in [
        ("-x^2", -4.0),
        ("2^3^2", 512.0),
        ("x^-1", -0.5),
        ("2^-x^2", 0.0625),
        ("x^(1 + 2)", -8.0),
        ("1 - 2 - 3", -4.0),
        ("8 / 4 / 2 * -x", 2.0),
        ("+-+x", 2.0),
        ("let n = 3; let r = x^n; r * r;", 64.0),
        ("let x = x + 1; x", -1.0),
        ("fma(x, 3, max(x, 1))", -5.0),
        ("pown(x, 3) + fabs(x)", -6.0),
        ("0x1.8p+1-1e+1+.5", -6.5),
        ("\u{feff}# a model\r\nθ_1 *\t2 # twice\r\n", -4.0),
    ] {
        assert_eq!(eval::<f64>(text), [span(value, value)], "{text}");
    }
    assert_eq!(eval::<f64>("[1, 2] * x; x^0.5"), [span(-4.0, -2.0), Interval::EMPTY]);
    assert_eq!(Program::<f64>::parse("b + a * b; c").unwrap().inputs(), ["b", "a", "c"]);
}

#[test]
fn an_exponent_too_long_for_f32_is_still_an_integer() {
    assert_eq!(eval::<f32>("x^16777217")[0].sup(), f32::MIN);
}

#[test]
fn errors_point_at_the_place() {
    for (text, column, cause) in [
        ("", 1, "expected a number"),
        ("x +", 4, "expected a number"),
        ("x y", 3, "expected an operator"),
        ("2x", 1, "bad number"),
        ("é * (x + 1", 5, "unclosed"),
        ("x + 1)", 6, "unmatched"),
        ("(x, y)", 3, "outside a function"),
        ("1 + min(x)", 5, "1 arguments"),
        ("x^1e10", 2, "fits 32 bits"),
        ("pown(x, y)", 1, "constant integer"),
        ("let 3 = x; x", 5, "expected a name"),
        ("let r = x;", 11, "expected a number"),
        ("[2, 1]", 1, "bad number"),
        ("x + sine(x)", 5, "unknown name `sine`"),
    ] {
        let error = Program::<f64>::parse(text).unwrap_err();
        let (Error::Syntax { place, .. } | Error::UnknownName { place, .. }) = &error else {
            panic!("{text}: {error:?}")
        };
        assert!(place.column == column && error.to_string().contains(cause), "{text}: {error}");
    }
    let error = Program::<f64>::parse_with_inputs("x +\n 2 * y", &["x"]).unwrap_err();
    assert_eq!(error.to_string(), "unknown name `y` at line 2, column 6\n   2 * y\n       ^");
}

#[test]
#[cfg_attr(miri, ignore = "too long to interpret")]
fn size_is_limited_and_depth_cannot_overflow_the_stack() {
    let nested = |depth| format!("{}x{}", "-(".repeat(depth), ")".repeat(depth));
    assert_eq!(eval::<f64>(&nested(200_001)), [span(2.0, 2.0)]);
    for text in [
        nested(MAX_OPERATIONS),
        "x+".repeat(2 * MAX_OPERATIONS) + "x",
        " ".repeat(MAX_TEXT_BYTES + 1),
    ] {
        assert!(matches!(Program::<f64>::parse(&text), Err(Error::TooLarge { .. })));
    }
}
