use interval_core::{BoundsError, DecodeError, Decorated, Float, Interval, interval, testing};
use proptest::prelude::*;

#[test]
fn the_encoding_is_the_standards() {
    let x = Decorated::new(interval!(-1, 3).cast::<f32>());
    assert_eq!(x.to_be_bytes(), [0xbf, 0x80, 0, 0, 0x40, 0x40, 0, 0, 16]);
    assert_eq!(x.to_le_bytes(), [0, 0, 0x80, 0xbf, 0, 0, 0x40, 0x40, 16]);
    assert_eq!(Interval::<f32>::ZERO.to_be_bytes(), [0x80, 0, 0, 0, 0, 0, 0, 0]);
    assert_eq!(Interval::<f32>::EMPTY.to_be_bytes(), [0x7f, 0x80, 0, 0, 0xff, 0x80, 0, 0]);
}

#[test]
fn bytes_that_encode_nothing_are_refused() {
    let reversed = Interval::<f32>::from_be_bytes([0x40, 0, 0, 0, 0, 0, 0, 0]);
    assert_eq!(reversed, Err(BoundsError::Reversed.into()));
    for (x, level) in [
        (Decorated::<f64>::ZERO, 17),
        (Decorated::ZERO, 0),
        (Decorated::EMPTY, 0),
        (Decorated::EMPTY, 8),
        (Decorated::ENTIRE, 16),
    ] {
        let mut bytes = x.to_le_bytes();
        bytes[16] = level;
        assert_eq!(Decorated::<f64>::from_le_bytes(bytes), Err(DecodeError::Decoration(level)));
    }
}

fn is_tightest_around<T: Float>(x: Interval<T>, n: i128) -> bool {
    let (lo, hi) = (x.inf().widen() as i128, x.sup().widen() as i128);
    if x.is_singleton() { lo == n } else { lo < n && n < hi && x.inf().next_up() == x.sup() }
}

#[test]
fn the_largest_integers_round_outward() {
    assert_eq!(Interval::<f32>::from(u128::MAX), Interval::new(f32::MAX, f32::INFINITY).unwrap());
    assert_eq!(Interval::from(i128::MIN), interval!("-0x1p127"));
    assert_eq!(Interval::from(u64::MAX), interval!("18446744073709551615"));
    assert_eq!(Interval::<f32>::from(i32::MAX), interval!(2147483647).cast());
}

proptest! {
    #![proptest_config(testing::config(2000))]

    #[test]
    fn decoding_undoes_encoding(x in testing::decorated::<f64>(), y in testing::interval::<f32>()) {
        prop_assert_eq!(Decorated::<f64>::from_be_bytes(x.to_be_bytes()), Ok(x));
        prop_assert_eq!(Decorated::<f64>::from_le_bytes(x.to_le_bytes()), Ok(x));
        prop_assert_eq!(Interval::<f32>::from_be_bytes(y.to_be_bytes()), Ok(y));
        prop_assert_eq!(Interval::<f32>::from_le_bytes(y.to_le_bytes()), Ok(y));
    }

    #[test]
    fn integers_round_outward(n in (any::<i128>(), 1..128).prop_map(|(n, shift)| n >> shift)) {
        prop_assert!(is_tightest_around(Interval::<f64>::from(n), n));
        prop_assert!(is_tightest_around(Interval::<f32>::from(n), n));
    }

    #[test]
    fn narrowing_is_outward_and_tightest(x in testing::non_empty_interval::<f64>()) {
        let narrow = x.cast::<f32>();
        testing::check_encloses(x, x, narrow.into())?;
        prop_assert!(narrow.inf().next_up().widen() > x.inf() && narrow.sup().next_down().widen() < x.sup());
    }
}
