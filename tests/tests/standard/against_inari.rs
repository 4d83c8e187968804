use interval_core::{Decorated, Interval, testing};
use proptest::prelude::*;

proptest! {
    #![proptest_config(testing::config(20_000))]

    #[test]
    fn conversion_loses_nothing(x in testing::decorated::<f64>()) {
        let theirs = inari::DecInterval::from(x);
        prop_assert_eq!(Decorated::from(theirs), x);
        if !x.is_nai() {
            prop_assert_eq!(theirs.to_be_bytes(), x.to_be_bytes());
            prop_assert_eq!(Decorated::<f64>::from_le_bytes(theirs.to_le_bytes()), Ok(x));
        }
    }

    #[test]
    fn relations_and_cancellation_agree(x in testing::interval::<f64>(), y in testing::interval::<f64>()) {
        let (a, b) = (inari::Interval::from(x), inari::Interval::from(y));
        prop_assert_eq!(
            [x.interior(y), x.disjoint(y), x.bounds_le(y), x.bounds_lt(y), x.certainly_le(y), x.certainly_lt(y)],
            [a.interior(b), a.disjoint(b), a.less(b), a.strict_less(b), a.precedes(b), a.strict_precedes(b)]
        );
        prop_assert_eq!(format!("{:?}", x.overlap(y)), format!("{:?}", a.overlap(b)));
        prop_assert_eq!(x.cancel_minus(y), Interval::from(a.cancel_minus(b)));
    }
}
