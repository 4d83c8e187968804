//! Device memory: ours, and views of what other code owns.

use super::Gpu;
use super::driver::{Queue, allocation_error, check};
use crate::batch::{Location, Span};
use crate::buffer::Memory;
use crate::{Engine, Error, Plain, Result, View, ViewMut};
use cust::memory::{DeviceBuffer, DeviceCopy, DeviceSlice};
use cust::sys::{self, CUpointer_attribute};
use std::sync::Arc;

/// Zeroed bytes on a device. Work on them that may be unfinished is all in `queue`.
#[derive(Debug)]
pub struct DeviceMemory {
    queue: Arc<Queue>,
    start: u64,
    bytes: Option<DeviceBuffer<u8>>,
}

impl DeviceMemory {
    pub fn new(queue: &Arc<Queue>, bytes: usize) -> Result<Self> {
        if bytes > queue.device.memory_bytes {
            return Err(Error::OutOfMemory { memory: "device", bytes: bytes as u128 });
        }
        queue.device.enter(|| {
            // SAFETY: the bytes are zeroed below, on the queue that orders all their uses.
            let buffer = unsafe { DeviceBuffer::uninitialized(bytes.max(1)) };
            let buffer = buffer.map_err(|cause| allocation_error(cause, "device", bytes))?;
            let memory = Self {
                queue: queue.clone(),
                start: buffer.as_device_ptr().as_raw(),
                bytes: Some(buffer),
            };
            // SAFETY: the range is the allocation, which waits for its queue before it is freed.
            check(unsafe { sys::cuMemsetD8Async(memory.start, 0, bytes, queue.raw) })?;
            Ok(memory)
        })
    }

    pub fn start(&self) -> *mut u8 {
        std::ptr::without_provenance_mut(self.start as usize)
    }
}

impl Drop for DeviceMemory {
    fn drop(&mut self) {
        _ = self.queue.synchronize();
        self.queue.device.release(self.bytes.take());
    }
}

impl<'a> Location<'a> {
    /// The queue that orders the work on device memory.
    pub(super) fn queue(self) -> Option<&'a Queue> {
        match self {
            Self::Buffer(Memory::Device(memory)) => Some(&memory.queue),
            Self::Foreign { queue, .. } => Some(queue),
            Self::Host | Self::Buffer(Memory::Host(_)) => None,
        }
    }
}

/// Copies when either span is on a device, and waits for the copy.
pub fn copy(from: Span<'_>, to: Span<'_>, bytes: usize) -> Result<()> {
    let source_queue = from.location.queue();
    let queue = to.location.queue().or(source_queue).expect("one of the spans is on a device");
    if let Some(other) = source_queue.filter(|&other| !std::ptr::eq(other, queue)) {
        other.synchronize()?;
    }
    if bytes > 0 {
        queue.device.enter(|| {
            // SAFETY: both spans have `bytes`, addresses are unified, and the copy ends before the borrows.
            check(unsafe {
                sys::cuMemcpyAsync(to.start as u64, from.start as u64, bytes, queue.raw)
            })
        })?;
    }
    queue.synchronize()
}

/// Views of device memory that other code owns, to evaluate on it where it lies.
impl Engine {
    /// Rows of a `cust` slice. A call that uses them returns when it has finished with them.
    ///
    /// # Errors
    /// [`Error::ForeignBuffer`] unless the slice is on this engine's device, in its primary context.
    pub fn view<'a, E: Plain + DeviceCopy>(
        &'a self,
        rows: &'a DeviceSlice<E>,
    ) -> Result<View<'a, E>> {
        self.foreign::<E>(rows.as_device_ptr().as_raw(), rows.len(), true).map(View::new)
    }

    /// Like [`Self::view`], to write to.
    pub fn view_mut<'a, E: Plain + DeviceCopy>(
        &'a self,
        rows: &'a mut DeviceSlice<E>,
    ) -> Result<ViewMut<'a, E>> {
        self.foreign::<E>(rows.as_device_ptr().as_raw(), rows.len(), true).map(ViewMut::new)
    }

    /// `len` rows at a device address, such as a cudarc slice's or a tensor's. A call that uses only
    /// device memory queues its work on this engine's stream, and does not wait for it.
    ///
    /// # Errors
    /// [`Error::ForeignBuffer`] as for [`Self::view`], or an address that is not a multiple of the
    /// size of a row.
    ///
    /// # Safety
    /// The address must hold `len` valid rows from when the stream reaches that work until it has
    /// finished it, and nothing else may write them meanwhile.
    pub unsafe fn view_raw<E: Plain>(&self, address: u64, len: usize) -> Result<View<'_, E>> {
        self.foreign::<E>(address, len, false).map(View::new)
    }

    /// Like [`Self::view_raw`], to write to.
    ///
    /// # Safety
    /// As for [`Self::view_raw`], and nothing else may read the rows meanwhile.
    pub unsafe fn view_raw_mut<E: Plain>(
        &self,
        address: u64,
        len: usize,
    ) -> Result<ViewMut<'_, E>> {
        self.foreign::<E>(address, len, false).map(ViewMut::new)
    }

    fn foreign<E>(&self, address: u64, len: usize, wait: bool) -> Result<Span<'_>> {
        let queue = &*self.gpu.get().ok_or(Error::ForeignBuffer)?.queue;
        if len > 0 {
            check_address(queue, address, size_of::<E>())?;
        }
        Ok(Span {
            start: std::ptr::without_provenance_mut(address as usize),
            len,
            location: Location::Foreign { queue, wait },
        })
    }
}

fn check_address(queue: &Queue, address: u64, row_bytes: usize) -> Result<()> {
    let (mut context, mut ordinal): (sys::CUcontext, i32) = (std::ptr::null_mut(), -1);
    let mut names = [
        CUpointer_attribute::CU_POINTER_ATTRIBUTE_CONTEXT,
        CUpointer_attribute::CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL,
    ];
    let mut values = [(&raw mut context).cast(), (&raw mut ordinal).cast()];
    queue.device.enter(|| {
        // SAFETY: each value has its attribute's type. An unknown address is no error to this call.
        check(unsafe {
            sys::cuPointerGetAttributes(2, names.as_mut_ptr(), values.as_mut_ptr(), address)
        })
    })?;
    queue.device.check_context(context)?;
    let mut kind = 0u32;
    let name = CUpointer_attribute::CU_POINTER_ATTRIBUTE_MEMORY_TYPE;
    let known = queue.device.enter(|| {
        // SAFETY: the attribute is an unsigned integer. To this call, an unknown address is an error.
        check(unsafe { sys::cuPointerGetAttribute((&raw mut kind).cast(), name, address) })
    });
    if known.is_err() || ordinal != queue.device.ordinal as i32 {
        Err(Error::ForeignBuffer)
    } else if !address.is_multiple_of(row_bytes as u64) {
        Err(Error::InvalidArgument(format!(
            "the device address {address:#x} is not a multiple of the {row_bytes}-byte row"
        )))
    } else {
        Ok(())
    }
}

impl Gpu {
    pub fn allocate(&self, bytes: usize) -> Result<DeviceMemory> {
        DeviceMemory::new(&self.queue, bytes)
    }
}
