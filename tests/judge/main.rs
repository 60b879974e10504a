//! The local judge behind the make targets. It knows nothing of the problem: it
//! runs a program on `inputs/` and compares with `expected/`.
//!
//! Make builds this folder as a program; Cargo builds it to run `tests/`.

mod cases;
mod diff;
mod files;
mod programs;
mod run;
mod settings;
mod targets;
#[cfg(test)]
mod tests;
mod variables;
mod verdict;

use std::io::{self, Write};
use std::process::ExitCode;
use std::{env, fs};

/// An error is a message for the user, which says what to do where it can.
type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let went_well = targets::make(&env::args().nth(1).unwrap_or_default(), &mut io::stdout());
    let _ = fs::remove_dir_all(files::run_folder());
    match went_well {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            let kind = error.downcast_ref().map(io::Error::kind);
            if kind != Some(io::ErrorKind::BrokenPipe) {
                let _ = writeln!(io::stderr(), "error: {error}");
            }
            ExitCode::FAILURE
        }
    }
}
