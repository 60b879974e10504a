//! Runs the reference, and warns if it overflows.
//!
//! A Rust reference is built twice: plainly, and with overflow checks. The checked build runs
//! first, and any panic ends it. So if it ends well, it has printed what the plain one would.
//! If not, the plain build has the last word, as a reference may wrap on purpose.

use crate::helper::Helper;
use crate::overflow::Overflow;
use crate::programs::{self, Checked};
use crate::run::{Job, Run};
use crate::settings::Settings;
use crate::Result;
use std::path::{Path, PathBuf};

pub struct Reference {
    /// The plain build, or the executable.
    pub helper: Helper,
    /// Dropped at the first overflow, as one warning is enough.
    checked: Option<PathBuf>,
    /// Once this is found, any answer may be wrong.
    pub overflow: Option<Overflow>,
}

impl Reference {
    pub fn new(settings: &Settings) -> Result<Reference> {
        let helper = Helper::reference(settings)?;
        let mut reference = Reference { helper, checked: None, overflow: None };
        if programs::is_rust(&reference.helper.source) {
            reference.add_checks()?;
        }
        Ok(reference)
    }

    /// The run that gives the answer for this input, or the fault.
    pub fn run(&mut self, input: &Path) -> Result<Run> {
        if let Some(program) = &self.checked {
            let job = Job { program, args: vec![], limits: self.helper.limits, backtrace: true };
            let run = job.capture(input)?;
            if let Some(overflow) = Overflow::in_run(&run.stderr, &self.helper.source) {
                self.warn_of(overflow);
            } else if self.helper.fault(&run).is_none() {
                return Ok(run);
            }
        }
        self.helper.run(vec![], input)
    }

    fn add_checks(&mut self) -> Result<()> {
        match programs::checked("checked-reference", &self.helper.source)? {
            Checked::Built(program) => self.checked = Some(program),
            Checked::Failed(errors) => match Overflow::in_build(&errors) {
                Some(overflow) => self.warn_of(overflow),
                None => eprint!("warning: the reference runs with no overflow checks:\n{errors}"),
            },
        }
        Ok(())
    }

    fn warn_of(&mut self, overflow: Overflow) {
        let remedy = "use a wider type, or a wrapping_ method if it is meant to wrap";
        eprintln!("warning: the reference overflows at {overflow}: {remedy}");
        self.checked = None;
        self.overflow = Some(overflow);
    }
}
