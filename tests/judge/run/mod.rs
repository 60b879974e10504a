//! Runs a program once, in bounded time and memory whatever the program does.

mod capture;
pub mod monitor;
mod system;
mod tail;

pub use tail::Tail;

use crate::Result;
use capture::Capture;
use std::ffi::OsString;
use std::io;
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// How long a pipe may stay open once the program's process group is dead.
const PIPE_GRACE: Duration = Duration::from_secs(1);

pub type Bytes = u64;
pub const MIB: Bytes = 1 << 20;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory: Bytes,
    pub output: Bytes,
}

#[derive(Clone, Copy)]
pub struct Usage {
    /// Wall time.
    pub time: Duration,
    /// The peak resident size of the program, or of its largest process.
    pub memory: Bytes,
}

pub struct Job<'a> {
    pub program: &'a Path,
    pub args: Vec<OsString>,
    pub input: &'a Path,
    pub limits: Limits,
    /// Whether a panic also lists its callers, at a cost in time and memory.
    pub backtrace: bool,
}

pub struct Run {
    pub status: ExitStatus,
    pub usage: Usage,
    /// Cut off soon after the limit.
    pub output: Vec<u8>,
    pub stderr: Tail,
}

impl Job<'_> {
    pub fn run(&self) -> Result<Run> {
        let (lifeline, far_end) = UnixStream::pair()?;
        far_end.set_read_timeout(Some(monitor::POLL_INTERVAL))?;
        // In a group of its own, the monitor outlives a Ctrl-C and can clean up.
        let mut monitor = monitor::command(self)
            .env("RUST_BACKTRACE", if self.backtrace { "1" } else { "0" })
            .process_group(0)
            .stdin(OwnedFd::from(far_end))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;

        let (cap, stop) = (self.limits.output, lifeline.try_clone()?);
        let stdout = Capture::start(monitor.stdout.take(), move |output: &mut Vec<u8>, chunk| {
            if output.len() as Bytes <= cap {
                output.extend_from_slice(chunk);
            }
            if output.len() as Bytes > cap {
                let _ = stop.shutdown(Shutdown::Write);
            }
        });
        let stderr = Capture::start(monitor.stderr.take(), Tail::push);
        let message = io::read_to_string(&lifeline);
        monitor.wait()?;

        let (status, usage) = monitor::parse(&message?)?;
        let deadline = Instant::now() + PIPE_GRACE;
        Ok(Run { status, usage, output: stdout.finish(deadline), stderr: stderr.finish(deadline) })
    }
}
