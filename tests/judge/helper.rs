//! The problem's own programs, which help to judge a solution and are not judged themselves.

use crate::programs::{self, REFERENCE};
use crate::run::{Job, Limits, Run, MIB};
use crate::settings::Settings;
use crate::verdict::Verdict;
use crate::{files, report, Result};
use std::error::Error;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A helper may be naive, so these are there only to stop a runaway. Settings can raise them.
pub const LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory: 4096 * MIB, output: 1024 * MIB };
/// Shorter, as a checker that hangs does so on every case.
const CHECKER_TIME: Duration = Duration::from_secs(10);

pub struct Helper {
    role: &'static str,
    /// The file to mend if it fails.
    pub source: PathBuf,
    pub program: PathBuf,
    limits: Limits,
}

impl Helper {
    pub fn reference(settings: &Settings) -> Result<Helper> {
        let remedy = "write a slow but sure solution there, starting from a copy of src/main.rs";
        Helper::in_problem("reference", REFERENCE, remedy, settings)
    }

    pub fn generator(settings: &Settings) -> Result<Helper> {
        let remedy = "start from a copy of tests/template/tests/problem/generator.rs";
        Helper::in_problem("generator", "tests/problem/generator.rs", remedy, settings)
    }

    /// The one that `CHECKER` names, if it is set.
    pub fn checker(settings: &Settings) -> Result<Option<Helper>> {
        let Some(checker) = &settings.checker else { return Ok(None) };
        let (program, limits) = (programs::checker(checker)?, limits(CHECKER_TIME, settings));
        Ok(Some(Helper { role: "checker", source: checker.path(), program, limits }))
    }

    fn in_problem(
        role: &'static str,
        source: &str,
        if_missing: &str,
        settings: &Settings,
    ) -> Result<Helper> {
        let source = PathBuf::from(source);
        files::open(&source, if_missing)?;
        let program = programs::helper(role, &source)?;
        Ok(Helper { role, source, program, limits: limits(LIMITS.time, settings) })
    }

    /// The output of a run, which must end well.
    pub fn output(&self, args: Vec<OsString>, input: &Path) -> Result<Vec<u8>> {
        let run = self.run(args, input)?;
        match self.fault(&run) {
            None => Ok(run.output),
            Some(fault) => Err(self.blame(&fault, &run.stderr.lines())),
        }
    }

    pub fn run(&self, args: Vec<OsString>, input: &Path) -> Result<Run> {
        Job { program: &self.program, args, limits: self.limits, backtrace: false }.capture(input)
    }

    pub fn fault(&self, run: &Run) -> Option<Verdict> {
        Verdict::on_ending(run.ending, self.limits)
    }

    /// The error for a run that ended with this fault.
    pub fn blame(&self, fault: &Verdict, stderr: &[String]) -> Box<dyn Error> {
        let (role, code, source) = (self.role, fault.code(), self.source.display());
        let details = report::details(fault, stderr).join("\n    ");
        format!("the {role} got {code}: mend {source}\n    {details}").into()
    }
}

/// The limits of a helper that gets this much time at least.
pub fn limits(least_time: Duration, settings: &Settings) -> Limits {
    let time = least_time.max(settings.time_limit);
    Limits { time, memory: LIMITS.memory.max(settings.memory_limit), ..LIMITS }
}
