use interval_core::testing::{self, check_encloses, check_tight};
use interval_core::{Decorated, Interval, interval};
use proptest::prelude::*;

proptest! {
    #![proptest_config(testing::config(5000))]

    #[test]
    fn points_lie_between_certainly_and_possibly(
        (x, a) in testing::interval_with_point::<f32>(), (y, b) in testing::interval_with_point(),
    ) {
        for verdicts in [
            [x.certainly_lt(y), a < b, x.possibly_lt(y)],
            [x.certainly_le(y), a <= b, x.possibly_le(y)],
            [x.certainly_gt(y), a > b, x.possibly_gt(y)],
            [x.certainly_ge(y), a >= b, x.possibly_ge(y)],
            [x.certainly_eq(y), a == b, x.possibly_eq(y)],
        ] {
            prop_assert!(verdicts.is_sorted());
            prop_assert!(verdicts[0] == verdicts[2] || !(x.is_singleton() && y.is_singleton()));
        }
    }

    #[test]
    fn cancellation_undoes_a_sum(x in testing::common_interval::<f32>(), y in testing::common_interval()) {
        check_encloses((x, y), x, (x + y).cancel_minus(y))?;
        check_encloses((x, y), x, (x - y).cancel_plus(y))?;
        check_tight((x, y), x.cast::<f64>().cancel_minus(y.cast()).cast(), x.cancel_minus(y), 0)?;
    }
}

#[test]
fn cancellation_compares_widths_that_overflow() {
    let widest = Interval::new(f64::MIN, f64::MAX).unwrap();
    let narrower = Interval::new(f64::MIN.next_up(), f64::MAX).unwrap();
    assert_eq!(narrower.cancel_minus(widest), Interval::ENTIRE);
    assert_eq!(widest.cancel_minus(narrower), interval!("[-0x1p971, 0]"));
}

#[test]
fn nothing_is_certain_or_possible_of_nai() {
    let one = Decorated::new(interval!(1));
    assert!(Decorated::EMPTY.certainly_gt(one) && !Decorated::EMPTY.possibly_gt(one));
    assert!(!Decorated::NAI.certainly_gt(one) && !Decorated::NAI.possibly_gt(one));
    assert_eq!(one.overlap(Decorated::NAI), None);
}
