//! A position in a literal, and the tokens that can be taken there.

use super::ParseError;
use super::big::Big;

/// `?` for constant functions.
macro_rules! attempt {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(error) => return Err(error),
        }
    };
}

/// Calls a rare step on a copy of the cursor, so that the common path can keep it in registers.
macro_rules! aside {
    ($step:ident($cursor:ident $(, $argument:expr)?)) => {{
        let mut copy = *$cursor;
        let value = attempt!($step(&mut copy $(, $argument)?));
        *$cursor = copy;
        value
    }};
}
pub(super) use {aside, attempt};

/// Digits with at most one point among them.
#[derive(Clone, Copy)]
pub struct Digits<'a> {
    pub text: &'a [u8],
    /// How many digits there are.
    pub count: usize,
    /// How many of them follow the point.
    pub places: i32,
    /// Their value as an integer, modulo `2^64`.
    pub value: u64,
}

impl Digits<'_> {
    #[inline(always)]
    pub const fn has_point(&self) -> bool {
        self.count != self.text.len()
    }

    /// Their value as a decimal integer.
    pub const fn big(&self) -> Big {
        Big::from_digits(self.text, 10)
    }
}

/// The value of eight decimal digits, if that is what the bytes are.
#[inline]
const fn eight_digits(bytes: [u8; 8]) -> Option<u64> {
    const EACH: u64 = u64::MAX / 255;
    let digits = u64::from_le_bytes(bytes) ^ (EACH * b'0' as u64);
    if (digits | digits.wrapping_add(6 * EACH)) & (0xf0 * EACH) != 0 {
        return None;
    }
    let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let quads = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    Some((quads & 0xffff) * 10_000 + (quads >> 32))
}

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    len: usize,
    rest: &'a [u8],
}

impl<'a> Cursor<'a> {
    /// A cursor at the first byte of `text` that is not white space.
    #[inline(always)]
    pub const fn new(text: &'a str) -> Result<Self, ParseError> {
        if text.len() > super::MAX_LITERAL_LEN {
            return Err(ParseError::TooLong);
        }
        Ok(Self { len: text.len(), rest: text.as_bytes().trim_ascii_start() })
    }

    #[inline(always)]
    pub const fn expected(&self, expected: &'static str) -> ParseError {
        ParseError::Syntax { expected, offset: self.len - self.rest.len() }
    }

    #[inline(always)]
    pub const fn skip_spaces(&mut self) {
        self.rest = self.rest.trim_ascii_start();
    }

    /// Checks that only white space is left.
    #[inline(always)]
    pub const fn finish(mut self) -> Result<(), ParseError> {
        self.skip_spaces();
        if self.rest.is_empty() { Ok(()) } else { Err(self.expected("the end of the text")) }
    }

    /// Whether `word`, which is in lower case, comes next in either case.
    #[inline(always)]
    pub const fn sees(&self, word: &str) -> bool {
        if let ([wanted], [next, ..]) = (word.as_bytes(), self.rest) {
            return *next | if wanted.is_ascii_lowercase() { 0x20 } else { 0 } == *wanted;
        }
        match self.rest.split_at_checked(word.len()) {
            Some((next, _)) => next.eq_ignore_ascii_case(word.as_bytes()),
            None => false,
        }
    }

    /// Takes `word` if it comes next.
    #[inline(always)]
    pub const fn take(&mut self, word: &str) -> bool {
        let seen = self.sees(word);
        if seen {
            self.rest = self.rest.split_at(word.len()).1;
        }
        seen
    }

    /// Takes an optional sign, and says whether it was a minus.
    #[inline(always)]
    pub const fn take_sign(&mut self) -> bool {
        let [first, ..] = *self.rest else { return false };
        self.rest = self.rest.split_at(((first == b'-') | (first == b'+')) as usize).1;
        first == b'-'
    }

    /// Takes the digits up to the next other byte onto the end of `value`, and counts them.
    #[inline(always)]
    const fn take_run(&mut self, radix: u32, value: &mut u64) -> usize {
        let before = self.rest.len();
        while radix == 10
            && let Some((chunk, rest)) = self.rest.split_first_chunk()
            && let Some(digits) = eight_digits(*chunk)
        {
            *value = value.wrapping_mul(100_000_000).wrapping_add(digits);
            self.rest = rest;
        }
        while let [byte, rest @ ..] = self.rest
            && let Some(digit) = (*byte as char).to_digit(radix)
        {
            *value = value.wrapping_mul(radix as u64).wrapping_add(digit as u64);
            self.rest = rest;
        }
        before - self.rest.len()
    }

    /// Takes any number of digits, and a point among them if `point` allows.
    #[inline(always)]
    pub const fn take_digits(&mut self, radix: u32, point: bool) -> Digits<'a> {
        let (start, mut value) = (self.rest, 0);
        let whole = self.take_run(radix, &mut value);
        let places = if point && self.take(".") { self.take_run(radix, &mut value) } else { 0 };
        let text = start.split_at(start.len() - self.rest.len()).0;
        Digits { text, count: whole + places, places: places as i32, value }
    }

    /// Takes `marker` and a signed integer; zero if `marker` is not next. The integer stops growing
    /// where no digits could bring the number back into range.
    #[inline(always)]
    pub const fn take_exponent(&mut self, marker: &str) -> Result<i32, ParseError> {
        if !self.take(marker) {
            return Ok(0);
        }
        let negative = self.take_sign();
        let (before, mut exponent) = (self.rest.len(), 0);
        while let [byte @ b'0'..=b'9', rest @ ..] = self.rest {
            if exponent < 1_000_000 {
                exponent = exponent * 10 + (*byte - b'0') as i32;
            }
            self.rest = rest;
        }
        if self.rest.len() == before {
            return Err(self.expected("the digits of an exponent"));
        }
        Ok(if negative { -exponent } else { exponent })
    }
}
