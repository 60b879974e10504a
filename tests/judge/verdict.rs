//! The verdicts, each with what explains it.

use crate::compare::Difference;
use crate::run::{self, Bytes, Ending, Limits, Usage, BACKTRACE_MEMORY, PANIC};
use crate::settings::Settings;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

/// SIGABRT, by which Rust ends an overflow of the stack, and SIGSEGV, by which C does.
const OVERFLOW_SIGNALS: [i32; 2] = [6, 11];

pub struct Judgement {
    pub verdict: Verdict,
    pub hint: Option<Hint>,
    /// `None` if the program did not run.
    pub usage: Option<Usage>,
    pub output: Vec<u8>,
    /// Empty for a pass, unless `DEBUG` is on.
    pub stderr: Vec<String>,
    /// Whether the program printed more than the verdict and `stderr` hold.
    pub is_abridged: bool,
    /// Whether this is a second run, after one that was past the time limit while idle.
    pub is_second_run: bool,
}

pub enum Verdict {
    Accepted(Option<Doubt>),
    WrongAnswer(Difference),
    /// A checker's wrong answer: its message, and where the output parts from the expected one.
    Rejected(Vec<String>, Option<Difference>),
    RuntimeError(ExitStatus),
    TimeLimit {
        limit: Duration,
        cpu: Duration,
    },
    MemoryLimit(Bytes),
    OutputLimit(Bytes),
    /// The case could not be judged, for this reason.
    Error(String),
}

/// A checker's words that cast doubt on the pass that it gave.
pub struct Doubt {
    pub words: Vec<String>,
    pub caveat: Caveat,
}

#[derive(Clone, Copy)]
pub enum Caveat {
    /// A testlib checker's words do not begin as those of a pass do.
    NotOk,
    /// A Kattis validator has written `score.txt`.
    Scored,
}

/// What may help with a solution's crash.
pub enum Hint {
    /// It panicked, in a build that cannot name the callers.
    Debug,
    /// It may have filled a stack that the system keeps below the memory limit.
    StackCap(Bytes),
}

impl Hint {
    pub fn on_ending(Ending { status, usage, .. }: Ending, settings: &Settings) -> Option<Hint> {
        let cap = run::stack_cap();
        if status.code() == Some(PANIC) && !settings.debug && settings.bin.is_none() {
            Some(Hint::Debug)
        } else if OVERFLOW_SIGNALS.contains(&status.signal()?)
            && (cap..=settings.memory_limit).contains(&usage.memory)
        {
            Some(Hint::StackCap(cap))
        } else {
            None
        }
    }
}

impl Verdict {
    pub const PASS: Verdict = Verdict::Accepted(None);

    /// The verdict on a run that ended badly, whatever it printed.
    pub fn on_ending(ending: Ending, limits: Limits) -> Option<Verdict> {
        let Ending { status, usage, output, has_backtrace } = ending;
        // A backtrace costs time and memory, which are not to hide the panic.
        let has_panicked = has_backtrace && !status.success();
        let spare_memory = if has_panicked { BACKTRACE_MEMORY } else { 0 };
        if output > limits.output {
            Some(Verdict::OutputLimit(limits.output))
        } else if has_panicked && status.code().is_some() {
            Some(Verdict::RuntimeError(status))
        } else if usage.memory > limits.memory.saturating_add(spare_memory) {
            Some(Verdict::MemoryLimit(limits.memory))
        } else if usage.time > limits.time {
            Some(Verdict::TimeLimit { limit: limits.time, cpu: usage.cpu })
        } else if !status.success() {
            Some(Verdict::RuntimeError(status))
        } else {
            None
        }
    }

    /// Whether it is a TLE with CPU time well under the limit.
    pub fn is_idle(&self) -> bool {
        matches!(self, Verdict::TimeLimit { limit, cpu } if *cpu < *limit / 4 * 3)
    }

    /// Whether the verdict quotes all of the output.
    pub fn quotes_output(&self) -> bool {
        match self {
            Verdict::WrongAnswer(difference) | Verdict::Rejected(_, Some(difference)) => {
                difference.actual.is_whole
            }
            _ => false,
        }
    }

    pub fn passes(&self) -> bool {
        matches!(self, Verdict::Accepted(_))
    }

    pub fn is_a_scored_pass(&self) -> bool {
        matches!(self, Verdict::Accepted(Some(Doubt { caveat: Caveat::Scored, .. })))
    }

    pub fn code(&self) -> &'static str {
        match self {
            Verdict::Accepted(_) => "AC",
            Verdict::WrongAnswer(_) | Verdict::Rejected(..) => "WA",
            Verdict::RuntimeError(_) => "RE",
            Verdict::TimeLimit { .. } => "TLE",
            Verdict::MemoryLimit(_) => "MLE",
            Verdict::OutputLimit(_) => "OLE",
            Verdict::Error(_) => "ERR",
        }
    }
}
