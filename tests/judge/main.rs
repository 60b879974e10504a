//! The local judge behind `make check` and `make expected`. It knows nothing of
//! the problem: it runs a program on `inputs/` and compares with `expected/`.
//!
//! Make builds this folder as a program; Cargo builds it to run `tests/`.

mod cases;
mod check;
mod diff;
mod expected;
mod run;
mod settings;
#[cfg(test)]
mod tests;
mod verdict;

use settings::Settings;
use std::io::{self, Write};
use std::process::ExitCode;

/// An error is a message for the user, which says what to do where it can.
type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Whether every case went well.
fn dispatch() -> Result<bool> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let settings = Settings::from_env()?;
    let out = &mut io::stdout();
    match args.as_slice() {
        [task, solution] if task == "check" => check::all(out, solution.as_ref(), &settings),
        [task, reference] if task == "expected" => {
            expected::write_missing(out, reference.as_ref(), &settings)
        }
        _ => Err("run this through `make check` or `make expected`".into()),
    }
}

fn main() -> ExitCode {
    match dispatch() {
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
