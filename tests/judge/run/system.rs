//! The C functions that std does not wrap, for Linux and macOS: all of the judge's `unsafe`.

use super::{Bytes, Usage};
use std::ffi::{c_int, c_long, c_ulong};
use std::io::{self, ErrorKind};
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd, RawFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;

pub type Pid = u32;

const SIGKILL: c_int = 9;
/// SIGHUP, SIGINT, SIGQUIT and SIGTERM.
const INTERRUPTS: [c_int; 4] = [1, 2, 3, 15];
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;
const MAXRSS_UNIT: Bytes = if cfg!(target_os = "macos") { 1 } else { 1024 };

#[repr(C)]
#[derive(Default)]
struct Rlimit {
    soft: c_ulong,
    hard: c_ulong,
}

#[repr(C)]
#[derive(Default)]
struct Timeval {
    seconds: c_long,
    #[cfg(target_os = "macos")]
    microseconds: c_int,
    #[cfg(not(target_os = "macos"))]
    microseconds: c_long,
}

impl Timeval {
    fn duration(&self) -> Duration {
        Duration::from_secs(self.seconds as u64) + Duration::from_micros(self.microseconds as u64)
    }
}

#[repr(C)]
#[derive(Default)]
struct Rusage {
    user_time: Timeval,
    system_time: Timeval,
    maxrss: c_long,
    counters: [c_long; 13],
    /// Only musl has these.
    reserved: [c_long; 16],
}

extern "C" {
    fn dup(descriptor: c_int) -> c_int;
    fn getpgrp() -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
    fn kill(process: c_int, signal: c_int) -> c_int;
    fn getrlimit(resource: c_int, limit: &mut Rlimit) -> c_int;
    fn setrlimit(resource: c_int, limit: &Rlimit) -> c_int;
    fn sighold(signal: c_int) -> c_int;
    fn sigrelse(signal: c_int) -> c_int;
    fn wait4(process: c_int, status: &mut c_int, options: c_int, usage: &mut Rusage) -> c_int;
}

/// The most stack that the system lets a program's main thread have.
pub fn stack_cap() -> Bytes {
    cap(RLIMIT_STACK)
}

/// Lets the command's stack grow to `bytes`, or as far as the system allows. This also
/// makes std use `fork`, which passes on less of our size to the child's peak than `vfork`.
pub fn allow_stack(command: &mut Command, bytes: Bytes) {
    set_limit(command, RLIMIT_STACK, bytes);
}

/// Linux ignores a limit of 0 where it pipes dumps to a program, but heeds one of 1.
pub fn forbid_core_dumps(command: &mut Command) {
    set_limit(command, RLIMIT_CORE, 1);
}

fn cap(resource: c_int) -> Bytes {
    let mut limit = Rlimit::default();
    // SAFETY: the struct is live, and has C's layout.
    unsafe { getrlimit(resource, &mut limit) };
    limit.hard as Bytes
}

fn set_limit(command: &mut Command, resource: c_int, bytes: Bytes) {
    let cap = cap(resource);
    let limit = Rlimit { soft: bytes.min(cap) as c_ulong, hard: cap as c_ulong };
    // SAFETY: between fork and exec the closure neither allocates nor locks. It makes
    // one system call, on a live struct that has C's layout.
    unsafe {
        command.pre_exec(move || {
            setrlimit(resource, &limit);
            Ok(())
        });
    }
}

/// Waits for a child. What it used, with any child that it waited for, goes into `usage`.
pub fn wait(child: Pid, usage: &mut Usage) -> io::Result<ExitStatus> {
    let (mut status, mut used) = (0, Rusage::default());
    // SAFETY: both references are live, and `Rusage` begins as C's does and is no smaller.
    while unsafe { wait4(child as c_int, &mut status, 0, &mut used) } == -1 {
        let error = io::Error::last_os_error();
        if error.kind() != ErrorKind::Interrupted {
            return Err(error);
        }
    }
    usage.cpu += used.user_time.duration() + used.system_time.duration();
    usage.memory = usage.memory.max(used.maxrss as Bytes * MAXRSS_UNIT);
    Ok(ExitStatus::from_raw(status))
}

/// Does the work to its end: a Ctrl-C or the like takes effect only afterwards.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    for signal in INTERRUPTS {
        // SAFETY: the call takes a plain number.
        unsafe { sighold(signal) };
    }
    let result = work();
    for signal in INTERRUPTS {
        // SAFETY: as above.
        unsafe { sigrelse(signal) };
    }
    result
}

pub fn own_group() -> Pid {
    // SAFETY: the call gives a plain number.
    unsafe { getpgrp() as Pid }
}

/// On Linux, makes this process the parent of each descendant that loses its own.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    {
        const PR_SET_CHILD_SUBREAPER: c_int = 36;
        // SAFETY: the call takes plain numbers.
        unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong) };
    }
}

/// Whether the signal could be sent.
pub fn kill_process(process: Pid) -> bool {
    // SAFETY: the call takes plain numbers, and fails harmlessly if the process is gone.
    unsafe { kill(process as c_int, SIGKILL) == 0 }
}

/// Kills the process, and the process group that it leads, if there is one.
pub fn kill_with_group(leader: Pid) {
    // SAFETY: as above.
    unsafe { kill(-(leader as c_int), SIGKILL) };
    kill_process(leader);
}

/// A copy of the descriptor that a child inherits, as it does none of std's own.
pub fn bequeath(descriptor: impl AsRawFd) -> io::Result<OwnedFd> {
    // SAFETY: the call takes a plain number, and nothing else owns the new descriptor.
    match unsafe { dup(descriptor.as_raw_fd()) } {
        -1 => Err(io::Error::last_os_error()),
        copy => Ok(unsafe { OwnedFd::from_raw_fd(copy) }),
    }
}

/// Takes over the descriptor that the parent has bequeathed, and keeps it from any child.
pub fn inherit(number: RawFd) -> io::Result<OwnedFd> {
    // SAFETY: the parent left this descriptor open for us, and it is taken just once.
    unsafe { OwnedFd::from_raw_fd(number) }.try_clone()
}
