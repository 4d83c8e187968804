//! The example of a kernel in Rust.

use anyhow::Result;
use xshell::{Shell, cmd};

const PTX: &str = "target/rust-kernel.ptx";

pub fn run(sh: &Shell, build_only: bool) -> Result<()> {
    sh.write_file(PTX, crate::ptx::compile(sh, "rust-kernel")?)?;
    let _tools = crate::setup::cuda(sh)?;
    let package = ["--package", "rust-kernel", "--features", "cuda"];
    if build_only {
        cmd!(sh, "ptxas --gpu-name sm_75 --output-file target/rust-kernel.cubin {PTX}").run()?;
        return Ok(cmd!(sh, "cargo build {package...}").run()?);
    }
    Ok(cmd!(sh, "cargo run {package...} {PTX}").run()?)
}
