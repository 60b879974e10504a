//! Has `build.sh` build a program, unless it is up to date.

use crate::settings::variables::shell_word;
use crate::{files, Result};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

#[derive(Clone, Copy)]
pub enum Kind {
    /// Must be whole in one file.
    Submission,
    /// May have modules.
    Helper,
    /// A helper in C++, which may have headers.
    Cpp,
}

/// What has come of a build that prints nothing.
pub enum Attempt {
    Built {
        path: PathBuf,
        warnings: String,
    },
    /// With these words from the compiler.
    Failed(String),
}

/// The path of an up-to-date build. `compiler` and `flags` are shell words.
pub fn build(
    name: &str,
    source: impl AsRef<Path>,
    kind: Kind,
    compiler: &str,
    flags: &str,
) -> Result<PathBuf> {
    let source = source.as_ref();
    files::open(source, "write it")?;
    let output = script(name, source, kind, compiler, flags).stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err(format!("`{compiler} {flags} {}` failed", shell_word(source)).into());
    }
    built_path(output.stdout)
}

/// Builds a Rust helper, and keeps what rustc says from the user.
pub fn attempt(name: &str, source: &Path, flags: &str) -> Result<Attempt> {
    let output = script(name, source, Kind::Helper, "rustc", flags).output()?;
    let words = String::from_utf8_lossy(&output.stderr).into();
    if !output.status.success() {
        return Ok(Attempt::Failed(words));
    }
    Ok(Attempt::Built { path: built_path(output.stdout)?, warnings: words })
}

fn script(name: &str, source: &Path, kind: Kind, compiler: &str, flags: &str) -> Command {
    let mut script = Command::new("sh");
    script.arg("tests/judge/build.sh").arg(files::run_folder()).arg(name).arg(source);
    script.arg(match kind {
        Kind::Submission => "submission",
        Kind::Helper => "helper",
        Kind::Cpp => "cpp",
    });
    script.args([compiler, flags]);
    script
}

fn built_path(stdout: Vec<u8>) -> Result<PathBuf> {
    Ok(String::from_utf8(stdout)?.trim_end().into())
}
