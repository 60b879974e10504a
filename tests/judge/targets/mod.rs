//! One file for each make target that the judge carries out.

mod bench;
mod check;
mod expected;
mod portable;

use crate::settings::Settings;
use crate::Result;
use std::io::Write;

/// Whether all went well.
pub fn make(target: &str, out: &mut impl Write) -> Result<bool> {
    match target {
        "check" => check::make(out, &Settings::read()?),
        "expected" => expected::make(out, &Settings::read()?),
        "portable" => portable::make(out, &Settings::read()?),
        "bench" => bench::make(&Settings::read()?),
        _ => Err("run the judge through make: see `make help`".into()),
    }
}
