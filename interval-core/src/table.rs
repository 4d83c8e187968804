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
            /// The integer power, defined for negative bases. Each bound is within `2|n|` floats of the
            /// tightest up to `|n| = 16`, and within one float beyond.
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
            /// The exponential `e^x`.
            Exp exp "exp" (x) -> r: Elementary {
                bounds: elementary::exp(x),
                slopes: [r],
            }
            /// `2^x`, exact at integers.
            Exp2 exp2 "exp2" (x) -> r: Elementary {
                bounds: elementary::exp2(x),
                slopes: [r * R::from(Interval::LN_2)],
            }
            /// `10^x`, exact where that is an integer float.
            Exp10 exp10 "exp10" (x) -> r: Elementary {
                bounds: elementary::exp10(x),
                slopes: [r * R::from(Interval::LN_10)],
            }
            /// `e^x - 1`, accurate near zero.
            Expm1 exp_m1 "expm1" (x) -> r: Elementary {
                bounds: elementary::exp_m1(x),
                slopes: [x.exp()],
            }
            /// The natural logarithm of the positive part.
            Ln ln "log" (x) -> r: Elementary {
                bounds: elementary::ln(x),
                domain: domain::above(x, 0.0),
                slopes: [x.recip()],
            }
            /// The base-2 logarithm of the positive part.
            Log2 log2 "log2" (x) -> r: Elementary {
                bounds: elementary::log2(x),
                domain: domain::above(x, 0.0),
                slopes: [R::from(Interval::LOG2_E) / x],
            }
            /// The base-10 logarithm of the positive part.
            Log10 log10 "log10" (x) -> r: Elementary {
                bounds: elementary::log10(x),
                domain: domain::above(x, 0.0),
                slopes: [R::from(Interval::LOG10_E) / x],
            }
            /// `ln(1 + x)` of the part above -1, accurate near zero.
            Log1p ln_1p "log1p" (x) -> r: Elementary {
                bounds: elementary::ln_1p(x),
                domain: domain::above(x, -1.0),
                slopes: [(x + T::one()).recip()],
            }
            /// The sine.
            Sin sin "sin" (x) -> r: Elementary {
                bounds: elementary::sin(x),
                slopes: [x.cos()],
            }
            /// The cosine.
            Cos cos "cos" (x) -> r: Elementary {
                bounds: elementary::cos(x),
                slopes: [-x.sin()],
            }
            /// The tangent; the real line if there is a pole inside.
            Tan tan "tan" (x) -> r: Elementary {
                bounds: elementary::tan(x),
                domain: domain::without_pole(r),
                slopes: [r.sqr() + T::one()],
            }
            /// `sin(πx)`, exact at multiples of 1/2.
            SinPi sinpi "sinpi" (x) -> r: Elementary {
                bounds: elementary::sinpi(x),
                slopes: [x.cospi() * R::from(Interval::PI)],
            }
            /// `cos(πx)`, exact at multiples of 1/2.
            CosPi cospi "cospi" (x) -> r: Elementary {
                bounds: elementary::cospi(x),
                slopes: [-(x.sinpi() * R::from(Interval::PI))],
            }
            /// The inverse sine of the part in `[-1, 1]`.
            Asin asin "asin" (x) -> r: Elementary {
                bounds: elementary::asin(x),
                domain: domain::closed_unit(x),
                slopes: [steep(one_minus_square(x).sqrt())],
            }
            /// The inverse cosine of the part in `[-1, 1]`.
            Acos acos "acos" (x) -> r: Elementary {
                bounds: elementary::acos(x),
                domain: domain::closed_unit(x),
                slopes: [-steep(one_minus_square(x).sqrt())],
            }
            /// The inverse tangent.
            Atan atan "atan" (x) -> r: Elementary {
                bounds: elementary::atan(x),
                slopes: [(x.sqr() + T::one()).recip()],
            }
            /// The angle in `(-π, π]` of the points `(x, self)` other than the origin.
            Atan2 atan2 "atan2" (y, x) -> r: Elementary {
                bounds: elementary::atan2(y, x),
                domain: domain::angle(y, x),
                slopes: [x / (x.sqr() + y.sqr()) + branch_cut(r), -y / (x.sqr() + y.sqr())],
            }
            /// The hyperbolic sine.
            Sinh sinh "sinh" (x) -> r: Elementary {
                bounds: elementary::sinh(x),
                slopes: [x.cosh()],
            }
            /// The hyperbolic cosine.
            Cosh cosh "cosh" (x) -> r: Elementary {
                bounds: elementary::cosh(x),
                slopes: [x.sinh()],
            }
            /// The hyperbolic tangent.
            Tanh tanh "tanh" (x) -> r: Elementary {
                bounds: elementary::tanh(x),
                slopes: [one_minus_square(r)],
            }
            /// The inverse hyperbolic sine.
            Asinh asinh "asinh" (x) -> r: Elementary {
                bounds: elementary::asinh(x),
                slopes: [(x.sqr() + T::one()).rsqrt()],
            }
            /// The inverse hyperbolic cosine of the part from 1 up.
            Acosh acosh "acosh" (x) -> r: Elementary {
                bounds: elementary::acosh(x),
                domain: domain::at_least(x, 1.0),
                slopes: [steep((x.sqr() - T::one()).sqrt())],
            }
            /// The inverse hyperbolic tangent of the part strictly between -1 and 1.
            Atanh atanh "atanh" (x) -> r: Elementary {
                bounds: elementary::atanh(x),
                domain: domain::open_unit(x),
                slopes: [one_minus_square(x).recip()],
            }
            /// The real power, defined for positive bases, and for zero if `y` is positive.
            Pow pow "pow" (x, y) -> r: Elementary {
                bounds: elementary::pow(x, y),
                domain: domain::power(x, y),
                slopes: [or_any(y * x.pow(y - T::one()), r), or_any(r * x.ln(), r)],
            }
            /// `1 / sqrt(x)` of the positive part.
            Rsqrt rsqrt "rsqrt" (x) -> r: Elementary {
                bounds: elementary::rsqrt(x),
                domain: domain::above(x, 0.0),
                slopes: [r.powi(3) * T::nearest(-0.5)],
            }
            /// The cube root, defined for negative numbers too.
            Cbrt cbrt "cbrt" (x) -> r: Elementary {
                bounds: elementary::cbrt(x),
                slopes: [steep(r.sqr() * T::nearest(3.0))],
            }
            /// The `n`th root, defined for negative numbers if `n` is odd, and nowhere if `n` is zero.
            Rootn rootn "rootn" (x; n) -> r: Elementary {
                bounds: elementary::rootn(x, n),
                domain: domain::root(x, n),
                slopes: [steep(power_slope(r, x, n))],
            }
            /// `sqrt(x² + y²)`, with no overflow or underflow on the way.
            Hypot hypot "hypot" (x, y) -> r: Elementary {
                bounds: elementary::hypot(x, y),
                slopes: [direction(x, r), direction(y, r)],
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
