//! Notices a floating-point environment that other code has changed.

use crate::{Error, Result};
use std::hint::black_box;

/// Fails unless this thread rounds to nearest and keeps subnormal numbers.
pub fn check_environment() -> Result<()> {
    cfg_select! {
        // Arithmetic on a subnormal number can take a hundred cycles, so read the register first.
        all(target_arch = "x86_64", not(miri)) => {
            const FLUSH_ROUNDING_AND_DENORMALS: u32 = 0xe040;
            let mut control = 0u32;
            // SAFETY: SSE is part of x86-64, and this only writes `control`.
            unsafe { std::arch::asm!("stmxcsr [{}]", in(reg) &mut control, options(nostack, preserves_flags)) };
            if control & FLUSH_ROUNDING_AND_DENORMALS == 0 {
                return Ok(());
            }
        }
        _ => {}
    }
    let (one, epsilon) = (black_box(1.0), black_box(f64::EPSILON));
    if one + epsilon * 0.25 != 1.0 || one + epsilon * 0.75 == 1.0 {
        Err(Error::FloatEnvironment("does not round to nearest"))
    } else if black_box(black_box(f64::from_bits(1)) * black_box(2.0)).to_bits() != 2 {
        Err(Error::FloatEnvironment("flushes subnormal numbers to zero"))
    } else {
        Ok(())
    }
}
