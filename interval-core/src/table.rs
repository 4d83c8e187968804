//! The table of operations. The methods, the parser, both engines, the device functions, the
//! derivatives and the tests all come from it.

/// Calls `$callback!` with every operation. A row is
///
/// ```text
/// Variant method "name in text" (operands; integer) -> result: Class {
///     bounds: the algorithm, on packs,
///     domain: its decoration rule, if it is not continuous everywhere,
///     slopes: [its derivative by each operand, in any `Real`],
/// }
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! operation_table {
    ($callback:ident) => { $callback! {
        operators {
            /// `x + y`.
            Add add "add" (x, y) -> r: Short {
                bounds: arithmetic::add(x, y),
                slopes: [number(1.0), number(1.0)],
            }
            /// `x - y`.
            Sub sub "sub" (x, y) -> r: Short {
                bounds: arithmetic::sub(x, y),
                slopes: [number(1.0), number(-1.0)],
            }
            /// `x * y`.
            Mul mul "mul" (x, y) -> r: Short {
                bounds: arithmetic::mul(x, y),
                slopes: [y, x],
            }
            /// `x / y`.
            Div div "div" (x, y) -> r: Short {
                bounds: arithmetic::div(x, y),
                domain: domain::non_zero(y),
                slopes: [y.recip(), -(r / y)],
            }
            /// `-x`.
            Neg neg "neg" (x) -> r: Short {
                bounds: arithmetic::neg(x),
                slopes: [number(-1.0)],
            }
        }
        functions {
            /// The reciprocal; the real line if zero is interior.
            Recip recip "recip" (x) -> r: Short {
                bounds: arithmetic::recip(x),
                domain: domain::non_zero(x),
                slopes: [-r.sqr()],
            }
            /// The square, which unlike `x * x` is never negative.
            Sqr sqr "sqr" (x) -> r: Short {
                bounds: arithmetic::sqr(x),
                slopes: [x + x],
            }
            /// The square root of the non-negative part.
            Sqrt sqrt "sqrt" (x) -> r: Short {
                bounds: arithmetic::sqrt(x),
                domain: domain::at_least(x, 0.0),
                slopes: [steep(r + r)],
            }
            /// `self * y + z`, rounded once.
            MulAdd mul_add "fma" (x, y, z) -> r: Short {
                bounds: arithmetic::mul_add(x, y, z),
                slopes: [y, x, number(1.0)],
            }
            /// The integer power, defined for negative bases, within `2|n|` floats of the tightest.
            Powi powi "pown" (x; n) -> r: Elementary {
                bounds: arithmetic::powi(x, n),
                domain: if n < 0 { domain::non_zero(x) } else { domain::level(Decoration::Com) },
                slopes: [power_slope(x, r, n)],
            }
            /// The absolute value.
            Abs abs "abs" (x) -> r: Short {
                bounds: arithmetic::abs(x),
                slopes: [kink(x) - kink(-x)],
            }
            /// The pointwise minimum.
            Min min "min" (x, y) -> r: Short {
                bounds: arithmetic::min(x, y),
                slopes: [kink(y - x), kink(x - y)],
            }
            /// The pointwise maximum.
            Max max "max" (x, y) -> r: Short {
                bounds: arithmetic::max(x, y),
                slopes: [kink(x - y), kink(y - x)],
            }
            /// The sign: -1, 0 or 1.
            Sign sign "sign" (x) -> r: Tightest {
                bounds: arithmetic::sign(x),
                domain: domain::jumps_at_zero(x, r),
                slopes: [jump(r)],
            }
            /// The greatest integer not above each point.
            Floor floor "floor" (x) -> r: Tightest {
                bounds: arithmetic::floor(x),
                domain: domain::jumps_at_integers(x, r),
                slopes: [jump(r)],
            }
            /// The least integer not below each point.
            Ceil ceil "ceil" (x) -> r: Tightest {
                bounds: arithmetic::ceil(x),
                domain: domain::jumps_at_integers(x, r),
                slopes: [jump(r)],
            }
            /// The integer part.
            Trunc trunc "trunc" (x) -> r: Tightest {
                bounds: arithmetic::trunc(x),
                domain: domain::jumps_at_non_zero_integers(x, r),
                slopes: [jump(r)],
            }
            /// The nearest integer, away from zero at a tie.
            Round round "round" (x) -> r: Tightest {
                bounds: arithmetic::round(x),
                domain: domain::jumps_at_halves(x, r),
                slopes: [jump(r)],
            }
            /// The nearest integer, the even one at a tie.
            RoundTiesEven round_ties_even "roundeven" (x) -> r: Tightest {
                bounds: arithmetic::round_ties_even(x),
                domain: domain::jumps_at_halves(x, r),
                slopes: [jump(r)],
            }
        }
        // Operations on intervals as sets. They are not functions of points, so they have no
        // derivative, no name in text, and the decoration `trv`.
        sets {
            /// The smallest interval that contains both.
            Hull hull (x, y): Short = arithmetic::hull(x, y);
            /// The points that both contain.
            Intersection intersection (x, y): Short = arithmetic::intersection(x, y);
            /// The hull of the points `t` of `x` for which `t * self` meets `product`.
            MulRev mul_rev (factor, product, x): Tightest = arithmetic::mul_rev(factor, product, x);
            /// The interval that holds only the midpoint.
            Midpoint midpoint (x): Short = arithmetic::midpoint(x);
            /// The interval that holds only the lower bound; `[-∞, -MAX]` if that is infinite.
            LowerEnd lower_end (x): Short = arithmetic::lower_end(x);
            /// The interval that holds only the upper bound; `[MAX, ∞]` if that is infinite.
            UpperEnd upper_end (x): Short = arithmetic::upper_end(x);
            /// `yes` if `self` is not empty and lies wholly above zero, else `no`.
            IfPositive if_positive (test, yes, no): Short = arithmetic::if_positive(test, yes, no);
            /// `yes` if `self` is empty, else `no`.
            IfEmpty if_empty (test, yes, no): Short = arithmetic::if_empty(test, yes, no);
        }
        // What derivatives, decorations and the optimiser are made of. Most hold only under a
        // condition on their operands, which their algorithms state.
        steps {
            MulBounds mul_bounds (x, y): Short = arithmetic::mul_bounds(x, y);
            Scale scale (x, y): Short = arithmetic::scale(x, y);
            MulByNonNegative mul_by_non_negative (x, y): Short = arithmetic::mul_by_non_negative(x, y);
            MulNonNegatives mul_non_negatives (x, y): Short = arithmetic::mul_non_negatives(x, y);
            MulSelf mul_self (x): Short = arithmetic::mul_self(x);
            PowerStep power_step (x, y): Short = arithmetic::power_step(x, y);
            DivBounds div_bounds (x, y): Short = arithmetic::div_bounds(x, y);
            DivByPositive div_by_positive (x, y): Short = arithmetic::div_by_positive(x, y);
            SqrtNonNegative sqrt_non_negative (x): Short = arithmetic::sqrt_non_negative(x);
            RampSlope ramp_slope (x): Short = arithmetic::ramp_slope(x);
            StepSlope step_slope (x): Short = arithmetic::step_slope(x);
            MeetDecorations meet_decorations (x, y, z): Short = arithmetic::least_point(x, y, z);
            LimitDecoration limit_decoration (so_far, x, y): Short = domain::limit_by_values(so_far, x, y);
        }
    }};
}
