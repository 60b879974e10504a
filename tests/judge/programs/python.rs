//! A `.py` helper is run by `python3`, unless it can start itself.

use super::not_installed;
use super::source::{first_line, has_run_bit};
use crate::run::script;
use crate::Result;
use std::path::Path;
use std::process::Command;

pub const PYTHON: &str = "python3";
/// Compiles the file that its argument names, and neither runs nor writes anything.
const COMPILE: &str = "import sys, tokenize
sys.tracebacklimit = 0
compile(tokenize.open(sys.argv[1]).read(), sys.argv[1], 'exec')";

/// Fails if Python cannot begin to run the file. It would exit 1, which from a checker is WA.
pub fn vet(source: &Path) -> Result<()> {
    let output = Command::new(PYTHON).args(["-B", "-c", COMPILE]).arg(source).output();
    let output = output.map_err(|error| not_installed(PYTHON, source, error))?;
    if output.status.success() {
        return Ok(());
    }
    let words = String::from_utf8_lossy(&output.stderr);
    Err(format!("{PYTHON} cannot run {}:\n{}", source.display(), words.trim_end()).into())
}

pub fn starts_itself(source: &Path) -> bool {
    if !has_run_bit(source) {
        return false;
    }
    match first_line(source).as_slice() {
        // A CR becomes a part of the line's last word, except under `env -S`, which drops it.
        [b'#', b'!', line @ .., b'\r'] => String::from_utf8_lossy(line).contains("env -S"),
        [b'#', b'!', ..] => true,
        // UTF-16, which would pass for a binary.
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => false,
        // It may be a binary or a shell script, and Python in name only.
        _ => script::vet(source).is_ok() && vet(source).is_err(),
    }
}
