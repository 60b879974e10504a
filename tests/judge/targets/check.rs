//! `make check`: judges every case and prints the report.

use crate::cases::{self, Case};
use crate::run::{run, Limits};
use crate::settings::Settings;
use crate::verdict::{self, Failure};
use crate::{programs, variables, Result};
use std::io::Write;
use std::path::Path;
use std::time::Duration;

/// The output cap is twice the expected size, as CRLF may need, plus this.
const SPARE_OUTPUT_BYTES: usize = 1024 * 1024;

struct Judgement {
    failure: Option<Failure>,
    /// `None` if the case could not be run.
    time: Option<Duration>,
}

pub fn make(out: &mut impl Write, settings: &Settings) -> Result<bool> {
    all(out, "check", &programs::solution(settings)?, settings)
}

/// Whether every case passed. `target` is the one that reruns a case.
pub fn all(
    out: &mut impl Write,
    target: &str,
    program: &Path,
    settings: &Settings,
) -> Result<bool> {
    let cases = cases::find()?;
    let names = cases.iter().map(|case| case.name.to_string_lossy());
    let width = names.map(|name| name.chars().count()).max().unwrap_or(0);
    let mut failed = 0;
    for case in &cases {
        let judgement = judge(program, case, settings.time_limit).unwrap_or_else(not_run);
        writeln!(out, "{:width$}  {}", case.name.to_string_lossy(), summary(&judgement))?;
        if let Some(failure) = judgement.failure {
            failed += 1;
            for line in failure.details {
                writeln!(out, "    {line}")?;
            }
            writeln!(out, "    rerun     {}", variables::rerun_command(target, &case.name))?;
        }
    }
    let note = variables::environment_note(&["CASE", "TIME_LIMIT", "BIN"]);
    writeln!(out, "{} passed, {failed} failed{note}", cases.len() - failed)?;
    Ok(failed == 0)
}

fn judge(program: &Path, case: &Case, time: Duration) -> Result<Judgement> {
    let (input, expected) = (case.open_input()?, case.read_expected()?);
    let output_bytes = 2 * expected.len() + SPARE_OUTPUT_BYTES;
    let limits = Limits { time, output_bytes };
    let (outcome, time) = run(program, input, limits)?;
    let output = verdict::output_of(outcome, limits);
    let result = output.and_then(|output| verdict::compare(&expected, &output));
    Ok(Judgement { failure: result.err(), time: Some(time) })
}

fn not_run(error: Box<dyn std::error::Error>) -> Judgement {
    let (verdict, details) = ("ERR", vec![error.to_string()]);
    Judgement { failure: Some(Failure { verdict, details }), time: None }
}

fn summary(Judgement { failure, time }: &Judgement) -> String {
    let verdict = failure.as_ref().map_or("AC", |failure| failure.verdict);
    match time {
        Some(time) => format!("{verdict:3} {:7.1} ms", time.as_secs_f64() * 1e3),
        None => format!("{verdict:3}    not run"),
    }
}
