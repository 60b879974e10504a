//! A text file with no `#!` line runs under `sh`, which is right only for a shell script.

use crate::Result;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::process::Command;

/// An executable shows itself within this many bytes.
const HEAD_BYTES: u64 = 4096;

/// Refuses a file that `sh` would run to some exit code that means nothing.
pub fn vet(program: &Path) -> Result<()> {
    let mut head = Vec::new();
    let read = File::open(program).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head));
    if read.is_err() || head.starts_with(b"#!") || head.contains(&0) {
        return Ok(());
    }
    let is_idle = |line: &str| line.trim().is_empty() || line.trim().starts_with('#');
    let is_whole = (head.len() as u64) < HEAD_BYTES;
    let fault = if is_whole && String::from_utf8_lossy(&head).lines().all(is_idle) {
        "it is empty of commands, and has no #! line"
    } else if !Command::new("sh").args(["-n", "--"]).arg(program).output()?.status.success() {
        "it is no shell script, so it needs a #! line, such as #!/usr/bin/env python3"
    } else {
        return Ok(());
    };
    Err(format!("cannot start {}: {fault}", program.display()).into())
}
