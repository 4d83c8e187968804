//! Launches the kernel in the PTX file that the argument names, and compares it with the CPU.

use cust::prelude::*;
use interval_core::Interval;
use std::error::Error;

const BLOCK: u32 = 256;
const BLOCKS: u32 = 4096;

fn main() -> Result<(), Box<dyn Error>> {
    let ptx = std::env::args().nth(1).ok_or("give the path of the kernel's PTX")?;
    let _context = cust::quick_init()?;
    let module = Module::from_ptx(std::fs::read_to_string(ptx)?, &[])?;
    let stream = Stream::new(StreamFlags::DEFAULT, None)?;

    // Cells that cover [-512, 512].
    let edge = |i| f64::from(i) / 1024.0 - 512.0;
    let cells = (0..BLOCK * BLOCKS).map(|i| Interval::new(edge(i), edge(i + 1)));
    let cells = cells.collect::<Result<Vec<_>, _>>()?;
    let rows = DeviceBuffer::from_slice(&cells)?;
    // SAFETY: these are the kernel's parameters, and the buffer is not used until it has finished.
    unsafe {
        launch!(module.contract<<<BLOCKS, BLOCK, 0, stream>>>(rows.as_device_ptr(), rows.len()))?
    };
    stream.synchronize()?;

    let contracted = rows.as_host_vec()?;
    if !cells.into_iter().map(rust_kernel::newton_step).eq(contracted.iter().copied()) {
        return Err("the GPU and the CPU differ".into());
    }
    println!("The GPU and the CPU agree on {} cells.", contracted.len());
    for x in contracted.into_iter().filter(|x| !x.is_empty()) {
        println!("cos t = t can hold only in {x}");
    }
    Ok(())
}
