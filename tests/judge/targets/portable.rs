//! `make portable`: builds the submission under every edition, and judges each build.

use super::check::judge_all;
use crate::checker::Checker;
use crate::judge::Judge;
use crate::programs::{self, Kind, SUBMISSION};
use crate::settings::{Edition, Settings, EDITIONS};
use crate::{cases, unused, Result};
use std::io::Write;
use std::process::{Command, Stdio};

/// Stops at the first edition that fails.
pub fn make(out: &mut impl Write, settings: &Settings) -> Result<bool> {
    let rustc = &settings.portable_rustc;
    if !shell(&format!("{rustc} --version")).status()?.success() {
        return Err(settings.variables.get("PORTABLE_RUSTC").refuse("a command that runs rustc"));
    }
    unused::warn_of_checkers(settings);
    let (cases, note) = (cases::find(settings.case.as_ref())?, settings.note(&[&settings.case]));
    let checker = Checker::new(settings)?;
    for edition in EDITIONS {
        if edition != EDITIONS[0] && !knows(rustc, edition)? {
            writeln!(out, "edition {edition}: unknown to this compiler")?;
            continue;
        }
        let flags = programs::flags(settings, edition) + " -D warnings";
        let name = format!("edition-{edition}");
        let program = programs::build(&name, SUBMISSION, Kind::Submission, rustc, &flags)?;
        let mut report = Vec::new();
        let judge = Judge::new(program, checker.as_ref(), settings);
        let tally = judge_all(&mut report, "portable", &judge, &cases)?;
        if tally.failed > 0 {
            let report = String::from_utf8_lossy(&report);
            writeln!(out, "edition {edition}: failed\n{report}{tally}{note}")?;
            return Ok(false);
        }
        writeln!(out, "edition {edition}: {tally}{note}")?;
    }
    Ok(true)
}

fn knows(rustc: &str, edition: Edition) -> Result<bool> {
    let mut probe = shell(&format!("{rustc} --edition {edition} --print sysroot"));
    Ok(probe.stdout(Stdio::null()).stderr(Stdio::null()).status()?.success())
}

fn shell(script: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", script]);
    shell
}
