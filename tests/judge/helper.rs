//! The problem's own programs, which help to judge a solution and are not judged themselves.

use crate::choice::Choice;
use crate::programs::{self, Panic, Program};
use crate::run::{Limits, Party, Run, MIB};
use crate::settings::variables::Variable;
use crate::settings::{CheckerStyle, Settings};
use crate::verdict::Verdict;
use crate::{compare, files, report, Result};
use std::error::Error;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A helper may be naive, so these are there only to stop a runaway. Settings can raise them.
pub const LIMITS: Limits =
    Limits { time: Duration::from_secs(60), memory: 4096 * MIB, output: 1024 * MIB };
/// Shorter, as a checker that hangs does so on every case.
const CHECKER_TIME: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct Helper {
    role: &'static str,
    /// The file to mend if it fails.
    pub source: PathBuf,
    pub program: Program,
    pub limits: Limits,
}

impl Helper {
    pub fn reference(settings: &Settings) -> Result<Helper> {
        let remedy = "write a slow but sure solution there, starting from a copy of src/main.rs";
        let file = chosen(&settings.reference, remedy)?;
        Helper::new("reference", &file, Panic::Aborts, LIMITS.time, settings)
    }

    pub fn generator(settings: &Settings) -> Result<Helper> {
        let remedy = "start from a copy of tests/template/tests/problem/generator.rs";
        let file = chosen(&settings.generator, remedy)?;
        Helper::new("generator", &file, Panic::Aborts, LIMITS.time, settings)
    }

    pub fn checker(file: &Variable, settings: &Settings) -> Result<Helper> {
        let time = match settings.checker_style {
            // Kattis typically allows a validator this long, and a slow one needs it.
            CheckerStyle::Kattis => LIMITS.time,
            CheckerStyle::Testlib | CheckerStyle::Cms => CHECKER_TIME,
        };
        Helper::new("checker", file, Panic::Unwinds, time, settings)
    }

    fn new(
        role: &'static str,
        variable: &Variable,
        panic: Panic,
        least_time: Duration,
        settings: &Settings,
    ) -> Result<Helper> {
        let program = programs::helper(role, variable, panic, settings)?;
        Ok(Helper { role, source: variable.path(), program, limits: limits(least_time, settings) })
    }

    /// The output of this run, which must have ended well.
    pub fn output(&self, run: Run) -> Result<Vec<u8>> {
        match self.fault(&run) {
            None => Ok(run.output),
            Some(fault) => Err(self.blame(&fault, &run.stderr.lines())),
        }
    }

    pub fn run(&self, args: Vec<OsString>, input: &Path) -> Result<Run> {
        self.program.job(args, self.limits).capture(input)
    }

    pub fn fault(&self, run: &Run) -> Option<Verdict> {
        Verdict::on_ending(run.ending, self.limits)
    }

    /// The error for a run that ended with this fault.
    pub fn blame(&self, fault: &Verdict, stderr: &[String]) -> Box<dyn Error> {
        let (role, code, source) = (self.role, fault.code(), self.source.display());
        let details = report::details(Party::Helper, fault, stderr).join("\n    ");
        format!("the {role} got {code}: mend {source}\n    {details}").into()
    }
}

/// The file for this setting, or the reason why there is none.
fn chosen(variable: &Variable, if_missing: &str) -> Result<Variable> {
    let name = variable.setting.name;
    match Choice::new(variable) {
        Choice::File(variable) => Ok(variable),
        Choice::Off(variable) => {
            Err(variable.refuse("a file, as this target cannot do without one"))
        }
        Choice::Missing(path) => {
            let others = format!("a .py or .cpp file of that name will do too, or set {name}");
            Err(format!("{} is missing: {if_missing}\n    {others}", path.display()).into())
        }
        Choice::Rivals(python, cpp) => {
            let (python, cpp) = (python.display(), cpp.display());
            Err(format!("there are both {python} and {cpp}: set {name} to one of them").into())
        }
    }
}

/// The limits of a helper that gets this much time at least.
pub fn limits(least_time: Duration, settings: &Settings) -> Limits {
    let time = least_time.max(settings.time_limit);
    Limits { time, memory: LIMITS.memory.max(settings.memory_limit), ..LIMITS }
}

/// The path of the input as UTF-8 with no byte-order mark and with LF line ends. A helper is
/// seldom written for anything else, and would misread it in silence.
pub fn clean_input(input: &Path) -> Result<PathBuf> {
    let saved = files::read(input, "write it")?;
    let decoded =
        compare::decode(&saved, b"").map_err(|fault| format!("{} {fault}", input.display()))?;
    let clean = compare::with_lf_ends(&decoded);
    if *clean == *saved {
        return Ok(input.into());
    }
    Ok(files::scratch("clean-input", &clean)?)
}
