//! The local judge behind the make targets. It knows nothing of the problem: it
//! runs a program on `inputs/` and compares with `expected/`.
//!
//! Start at `targets/`: imports run from there down. A target takes `settings/` and `cases/`,
//! has `programs/` built, and gives each case to `judge`, which uses `run/` and then `compare/`
//! or `checker/` to reach a `verdict`. `report/` puts that into words, with advice from
//! `missing_answer`. `choice` finds a `helper` by its name. `reference` gives answers, and watches
//! for an `overflow`. `samples` warns of a reference that disagrees with one, `traps/` of faults
//! in the source, and `unused` of helpers that are not run. `template` tells which files are still
//! as they came, for stress and others. `draft` serves the targets that make or update a project.
//!
//! Make builds this folder as a program; Cargo builds it only for `cargo_test`. The
//! modules are `pub(crate)` for the sake of the judge's own tests.

#[cfg(test)]
mod cargo_test;
pub(crate) mod cases;
pub(crate) mod checker;
pub(crate) mod choice;
pub(crate) mod compare;
pub(crate) mod draft;
pub(crate) mod files;
pub(crate) mod helper;
pub(crate) mod judge;
pub(crate) mod missing_answer;
pub(crate) mod overflow;
pub(crate) mod programs;
pub(crate) mod reference;
pub(crate) mod report;
pub(crate) mod run;
pub(crate) mod samples;
pub(crate) mod settings;
pub(crate) mod targets;
pub(crate) mod template;
pub(crate) mod traps;
pub(crate) mod unused;
pub(crate) mod verdict;

use run::monitor;
use std::io::{self, Write};
use std::process::ExitCode;
use std::{env, fs};

/// An error is a message for the user, which says what to do where it can.
pub(crate) type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Whether all went well.
fn dispatch() -> Result<bool> {
    let args: Vec<_> = env::args_os().skip(1).collect();
    let (task, args) = args.split_first().ok_or("run the judge through make")?;
    if task == monitor::ROLE {
        return monitor::main(args);
    }
    let went_well = targets::make(&task.to_string_lossy(), &mut io::stdout());
    let _ = fs::remove_dir_all(files::run_folder());
    went_well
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
