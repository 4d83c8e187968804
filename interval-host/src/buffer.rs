//! Typed memory that stays with an engine, and borrowed ranges of any memory.

use crate::batch::{Location, Span};
use crate::{Decoration, Error, Float, Interval, Result};
use std::alloc::{Layout, alloc_zeroed, dealloc};
use std::marker::PhantomData;
use std::ops::{Bound, RangeBounds};
use std::ptr::NonNull;

/// What a [`Buffer`] can hold: an [`Element`](crate::Element), `u64` row indices, or `u32`.
///
/// # Safety
/// The type has no padding, pointer or alignment above 16, and all zeros is a valid value.
pub unsafe trait Plain: Copy + Send + Sync + 'static {}

// SAFETY: two floats; zeros are the interval `[0, 0]`.
unsafe impl<T: Float> Plain for Interval<T> {}
// SAFETY: a number.
unsafe impl Plain for f32 {}
// SAFETY: a number.
unsafe impl Plain for f64 {}
// SAFETY: a number.
unsafe impl Plain for u64 {}
// SAFETY: a number.
unsafe impl Plain for u32 {}
// SAFETY: one byte; zero is `Ill`.
unsafe impl Plain for Decoration {}
#[cfg(feature = "half")]
// SAFETY: two 16-bit floats.
unsafe impl Plain for crate::Compact<half::f16> {}
#[cfg(feature = "half")]
// SAFETY: two 16-bit floats.
unsafe impl Plain for crate::Compact<half::bf16> {}

/// Zeroed bytes on the heap, aligned for any element.
#[derive(Debug)]
pub struct HostMemory(NonNull<u8>, Layout);

// SAFETY: it owns its bytes, as a `Box` does.
unsafe impl Send for HostMemory {}
// SAFETY: as for `Send`.
unsafe impl Sync for HostMemory {}

impl HostMemory {
    pub fn new(bytes: usize) -> Result<Self> {
        let exhausted = || Error::OutOfMemory { memory: "host", bytes: bytes as u128 };
        // A larger alignment would make the allocator write the zeros rather than map them.
        let layout = Layout::from_size_align(bytes.max(1), 16).map_err(|_| exhausted())?;
        // SAFETY: the size is not zero.
        let start = NonNull::new(unsafe { alloc_zeroed(layout) }).ok_or_else(exhausted)?;
        Ok(Self(start, layout))
    }
}

impl Drop for HostMemory {
    fn drop(&mut self) {
        // SAFETY: allocated in `new` with this layout.
        unsafe { dealloc(self.0.as_ptr(), self.1) }
    }
}

/// An allocation that starts as zeros.
#[derive(Debug)]
pub enum Memory {
    Host(HostMemory),
    #[cfg(feature = "cuda")]
    Device(crate::cuda::DeviceMemory),
}

impl Memory {
    pub fn span(&self, len: usize) -> Span<'_> {
        let start = match self {
            Self::Host(memory) => memory.0.as_ptr(),
            #[cfg(feature = "cuda")]
            Self::Device(memory) => memory.start(),
        };
        Span { start, len, location: Location::Buffer(self) }
    }
}

/// Copies `bytes` between spans that do not overlap, after all work that was queued on them.
pub fn copy(from: Span<'_>, to: Span<'_>, bytes: usize) -> Result<()> {
    #[cfg(feature = "cuda")]
    if !(from.location.is_host() && to.location.is_host()) {
        return crate::cuda::copy(from, to, bytes);
    }
    // SAFETY: both are host memory of at least `bytes`, and `to` is borrowed exclusively.
    unsafe { std::ptr::copy_nonoverlapping(from.start, to.start, bytes) };
    Ok(())
}

/// An empty vector with room for `len` elements.
pub fn reserved<E>(len: usize) -> Result<Vec<E>> {
    let mut elements = Vec::new();
    let bytes = len as u128 * size_of::<E>() as u128;
    elements.try_reserve_exact(len).map_err(|_| Error::OutOfMemory { memory: "host", bytes })?;
    Ok(elements)
}

/// The room in a vector, to be written whole before it is read.
pub fn spare<E>(elements: &mut Vec<E>, len: usize) -> Span<'static> {
    Span {
        start: elements.spare_capacity_mut()[..len].as_mut_ptr().cast(),
        len,
        location: Location::Host,
    }
}

/// A column in the memory of an [`Engine`](crate::Engine): on the device for a GPU, where it stays
/// between calls. It may outlive its engine.
#[derive(Debug)]
pub struct Buffer<E> {
    pub(crate) memory: Memory,
    pub(crate) len: usize,
    pub(crate) element: PhantomData<E>,
}

impl<E: Plain> Buffer<E> {
    /// The number of rows.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether it has no rows.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Some of its rows.
    ///
    /// # Panics
    /// If the range is out of bounds, like indexing a slice.
    pub fn slice(&self, rows: impl RangeBounds<usize>) -> View<'_, E> {
        View::new(self.memory.span(self.len)).slice(rows)
    }

    /// Some of its rows, to write to.
    ///
    /// # Panics
    /// If the range is out of bounds, like indexing a slice.
    pub fn slice_mut(&mut self, rows: impl RangeBounds<usize>) -> ViewMut<'_, E> {
        ViewMut::new(self.slice(rows).span)
    }

    /// Copies its rows to the host, once the work queued on them is done.
    pub fn to_vec(&self) -> Result<Vec<E>> {
        self.slice(..).to_vec()
    }
}

/// Rows to read, borrowed from a slice, a [`Buffer`] or other device memory.
#[derive(Clone, Copy, Debug)]
pub struct View<'a, E> {
    pub(crate) span: Span<'a>,
    element: PhantomData<&'a [E]>,
}

/// Rows to write, borrowed from a slice, a [`Buffer`] or other device memory.
#[derive(Debug)]
pub struct ViewMut<'a, E> {
    pub(crate) span: Span<'a>,
    element: PhantomData<&'a mut [E]>,
}

impl<'a, E: Plain> View<'a, E> {
    pub(crate) fn new(span: Span<'a>) -> Self {
        Self { span, element: PhantomData }
    }

    /// The number of rows.
    pub fn len(&self) -> usize {
        self.span.len
    }

    /// Whether it has no rows.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Some of its rows.
    ///
    /// # Panics
    /// If the range is out of bounds, like indexing a slice.
    pub fn slice(self, rows: impl RangeBounds<usize>) -> Self {
        let first = match rows.start_bound() {
            Bound::Included(&first) => first,
            Bound::Excluded(&before) => before.saturating_add(1),
            Bound::Unbounded => 0,
        };
        let end = match rows.end_bound() {
            Bound::Included(&last) => last.saturating_add(1),
            Bound::Excluded(&end) => end,
            Bound::Unbounded => self.len(),
        };
        assert!(
            first <= end && end <= self.len(),
            "rows {first}..{end} of a column of {}",
            self.len()
        );
        Self::new(Span { len: end, ..self.span }.skip(first, size_of::<E>()))
    }

    /// Copies the rows to the host, once the work queued on them is done.
    pub fn to_vec(self) -> Result<Vec<E>> {
        let mut elements = reserved(self.len())?;
        copy(self.span, spare(&mut elements, self.len()), self.len() * size_of::<E>())?;
        // SAFETY: the copy wrote that many elements.
        unsafe { elements.set_len(self.len()) };
        Ok(elements)
    }
}

impl<'a, E: Plain> ViewMut<'a, E> {
    pub(crate) fn new(span: Span<'a>) -> Self {
        Self { span, element: PhantomData }
    }

    /// The rows before `row`, and the rest.
    ///
    /// # Panics
    /// If `row` is past the end.
    pub fn split_at(self, row: usize) -> (Self, Self) {
        let whole = View::<E>::new(self.span);
        (Self::new(whole.slice(..row).span), Self::new(whole.slice(row..).span))
    }

    /// Overwrites the rows, from the host or from a device.
    ///
    /// # Errors
    /// If the lengths differ.
    pub fn copy_from<'b>(&mut self, source: impl Into<View<'b, E>>) -> Result<()> {
        let (source, expected) = (source.into(), self.span.len);
        if source.len() != expected {
            return Err(Error::LengthMismatch {
                column: "the source".into(),
                expected,
                found: source.len(),
            });
        }
        copy(source.span, self.span, expected * size_of::<E>())
    }
}

impl<'a, E: Plain> From<&'a [E]> for View<'a, E> {
    fn from(rows: &'a [E]) -> Self {
        Self::new(Span {
            start: rows.as_ptr().cast_mut().cast(),
            len: rows.len(),
            location: Location::Host,
        })
    }
}

impl<'a, E: Plain> From<&'a mut [E]> for ViewMut<'a, E> {
    fn from(rows: &'a mut [E]) -> Self {
        Self::new(Span {
            start: rows.as_mut_ptr().cast(),
            len: rows.len(),
            location: Location::Host,
        })
    }
}

/// Lets each container be borrowed as a view.
macro_rules! containers {
    ($([$($generics:tt)*] $container:ty => $slice:ident, $slice_mut:ident ($($all:tt)?);)*) => {$(
        impl<'a, E: Plain, $($generics)*> From<&'a $container> for View<'a, E> {
            fn from(rows: &'a $container) -> Self {
                rows.$slice($($all)?).into()
            }
        }
        impl<'a, E: Plain, $($generics)*> From<&'a mut $container> for ViewMut<'a, E> {
            fn from(rows: &'a mut $container) -> Self {
                rows.$slice_mut($($all)?).into()
            }
        }
    )*};
}
containers! {
    [] Vec<E> => as_slice, as_mut_slice ();
    [const N: usize] [E; N] => as_slice, as_mut_slice ();
    [] Buffer<E> => slice, slice_mut (..);
}
