//! The GPU functions of `interval-core`, and the PTX that rustc compiles them to.
//!
//! Built for `nvptx64-nvidia-cuda`, this crate is the device code. Built for anything else, it
//! holds that code as [`PTX`]. `cargo xtask ptx` regenerates it.

#![no_std]
#![cfg_attr(target_arch = "nvptx64", feature(abi_ptx, asm_experimental_arch, stdarch_nvptx))]

mod binding_table;
#[cfg(target_arch = "nvptx64")]
mod compaction;
#[cfg(target_arch = "nvptx64")]
mod functions;

#[cfg(not(target_arch = "nvptx64"))]
extern crate alloc;
#[cfg(not(target_arch = "nvptx64"))]
mod access;
#[cfg(not(target_arch = "nvptx64"))]
mod library;

#[cfg(not(target_arch = "nvptx64"))]
pub use {access::Access, library::Library};

/// Every device function and kernel of this crate.
#[cfg(not(target_arch = "nvptx64"))]
pub const PTX: &str = include_str!("../kernels.ptx");

/// The threads of a warp.
pub const WARP: usize = 32;
/// The flags that one warp counts and lists.
pub const FLAGS_PER_TILE: usize = 1024;
/// The tiles whose counts are also added up as a group.
pub const TILES_PER_GROUP: usize = 1024;

#[cfg(target_arch = "nvptx64")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    // SAFETY: a trap only ends the kernel.
    unsafe { core::arch::nvptx::trap() }
}
