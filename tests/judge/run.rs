//! Runs a program once, in bounded time and memory whatever the program does.

use crate::Result;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{mpsc, Arc, Mutex};
use std::time::{Duration, Instant};
use std::{mem, thread};

const POLL_INTERVAL: Duration = Duration::from_micros(200);
/// How long a pipe may stay open once the program's process group is dead.
const PIPE_GRACE: Duration = Duration::from_secs(1);
const STDERR_TAIL_BYTES: usize = 1024;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub output_bytes: usize,
}

pub enum Outcome {
    /// Exit 0 within the limits, with this on stdout.
    Output(Vec<u8>),
    /// Any other exit, with the end of stderr.
    Crash(ExitStatus, Vec<u8>),
    TooSlow,
    TooMuchOutput,
}

pub fn run(program: &Path, input: File, limits: Limits) -> Result<(Outcome, Duration)> {
    let mut reaper = Reaper::new()?;
    let start = Instant::now();
    let mut child = spawn(program, input)?;
    reaper.watch(&child)?;
    let stdout = Capture::start(child.stdout.take(), Keep::UntilPast(limits.output_bytes));
    let stderr = Capture::start(child.stderr.take(), Keep::Last(STDERR_TAIL_BYTES));
    let within_limits = || start.elapsed() <= limits.time && stdout.len() <= limits.output_bytes;
    while child.try_wait()?.is_none() && within_limits() {
        thread::sleep(POLL_INTERVAL);
    }
    let time = start.elapsed();
    drop(reaper);
    let _ = child.kill(); // In case it left its own group.
    let status = child.wait()?;

    let deadline = Instant::now() + PIPE_GRACE;
    let output = stdout.finish(deadline);
    let outcome = if output.len() > limits.output_bytes {
        Outcome::TooMuchOutput
    } else if time > limits.time {
        Outcome::TooSlow
    } else if !status.success() {
        Outcome::Crash(status, stderr.finish(deadline))
    } else {
        Outcome::Output(output)
    };
    Ok((outcome, time))
}

/// Starts the program as the leader of a new process group, which its children join.
fn spawn(program: &Path, input: File) -> Result<Child> {
    // With "./" in front, a bare name is a file here and not a command on PATH.
    let mut command = Command::new(Path::new(".").join(program));
    command.stdin(input).process_group(0).env("RUST_BACKTRACE", "0");
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().map_err(|error| {
        let hint = "a script needs a valid #! line and LF line ends";
        format!("cannot start {}: {error}; {hint}", program.display()).into()
    })
}

/// A shell that kills a process group, which std cannot do. It acts when its
/// stdin closes, so it also cleans up when Ctrl-C kills the judge.
struct Reaper(Child);

impl Reaper {
    fn new() -> io::Result<Reaper> {
        let mut shell = Command::new("sh");
        shell.args(["-c", "read group || exit; read _; kill -s KILL -- -$group"]);
        shell.stdin(Stdio::piped()).process_group(0);
        shell.stdout(Stdio::null()).stderr(Stdio::null());
        shell.spawn().map(Reaper)
    }

    fn watch(&mut self, leader: &Child) -> io::Result<()> {
        let stdin = self.0.stdin.as_mut().expect("stdin is piped");
        writeln!(stdin, "{}", leader.id())
    }
}

impl Drop for Reaper {
    fn drop(&mut self) {
        let _ = self.0.wait(); // Closes stdin first.
    }
}

/// Which bytes of a stream a `Capture` holds on to.
#[derive(Clone, Copy)]
enum Keep {
    UntilPast(usize),
    Last(usize),
}

/// Drains a pipe on its own thread, so that the program never blocks on it.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    done: mpsc::Receiver<()>,
}

impl Capture {
    fn start(pipe: Option<impl Read + Send + 'static>, keep: Keep) -> Capture {
        let mut pipe = pipe.expect("the stream is piped");
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let (shared, (finished, done)) = (Arc::clone(&bytes), mpsc::channel());
        thread::spawn(move || {
            let mut chunk = [0; 64 * 1024];
            while let Ok(count @ 1..) = pipe.read(&mut chunk) {
                let mut bytes = shared.lock().unwrap();
                bytes.extend_from_slice(&chunk[..count]);
                let held = bytes.len();
                match keep {
                    Keep::UntilPast(cap) if held > cap => break,
                    Keep::Last(most) if held > most => drop(bytes.drain(..held - most)),
                    _ => {}
                }
            }
            let _ = finished.send(());
        });
        Capture { bytes, done }
    }

    fn len(&self) -> usize {
        self.bytes.lock().unwrap().len()
    }

    /// What arrived by the end of the stream, or by the deadline if a process
    /// that escaped the group holds the pipe open.
    fn finish(self, deadline: Instant) -> Vec<u8> {
        let patience = deadline.saturating_duration_since(Instant::now());
        let _ = self.done.recv_timeout(patience);
        mem::take(&mut self.bytes.lock().unwrap())
    }
}
