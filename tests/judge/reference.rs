//! Runs the reference, and warns if it overflows.
//!
//! A Rust reference has a second build, with overflow checks, which runs to find an overflow.
//! The answer is always the plain build's, as a reference may wrap on purpose.

use crate::helper::{self, Helper};
use crate::overflow::Overflow;
use crate::programs::{self, Attempt, Program};
use crate::report::{self, Quote};
use crate::run::{Job, Party, Run, PANIC};
use crate::settings::Settings;
use crate::verdict::Verdict;
use crate::Result;
use std::path::{Path, PathBuf};

const CHECKED_FLAGS: &str = "-C overflow-checks=on -C debuginfo=1 --error-format short";

pub struct Reference {
    /// The program with no checks.
    pub helper: Helper,
    watch: Watch,
}

#[derive(Default)]
pub struct Answer {
    pub text: Vec<u8>,
    /// The lines that tell what else the reference has said.
    pub remarks: Vec<String>,
}

/// How far the search for an overflow has come.
enum Watch {
    /// There is no build with checks, as for a script, or it has broken a limit.
    Off,
    /// This build has the checks, and has not overflowed so far.
    Checking(PathBuf),
    /// One warning is enough, so nothing more is checked, and any answer may be wrong.
    Found(Overflow),
}

impl Reference {
    pub fn new(settings: &Settings) -> Result<Reference> {
        let mut reference = Reference { helper: Helper::reference(settings)?, watch: Watch::Off };
        if let Program::Rust { flags, .. } = reference.helper.program.clone() {
            reference.add_checks(&flags)?;
        }
        Ok(reference)
    }

    pub fn overflow(&self) -> Option<&Overflow> {
        match &self.watch {
            Watch::Found(overflow) => Some(overflow),
            Watch::Off | Watch::Checking(_) => None,
        }
    }

    /// The run that gives the answer for this input, or the fault.
    pub fn run(&mut self, input: &Path) -> Result<Run> {
        let input = &helper::clean_input(input)?;
        let checked = self.look_for_overflow(input)?;
        let plain = self.helper.run(vec![], input)?;
        // The plain build aborts at a panic. The other unwinds, and so tells what `input!` read.
        let has_crashed = matches!(self.helper.fault(&plain), Some(Verdict::RuntimeError(_)));
        match checked {
            Some(checked) if has_crashed && checked.ending.status.code() == Some(PANIC) => {
                Ok(checked)
            }
            _ => Ok(plain),
        }
    }

    /// What the run has given, or else an error that shows the input.
    pub fn answer(&self, run: Run, input: &Path) -> Result<Answer> {
        let remarks = report::remarks(&run);
        match self.helper.output(run) {
            Ok(text) => Ok(Answer { text, remarks }),
            Err(failure) => {
                let mut lines = vec![failure.to_string()];
                lines.extend(Quote::of_input(input).lines);
                Err(lines.join("\n    ").into())
            }
        }
    }

    /// Gives the run of the build with checks, if there was one and the checks did not affect it.
    fn look_for_overflow(&mut self, input: &Path) -> Result<Option<Run>> {
        let Watch::Checking(program) = &self.watch else { return Ok(None) };
        let job = Job {
            party: Party::Helper,
            program,
            args: vec![],
            limits: self.helper.limits,
            backtrace: true,
        };
        let run = job.capture(input)?;
        match (Overflow::in_run(&run.stderr, &self.helper.source), self.helper.fault(&run)) {
            (Some(overflow), _) => self.warn_of(overflow),
            (None, None | Some(Verdict::RuntimeError(_))) => return Ok(Some(run)),
            // The checks can slow a loop many times over, and would do so on each later input.
            (None, Some(broken_limit)) => {
                let code = broken_limit.code();
                eprintln!("the reference got {code} with overflow checks, so they are now off");
                self.watch = Watch::Off;
            }
        }
        Ok(None)
    }

    fn add_checks(&mut self, plain_flags: &str) -> Result<()> {
        let flags = format!("{plain_flags} {CHECKED_FLAGS}");
        // It prints nothing, as the plain build has shown the warnings.
        match programs::attempt("checked-reference", &self.helper.source, &flags)? {
            Attempt::Built { path, .. } => self.watch = Watch::Checking(path),
            Attempt::Failed(errors) => match Overflow::in_build(&errors) {
                Some(overflow) => self.warn_of(overflow),
                None => eprint!("warning: the reference runs with no overflow checks:\n{errors}"),
            },
        }
        Ok(())
    }

    fn warn_of(&mut self, overflow: Overflow) {
        let remedy = "use a wider type, or a wrapping_ method if it is meant to wrap";
        eprintln!("warning: the reference overflows at {overflow}: {remedy}");
        self.watch = Watch::Found(overflow);
    }
}
