//! Generators, set-up and checks: `cargo xtask --help`.

mod bindings;
mod coefficients;
mod example;
mod ptx;
mod setup;

use anyhow::{Result, ensure};
use clap::{Args, Parser};
use std::path::Path;
use xshell::{PushEnv, Shell, cmd};

#[derive(Parser)]
enum Task {
    /// Run the tests: with default flags, then against inari and MPFR
    Test,
    /// Run cargo with the flags and tools that inari needs, in a target folder of its own
    Oracles(Cargo),
    /// Run cargo with ptxas on its path and a stub driver to link `--features cuda` against
    Cuda(Cargo),
    /// Run cargo so that it accepts `-Zbuild-std`, for a target that is not installed
    FromSource(Cargo),
    /// Run cargo with its programs on an emulated x86-64 that has neither AVX nor FMA
    Baseline(Cargo),
    /// Generate the constants of the elementary functions with Sollya
    Coefficients,
    /// Check those constants and the error bounds with Sollya and Gappa
    Proofs,
    /// Compile interval-kernels to PTX
    Ptx {
        /// Fail if the committed file is stale, and write nothing
        #[arg(long)]
        check: bool,
    },
    /// Generate the CUDA C++ header and the Numba module from the PTX
    Bindings {
        /// Fail if a committed file is stale, and write nothing
        #[arg(long)]
        check: bool,
    },
    /// Lint and compile the bindings; with a GPU, also compare them with the Rust library
    TestBindings,
    /// Compile the kernel in examples/rust-kernel, and launch it
    Example {
        /// Assemble and link it, which needs no GPU
        #[arg(long)]
        build_only: bool,
    },
}

#[derive(Args)]
struct Cargo {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<String>,
}

impl Cargo {
    fn run(self, sh: &Shell, _environment: Vec<PushEnv>) -> Result<()> {
        Ok(cmd!(sh, "cargo").args(self.arguments).run()?)
    }
}

fn main() -> Result<()> {
    let sh = Shell::new()?;
    sh.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    match Task::parse() {
        Task::Test => test(&sh),
        Task::Oracles(cargo) => cargo.run(&sh, setup::oracles(&sh)?),
        Task::Cuda(cargo) => cargo.run(&sh, setup::cuda(&sh)?),
        Task::FromSource(cargo) => cargo.run(&sh, setup::from_source(&sh)?),
        Task::Baseline(cargo) => cargo.run(&sh, setup::baseline(&sh)?),
        Task::Coefficients => coefficients::generate(&sh, false),
        Task::Proofs => coefficients::prove(&sh),
        Task::Ptx { check } => ptx::generate(&sh, check),
        Task::Bindings { check } => bindings::generate(&sh, check),
        Task::TestBindings => bindings::test(&sh),
        Task::Example { build_only } => example::run(&sh, build_only),
    }
}

fn test(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo test --workspace").run()?;
    let _flags = setup::oracles(sh)?;
    Ok(cmd!(sh, "cargo test --package interval-tests --features oracles").run()?)
}

/// Writes a generated file; or, to `check`, fails unless it is already there.
fn publish(sh: &Shell, path: &str, text: &str, check: bool) -> Result<()> {
    if sh.read_file(path).is_ok_and(|old| old == text) {
        return Ok(());
    }
    ensure!(!check, "{path} is stale: run this task without --check");
    Ok(sh.write_file(path, text)?)
}
