//! Text against exact rational arithmetic.

use super::read;
use interval_core::{Float, Interval, testing};
use proptest::prelude::*;
use rug::ops::Pow;
use rug::{Integer, Rational};

fn scaled(digits: &str, radix: i32, base: i32, exponent: i32) -> Rational {
    Integer::from_str_radix(digits, radix).unwrap() * Rational::from(base).pow(exponent)
}

/// Whether `x` is the tightest interval around the numbers from `lo` to `hi`.
fn is_tightest<T: Float>(x: Interval<T>, lo: &Rational, hi: &Rational) -> bool {
    let (inf, sup) = (x.inf(), x.sup());
    *lo >= inf.widen()
        && *lo < inf.next_up().widen()
        && *hi <= sup.widen()
        && *hi > sup.next_down().widen()
}

fn check(text: &str, lo: &Rational, hi: &Rational) -> Result<(), TestCaseError> {
    prop_assert!(is_tightest(read::<f64>(text), lo, hi), "{text} in f64");
    prop_assert!(is_tightest(read::<f32>(text), lo, hi), "{text} in f32");
    Ok(())
}

/// The value of a number printed with `{:e}`, and the unit of its last digit.
fn printed(text: &str) -> (Rational, Rational) {
    let (digits, exponent) = text.split_once('e').unwrap();
    let places = digits.split_once('.').map_or(0, |(_, after)| after.len() as i32);
    let exponent = exponent.parse::<i32>().unwrap() - places;
    (scaled(&digits.replace('.', ""), 10, 10, exponent), scaled("1", 10, 10, exponent))
}

fn check_shortest<T: Float>(value: T) -> Result<(), TestCaseError> {
    let x = Interval::point(value);
    for (bound, next) in [(x.lower_text(), value.next_down()), (x.upper_text(), value.next_up())] {
        let text = format!("{bound:e}");
        let in_gap = |text: &str| {
            let number = printed(text).0;
            number == value.widen()
                || (number < value.widen()) != (number < next.widen()) && number != next.widen()
        };
        prop_assert!(in_gap(&text), "{text}");
        let digits = text.split('e').next().unwrap().bytes().filter(u8::is_ascii_digit).count();
        prop_assert_eq!(&format!("{bound:.digits$e}"), &text);
        let fewer = digits - 1;
        prop_assert!(
            fewer == 0 || next.is_infinite() || !in_gap(&format!("{bound:.fewer$e}")),
            "{text}"
        );
    }
    Ok(())
}

fn digits() -> impl Strategy<Value = String> {
    prop_oneof!["[0-9]{1,20}", "[0-9]{15,60}", "[0-9]{1,3}(0{0,30}|9{0,30})[0-9]{0,2}"]
}

fn exponent() -> impl Strategy<Value = i32> {
    prop_oneof![-30..30, -400..400]
}

proptest! {
    #![proptest_config(testing::config(20_000))]

    #[test]
    fn decimals(digits in digits(), point in 0..60usize, exponent in exponent()) {
        let (before, after) = digits.split_at(point.min(digits.len()));
        let value = scaled(&digits, 10, 10, exponent - after.len() as i32);
        check(&format!("{before}.{after}e{exponent}"), &value, &value)?;
    }

    #[test]
    fn decimals_at_and_beside_floats(x in testing::float::<f64>(), places in prop_oneof![15..25usize, 0..800usize]) {
        let text = format!("{x:.places$e}");
        let value = printed(&text).0;
        check(&text, &value, &value)?;
    }

    #[test]
    fn hexadecimals(digits in "[0-9a-f]{1,20}(0{0,9}1)?", exponent in -1200..1100) {
        let value = scaled(&digits, 16, 2, exponent - 4 * (digits.len() as i32 - 1));
        check(&format!("0x{}.{}p{exponent}", &digits[..1], &digits[1..]), &value, &value)?;
    }

    #[test]
    fn fractions(numerator in digits(), denominator in digits()) {
        let value = -scaled(&numerator, 10, 1, 0) / scaled(&format!("1{denominator}"), 10, 1, 0);
        check(&format!("-{numerator}/1{denominator}"), &value, &value)?;
    }

    #[test]
    fn uncertain_numbers(sign in "-?", centre in digits(), radius in digits(), exponent in exponent()) {
        let text = format!("{sign}.{centre}?{radius}e{exponent}");
        let exponent = exponent - centre.len() as i32;
        let centre = scaled(&format!("{sign}{centre}"), 10, 10, exponent);
        let radius = scaled(&radius, 10, 10, exponent);
        check(&text, &(centre.clone() - &radius), &(centre + radius))?;
    }

    #[test]
    fn default_digits_are_the_fewest(x in testing::float::<f64>(), y in testing::float::<f32>()) {
        check_shortest(x)?;
        check_shortest(y)?;
    }

    #[test]
    fn a_precision_rounds_to_the_next_decimal(x in testing::float::<f64>(), places in 0..30usize) {
        let (point, digits) = (Interval::point(x), places + 1);
        let [lo, hi] = [point.lower_text(), point.upper_text()].map(|bound| printed(&format!("{bound:.digits$e}")).0);
        let (nearest, unit) = printed(&format!("{x:.places$e}"));
        prop_assert!(lo <= x && hi >= x && (lo == nearest || hi == nearest) && hi - lo <= unit);
    }
}
