//! The programs that the judge runs: which they are, and the flags that they are built with.

mod builder;

pub use builder::{build, Attempt, Kind};

use crate::files;
use crate::settings::variables::Variable;
use crate::settings::{Edition, Settings};
use crate::Result;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

pub const SUBMISSION: &str = "src/main.rs";
pub const HELPER_FLAGS: &str = "-O --edition 2021";
const DEBUG_FLAGS: &str = "-C overflow-checks=on -C debug-assertions=on -C debuginfo=1";
/// An abort cannot be caught or ignored, as a panic can. Without the tables, or with merged
/// tails, a backtrace would lose the line that called `sum()`.
const CHECKED_FLAGS: &str = "-C overflow-checks=on -C panic=abort -C debuginfo=1 \
    -C force-unwind-tables=yes -C llvm-args=-enable-tail-merge=false --error-format short";

/// Languages whose source cannot be run as it is.
const COMPILED: [&str; 9] = ["c", "cc", "cpp", "cxx", "go", "java", "kt", "pas", "rs"];

/// `BIN`, or else the submission as the problem's judge builds it.
pub fn solution(settings: &Settings) -> Result<PathBuf> {
    let flags = flags(settings, settings.edition);
    match &settings.bin {
        Some(bin) => executable(bin, "the path of an executable"),
        None => build("solution", SUBMISSION, Kind::Submission, "rustc", &flags),
    }
}

/// The flags for the submission under this edition.
pub fn flags(settings: &Settings, edition: Edition) -> String {
    let debug = if settings.debug { DEBUG_FLAGS } else { "" };
    format!("--edition {edition} {} {debug}", settings.rustc_flags).trim_end().into()
}

/// An executable as it is, or a `.rs` file built. It is never submitted, so the settings do
/// not shape its build.
pub fn helper(name: &str, variable: &Variable) -> Result<PathBuf> {
    if is_rust(&variable.path()) {
        return build(name, variable.path(), Kind::Helper, "rustc", HELPER_FLAGS);
    }
    executable(variable, "the path of an executable or a .rs file")
}

/// A second build of a helper, with overflow checks. It prints nothing, as the first has
/// shown the warnings.
pub fn checked(name: &str, source: &Path) -> Result<Attempt> {
    builder::attempt(name, source, &format!("{HELPER_FLAGS} {CHECKED_FLAGS}"))
}

pub fn is_rust(path: &Path) -> bool {
    files::ends_in(path, "rs") && path.is_file()
}

fn executable(variable: &Variable, must_be: &str) -> Result<PathBuf> {
    let path = variable.path();
    let fault = match fs::metadata(&path) {
        Err(error) => error.to_string(),
        Ok(file) if !file.is_file() => "not a file".into(),
        Ok(_) if needs_compiling(&path) => "it is source code, so compile it first".into(),
        Ok(file) if file.permissions().mode() & 0o111 == 0 => "it needs `chmod +x`".into(),
        Ok(_) => return Ok(path),
    };
    Err(format!("{}: {fault}", variable.refuse(must_be)).into())
}

fn needs_compiling(path: &Path) -> bool {
    let is_source = COMPILED.iter().any(|extension| files::ends_in(path, extension));
    // In Rust, `#![` begins an attribute.
    let is_script = |text: Vec<u8>| text.starts_with(b"#!") && !text.starts_with(b"#![");
    is_source && !fs::read(path).is_ok_and(is_script)
}
