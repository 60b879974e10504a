//! The C functions that std does not wrap, for Linux and macOS: all of the project's `unsafe`.

use super::Bytes;
use std::ffi::{c_int, c_long, c_ulong};
use std::io::{self, ErrorKind};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};

pub type Pid = u32;

const SIGKILL: c_int = 9;
const RLIMIT_STACK: c_int = 3;
const MAXRSS_UNIT: Bytes = if cfg!(target_os = "macos") { 1 } else { 1024 };

#[repr(C)]
#[derive(Default)]
struct Rlimit {
    soft: c_ulong,
    hard: c_ulong,
}

#[repr(C)]
#[derive(Default)]
struct Rusage {
    times: [c_long; 4],
    maxrss: c_long,
    counters: [c_long; 13],
}

extern "C" {
    fn getpgid(process: c_int) -> c_int;
    fn kill(process: c_int, signal: c_int) -> c_int;
    fn getrlimit(resource: c_int, limit: &mut Rlimit) -> c_int;
    fn setrlimit(resource: c_int, limit: &Rlimit) -> c_int;
    fn wait4(process: c_int, status: &mut c_int, options: c_int, usage: &mut Rusage) -> c_int;
}

/// Lets the command's stack grow to `bytes`, or as far as the system allows. This also
/// makes std use `fork`, which passes on less of our size to the child's peak than `vfork`.
pub fn allow_stack(command: &mut Command, bytes: Bytes) {
    let wanted = c_ulong::try_from(bytes).unwrap_or(c_ulong::MAX);
    // SAFETY: between fork and exec the closure neither allocates nor locks. It makes
    // two system calls, on a live struct that has C's layout.
    unsafe {
        command.pre_exec(move || {
            let mut limit = Rlimit::default();
            if getrlimit(RLIMIT_STACK, &mut limit) == 0 {
                limit.soft = wanted.min(limit.hard);
                setrlimit(RLIMIT_STACK, &limit);
            }
            Ok(())
        });
    }
}

/// Waits for a child, and gives the peak resident size of it or of any child that it waited for.
pub fn wait(child: Pid) -> io::Result<(ExitStatus, Bytes)> {
    let (mut status, mut usage) = (0, Rusage::default());
    // SAFETY: both references are live, and `Rusage` has the size and layout of C's.
    while unsafe { wait4(child as c_int, &mut status, 0, &mut usage) } == -1 {
        let error = io::Error::last_os_error();
        if error.kind() != ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok((ExitStatus::from_raw(status), usage.maxrss as Bytes * MAXRSS_UNIT))
}

pub fn is_in_group(process: Pid, leader: Pid) -> bool {
    // SAFETY: the call takes and gives plain numbers.
    unsafe { getpgid(process as c_int) == leader as c_int }
}

/// Kills the leader's process group, and the leader even if it has left that group.
pub fn kill_group(leader: Pid) {
    // SAFETY: the calls take plain numbers, and fail harmlessly if the processes are gone.
    unsafe {
        kill(-(leader as c_int), SIGKILL);
        kill(leader as c_int, SIGKILL);
    }
}
