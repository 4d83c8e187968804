//! Reading and printing intervals.

#[cfg(feature = "oracles")]
mod exact;

use interval_core::testing::{self, check_tight};
use interval_core::{
    BoundsError, Decorated, Decoration, Float, Interval, MAX_LITERAL_LEN, ParseError, interval,
};
use proptest::prelude::*;

fn read<T: Float>(text: &str) -> Interval<T> {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn hex<T: Float>(text: &str) -> String {
    format!("{:x}", read::<T>(text))
}

#[test]
fn numbers_are_read_as_their_exact_values() {
    assert_eq!(hex::<f64>("3e290"), "[0x1.ec8b5edb7098dp+964, 0x1.ec8b5edb7098ep+964]");
    assert_eq!(hex::<f32>("3e290"), "[0x1.fffffep+127, inf]");
    assert_eq!(hex::<f64>("7e400"), "[0x1.fffffffffffffp+1023, inf]");
    assert_eq!(hex::<f64>("7e-400"), "[0x0p+0, 0x0.0000000000001p-1022]");
    assert_eq!(hex::<f32>("7e-400"), "[0x0p+0, 0x1p-149]");
    assert_eq!(hex::<f64>("0.7"), "[0x1.6666666666666p-1, 0x1.6666666666667p-1]");
    assert_eq!(hex::<f32>("-.7"), "[-0x1.666668p-1, -0x1.666666p-1]");
    for twelve in ["12", " +12. ", "0x1.8p3", "0XC", "1.2E1", "1200e-2", "24/2", "[12]", "12?0"] {
        assert_eq!(read(twelve), Interval::point(12.0), "{twelve}");
    }
    assert_eq!(read::<f64>("0e99999999999999999999"), Interval::ZERO);
    assert_eq!(read::<f64>("1e-99999999999999999999"), read("7e-400"));
    assert_eq!(read::<f64>("0x1p99999999999999999999"), read("7e400"));
}

#[test]
fn literals_at_the_length_limit_are_read_and_longer_ones_refused() {
    let fill = |before: &str, digit: &str, after: &str| {
        format!("{before}{}{after}", digit.repeat(MAX_LITERAL_LEN - before.len() - after.len()))
    };
    let (huge, tiny) = (read::<f64>("7e400"), read("7e-400"));
    for (text, expected) in [
        (fill("0x", "f", ""), huge),
        (fill("", "9", "e999"), huge),
        (fill("", "9", "/7"), huge),
        (fill("1/", "9", ""), tiny),
        (fill(".", "9", "?1e-999"), tiny),
        (fill("0?", "9", "e999"), Interval::ENTIRE),
        (fill("1.", "0", "1"), Interval::new(1.0, 1f64.next_up()).unwrap()),
        (fill("0.", "9", ""), Interval::new(1f64.next_down(), 1.0).unwrap()),
    ] {
        assert_eq!(read(&text), expected, "{text}");
        assert_eq!(format!("{text} ").parse::<Interval>(), Err(ParseError::TooLong));
    }
}

#[test]
fn errors_name_the_cause() {
    let message = |text: &str| text.parse::<Decorated>().unwrap_err().to_string();
    assert_eq!(message(""), "expected a number at character 1");
    assert_eq!(message("[1; 2]"), "expected `,` or `]` at character 3");
    assert_eq!(message("[1, 2"), "expected `]` at character 6");
    assert_eq!(message("1,5"), "expected the end of the text at character 2");
    assert_eq!(message("1e"), "expected the digits of an exponent at character 3");
    assert_eq!(message("1e3?1"), "expected a plain decimal number before `?` at character 2");
    assert_eq!(message("1/0"), "a denominator is zero");
    assert_eq!(message("[2, 1]"), BoundsError::Reversed.to_string());
    assert_eq!(message("[1.00000000000000000001, 1]"), BoundsError::Reversed.to_string());
    assert_eq!(message("-inf"), BoundsError::Infinite.to_string());
    assert_eq!(message("[1,]_com"), "this interval cannot carry the decoration `com`");
    assert_eq!("[nai]".parse::<Interval>(), Err(ParseError::NotAnInterval));
    assert_eq!(Interval::<f64>::parse_bounds("nan", "1"), Err(BoundsError::Nan.into()));
}

#[test]
fn printing_is_short_and_outward() {
    let two_thirds = interval!("2/3");
    assert_eq!(format!("{two_thirds:.4}"), "[0.6666, 0.6667]");
    assert_eq!(format!("{:.1e}", -two_thirds), "[-7e-1, -6e-1]");
    assert_eq!(format!("{:.2}", interval!(999, 999)), "[990, 1000]");
    assert_eq!(
        format!("{:*^10}|{:8}", interval!(1, 2), Interval::<f32>::ZERO),
        "**[1, 2]**|  [0, 0]"
    );
    assert_eq!(interval!(0.1).to_string(), "[0.09999999999999999, 0.10000000000000001]");
    assert_eq!(interval!(0.1).cast::<f32>().to_string(), "[0.09999999, 0.100000002]");
    for text in ["[-6, 8]", "[empty]", "[-inf, inf]", "[0, 0.03125]", "[1000000000000000, 1e16]"] {
        assert_eq!(read::<f64>(text).to_string(), text);
    }
    assert_eq!(Decorated::new(interval!(1, 2)).to_string(), "[1, 2]_com");
    assert_eq!(Decorated::<f64>::NAI.to_string(), "[nai]");
    assert_eq!(format!("{:x}", Decorated::<f64>::EMPTY), "[empty]_trv");
}

#[test]
fn overflow_in_reading_lowers_com() {
    assert_eq!("1e39_com".parse::<Decorated<f32>>().unwrap().decoration(), Decoration::Dac);
    assert_eq!("1e39_com".parse::<Decorated<f64>>().unwrap().decoration(), Decoration::Com);
}

fn round_trips<T: Float>(x: Decorated<T>, digits: usize) -> Result<(), TestCaseError> {
    let bare = x.interval();
    prop_assert_eq!(format!("{x:x}").parse(), Ok(x));
    prop_assert_eq!(read(&format!("{bare:.800}")), bare);
    check_tight(x, bare, read(&bare.to_string()), 1)?;
    check_tight(x, bare, read(&format!("{bare:e}")), 1)?;
    testing::check_encloses(x, bare, read(&format!("{bare:.digits$}")))?;
    let apart =
        Interval::parse_bounds(&bare.lower_text().to_string(), &bare.upper_text().to_string());
    prop_assert_eq!(apart, Ok(read::<T>(&bare.to_string())));
    Ok(())
}

proptest! {
    #![proptest_config(testing::config(5000))]

    #[test]
    fn what_is_printed_contains_the_original(
        x in testing::decorated::<f64>(), y in testing::decorated::<f32>(), digits in 0..25usize,
    ) {
        round_trips(x, digits)?;
        round_trips(y, digits)?;
    }

    #[test]
    fn any_text_gives_an_error_or_a_valid_interval(text in "[-+\\[\\], .0-9eExp?ud/_é]{0,12}") {
        if let Ok(x) = text.parse::<Interval>() {
            prop_assert!(x.is_empty() || Interval::new(x.inf(), x.sup()).is_ok());
        }
    }
}
