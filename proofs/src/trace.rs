//! Runs the library's own kernels on symbols, and writes down what they compute.
//!
//! Every value is also kept as its ideal, which is what exact arithmetic gives, plus a sum over the
//! roundings before it. That split only guides Gappa, which checks each identity that it uses.

use crate::sum::{Sum, literal, scales_exactly};
use interval_core::Float;
use interval_core::elementary::pair::Pair;
use interval_core::engine::Lanes;
use std::cell::RefCell;
use std::marker::PhantomData;
use std::ops::{Add, Div, Mul, Neg, Sub};

/// A quantity as Gappa knows it, and as `ideal + error`.
#[derive(Clone)]
pub struct Quantity {
    pub text: String,
    pub ideal: Sum,
    pub error: Sum,
}

/// What has been traced on this thread.
#[derive(Default)]
pub struct Script {
    nodes: Vec<Quantity>,
    /// Definitions of computed values.
    pub computed: Vec<String>,
    /// Definitions of ideals, in the real argument `X` and the parameters.
    pub ideals: Vec<(String, String)>,
    /// Definitions of long errors.
    pub errors: Vec<(String, String)>,
    pub hypotheses: Vec<String>,
    pub hints: Vec<String>,
    /// Each parameter with the value that stands for it in the approximation error.
    pub parameters: Vec<(String, f64)>,
}

thread_local!(static SCRIPT: RefCell<Script> = RefCell::default());

/// Ends the trace.
pub fn take() -> Script {
    SCRIPT.take()
}

/// Adds to the hypotheses.
pub fn assume(hypothesis: String) {
    SCRIPT.with_borrow_mut(|script| script.hypotheses.push(hypothesis));
}

fn define(name: &str, value: &str) {
    SCRIPT.with_borrow_mut(|script| script.computed.push(format!("{name} = {value};")));
}

/// `sum` as one name from `list`, if it has more than `most` terms.
fn abbreviate(sum: Sum, most: usize, prefix: &str, list: &mut Vec<(String, String)>) -> Sum {
    if sum.terms() <= most {
        return sum;
    }
    let text = sum.to_string();
    let known = list.iter().position(|(_, known)| *known == text);
    let name = format!("{prefix}{}", known.unwrap_or(list.len()));
    if known.is_none() {
        list.push((name.clone(), text));
    }
    Sum::named(&name)
}

impl Quantity {
    /// The same in few terms, so that products stay short. Short errors, and the latest
    /// roundings, may yet cancel.
    fn abbreviated(self) -> Self {
        SCRIPT.with_borrow_mut(|script| {
            let (slope, rest) = self.error.split("low");
            let (latest, rest) = rest.split_simple();
            let [slope, rest] =
                [slope, rest].map(|sum| abbreviate(sum, 3, "error", &mut script.errors));
            let ideal = abbreviate(self.ideal, 1, "ideal", &mut script.ideals);
            Self {
                text: self.text,
                ideal,
                error: slope.times(&Sum::named("low")).plus(&rest).plus(&latest),
            }
        })
    }

    /// The error, with the argument's correction as one factor, as its effects mostly cancel.
    pub fn factored_error(&self) -> String {
        match self.error.split("low") {
            (slope, rest) if slope.terms() > 0 => format!("low * {slope} + {rest}"),
            (_, rest) => rest.to_string(),
        }
    }
}

/// `scale` times a traced value, which is then a power of two; or the constant `scale`.
#[derive(Clone, Copy)]
pub struct Symbol<T> {
    node: Option<usize>,
    scale: f64,
    float: PhantomData<T>,
}

impl<T: Float> Symbol<T> {
    fn new(text: &str, ideal: Sum, error: Sum) -> Self {
        SCRIPT.with_borrow_mut(|script| {
            script.nodes.push(Quantity { text: text.into(), ideal, error });
            Self { node: Some(script.nodes.len() - 1), scale: 1.0, float: PhantomData }
        })
    }

    /// The argument `X`, as the float `x` and a correction. Each pair `[a, b]` bounds a size by
    /// `a |x| + b`: `low` that of the correction, and `slip` that of `X` less the two floats.
    pub fn argument(low: [f64; 2], slip: [f64; 2]) -> Pair<Self> {
        let small = |name: &str, [relative, absolute]: [f64; 2]| {
            if relative + absolute == 0.0 {
                return Sum::default();
            }
            assume(format!("|{name}_part| <= {}", literal(relative)));
            assume(format!("|{name}_rest| <= {}", literal(absolute)));
            define(name, &format!("{name}_part * x + {name}_rest"));
            Sum::named(name)
        };
        let (low, slip) = (small("low", low), small("slip", slip));
        assume(format!("@FLT(x, {})", T::PRECISION));
        define("X", &format!("x + {}", low.plus(&slip)));
        let hi = Self::new("x", Sum::named("X"), low.plus(&slip).scaled(-1.0));
        if low.terms() == 0 {
            return Pair::exact(hi);
        }
        assume(format!("@FLT(low, {})", T::PRECISION));
        Pair { hi, lo: Self::new("low", Sum::default(), low) }
    }

    /// `X²`, where the code has that exactly.
    pub fn exact_square() -> Self {
        Self::new("(X * X)", Sum::named("X").times(&Sum::named("X")), Sum::default())
    }

    /// Any number in `range`. The approximation error must be at its worst for `worst`.
    pub fn parameter(name: &str, range: [f64; 2], worst: f64) -> Self {
        assume(format!("{name} in [{}, {}]", literal(range[0]), literal(range[1])));
        SCRIPT.with_borrow_mut(|script| script.parameters.push((name.into(), worst)));
        Self::new(name, Sum::named(name), Sum::default())
    }

    /// Any outward move of up to `u` times `self`. It is intended, so it counts as no error.
    pub fn any_margin(self) -> Self {
        assume(format!("|margin_part| <= 1b-{}", T::PRECISION));
        define("margin", &format!("margin_part * {}", self.quantity().text));
        SCRIPT.with_borrow_mut(|script| script.parameters.push(("margin".into(), 0.0)));
        Self::new("margin", Sum::named("margin"), Sum::default())
    }

    pub fn quantity(self) -> Quantity {
        let scale = literal(self.scale);
        let Some(node) = self.node else {
            let (text, ideal) = (format!("({scale})"), Sum::constant(self.scale));
            return Quantity { text, ideal, error: Sum::default() };
        };
        let node = SCRIPT.with_borrow(|script| script.nodes[node].clone());
        Quantity {
            text: match self.scale {
                1.0 => node.text,
                -1.0 => format!("(-{})", node.text),
                _ => format!("({scale} * {})", node.text),
            },
            ideal: node.ideal.scaled(self.scale),
            error: node.error.scaled(self.scale),
        }
    }

    fn rounded(exact: Quantity) -> Self {
        let number = SCRIPT.with_borrow(|script| script.nodes.len());
        let (name, rounding) = (format!("value{number}"), format!("rounding{number}"));
        define(&name, &format!("nearest{}", exact.text));
        define(&rounding, &format!("{name} - {}", exact.text));
        Self::new(&name, exact.ideal, exact.error.plus(&Sum::named(&rounding)))
    }

    /// The product, if a factor only scales the other.
    fn scaled_product(self, other: Self) -> Option<Self> {
        let scales = |factor: Self| factor.node.is_none() && scales_exactly(factor.scale);
        let (scale, node) = (self.scale * other.scale, self.node.or(other.node));
        let product = Self { scale, node: node.filter(|_| scale != 0.0), ..self };
        (scales(self) || scales(other)).then_some(product)
    }

    fn exact_product(self, other: Self) -> Quantity {
        let (a, b) = (self.quantity(), other.quantity());
        let size = match other.node {
            Some(_) => {
                Sum::named(&Self { scale: 1.0, ..other }.quantity().text).scaled(other.scale)
            }
            None => b.ideal.clone(),
        };
        let (a, b) = match self.node.and(other.node) {
            Some(_) => (a.abbreviated(), b.abbreviated()),
            None => (a, b),
        };
        Quantity {
            text: format!("({} * {})", a.text, b.text),
            ideal: a.ideal.times(&b.ideal),
            error: a.error.times(&size).plus(&a.ideal.times(&b.error)),
        }
    }
}

/// `a + b`, with a hint where terms cancel.
pub fn exact_sum(a: &Quantity, b: &Quantity) -> Quantity {
    let text = format!("({} + {})", a.text, b.text);
    let (ideal, error) = (a.ideal.plus(&b.ideal), a.error.plus(&b.error));
    if ideal.terms() < a.ideal.terms() + b.ideal.terms() {
        let hint = format!("{text} -> {ideal} + {error};");
        SCRIPT.with_borrow_mut(|script| script.hints.push(hint));
    }
    Quantity { text, ideal, error }
}

impl<T: Float> Add for Symbol<T> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let scale = self.scale + other.scale;
        match (self.node, other.node) {
            (None, None) => Self::splat(T::nearest(self.scale) + T::nearest(other.scale)),
            _ if self.scale == 0.0 => other,
            _ if other.scale == 0.0 => self,
            (a, b) if a == b && scales_exactly(scale) => {
                Self { scale, node: a.filter(|_| scale != 0.0), ..self }
            }
            _ => Self::rounded(exact_sum(&self.quantity(), &other.quantity())),
        }
    }
}

impl<T: Float> Mul for Symbol<T> {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        self.scaled_product(other).unwrap_or_else(|| Self::rounded(self.exact_product(other)))
    }
}

impl<T: Float> Neg for Symbol<T> {
    type Output = Self;

    fn neg(self) -> Self {
        Self { scale: -self.scale, ..self }
    }
}

impl<T: Float> Sub for Symbol<T> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

/// Methods that no traced kernel may use, as the script could not describe them.
macro_rules! refused {
    ($($method:ident($($argument:tt)*) -> $output:ty;)*) => {$(
        fn $method($($argument)*) -> $output {
            panic!("`{}` cannot be traced", stringify!($method))
        }
    )*};
}

impl<T: Float> Div for Symbol<T> {
    type Output = Self;
    refused! { div(self, _: Self) -> Self; }
}

impl<T: Float> Lanes for Symbol<T> {
    type Float = T;
    type Mask = bool;
    type Single = Self;
    const WIDTH: usize = 1;

    fn vectorize<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    fn splat(value: T) -> Self {
        Self { node: None, scale: value.widen(), float: PhantomData }
    }

    fn lookup<const N: usize>(self, table: &'static [T; N]) -> Self {
        assert!(self.node.is_none(), "an index must be a constant");
        Self::splat(table[T::nearest(self.scale).encoding() as usize % N])
    }

    fn mul_add(self, factor: Self, addend: Self) -> Self {
        match self.scaled_product(factor) {
            Some(product) => product + addend,
            None => Self::rounded(exact_sum(&self.exact_product(factor), &addend.quantity())),
        }
    }

    refused! {
        load(_: &[T]) -> Self;
        store(self, _: &mut [T]) -> ();
        deinterleave(self, _: Self) -> (Self, Self);
        interleave(self, _: Self) -> (Self, Self);
        sqrt(self) -> Self;
        floor(self) -> Self;
        ceil(self) -> Self;
        trunc(self) -> Self;
        round_ties_even(self) -> Self;
        lt(self, _: Self) -> bool;
        le(self, _: Self) -> bool;
        eq(self, _: Self) -> bool;
        unordered(self, _: Self) -> bool;
        sign_bit(self) -> bool;
        select(_: bool, _: Self, _: Self) -> Self;
        and(self, _: Self) -> Self;
        or(self, _: Self) -> Self;
        xor(self, _: Self) -> Self;
        bits_add(self, _: Self) -> Self;
        bits_sub(self, _: Self) -> Self;
        bits_shl(self, _: u32) -> Self;
        bits_shr(self, _: u32) -> Self;
    }
}
