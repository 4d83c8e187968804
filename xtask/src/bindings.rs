//! The CUDA C++ and Numba bindings: generating them, and testing them.

use anyhow::Result;
use xshell::{Shell, cmd};

const GENERATED: [(&str, &str); 3] = [
    ("header", "bindings/cuda/interval.cuh"),
    ("functions", "bindings/numba/interval_numba/_functions.py"),
    ("device", "bindings/numba/interval_numba/_device.json"),
];

pub fn generate(sh: &Shell, check: bool) -> Result<()> {
    for (file, path) in GENERATED {
        let text = cmd!(sh, "cargo run --quiet --package interval-bindings --bin generate {file}");
        crate::publish(sh, path, &(text.read()? + "\n"), check)?;
    }
    Ok(())
}

/// Lints the Python, and runs the tests; those that need a GPU are skipped without one.
pub fn test(sh: &Shell) -> Result<()> {
    let toolkit = ["cuda-nvcc-impl", "cuda-nvrtc-dev", "cuda-cudart-dev", "libnvjitlink"];
    let packages = [&["cuda-version=13.0", "python=3.12", "pip"], &toolkit[..]].concat();
    let prefix = crate::setup::conda(sh, "bindings", &packages)?;
    let _path =
        sh.push_env("PATH", format!("{}:{}", prefix.join("bin").display(), sh.var("PATH")?));
    let _home = sh.push_env("CUDA_HOME", &prefix);
    cmd!(sh, "cargo run --quiet --package interval-bindings --features cases --bin cases").run()?;
    let _folder = sh.push_dir("bindings");
    cmd!(sh, "python -m pip install --quiet --root-user-action=ignore ./numba[test]").run()?;
    cmd!(sh, "ruff check").run()?;
    cmd!(sh, "ruff format --check").run()?;
    cmd!(sh, "mypy").run()?;
    Ok(cmd!(sh, "pytest --quiet --numprocesses=auto").run()?)
}
