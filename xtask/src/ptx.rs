//! Compiles Rust to PTX.

use anyhow::{Result, ensure};
use regex_lite::{Captures, Regex};
use xshell::{Shell, cmd};

/// The PTX of a package of the workspace.
pub fn compile(sh: &Shell, package: &str) -> Result<String> {
    let _environment = crate::setup::from_source(sh)?;
    let _flags = sh.push_env("RUSTFLAGS", "-Ctarget-cpu=sm_75");
    let output = sh.create_dir("target/nvptx")?.join(format!("{package}.ptx"));
    let emit = format!("--emit=asm={}", output.display());
    cmd!(sh, "cargo rustc --package {package} --lib --crate-type staticlib --profile ptx")
        .args(["-Zbuild-std=core", "--target=nvptx64-nvidia-cuda", "--target-dir=target/nvptx"])
        .args(["--", &emit])
        .run()?;
    let ptx = sh.read_file(output)?;
    ensure!(
        !ptx.contains(".extern"),
        "the PTX of {package} calls a function that it does not hold"
    );
    Ok(tidy(&ptx))
}

/// Drops comments, and renames what depends on the build folder or on other functions, so that the
/// file changes only where the code does.
fn tidy(ptx: &str) -> String {
    let pattern = |text| Regex::new(text).expect("the patterns are valid");
    let mut text = String::new();
    for line in ptx.lines() {
        let words: Vec<_> = line.split("//").next().unwrap_or("").split_whitespace().collect();
        if !words.is_empty() {
            text += &words.join(" ");
            text.push('\n');
        }
    }
    let text = pattern(r"\$L__BB\d+_").replace_all(&text, "$$L");
    let mut symbols = Vec::new();
    let mangled = pattern(
        r"\b(_ZN[\w$]+?17h[0-9a-f]{16}E|_R[\w$]+?|(?:anon|alloc)[\w$]*[0-9a-f]{32}[\w$]*?)(_param_\d+)?\b",
    );
    let renamed = mangled.replace_all(&text, |found: &Captures| {
        let known = symbols.iter().position(|symbol| *symbol == found[1]);
        let number = known.unwrap_or_else(|| {
            symbols.push(found[1].to_owned());
            symbols.len() - 1
        });
        format!("internal{number}{}", found.get(2).map_or("", |suffix| suffix.as_str()))
    });
    renamed.into_owned()
}

pub fn generate(sh: &Shell, check: bool) -> Result<()> {
    let ptx = compile(sh, "interval-kernels")?;
    let text = format!("// Generated from Rust by `cargo xtask ptx`. Do not edit.\n{ptx}");
    crate::publish(sh, "interval-kernels/kernels.ptx", &text, check)
}
