//! A second, small process of the judge, which starts a program, measures it and stops it.
//!
//! On Linux a child's peak memory starts from its parent's size, so the parent cannot be
//! the process that holds the outputs. The monitor's stdin is a socket, the lifeline. It
//! sends the result there, and kills the program if the other end closes, as on Ctrl-C.

use super::{system, Bytes, Job, Usage};
use crate::Result;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};
use std::{env, thread};

/// The first argument, which makes the judge a monitor.
pub const ROLE: &str = "monitor";
pub const POLL_INTERVAL: Duration = Duration::from_millis(5);

/// The peak so far. It covers a script's child that is killed before anything waits for it.
static POLLED_PEAK: AtomicU64 = AtomicU64::new(0);

/// The command that starts a monitor for the job.
pub fn command(job: &Job) -> Command {
    let mut command = Command::new(env::args_os().next().unwrap_or_default());
    command.args([
        ROLE,
        &job.limits.time.as_secs_f64().to_string(),
        &job.limits.memory.to_string(),
    ]);
    command.args([job.input, job.program]).args(&job.args);
    command
}

/// Reads a monitor's message: three numbers, or else an error.
pub fn parse(message: &str) -> Result<(ExitStatus, Usage)> {
    match message.split(' ').map(|word| word.parse().ok()).collect::<Option<Vec<u64>>>().as_deref()
    {
        Some(&[status, nanos, memory]) => {
            let usage = Usage { time: Duration::from_nanos(nanos), memory };
            Ok((ExitStatus::from_raw(status as i32), usage))
        }
        _ if message.is_empty() => Err("the process that watched the program was killed".into()),
        _ => Err(message.into()),
    }
}

pub fn main(args: &[OsString]) -> Result<bool> {
    let message = match supervise(args) {
        Ok((status, Usage { time, memory })) => {
            format!("{} {} {memory}", status.into_raw(), time.as_nanos())
        }
        Err(error) => error.to_string(),
    };
    File::from(io::stdin().as_fd().try_clone_to_owned()?).write_all(message.as_bytes())?;
    Ok(true)
}

fn supervise(args: &[OsString]) -> Result<(ExitStatus, Usage)> {
    let [seconds, memory, input, program, args @ ..] = args else { return Err("no job".into()) };
    let time_limit = Duration::try_from_secs_f64(seconds.to_string_lossy().parse()?)?;
    let memory_limit: Bytes = memory.to_string_lossy().parse()?;

    // With "./" in front, a bare name is a file here and not a command on PATH.
    let mut command = Command::new(Path::new(".").join(program));
    command.args(args).stdin(File::open(input)?).process_group(0);
    // Each C thread reserves a stack of this size too, which fails if the machine is smaller.
    let most_stack = size_in("/proc/meminfo", "MemTotal:").map_or(Bytes::MAX, |total| total / 2);
    system::allow_stack(&mut command, memory_limit.min(most_stack));
    let start = Instant::now();
    let leader = command.spawn().map(|child| child.id()).map_err(|error| {
        let hint = "a script needs a valid #! line and LF line ends";
        format!("cannot start {}: {error}; {hint}", program.to_string_lossy())
    })?;

    thread::spawn(move || {
        while lifeline_holds() && start.elapsed() <= time_limit {
            let peak = peak_of_group(leader);
            POLLED_PEAK.fetch_max(peak, Ordering::Relaxed);
            if peak > memory_limit {
                break;
            }
        }
        system::kill_group(leader);
    });
    let (status, peak) = system::wait(leader)?;
    let time = start.elapsed();
    system::kill_group(leader);
    Ok((status, Usage { time, memory: peak.max(POLLED_PEAK.load(Ordering::Relaxed)) }))
}

/// Nothing is ever sent, so a read times out after `POLL_INTERVAL` while the other end is open.
fn lifeline_holds() -> bool {
    let kind = io::stdin().read(&mut [0]).map_err(|error| error.kind());
    matches!(kind, Err(io::ErrorKind::WouldBlock | io::ErrorKind::Interrupted))
}

/// The peak of the group's largest process, or 0 where there is no /proc.
fn peak_of_group(leader: system::Pid) -> Bytes {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let processes = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let members = processes.filter(|&process| system::is_in_group(process, leader));
    members
        .filter_map(|process| size_in(&format!("/proc/{process}/status"), "VmHWM:"))
        .max()
        .unwrap_or(0)
}

/// A size from a file in /proc.
fn size_in(file: &str, label: &str) -> Option<Bytes> {
    let text = String::from_utf8_lossy(&fs::read(file).ok()?).into_owned();
    let line = text.lines().find_map(|line| line.strip_prefix(label))?;
    Some(1024 * line.split_whitespace().next()?.parse::<Bytes>().ok()?)
}
