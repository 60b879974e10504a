//! `make expected`: writes each missing expected file from the reference.

use crate::cases::{self, Case};
use crate::run::{run, Limits};
use crate::settings::Settings;
use crate::{files, programs, variables, verdict, Result};
use std::io::Write;
use std::path::Path;
use std::time::Duration;

// A reference is naive, so its limits are there only to stop a runaway.
const LEAST_TIME_LIMIT: Duration = Duration::from_secs(60);
const OUTPUT_CAP_BYTES: usize = 1024 * 1024 * 1024;

pub fn make(out: &mut impl Write, settings: &Settings) -> Result<bool> {
    let reference = &programs::reference()?;
    let limits =
        Limits { time: settings.time_limit.max(LEAST_TIME_LIMIT), output_bytes: OUTPUT_CAP_BYTES };
    let cases = cases::find()?;
    let (mut written, mut failed) = (0, 0);
    for case in &cases {
        let path = case.expected_path();
        if files::exists(&path) {
            continue;
        }
        match answer(reference, case, limits).and_then(|answer| files::create(&path, &answer)) {
            Ok(false) => {} // Someone wrote it while the reference ran.
            Ok(true) => {
                written += 1;
                writeln!(out, "wrote {}", path.display())?;
            }
            Err(error) => {
                failed += 1;
                writeln!(out, "did not write {}: {error}", path.display())?;
            }
        }
    }
    let kept = cases.len() - written - failed;
    let note = variables::environment_note(&["CASE", "TIME_LIMIT"]);
    writeln!(out, "{written} written, {kept} kept, {failed} failed{note}")?;
    Ok(failed == 0)
}

fn answer(reference: &Path, case: &Case, limits: Limits) -> Result<Vec<u8>> {
    let (outcome, _) = run(reference, case.open_input()?, limits)?;
    verdict::output_of(outcome, limits).map_err(|failure| {
        let details = failure.details.join("\n    ");
        format!("the reference got {}\n    {details}", failure.verdict).into()
    })
}
