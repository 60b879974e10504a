//! Builds a helper that is written in Rust.

use super::{attempt, build, release_flags, Attempt, Kind, Program, SUBMISSION};
use crate::settings::{Edition, Settings};
use crate::Result;
use std::path::Path;

pub const HELPER_EDITION: Edition = "2021";

pub fn helper_flags(edition: Edition) -> String {
    format!("-O --edition {edition}")
}

/// What a panic does to a helper.
#[derive(Clone, Copy)]
pub enum Panic {
    Unwinds,
    /// In any thread it ends the program, so no part of an output can pass for the whole.
    Aborts,
}

impl Panic {
    fn added_to(self, flags: &str) -> String {
        match self {
            Panic::Unwinds => flags.into(),
            Panic::Aborts => format!("{flags} -C panic=abort"),
        }
    }
}

pub fn helper(name: &str, source: &Path, panic: Panic, settings: &Settings) -> Result<Program> {
    // The submission must give the answers that it would give on a judge.
    if source.canonicalize().ok() == Path::new(SUBMISSION).canonicalize().ok() {
        let flags = release_flags(settings, settings.edition);
        let path = build(name, SUBMISSION, Kind::Submission, "rustc", &panic.added_to(&flags))?;
        return Ok(Program::Rust { path, flags });
    }
    // Any other may have begun as a copy of it, and so need its edition.
    if settings.edition != HELPER_EDITION {
        for flags in [HELPER_EDITION, settings.edition].map(helper_flags) {
            let built = attempt(name, source, &panic.added_to(&flags))?;
            if let Attempt::Built { path, warnings } = built {
                eprint!("{warnings}");
                return Ok(Program::Rust { path, flags });
            }
        }
    }
    // This build shows its errors. Those of the older edition would blame syntax that is right.
    let flags = helper_flags(HELPER_EDITION.max(settings.edition));
    let path = build(name, source, Kind::Helper, "rustc", &panic.added_to(&flags))?;
    Ok(Program::Rust { path, flags })
}
