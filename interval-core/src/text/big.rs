//! Natural numbers of a fixed greatest size, for the conversions that 128 bits cannot decide.

use super::MAX_LITERAL_LEN;

/// Enough for a literal that is all hexadecimal digits, at four bits each. Decimal digits take 3.4
/// bits, and powers of five 2.4 bits for each digit and each of at most 340 further places.
const LIMBS: usize = MAX_LITERAL_LEN / 16 + 4;

/// Little-endian limbs, of which those from `len` on are zero and the one before is not.
#[derive(Clone, Copy)]
pub struct Big {
    limbs: [u64; LIMBS],
    len: usize,
}

impl Big {
    pub const fn new(value: u64) -> Self {
        let mut big = Self { limbs: [0; LIMBS], len: 0 };
        big.push(value);
        big
    }

    /// The number that `text` spells in `radix`, ignoring a point.
    pub const fn from_digits(mut text: &[u8], radix: u32) -> Self {
        let mut big = Self::new(0);
        while let [byte, rest @ ..] = text {
            if let Some(digit) = (*byte as char).to_digit(radix) {
                big.mul_add(radix as u64, digit as u64);
            }
            text = rest;
        }
        big
    }

    const fn push(&mut self, limb: u64) {
        if limb != 0 {
            self.limbs[self.len] = limb;
            self.len += 1;
        }
    }

    const fn trim(&mut self) {
        while self.len > 0 && self.limbs[self.len - 1] == 0 {
            self.len -= 1;
        }
    }

    pub const fn is_zero(&self) -> bool {
        self.len == 0
    }

    /// The position of the leading bit, counted from one.
    pub const fn bits(&self) -> i32 {
        match self.len {
            0 => 0,
            len => 64 * len as i32 - self.limbs[len - 1].leading_zeros() as i32,
        }
    }

    /// The first 128 bits of a number that is not zero.
    pub const fn leading_128(mut self) -> u128 {
        self.shift_left(64 + self.limbs[self.len - 1].leading_zeros());
        (self.limbs[self.len - 1] as u128) << 64 | self.limbs[self.len - 2] as u128
    }

    pub const fn is_below(&self, other: &Self) -> bool {
        let mut i = if self.len > other.len { self.len } else { other.len };
        while i > 0 {
            i -= 1;
            if self.limbs[i] != other.limbs[i] {
                return self.limbs[i] < other.limbs[i];
            }
        }
        false
    }

    /// `self * factor + addend`, for `factor > 0`.
    pub const fn mul_add(&mut self, factor: u64, addend: u64) {
        let (mut carry, mut i) = (addend as u128, 0);
        while i < self.len {
            carry += self.limbs[i] as u128 * factor as u128;
            self.limbs[i] = carry as u64;
            carry >>= 64;
            i += 1;
        }
        self.push(carry as u64);
    }

    pub const fn mul_power_of_five(&mut self, mut exponent: u32) {
        while exponent > 27 {
            self.mul_add(5u64.pow(27), 0);
            exponent -= 27;
        }
        self.mul_add(5u64.pow(exponent), 0);
    }

    pub const fn shift_left(&mut self, bits: u32) {
        self.mul_add(1 << (bits % 64), 0);
        let whole = bits as usize / 64;
        if whole > 0 && !self.is_zero() {
            self.len += whole;
            let mut i = self.len;
            while i > 0 {
                i -= 1;
                self.limbs[i] = if i >= whole { self.limbs[i - whole] } else { 0 };
            }
        }
    }

    /// `self + sign * other`, for a `sign` of 1 or -1 and a result that is not negative.
    pub const fn add_signed(&mut self, sign: i128, other: &Self) {
        let (mut carry, mut i) = (0, 0);
        while i < self.len || i < other.len {
            carry += self.limbs[i] as i128 + sign * other.limbs[i] as i128;
            self.limbs[i] = carry as u64;
            carry >>= 64;
            i += 1;
        }
        self.len = i;
        self.push(carry as u64);
        self.trim();
    }

    /// Divides in place, and returns the remainder.
    pub const fn div_rem(&mut self, divisor: u64) -> u64 {
        let (mut remainder, mut i) = (0, self.len);
        while i > 0 {
            i -= 1;
            let part = remainder << 64 | self.limbs[i] as u128;
            self.limbs[i] = (part / divisor as u128) as u64;
            remainder = part % divisor as u128;
        }
        self.trim();
        remainder as u64
    }
}
