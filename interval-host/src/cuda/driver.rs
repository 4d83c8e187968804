//! Devices, streams and modules, each used with its context current.
//!
//! A device's primary context is the one that the CUDA runtime, cudarc and tensor libraries use. It
//! is kept from first use until the process ends, as it takes 0.3 s to create.

use crate::engine::lock;
use crate::{Backend, Error, Result};
use cust::context::Context;
use cust::device::DeviceAttribute;
use cust::error::CudaError;
use cust::link::Linker;
use cust::module::Module;
use cust::stream::{Stream, StreamFlags};
use cust::sys;
use std::ffi::{CStr, c_void};
use std::ptr::null_mut;
use std::sync::Mutex;

/// The compute capability of the PTX.
const OLDEST: (i32, i32) = (7, 5);

impl From<CudaError> for Error {
    fn from(cause: CudaError) -> Self {
        Self::Cuda(format!("{cause:?}"))
    }
}

/// For the calls that `cust` does not wrap.
pub fn check(status: sys::CUresult) -> Result<()> {
    if status == sys::CUresult::CUDA_SUCCESS {
        return Ok(());
    }
    let mut text = std::ptr::null();
    // SAFETY: the driver leaves `text` null, or points it at a static C string.
    let text = unsafe {
        sys::cuGetErrorString(status, &mut text);
        if text.is_null() { c"unknown error" } else { CStr::from_ptr(text) }
    };
    Err(Error::Cuda(format!("{} ({})", text.to_string_lossy(), status as u32)))
}

/// Names the memory and the size, if that is why an allocation failed.
pub fn allocation_error(cause: CudaError, memory: &'static str, bytes: usize) -> Error {
    match cause {
        CudaError::OutOfMemory | CudaError::InvalidMemoryAllocation => {
            Error::OutOfMemory { memory, bytes: bytes as u128 }
        }
        other => other.into(),
    }
}

#[derive(Debug)]
pub struct Device {
    pub ordinal: u32,
    pub memory_bytes: usize,
    pub cache_bytes: usize,
    context: Context,
}

static DEVICES: Mutex<Vec<&'static Device>> = Mutex::new(Vec::new());

impl Device {
    /// Whether [`Self::get`] has already paid for the context.
    pub fn is_started(ordinal: u32) -> bool {
        lock(&DEVICES).iter().any(|device| device.ordinal == ordinal)
    }

    pub fn get(ordinal: u32) -> Result<&'static Self> {
        let mut devices = lock(&DEVICES);
        if let Some(device) = devices.iter().find(|device| device.ordinal == ordinal) {
            return Ok(device);
        }
        let device = Self::start(ordinal).map_err(|cause| match cause {
            Error::Cuda(cause) => unavailable(format!("no usable GPU ({cause})")),
            other => other,
        })?;
        Ok(devices.push_mut(Box::leak(Box::new(device))))
    }

    fn start(ordinal: u32) -> Result<Self> {
        // SAFETY: no arguments but the flags, which must be zero.
        check(unsafe { sys::cuInit(0) })?;
        let count = cust::device::Device::num_devices()?;
        if ordinal >= count {
            return Err(unavailable(format!(
                "there is no device {ordinal}, as the machine has {count}"
            )));
        }
        let device = cust::device::Device::get_device(ordinal)?;
        let major = device.get_attribute(DeviceAttribute::ComputeCapabilityMajor)?;
        let minor = device.get_attribute(DeviceAttribute::ComputeCapabilityMinor)?;
        if (major, minor) < OLDEST {
            return Err(unavailable(format!(
                "compute capability {major}.{minor} is below {}.{}",
                OLDEST.0, OLDEST.1
            )));
        }
        let mut previous = null_mut();
        // SAFETY: this writes one handle.
        check(unsafe { sys::cuCtxGetCurrent(&mut previous) })?;
        let context = Context::new(device)?;
        // SAFETY: `Context::new` replaced the thread's context; this puts the live one, or none, back.
        check(unsafe { sys::cuCtxSetCurrent(previous) })?;
        let cache_bytes = device.get_attribute(DeviceAttribute::L2CacheSize)? as usize;
        Ok(Self { ordinal, memory_bytes: device.total_memory()?, cache_bytes, context })
    }

    /// Runs `work` with this device's context current, and then restores the thread's own.
    pub fn enter<R>(&self, work: impl FnOnce() -> Result<R>) -> Result<R> {
        // SAFETY: the context lives as long as the process.
        check(unsafe { sys::cuCtxPushCurrent_v2(self.context.as_raw()) })?;
        let result = work();
        // SAFETY: this undoes the push, and writes one handle.
        check(unsafe { sys::cuCtxPopCurrent_v2(&mut null_mut()) }).and(result)
    }

    /// Fails unless `context` is this device's, or null for memory that belongs to none.
    pub fn check_context(&self, context: sys::CUcontext) -> Result<()> {
        if context.is_null() || context == self.context.as_raw() {
            Ok(())
        } else {
            Err(Error::ForeignBuffer)
        }
    }

    /// Drops a `cust` object, which frees through the current context.
    pub fn release<T>(&self, object: Option<T>) {
        _ = self.enter(|| {
            drop(object);
            Ok(())
        });
    }
}

fn unavailable(reason: String) -> Error {
    Error::Unavailable { backend: Backend::Cuda, reason }
}

/// A stream: our own, or one that the user keeps alive.
#[derive(Debug)]
pub struct Queue {
    pub device: &'static Device,
    pub raw: sys::CUstream,
    owned: Option<Stream>,
}

// SAFETY: the driver lets any thread use a stream.
unsafe impl Send for Queue {}
// SAFETY: as for `Send`.
unsafe impl Sync for Queue {}

impl Queue {
    pub fn new(device: &'static Device) -> Result<Self> {
        let stream = device.enter(|| Ok(Stream::new(StreamFlags::DEFAULT, None)?))?;
        Ok(Self { device, raw: stream.as_inner(), owned: Some(stream) })
    }

    /// `raw` must be a valid stream for as long as the queue lives, unless it is `owned`.
    pub unsafe fn adopt(
        device: &'static Device,
        raw: sys::CUstream,
        owned: Option<Stream>,
    ) -> Result<Self> {
        let mut context = null_mut();
        // SAFETY: the stream is valid, and this writes one handle.
        device.enter(|| check(unsafe { sys::cuStreamGetCtx(raw, &mut context) }))?;
        device.check_context(context).map_err(|_| {
            Error::InvalidArgument("the stream is not in the device's primary context".into())
        })?;
        Ok(Self { device, raw, owned })
    }

    pub fn synchronize(&self) -> Result<()> {
        // SAFETY: the stream is valid while `self` lives.
        self.device.enter(|| check(unsafe { sys::cuStreamSynchronize(self.raw) }))
    }

    /// Queues a kernel of this device. `parameters` must point to values of its parameters' types,
    /// and all memory that it touches must stay valid until it has run.
    pub unsafe fn launch(
        &self,
        function: Function,
        blocks: usize,
        threads: usize,
        parameters: &mut [*mut c_void],
    ) -> Result<()> {
        const MAX_BLOCKS: usize = i32::MAX as usize;
        if blocks > MAX_BLOCKS {
            return Err(Error::TooLarge {
                what: "rows in one GPU batch",
                limit: MAX_BLOCKS * threads,
            });
        }
        let (blocks, threads, parameters) =
            (blocks as u32, threads as u32, parameters.as_mut_ptr());
        self.device.enter(|| {
            // SAFETY: the caller vouches for the parameters, which the driver copies before it returns.
            check(unsafe {
                sys::cuLaunchKernel(
                    function.0,
                    blocks,
                    1,
                    1,
                    threads,
                    1,
                    1,
                    0,
                    self.raw,
                    parameters,
                    null_mut(),
                )
            })
        })
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        self.device.release(self.owned.take());
    }
}

/// A kernel, which is valid while its [`Compiled`] module lives.
#[derive(Clone, Copy, Debug)]
pub struct Function(sys::CUfunction);

// SAFETY: the driver lets any thread use a function.
unsafe impl Send for Function {}
// SAFETY: as for `Send`.
unsafe impl Sync for Function {}

/// A module that the driver has compiled, and some of its kernels.
#[derive(Debug)]
pub struct Compiled<const N: usize> {
    pub device: &'static Device,
    pub functions: [Function; N],
    module: Option<Module>,
}

impl<const N: usize> Compiled<N> {
    /// With `link`, each function is compiled alone, in time that is linear in their number.
    pub fn new(device: &'static Device, ptx: &str, link: bool, names: [&str; N]) -> Result<Self> {
        device.enter(|| {
            let module = if link {
                let mut linker = Linker::new()?;
                // The driver wants a terminated string, and `add_ptx` adds nothing.
                linker.add_ptx(format!("{ptx}\0"))?;
                Module::from_cubin(linker.complete()?, &[])?
            } else {
                Module::from_ptx(ptx, &[])?
            };
            let mut functions = [Function(null_mut()); N];
            for (function, name) in functions.iter_mut().zip(names) {
                function.0 = module.get_function(name)?.to_raw();
            }
            Ok(Self { device, functions, module: Some(module) })
        })
    }
}

impl<const N: usize> Drop for Compiled<N> {
    fn drop(&mut self) {
        // Any stream may still be running one of the kernels.
        _ = self.device.enter(|| Ok(cust::context::CurrentContext::synchronize()?));
        self.device.release(self.module.take());
    }
}
