//! What the CUDA C++ and Numba bindings offer beyond the table of operations.

/// Calls `$callback!` with the functions that users call, and with the `steps` that the bindings'
/// constructors and operators are made of. `T` is each float type in turn.
#[doc(hidden)]
#[macro_export]
macro_rules! binding_table {
    ($callback:ident) => { $callback! {
        public {
            /// The greatest lower bound: `+∞` for the empty set.
            inf(x: Interval<T>) -> T = x.inf();
            /// The least upper bound: `-∞` for the empty set.
            sup(x: Interval<T>) -> T = x.sup();
            /// The midpoint, rounded to nearest; NaN for the empty set.
            mid(x: Interval<T>) -> T = x.mid();
            /// The radius around `mid(x)`, rounded up; NaN for the empty set.
            rad(x: Interval<T>) -> T = x.rad();
            /// The width, rounded up; NaN for the empty set.
            width(x: Interval<T>) -> T = x.width();
            /// The largest absolute value; NaN for the empty set.
            mag(x: Interval<T>) -> T = x.mag();
            /// The smallest absolute value; NaN for the empty set.
            mig(x: Interval<T>) -> T = x.mig();
            /// The halves below and above the midpoint.
            bisect(x: Interval<T>) -> [Interval<T>; 2] = x.bisect().into();
            /// `x / y` as two pieces in increasing order; the second is empty if there is no gap.
            div_to_pair(x: Interval<T>, y: Interval<T>) -> [Interval<T>; 2] = x.div_to_pair(y).into();
            /// `sin(x)` and `cos(x)`, which share most of their work.
            sin_cos(x: Interval<T>) -> [Interval<T>; 2] = x.sin_cos().into();
            /// The tightest `z` for which `y + z` contains `x`.
            cancel_minus(x: Interval<T>, y: Interval<T>) -> Interval<T> = x.cancel_minus(y);
            /// `cancel_minus(x, -y)`.
            cancel_plus(x: Interval<T>, y: Interval<T>) -> Interval<T> = x.cancel_plus(y);
            /// Whether it holds no number.
            is_empty(x: Interval<T>) -> bool = x.is_empty();
            /// Whether it is the real line.
            is_entire(x: Interval<T>) -> bool = x.is_entire();
            /// Whether it is bounded and not empty.
            is_common(x: Interval<T>) -> bool = x.is_common();
            /// Whether it holds exactly one number.
            is_singleton(x: Interval<T>) -> bool = x.is_singleton();
            /// Whether `x` holds the number `y`, or all of a `y` that is not empty.
            contains(x: Interval<T>, y: Interval<T>) -> bool = !y.is_empty() && y.subset(x);
            /// Whether they are the same set.
            equal(x: Interval<T>, y: Interval<T>) -> bool = x == y;
            /// Whether every point of `x` is in `y`.
            subset(x: Interval<T>, y: Interval<T>) -> bool = x.subset(y);
            /// Whether every point of `x` is in the interior of `y`.
            interior(x: Interval<T>, y: Interval<T>) -> bool = x.interior(y);
            /// Whether they share no point.
            disjoint(x: Interval<T>, y: Interval<T>) -> bool = x.disjoint(y);
            /// Whether `x < y` for some pair of their points.
            possibly_lt(x: Interval<T>, y: Interval<T>) -> bool = x.possibly_lt(y);
            /// Whether `x <= y` for some pair of their points.
            possibly_le(x: Interval<T>, y: Interval<T>) -> bool = x.possibly_le(y);
            /// Whether `x > y` for some pair of their points.
            possibly_gt(x: Interval<T>, y: Interval<T>) -> bool = x.possibly_gt(y);
            /// Whether `x >= y` for some pair of their points.
            possibly_ge(x: Interval<T>, y: Interval<T>) -> bool = x.possibly_ge(y);
            /// Whether `x == y` for some pair of their points.
            possibly_eq(x: Interval<T>, y: Interval<T>) -> bool = x.possibly_eq(y);
            /// Whether `x < y` for every pair of their points.
            certainly_lt(x: Interval<T>, y: Interval<T>) -> bool = x.certainly_lt(y);
            /// Whether `x <= y` for every pair of their points.
            certainly_le(x: Interval<T>, y: Interval<T>) -> bool = x.certainly_le(y);
            /// Whether `x > y` for every pair of their points.
            certainly_gt(x: Interval<T>, y: Interval<T>) -> bool = x.certainly_gt(y);
            /// Whether `x >= y` for every pair of their points.
            certainly_ge(x: Interval<T>, y: Interval<T>) -> bool = x.certainly_ge(y);
            /// Whether `x == y` for every pair of their points.
            certainly_eq(x: Interval<T>, y: Interval<T>) -> bool = x.certainly_eq(y);
        }
        steps {
            point(t: T) -> Interval<T> = Interval::point(t);
            between(lo: T, hi: T) -> Interval<T> = Interval::new(lo, hi).unwrap_or(Interval::EMPTY);
            from_signed(k: i64) -> Interval<f64> = from_halves((k >> 32) as i32, k as u32);
            from_unsigned(k: u64) -> Interval<f64> = from_halves((k >> 32) as u32, k as u32);
            narrow(x: Interval<f64>) -> Interval<f32> = x.load();
            widen(x: Interval<f32>) -> Interval<f64> = x.load();
            mul_by_number(x: Interval<T>, y: Interval<T>) -> Interval<T> =
                by_number::<ops::Scale, T>(x, y, || x * y);
            div_by_number(x: Interval<T>, y: Interval<T>) -> Interval<T> =
                by_number::<ops::DivByPositive, T>(x, y, || x / y);
            // A function that takes an integer uses the step that is named for its value, if any.
            pown_minus_3(x: Interval<T>) -> Interval<T> = x.powi(-3);
            pown_minus_2(x: Interval<T>) -> Interval<T> = x.powi(-2);
            pown_minus_1(x: Interval<T>) -> Interval<T> = x.powi(-1);
            pown_2(x: Interval<T>) -> Interval<T> = x.powi(2);
            pown_3(x: Interval<T>) -> Interval<T> = x.powi(3);
            pown_4(x: Interval<T>) -> Interval<T> = x.powi(4);
            pown_5(x: Interval<T>) -> Interval<T> = x.powi(5);
            pown_6(x: Interval<T>) -> Interval<T> = x.powi(6);
            pown_7(x: Interval<T>) -> Interval<T> = x.powi(7);
            pown_8(x: Interval<T>) -> Interval<T> = x.powi(8);
            pown_9(x: Interval<T>) -> Interval<T> = x.powi(9);
            pown_10(x: Interval<T>) -> Interval<T> = x.powi(10);
            pown_11(x: Interval<T>) -> Interval<T> = x.powi(11);
            pown_12(x: Interval<T>) -> Interval<T> = x.powi(12);
            pown_13(x: Interval<T>) -> Interval<T> = x.powi(13);
            pown_14(x: Interval<T>) -> Interval<T> = x.powi(14);
            pown_15(x: Interval<T>) -> Interval<T> = x.powi(15);
            pown_16(x: Interval<T>) -> Interval<T> = x.powi(16);
        }
    }};
}
