//! The test kit, on which every other suite relies.

use interval_core::testing::{self, check_contains, check_encloses, check_near, check_tight};
use interval_core::{Interval, interval};
use proptest::prelude::*;
use proptest::test_runner::{TestError, TestRunner};

/// The simplest interval that the kit finds to have `property`.
fn find(property: impl Fn(Interval) -> bool) -> Option<Interval> {
    let search = TestRunner::new(testing::config(2000)).run(&testing::interval(), |x| {
        prop_assert!(!property(x));
        Ok(())
    });
    if let Err(TestError::Fail(_, x)) = search { Some(x) } else { None }
}

#[test]
fn edge_cases_are_drawn() {
    assert!(find(Interval::is_empty).is_some());
    assert!(find(Interval::is_entire).is_some());
    assert!(find(|x| x.inf().is_subnormal()).is_some());
    assert!(find(|x| x.sup() == f64::MAX).is_some());
    assert!(find(|x| x.inf().next_up() == x.sup()).is_some());
    assert!(find(|x| format!("{x:?}").ends_with(" -0.0]")).is_some());
}

#[test]
fn failures_shrink_to_readable_intervals() {
    let found = find(|x| x.width() > 2.5).unwrap();
    assert!(found.mag() <= 4.0 && (found * 4.0).trunc() == found * 4.0, "{found}");
}

#[test]
fn checks_fail_when_they_should() {
    let x = interval!(1, 2);
    let wider = Interval::new(1.0, 2f64.next_up()).unwrap();
    assert!(check_encloses((), x, wider).is_ok() && check_encloses((), wider, x).is_err());
    assert!(check_tight((), x, wider, 1).is_ok() && check_tight((), x, wider, 0).is_err());
    assert!(
        check_tight((), wider, x, 9).is_err() && check_tight((), x, Interval::EMPTY, 9).is_err()
    );
    assert!(check_tight((), Interval::EMPTY, x, 1 << 62).is_err());
    assert!(
        check_near((), 2f32.next_up(), x, 1).is_ok()
            && check_near((), 2f32.next_up(), x, 0).is_err()
    );
    assert!(
        check_near((), f32::NAN, Interval::<f64>::EMPTY, 0).is_ok()
            && check_near((), f32::NAN, x, 9).is_err()
    );
    let message = check_contains("my input", 2.5, x).unwrap_err().to_string();
    assert!(
        ["my input", "2.5", "[1, 2]", file!()].iter().all(|part| message.contains(part)),
        "{message}"
    );
}

proptest! {
    #![proptest_config(testing::config(5000))]

    #[test]
    fn what_is_drawn_lies_inside(
        (x, part, point) in testing::non_empty_interval::<f32>()
            .prop_flat_map(|x| (Just(x), testing::sub_interval(x), testing::point_in(x))),
    ) {
        prop_assert!(Interval::new(x.inf(), x.sup()).is_ok() && Interval::new(part.inf(), part.sup()).is_ok());
        prop_assert!(part.subset(x) && x.contains(point));
    }
}
