//! Installs what a task needs, if it is missing.

use anyhow::{Context, Result};
use std::path::PathBuf;
use xshell::{PushEnv, Shell, cmd};

fn succeeds(command: xshell::Cmd) -> bool {
    command.quiet().ignore_stdout().ignore_stderr().run().is_ok()
}

/// Installs Debian packages, each of which provides the program of its name.
pub fn programs(sh: &Shell, names: &[&str]) -> Result<()> {
    packages(sh, names, names)
}

/// Installs the Debian packages `names`, unless `programs` are all there.
fn packages(sh: &Shell, names: &[&str], programs: &[&str]) -> Result<()> {
    if programs.iter().all(|program| succeeds(cmd!(sh, "which {program}"))) {
        return Ok(());
    }
    let elevate = if cmd!(sh, "id -u").read()? == "0" { "env" } else { "sudo" };
    cmd!(sh, "{elevate} apt-get update")
        .run()
        .and_then(|()| {
            cmd!(sh, "{elevate} apt-get install -y --no-install-recommends {names...}").run()
        })
        .with_context(|| format!("install {} and run this again", names.join(" and ")))
}

/// Installs conda-forge packages into a folder of `.tools`, and returns that folder.
pub fn conda(sh: &Shell, folder: &str, packages: &[&str]) -> Result<PathBuf> {
    let prefix = sh.current_dir().join(".tools").join(folder);
    if !prefix.join("conda-meta/history").exists() {
        cmd!(
            sh,
            "micromamba create --yes --quiet --prefix {prefix} --channel conda-forge {packages...}"
        )
        .run()
        .context("this task installs its tools with micromamba")?;
    }
    Ok(prefix)
}

/// The environment in which inari builds. GMP, under it, is built with `m4` and `make`.
pub fn oracles(sh: &Shell) -> Result<Vec<PushEnv<'_>>> {
    programs(sh, &["m4", "make"])?;
    let flags = if cfg!(target_arch = "x86_64") { "-Ctarget-cpu=haswell" } else { "" };
    Ok(vec![sh.push_env("RUSTFLAGS", flags), sh.push_env("CARGO_TARGET_DIR", "target/oracles")])
}

/// The environment in which cargo runs programs on an emulated processor with neither AVX nor FMA.
pub fn baseline(sh: &Shell) -> Result<Vec<PushEnv<'_>>> {
    packages(sh, &["qemu-user"], &["qemu-x86_64"])?;
    let runner = "CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER";
    Ok(vec![sh.push_env(runner, "qemu-x86_64 -cpu core2duo")])
}

/// The environment in which `cust` links and `ptxas` runs, with no GPU.
pub fn cuda(sh: &Shell) -> Result<Vec<PushEnv<'_>>> {
    let prefix =
        conda(sh, "conda", &["cuda-version=13.0", "cuda-driver-dev_linux-64", "cuda-nvcc-tools"])?;
    // cust looks for `lib64/libcuda.so`, and the loader for `libcuda.so.1`.
    let (root, stub) =
        (prefix.join("stub"), prefix.join("targets/x86_64-linux/lib/stubs/libcuda.so"));
    for name in ["libcuda.so", "libcuda.so.1"] {
        let copy = sh.create_dir(root.join("lib64"))?.join(name);
        if !copy.exists() {
            sh.copy_file(&stub, copy)?;
        }
    }
    let path = format!("{}:{}", sh.var("PATH")?, prefix.join("bin").display());
    Ok(vec![sh.push_env("CUDA_LIBRARY_PATH", root), sh.push_env("PATH", path)])
}

/// The environment in which stable cargo builds `core` itself, for any target.
pub fn from_source(sh: &Shell) -> Result<Vec<PushEnv<'_>>> {
    const LIBRARY: &str = "lib/rustlib/src/rust/library";
    let mut library = PathBuf::from(cmd!(sh, "rustc --print sysroot").read()?).join(LIBRARY);
    if !library.exists() && !succeeds(cmd!(sh, "rustup component add rust-src")) {
        library = conda(sh, "rust-src", &["rust-src=1.95.0"])?.join(LIBRARY);
    }
    Ok(vec![
        sh.push_env("RUSTC_BOOTSTRAP", "1"),
        sh.push_env("__CARGO_TESTS_ONLY_SRC_ROOT", library),
    ])
}
