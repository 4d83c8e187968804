//! The leading bits of an exact product or quotient: what reading and printing both round from.

use super::big::Big;
use crate::Interval;

/// A number that is `bits * 2^exponent` if `exact`, and else strictly between that and
/// `(bits + 1) * 2^exponent`. `bits` is at least `2^62`, or the number is zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leading {
    bits: u64,
    exponent: i32,
    exact: bool,
}

/// The greatest decimal exponent in the table, of either sign. Twenty digits times `10^-350` are
/// below every float.
const REACH: i32 = 350;

/// The first 128 bits of `5^q` at index `q + REACH`, truncated.
static POWERS_OF_FIVE: [u128; 2 * REACH as usize + 1] = {
    let mut table = [0; 2 * REACH as usize + 1];
    // Nested floors of quotients are the floor of the whole quotient, and 2^1024 / 5^350 > 2^128.
    let (mut power, mut reciprocal) = (Big::new(1), Big::new(1));
    reciprocal.shift_left(1024);
    let mut q = 0;
    while q <= REACH as usize {
        table[REACH as usize + q] = power.leading_128();
        table[REACH as usize - q] = reciprocal.leading_128();
        power.mul_add(5, 0);
        reciprocal.div_rem(5);
        q += 1;
    }
    table
};

/// `floor(log2(10^q))`, for `|q| <= REACH`.
const fn log2_of_power_of_ten(q: i32) -> i32 {
    (q * 217_706) >> 16
}

impl Leading {
    const ZERO: Self = Self { bits: 0, exponent: 0, exact: true };

    /// `digits * 10^q`.
    #[inline]
    pub const fn of_decimal(digits: u64, q: i32) -> Self {
        if digits == 0 {
            return Self::ZERO;
        }
        if -REACH <= q && q <= REACH {
            let shift = digits.leading_zeros();
            let factor = (digits << shift) as u128;
            let power = POWERS_OF_FIVE[(q + REACH) as usize];
            let low = factor * (power as u64 as u128);
            let high = factor * (power >> 64) + (low >> 64);
            let (bits, fraction) = ((high >> 64) as u64, high as u64);
            let exponent = log2_of_power_of_ten(q) + 1 - shift as i32;
            // The table is exact up to 5^55. Elsewhere the true product is greater, by less than
            // one unit of `fraction`, so it reaches `bits + 1` only if `fraction` is all ones.
            if 0 <= q && q <= 55 {
                return Self { bits, exponent, exact: fraction == 0 && low as u64 == 0 };
            } else if fraction != u64::MAX {
                return Self { bits, exponent, exact: false };
            } else if -27 <= q && q < 0 {
                // It is an integer over 5^-q < 2^63, so this close to an integer it is one.
                return Self { bits: bits + 1, exponent, exact: true };
            }
        }
        Self::of_short_decimal_slowly(digits, q)
    }

    #[cold]
    #[inline(never)]
    const fn of_short_decimal_slowly(digits: u64, q: i32) -> Self {
        Self::of_long_decimal(Big::new(digits), q)
    }

    /// `digits * 10^q`, except that a number far outside the range of `f64` stands for another.
    pub const fn of_long_decimal(mut digits: Big, q: i32) -> Self {
        let mut denominator = Big::new(1);
        let least = -330 - digits.bits() * 302 / 1000;
        let q = clamp(q, least, 340);
        if q >= 0 {
            digits.mul_power_of_five(q.unsigned_abs());
        } else {
            denominator.mul_power_of_five(q.unsigned_abs());
        }
        Self::of_ratio(digits, denominator).times_power_of_two(q)
    }

    /// `numerator / denominator`, by long division, for a denominator that is not zero.
    pub const fn of_ratio(mut numerator: Big, mut denominator: Big) -> Self {
        if numerator.is_zero() {
            return Self::ZERO;
        }
        let excess = numerator.bits() - denominator.bits();
        if excess >= 0 {
            denominator.shift_left(excess.unsigned_abs());
        } else {
            numerator.shift_left(excess.unsigned_abs());
        }
        // The ratio is now between 1/2 and 2.
        let (mut bits, mut place) = (0, 1 << 63);
        while place != 0 {
            if !numerator.is_below(&denominator) {
                numerator.add_signed(-1, &denominator);
                bits |= place;
            }
            numerator.shift_left(1);
            place >>= 1;
        }
        Self { bits, exponent: excess - 63, exact: numerator.is_zero() }
    }

    #[inline]
    pub const fn times_power_of_two(self, exponent: i32) -> Self {
        Self { exponent: self.exponent + exponent, ..self }
    }

    /// The floor and the ceiling of a number below `2^62`.
    #[inline]
    pub const fn integers(self) -> (u64, u64) {
        if self.exponent <= -64 {
            return (0, (self.bits != 0) as u64);
        }
        let shift = self.exponent.unsigned_abs() % 64;
        let floor = self.bits >> shift;
        (floor, floor + (!self.exact | (floor << shift != self.bits)) as u64)
    }

    /// The floats on either side.
    #[inline(always)]
    pub const fn enclosure(self) -> Interval {
        if self.bits == 0 {
            return Interval { lo: 0.0, hi: 0.0 };
        }
        let last_place = clamp(self.exponent + self.bits.ilog2() as i32 - 52, -1074, 972);
        if last_place == 972 {
            return Interval { lo: f64::MAX, hi: f64::INFINITY };
        }
        // The leading bit, and a carry out of it, add themselves to the exponent field.
        let field = ((last_place + 1074) as u64) << 52;
        let (floor, ceiling) = self.times_power_of_two(-last_place).integers();
        Interval { lo: f64::from_bits(field + floor), hi: f64::from_bits(field + ceiling) }
    }
}

#[inline]
const fn clamp(value: i32, least: i32, greatest: i32) -> i32 {
    if value < least {
        least
    } else if value > greatest {
        greatest
    } else {
        value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_agrees_with_long_division_at_every_exponent() {
        let mut random = 1u64;
        for q in -REACH..=340 {
            for shift in 0..64 {
                random = random.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1);
                let digits =
                    if shift < 28 { 5u64.pow(shift) } else { random >> (2 * shift - 56).min(63) };
                let fast = Leading::of_decimal(digits, q);
                let slow = Leading::of_long_decimal(Big::new(digits), q);
                let scale = if q < -330 { 0 } else { -3 - slow.exponent };
                let integers = |x: Leading| x.times_power_of_two(scale).integers();
                assert_eq!(integers(fast), integers(slow), "{digits}e{q}");
            }
        }
    }
}
