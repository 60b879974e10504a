//! `make check`: judges every case and prints the report.

use crate::cases::{self, Cases};
use crate::checker::Checker;
use crate::judge::{Judge, Scope};
use crate::report::stress_answer::Provenance;
use crate::report::Report;
use crate::settings::Settings;
use crate::{programs, traps, unused, Result};
use std::fmt::{self, Display};
use std::io::Write;

pub fn make(out: &mut impl Write, settings: &Settings) -> Result<bool> {
    let (solution, checker) = (programs::solution(settings)?, Checker::new(settings)?);
    let judge = Judge::new(solution, checker.as_ref(), settings);
    let cases = cases::find(settings.case.as_ref())?;
    let tally = judge_all(out, "check", &judge, &cases)?;
    unused::warn_of_checkers(settings);
    traps::warn(settings)?;
    writeln!(out, "{tally}{}", settings.note(&[&settings.case, &settings.bin]))?;
    Ok(tally.failed == 0)
}

pub struct Tally {
    passed: usize,
    pub failed: usize,
    skipped: usize,
}

/// Reports on each case. `target` is the one that runs a case again.
pub fn judge_all(
    out: &mut impl Write,
    target: &str,
    judge: &Judge,
    cases: &Cases,
) -> Result<Tally> {
    let widths = cases.chosen.iter().map(|case| case.name.to_string_lossy().chars().count());
    let name_width = widths.max().unwrap_or(0);
    let report = Report { target, settings: judge.settings, name_width };
    let mut failed = 0;
    for case in &cases.chosen {
        let judgement = judge.judge(case, Scope::EndingAndOutput);
        report.write(out, case, &judgement, Provenance::Stored)?;
        failed += usize::from(!judgement.verdict.passes());
    }
    Ok(Tally { passed: cases.chosen.len() - failed, failed, skipped: cases.skipped })
}

impl Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} passed, {} failed", self.passed, self.failed)?;
        match self.skipped {
            0 => Ok(()),
            1 => write!(out, ", 1 file skipped"),
            files => write!(out, ", {files} files skipped"),
        }
    }
}
