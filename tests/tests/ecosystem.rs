//! Intervals inside other crates.

use interval_core::{Decorated, Interval, interval, testing};
use num_traits::{FromPrimitive, Inv, MulAdd, One, Pow, Zero};
use proptest::prelude::*;

#[test]
fn nalgebra_multiplies_interval_matrices() {
    let (tenth, one) = (interval!(0.1), Interval::one());
    let matrix = nalgebra::Matrix2::new(tenth, one, -one, interval!(1, 2));
    let product =
        matrix * nalgebra::Matrix2::identity() * nalgebra::Vector2::new(interval!(10), one);
    assert!(product.x.contains(2.0) && product.x.width() < 1e-15);
    assert_eq!(product.y, interval!(-9, -8));
    let large = nalgebra::DMatrix::from_element(10, 10, tenth);
    assert!((&large * &large).trace().contains(1.0));
}

#[test]
fn ndarray_broadcasts_and_reduces() {
    let tenths = ndarray::Array2::from_elem((10, 10), interval!(0.1));
    assert!(tenths.dot(&tenths).sum().contains(10.0));
    let row = ndarray::Array1::from_elem(10, interval!(1, 2));
    assert!((&tenths * &row).mean().unwrap().contains(0.15));
    assert_eq!((row * interval!(2) + 1.0)[0], interval!(3, 5));
}

#[test]
fn sums_and_products_keep_the_worst_decoration() {
    let terms = [interval!(1, 2), interval!(3), interval!(-1, 1)];
    assert_eq!(terms.iter().sum::<Interval>(), interval!(3, 6));
    assert_eq!(terms.into_iter().product::<Interval>(), interval!(-6, 6));
    let floors: Decorated = terms.iter().map(|&x| Decorated::new(x).floor()).sum();
    assert_eq!(floors.to_string(), "[3, 6]_def");
}

#[test]
fn json_holds_literals() {
    let values = [interval!("[1.5,]"), Interval::EMPTY];
    assert_eq!(serde_json::to_string(&values).unwrap(), r#"["[0x1.8p+0, inf]","[empty]"]"#);
    assert_eq!(serde_json::from_str::<Interval>(r#""0.1""#).unwrap(), interval!(0.1));
    let error = serde_json::from_str::<Interval>(r#""[2, 1]""#).unwrap_err();
    assert!(error.to_string().contains("lower bound is above"));
}

#[test]
fn invalid_binary_data_is_refused() {
    let bytes = postcard::to_stdvec(&(2.0, 1.0)).unwrap();
    assert!(postcard::from_bytes::<Interval>(&bytes).is_err());
    let bytes = postcard::to_stdvec(&(0.0, f64::INFINITY, 16u8)).unwrap();
    assert!(postcard::from_bytes::<Decorated>(&bytes).is_err());
    for floats in [[2.0, 1.0], [f32::NAN, 1.0], [1.0, f32::NAN], [f32::INFINITY; 2]] {
        assert!(bytemuck::checked::try_cast::<_, Interval<f32>>(floats).is_err());
    }
}

proptest! {
    #![proptest_config(testing::config(2000))]

    #[test]
    fn serialising_and_casting_are_exact(x in testing::decorated::<f64>(), y in testing::interval::<f32>()) {
        let json = serde_json::to_string(&(x, y)).unwrap();
        prop_assert_eq!(serde_json::from_str(&json).ok(), Some((x, y)));
        let bytes = postcard::to_stdvec(&(x, y)).unwrap();
        prop_assert_eq!(postcard::from_bytes(&bytes), Ok((x, y)));
        let rows = [y, y.sqrt(), y / y];
        let floats: &[f32] = bytemuck::cast_slice(&rows);
        prop_assert_eq!(bytemuck::checked::try_cast_slice(floats), Ok(&rows[..]));
    }

    #[test]
    fn the_laws_of_num_traits_hold(x in testing::decorated::<f64>(), value in testing::float::<f64>()) {
        prop_assert_eq!([x + Decorated::zero(), x * Decorated::one(), Pow::pow(x, 1)], [x; 3]);
        prop_assert_eq!(MulAdd::mul_add(x, One::one(), Zero::zero()), x);
        prop_assert_eq!(x.inv(), 1.0 / x);
        testing::check_contains(value, value, Interval::<f32>::from_f64(value).unwrap().into())?;
    }
}
