//! One file for each make target that the judge carries out.

mod bench;
mod check;
mod expected;
mod import;
mod new;
mod portable;
mod stress;

use crate::settings::Settings;
use crate::Result;
use std::io::Write;

const TEMPLATE: &str = "tests/template";

/// Whether all went well.
pub fn make(target: &str, out: &mut impl Write) -> Result<bool> {
    match target {
        "check" => check::make(out, &Settings::read()?),
        "expected" => expected::make(out, &Settings::read()?),
        "stress" => stress::make(out, &Settings::read()?),
        "new" => new::make(out),
        "import" => import::make(out),
        "portable" => portable::make(out, &Settings::read()?),
        "bench" => bench::make(&Settings::read()?),
        _ => Err("run the judge through make: see `make help`".into()),
    }
}
