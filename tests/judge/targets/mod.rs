//! One module for each make target that the judge carries out.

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

use crate::settings::{self, ignored, Arguments, Settings};
use crate::{cases, Result};
use std::io::Write;

/// Whether all went well.
pub fn make(target: &str, out: &mut impl Write) -> Result<bool> {
    let variables = settings::variables()?;
    ignored::warn(&variables);
    let arguments = Arguments::new(&variables, cases::exists);
    let settings = Settings::new(variables, arguments.case.clone());
    match target {
        "check" => check::make(out, &settings?),
        "run" => run::make(&settings?),
        "expected" => expected::make(out, &settings?),
        "stress" => stress::make(out, &settings?),
        "portable" => portable::make(out, &settings?),
        "bench" => bench::make(&settings?),
        "new" => new::make(out, arguments),
        "update" => update::make(out, arguments),
        "case" => case::make(out, arguments),
        "import" => import::make(out, arguments),
        "help" => help::make(out),
        _ => Err("run the judge through make: see `make help`".into()),
    }
}
