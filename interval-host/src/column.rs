//! The typed inputs and outputs of an evaluation.

use crate::batch::{Column, Feed};
use crate::{Buffer, Decorated, Decoration, Float, Interval, Plain, View, ViewMut};
use interval_core::engine::Format;
use std::marker::PhantomData;

mod sealed {
    pub trait Stored {
        const FORMAT: super::Format;
    }
}
pub(crate) use sealed::Stored;

/// A row that a `Program<T>` can read.
///
/// | Row                             | `T`        | Meaning                                      |
/// |---------------------------------|------------|----------------------------------------------|
/// | `Interval<T>`                   | either     |                                              |
/// | `T`                             | either     | a point; empty for a NaN or an infinity      |
/// | `Interval<f32>`, `f32`          | also `f64` | computed in `f64`, rounded outward on store  |
/// | `Compact<f16>`, `Compact<bf16>` | `f32`      | computed in `f32`, rounded outward on store  |
pub trait Element<T>: Plain + Stored {}

/// A row that a `Program<T>` can also write: any [`Element`] but a point.
pub trait OutputElement<T>: Element<T> {}

macro_rules! element {
    ($type:ty, $format:ident: $($trait:path),+) => {
        impl Stored for $type {
            const FORMAT: Format = Format::$format;
        }
        $(impl $trait for $type {})+
    };
}

impl<T: Float> Stored for Interval<T> {
    const FORMAT: Format = if T::BITS == 32 { Format::Interval32 } else { Format::Interval64 };
}
impl<T: Float> Element<T> for Interval<T> {}
impl<T: Float> OutputElement<T> for Interval<T> {}
impl Element<f64> for Interval<f32> {}
impl OutputElement<f64> for Interval<f32> {}
element!(f64, Point64: Element<f64>);
element!(f32, Point32: Element<f32>, Element<f64>);
#[cfg(feature = "half")]
element!(crate::Compact<half::f16>, F16: Element<f32>, OutputElement<f32>);
#[cfg(feature = "half")]
element!(crate::Compact<half::bf16>, Bf16: Element<f32>, OutputElement<f32>);

/// One input of a program.
///
/// It comes, with `.into()`, from a slice, a `Vec`, a [`Buffer`] or a [`View`] of any [`Element`];
/// or from one interval, a parameter that every row shares. Changing a parameter's value recompiles
/// nothing. [`Grid::inputs`](crate::Grid::inputs) makes inputs that are not stored at all.
#[derive(Clone, Copy, Debug)]
pub struct Input<'a, T = f64> {
    pub(crate) bounds: Origin<'a>,
    pub(crate) decorations: Option<Feed<'a>>,
    float: PhantomData<T>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Origin<'a> {
    Feed(Feed<'a>),
    Output(usize),
}

/// The feed that gives every row one decoration.
pub(crate) fn uniform_decoration(decoration: Decoration) -> Feed<'static> {
    Feed::Parameter(Interval::point(f64::from(decoration as u8)))
}

impl<'a, T: Float> Input<'a, T> {
    pub(crate) fn new(feed: Feed<'a>) -> Self {
        Self { bounds: Origin::Feed(feed), decorations: None, float: PhantomData }
    }

    /// Row `i` is `rows[indices[i]]`, or the empty set if that index is past the end. On a GPU,
    /// `rows` must be on the device.
    pub fn gather<E: Element<T>>(
        rows: impl Into<View<'a, E>>,
        indices: impl Into<View<'a, u64>>,
    ) -> Self {
        Self::new(Feed::Gather(
            Column { span: rows.into().span, format: E::FORMAT },
            indices.into().span,
        ))
    }

    /// What the output at `index` holds before the call, so that a column is updated in place.
    pub fn from_output(index: usize) -> Self {
        Self { bounds: Origin::Output(index), decorations: None, float: PhantomData }
    }

    /// Gives the rows these decorations, as [`Decorated::with_decoration`] does. Without this they
    /// have the best that they can carry. Only decorated outputs depend on them.
    pub fn with_decorations(self, decorations: impl Into<View<'a, Decoration>>) -> Self {
        let column = Column { span: decorations.into().span, format: Format::Decoration };
        Self { decorations: Some(Feed::Column(column)), ..self }
    }
}

impl<T: Float> From<Interval<T>> for Input<'_, T> {
    fn from(parameter: Interval<T>) -> Self {
        Self::new(Feed::Parameter(interval_core::engine::Load::load(parameter)))
    }
}

impl<T: Float> From<Decorated<T>> for Input<'_, T> {
    fn from(parameter: Decorated<T>) -> Self {
        Self {
            decorations: Some(uniform_decoration(parameter.decoration())),
            ..parameter.interval().into()
        }
    }
}

/// Where one output of a program goes. It comes, with `.into()`, from a mutable slice, `Vec`,
/// [`Buffer`] or [`ViewMut`] of any [`OutputElement`].
#[derive(Debug)]
pub struct Output<'a, T = f64> {
    pub(crate) bounds: Column<'a>,
    pub(crate) decorations: Option<Column<'a>>,
    float: PhantomData<T>,
}

impl<'a, T: Float> Output<'a, T> {
    pub(crate) fn new<E: OutputElement<T>>(rows: ViewMut<'a, E>) -> Self {
        Self {
            bounds: Column { span: rows.span, format: E::FORMAT },
            decorations: None,
            float: PhantomData,
        }
    }

    /// Also writes each row's decoration. Give this to all of a program's outputs, or to none.
    pub fn with_decorations(self, decorations: impl Into<ViewMut<'a, Decoration>>) -> Self {
        Self {
            decorations: Some(Column { span: decorations.into().span, format: Format::Decoration }),
            ..self
        }
    }
}

/// Lets whatever can be viewed be an input, and whatever can be viewed mutably be an output.
macro_rules! columns {
    ($([$($generics:tt)*] $shared:ty, $exclusive:ty;)*) => {$(
        impl<'a, T: Float, E: Element<T>, $($generics)*> From<$shared> for Input<'a, T> {
            fn from(rows: $shared) -> Self {
                Self::new(Feed::Column(Column { span: View::<E>::from(rows).span, format: E::FORMAT }))
            }
        }
        impl<'a, T: Float, E: OutputElement<T>, $($generics)*> From<$exclusive> for Output<'a, T> {
            fn from(rows: $exclusive) -> Self {
                Self::new(ViewMut::<E>::from(rows))
            }
        }
    )*};
}
columns! {
    [] View<'a, E>, ViewMut<'a, E>;
    [] &'a [E], &'a mut [E];
    [] &'a Vec<E>, &'a mut Vec<E>;
    [const N: usize] &'a [E; N], &'a mut [E; N];
    [] &'a Buffer<E>, &'a mut Buffer<E>;
}
