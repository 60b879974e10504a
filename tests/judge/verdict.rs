//! The verdicts, each with what explains it.

use crate::compare::Difference;
use crate::run::{Bytes, Limits, Run, Usage};
use std::process::ExitStatus;
use std::time::Duration;

pub struct Judgement {
    pub verdict: Verdict,
    /// `None` if the program did not run.
    pub usage: Option<Usage>,
    /// Empty for a pass, unless `DEBUG` is on.
    pub stderr: Vec<String>,
}

pub enum Verdict {
    Accepted,
    WrongAnswer(Difference),
    /// A checker's wrong answer: its message, and where the output parts from the expected one.
    Rejected(Vec<String>, Option<Difference>),
    RuntimeError(ExitStatus),
    TimeLimit(Duration),
    MemoryLimit(Bytes),
    OutputLimit(Bytes),
    /// The case could not be judged, for this reason.
    Error(String),
}

impl Verdict {
    /// The verdict on a run that ended badly, whatever it printed.
    pub fn on_ending(run: &Run, limits: Limits) -> Option<Verdict> {
        let crash = (!run.status.success()).then_some(Verdict::RuntimeError(run.status));
        if run.output.len() as Bytes > limits.output {
            Some(Verdict::OutputLimit(limits.output))
        } else if run.stderr.has_backtrace && crash.is_some() {
            crash // A backtrace takes tens of MiB, which the program is not to blame for.
        } else if run.usage.memory > limits.memory {
            Some(Verdict::MemoryLimit(limits.memory))
        } else if run.usage.time > limits.time {
            Some(Verdict::TimeLimit(limits.time))
        } else {
            crash
        }
    }

    pub fn passes(&self) -> bool {
        matches!(self, Verdict::Accepted)
    }

    pub fn code(&self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer(_) | Verdict::Rejected(..) => "WA",
            Verdict::RuntimeError(_) => "RE",
            Verdict::TimeLimit(_) => "TLE",
            Verdict::MemoryLimit(_) => "MLE",
            Verdict::OutputLimit(_) => "OLE",
            Verdict::Error(_) => "ERR",
        }
    }
}
