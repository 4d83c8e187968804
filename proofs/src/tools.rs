//! Runs Sollya and Gappa.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

/// What Sollya prints for `script`.
pub fn sollya(script: &str) -> Result<String> {
    let (sh, script) =
        (Shell::new()?, format!("verbosity = 0!; roundingwarnings = off!;\n{script}\nquit;\n"));
    Ok(cmd!(sh, "sollya").stdin(script).read()?)
}

/// Fails unless Gappa proves the goal of `script`. It only warns of a hint that is no identity, so
/// any message is a failure.
pub fn gappa(script: &str) -> Result<()> {
    let sh = Shell::new()?;
    let command = cmd!(
        sh,
        "gappa -Eprecision=200 -Edichotomy=12 -Wno-unbound-variable -Wno-dichotomy-failure"
    );
    let output = command.stdin(script).ignore_status().output()?;
    let messages = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success() && messages.is_empty(),
        "Gappa: {}",
        messages.lines().next_back().unwrap_or("failed")
    );
    Ok(())
}
