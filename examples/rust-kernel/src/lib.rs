//! A CUDA kernel in Rust. `cargo xtask example` compiles it to PTX and launches it.

#![no_std]
#![cfg_attr(target_arch = "nvptx64", feature(abi_ptx, stdarch_nvptx))]

use interval_core::Interval;

/// The part of `x` that can hold a solution of `cos t = t`, after one step of Newton's method.
/// The same function runs on the CPU.
pub fn newton_step(x: Interval) -> Interval {
    let middle = x.midpoint();
    let (below, above) = (middle.cos() - middle).div_to_pair(-x.sin() - 1.0);
    x.intersection(middle - below).hull(x.intersection(middle - above))
}

#[cfg(target_arch = "nvptx64")]
mod device {
    use core::arch::nvptx::{_block_dim_x, _block_idx_x, _thread_idx_x, trap};
    use interval_core::Interval;

    /// # Safety
    /// `rows` points to `len` intervals that nothing else is using.
    #[unsafe(no_mangle)]
    pub unsafe extern "ptx-kernel" fn contract(rows: *mut Interval, len: usize) {
        // SAFETY: each thread touches only the row of its own index, and only below `len`.
        unsafe {
            let i = _block_idx_x() as usize * _block_dim_x() as usize + _thread_idx_x() as usize;
            if i < len {
                *rows.add(i) = super::newton_step(*rows.add(i));
            }
        }
    }

    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo) -> ! {
        // SAFETY: a trap only ends the kernel.
        unsafe { trap() }
    }
}
