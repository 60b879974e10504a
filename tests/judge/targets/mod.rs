//! One file for each make target that the judge carries out.

mod bench;
mod case;
mod check;
mod expected;
mod help;
mod import;
mod new;
mod portable;
mod run;
mod stress;
mod update;

use crate::settings::{self, Arguments, Settings};
use crate::{ignored, Result};
use std::io::Write;

/// Whether all went well.
pub fn make(target: &str, out: &mut impl Write) -> Result<bool> {
    let variables = settings::variables()?;
    ignored::warn(&variables);
    match target {
        "check" => check::make(out, &Settings::new(variables)?),
        "run" => run::make(&Settings::new(variables)?),
        "expected" => expected::make(out, &Settings::new(variables)?),
        "stress" => stress::make(out, &Settings::new(variables)?),
        "new" => new::make(out, Arguments::new(&variables)),
        "update" => update::make(out, Arguments::new(&variables)),
        "case" => case::make(out, Arguments::new(&variables)),
        "import" => import::make(out, Arguments::new(&variables)),
        "portable" => portable::make(out, &Settings::new(variables)?),
        "bench" => bench::make(&Settings::new(variables)?),
        "help" => help::make(out),
        _ => Err("run the judge through make: see `make help`".into()),
    }
}
