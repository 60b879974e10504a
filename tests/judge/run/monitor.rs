//! A second, small process of the judge, which starts a program, measures it and stops it.
//!
//! On Linux a child's peak memory starts from its parent's size, so the parent cannot be
//! the process that holds the outputs. The program gets the monitor's three streams. Beside
//! them the monitor has a socket, the lifeline. It sends the result there, and kills the
//! program if the other end closes, as on Ctrl-C.

use super::system::{self, Pid};
use super::{family, python, script, Bytes, Job, Party, Usage, BACKTRACE_MEMORY};
use crate::Result;
use std::ffi::OsString;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};
use std::{env, thread};

/// The first argument, which makes the judge a monitor.
pub const ROLE: &str = "monitor";
/// As a program's process group: a new one, which it leads.
pub const NEW_GROUP: Pid = 0;
const POLL_INTERVAL: Duration = Duration::from_millis(5);

/// The peak that stopped the program may be a little above the one that `wait` gives.
static POLLED_PEAK: AtomicU64 = AtomicU64::new(0);

/// The judge's hold on a monitor.
pub struct Monitor {
    pub process: Child,
    pub lifeline: UnixStream,
}

impl Monitor {
    /// Starts the job in this process group, with this stdin, stdout and stderr.
    pub fn start(job: &Job, group: Pid, streams: [Stdio; 3]) -> Result<Monitor> {
        script::vet(job.program)?;
        let (lifeline, far_end) = UnixStream::pair()?;
        let far_end = system::bequeath(far_end)?;
        let spare_memory = if job.backtrace { BACKTRACE_MEMORY } else { 0 };
        let orders = Orders {
            time: job.limits.time,
            memory: job.limits.memory.saturating_add(spare_memory),
            stack: job.limits.memory,
            group,
        };
        let mut command = Command::new(env::args_os().next().unwrap_or_default());
        command.args([ROLE, &far_end.as_raw_fd().to_string(), &orders.to_text()]);
        command.arg(job.program).args(&job.args);
        command.env("RUST_BACKTRACE", if job.backtrace { "1" } else { "0" });
        command.env("PYTHON_COLORS", "0"); // A report would show them as escapes.
        if job.party == Party::Helper {
            python::prepare(&mut command)?;
            system::forbid_core_dumps(&mut command); // A Rust one may end a mere panic by an abort.
        }
        let [stdin, stdout, stderr] = streams;
        command.stdin(stdin).stdout(stdout).stderr(stderr);
        // In a group of its own, the monitor outlives a Ctrl-C and can clean up.
        Ok(Monitor { process: command.process_group(0).spawn()?, lifeline })
    }

    /// Waits for the monitor's message: four numbers, or else an error.
    pub fn finish(mut self) -> Result<(ExitStatus, Usage)> {
        let message = io::read_to_string(&self.lifeline)?;
        self.process.wait()?;
        match from_text(&message) {
            Some([status, time, cpu, memory]) => {
                let (time, cpu) = (Duration::from_nanos(time), Duration::from_nanos(cpu));
                Ok((ExitStatus::from_raw(status as i32), Usage { time, cpu, memory }))
            }
            None if message.is_empty() => {
                Err("the process that watched the program was killed".into())
            }
            None => Err(message.into()),
        }
    }
}

struct Orders {
    /// The program is stopped past this time, or past this memory.
    time: Duration,
    memory: Bytes,
    stack: Bytes,
    group: Pid,
}

impl Orders {
    fn to_text(&self) -> String {
        to_text([nanos(self.time), self.memory, self.stack, self.group.into()])
    }

    fn from_text(text: &str) -> Option<Orders> {
        let [time, memory, stack, group] = from_text(text)?;
        Some(Orders { time: Duration::from_nanos(time), memory, stack, group: group as Pid })
    }
}

fn to_text(numbers: [u64; 4]) -> String {
    numbers.map(|number| number.to_string()).join(" ")
}

fn from_text(text: &str) -> Option<[u64; 4]> {
    let numbers: Option<Vec<u64>> = text.split(' ').map(|word| word.parse().ok()).collect();
    numbers?.try_into().ok()
}

fn nanos(time: Duration) -> u64 {
    time.as_nanos().try_into().unwrap_or(u64::MAX)
}

/// The monitor's own side.
pub fn main(args: &[OsString]) -> Result<bool> {
    let [lifeline, orders, program, args @ ..] = args else { return Err("no job".into()) };
    let orders = Orders::from_text(&orders.to_string_lossy()).ok_or("no orders")?;
    let mut lifeline = UnixStream::from(system::inherit(lifeline.to_string_lossy().parse()?)?);
    lifeline.set_read_timeout(Some(POLL_INTERVAL))?;
    let message = match supervise(orders, program.as_ref(), args, lifeline.try_clone()?) {
        Ok((status, Usage { time, cpu, memory })) => {
            to_text([status.into_raw() as u64, nanos(time), nanos(cpu), memory])
        }
        Err(error) => error.to_string(),
    };
    lifeline.write_all(message.as_bytes())?;
    Ok(true)
}

fn supervise(
    orders: Orders,
    program: &Path,
    args: &[OsString],
    lifeline: UnixStream,
) -> Result<(ExitStatus, Usage)> {
    // With "./" in front, a bare name is a file here and not a command on PATH.
    let mut command = Command::new(Path::new(".").join(program));
    command.args(args).process_group(orders.group as i32);
    // Each C thread reserves a stack of this size too, which fails if the machine is smaller.
    let most_stack = family::memory_of_machine().map_or(Bytes::MAX, |total| total / 2);
    system::allow_stack(&mut command, orders.stack.min(most_stack));
    system::adopt_orphans();
    let start = Instant::now();
    let leader = command.spawn().map(|child| child.id()).map_err(|error| {
        let hint = "a script needs a valid #! line and LF line ends";
        format!("cannot start {}: {error}; {hint}", program.display())
    })?;

    thread::spawn(move || {
        while holds(&lifeline) && start.elapsed() <= orders.time {
            let peak = family::peak(leader);
            POLLED_PEAK.fetch_max(peak, Ordering::Relaxed);
            if peak > orders.memory {
                break;
            }
        }
        system::kill_with_group(leader);
    });
    let mut usage = Usage::default();
    let status = system::wait(leader, &mut usage)?;
    usage.time = start.elapsed();
    usage.memory = usage.memory.max(POLLED_PEAK.load(Ordering::Relaxed));
    system::kill_with_group(leader);
    family::kill_orphans(&mut usage)?;
    Ok((status, usage))
}

/// Nothing is ever sent, so a read times out after `POLL_INTERVAL` while the other end is open.
fn holds(mut lifeline: &UnixStream) -> bool {
    let kind = lifeline.read(&mut [0]).map_err(|error| error.kind());
    matches!(kind, Err(ErrorKind::WouldBlock | ErrorKind::Interrupted))
}
