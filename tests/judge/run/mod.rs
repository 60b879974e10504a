//! Runs a program once, in bounded time and memory whatever the program does.

mod capture;
mod family;
pub mod monitor;
pub mod python;
mod script;
mod system;
mod tail;

pub use system::{stack_cap, uninterrupted};
pub use tail::{Frame, Tail};

use crate::Result;
use capture::Capture;
use monitor::{Monitor, NEW_GROUP};
use std::ffi::OsString;
use std::fs::File;
use std::net::Shutdown;
use std::os::unix::process::parent_id;
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// How long a pipe may stay open once the program is dead.
const PIPE_GRACE: Duration = Duration::from_secs(1);
/// The exit code of a Rust program that has panicked.
pub const PANIC: i32 = 101;

pub type Bytes = u64;
pub const MIB: Bytes = 1 << 20;
/// A backtrace takes tens of MiB, which the program is not to blame for.
pub const BACKTRACE_MEMORY: Bytes = 128 * MIB;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory: Bytes,
    pub output: Bytes,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// Wall time.
    pub time: Duration,
    /// The CPU time of all its processes.
    pub cpu: Duration,
    /// The peak resident size of the program, or of its largest process.
    pub memory: Bytes,
}

impl Usage {
    /// The higher of each figure.
    pub fn max(self, other: Usage) -> Usage {
        Usage {
            time: self.time.max(other.time),
            cpu: self.cpu.max(other.cpu),
            memory: self.memory.max(other.memory),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Party {
    /// Runs as on a real judge.
    Solution,
    /// Is set up so that no crash of its own can pass for a result.
    Helper,
}

pub struct Job<'a> {
    pub party: Party,
    pub program: &'a Path,
    pub args: Vec<OsString>,
    pub limits: Limits,
    /// Whether a panic also lists its callers, at a cost in time and memory.
    pub backtrace: bool,
}

/// All that a verdict needs to know of how a run ended.
#[derive(Clone, Copy)]
pub struct Ending {
    pub status: ExitStatus,
    pub usage: Usage,
    pub output: Bytes,
    pub has_backtrace: bool,
}

pub struct Run {
    pub ending: Ending,
    /// Cut off soon after the limit.
    pub output: Vec<u8>,
    pub stderr: Tail,
}

impl Job<'_> {
    /// Runs it on this file, and keeps what it prints.
    pub fn capture(&self, input: &Path) -> Result<Run> {
        let streams = [File::open(input)?.into(), Stdio::piped(), Stdio::piped()];
        let mut monitor = Monitor::start(self, NEW_GROUP, streams)?;

        let (cap, stop) = (self.limits.output, monitor.lifeline.try_clone()?);
        let stdout =
            Capture::start(monitor.process.stdout.take(), move |output: &mut Vec<u8>, chunk| {
                if output.len() as Bytes <= cap {
                    output.extend_from_slice(chunk);
                }
                if output.len() as Bytes > cap {
                    let _ = stop.shutdown(Shutdown::Write);
                }
            });
        let stderr = Capture::start(monitor.process.stderr.take(), Tail::push);
        let (status, usage) = monitor.finish()?;

        let deadline = Instant::now() + PIPE_GRACE;
        let (output, stderr) = (stdout.finish(deadline), stderr.finish(deadline).ended());
        let has_backtrace = stderr.has_backtrace;
        let ending = Ending { status, usage, output: output.len() as Bytes, has_backtrace };
        Ok(Run { ending, output, stderr })
    }

    /// Runs it with our own stdout and stderr, and in our own process group, since only
    /// the group in the foreground may read the terminal.
    pub fn attach(&self, stdin: Stdio) -> Result<Ending> {
        let streams = [stdin, Stdio::inherit(), Stdio::inherit()];
        let make = parent_id();
        let monitor = Monitor::start(self, system::own_group(), streams)?;

        // A testing tool that gives up kills make alone, and no time limit would end the run.
        let stop = monitor.lifeline.try_clone()?;
        thread::spawn(move || {
            while parent_id() == make {
                thread::sleep(Duration::from_millis(100));
            }
            stop.shutdown(Shutdown::Write)
        });
        let (status, usage) = monitor.finish()?;
        let has_backtrace = self.backtrace && status.code() == Some(PANIC);
        Ok(Ending { status, usage, output: 0, has_backtrace })
    }
}
