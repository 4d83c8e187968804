//! Reading one number: decimal, hexadecimal, rational, infinite or uncertain.
//!
//! All is read to `f64`. Rounding that outward again gives the tightest `f32` bounds too.

use super::ParseError;
use super::big::Big;
use super::cursor::{Cursor, aside, attempt};
use super::leading::Leading;
use crate::Interval;

#[inline]
const fn signed(negative: bool, x: Interval) -> Interval {
    // Indexing takes no branch, which random signs would mispredict.
    [x, Interval { lo: -x.hi, hi: -x.lo }][negative as usize]
}

/// The floats on either side of the next number. An infinity is both of them.
#[inline(always)]
pub const fn number(cursor: &mut Cursor) -> Result<Interval, ParseError> {
    let negative = cursor.take_sign();
    if cursor.take("0x") {
        return Ok(signed(negative, aside!(hexadecimal(cursor))));
    }
    let digits = cursor.take_digits(10, true);
    let magnitude = if digits.count == 0 {
        if digits.has_point() || !(cursor.take("infinity") || cursor.take("inf")) {
            return Err(cursor.expected("a number"));
        }
        Interval { lo: f64::INFINITY, hi: f64::INFINITY }
    } else if !digits.has_point() && cursor.take("/") {
        aside!(rational(cursor, digits.text))
    } else {
        let exponent = attempt!(cursor.take_exponent("e")) - digits.places;
        if digits.count <= 19 {
            Leading::of_decimal(digits.value, exponent).enclosure()
        } else {
            long_decimal(digits.text, exponent)
        }
    };
    Ok(signed(negative, magnitude))
}

#[inline(never)]
const fn long_decimal(digits: &[u8], exponent: i32) -> Interval {
    // The first 19 significant digits nearly always decide.
    let (mut text, mut head, mut dropped, mut exact) = (digits, 0, 0, true);
    while let [byte, rest @ ..] = text {
        if *byte != b'.' && head < 10u64.pow(18) {
            head = head * 10 + (*byte - b'0') as u64;
        } else if *byte != b'.' {
            dropped += 1;
            exact &= *byte == b'0';
        }
        text = rest;
    }
    let lo = Leading::of_decimal(head, exponent + dropped).enclosure().lo;
    let hi = Leading::of_decimal(head + !exact as u64, exponent + dropped).enclosure().hi;
    if hi.to_bits() - lo.to_bits() <= 1 {
        return Interval { lo, hi };
    }
    Leading::of_long_decimal(Big::from_digits(digits, 10), exponent).enclosure()
}

#[inline(never)]
const fn hexadecimal(cursor: &mut Cursor) -> Result<Interval, ParseError> {
    let digits = cursor.take_digits(16, true);
    if digits.count == 0 {
        return Err(cursor.expected("a hexadecimal digit"));
    }
    let exponent = attempt!(cursor.take_exponent("p")) - 4 * digits.places;
    let integer = if digits.count <= 16 {
        Leading::of_decimal(digits.value, 0)
    } else {
        Leading::of_ratio(Big::from_digits(digits.text, 16), Big::new(1))
    };
    Ok(integer.times_power_of_two(exponent).enclosure())
}

#[inline(never)]
const fn rational(cursor: &mut Cursor, numerator: &[u8]) -> Result<Interval, ParseError> {
    let denominator = cursor.take_digits(10, false);
    if denominator.count == 0 {
        return Err(cursor.expected("a denominator"));
    }
    let denominator = denominator.big();
    if denominator.is_zero() {
        return Err(ParseError::ZeroDenominator);
    }
    Ok(Leading::of_ratio(Big::from_digits(numerator, 10), denominator).enclosure())
}

/// The uncertain form, such as `3.56?1u`, and whether the interval that it means is bounded.
#[inline(never)]
pub const fn uncertain(cursor: &mut Cursor) -> Result<(Interval, bool), ParseError> {
    let negative = cursor.take_sign();
    let digits = cursor.take_digits(10, true);
    if digits.count == 0 || !cursor.take("?") {
        return Err(cursor.expected("a plain decimal number before `?`"));
    }
    // In tenths of the last place, as no radius means half of it.
    let unbounded = cursor.take("?");
    let (mut centre, mut radius) = (digits.big(), Big::new(5));
    centre.mul_add(10, 0);
    if !unbounded
        && let given = cursor.take_digits(10, false)
        && given.count > 0
    {
        radius = given.big();
        radius.mul_add(10, 0);
    }
    let only_up = cursor.take("u");
    let only_down = !only_up && cursor.take("d");
    let exponent = attempt!(cursor.take_exponent("e")) - digits.places - 1;

    let mut around = Interval { lo: f64::NEG_INFINITY, hi: f64::INFINITY };
    if !unbounded {
        let crosses_zero = centre.is_below(&radius);
        let (mut near, smaller) = if crosses_zero { (radius, centre) } else { (centre, radius) };
        let mut far = near;
        near.add_signed(-1, &smaller);
        far.add_signed(1, &smaller);
        around.lo = signed(crosses_zero, Leading::of_long_decimal(near, exponent).enclosure()).lo;
        around.hi = Leading::of_long_decimal(far, exponent).enclosure().hi;
    }
    let around = signed(negative, around);
    let centre = signed(negative, Leading::of_long_decimal(centre, exponent).enclosure());
    let lo = if only_up { centre.lo } else { around.lo };
    let hi = if only_down { centre.hi } else { around.hi };
    Ok((Interval { lo, hi }, !unbounded))
}
