//! `make bench`: times whole processes, interleaved, and prints medians and ratios.
//! Make builds the other programs in this folder and runs this one beside them.

#[path = "../reference.rs"]
mod reference;

use reference::Discs;
use std::fs::{self, File};
use std::io::{self, Read};
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

/// A program, with the output that it must give for the file `input`.
struct Entry<'a> {
    label: &'static str,
    command: Vec<String>,
    output: &'a [u8],
    /// Runs once in this many rounds: a slow program needs fewer samples.
    every: usize,
}

#[derive(Clone, Copy)]
enum Sink {
    FreshFile,
    DrainedPipe,
}

impl<'a> Entry<'a> {
    fn new(label: &'static str, command: &str, output: &'a [u8]) -> Self {
        Entry { label, command: command.split(' ').map(String::from).collect(), output, every: 1 }
    }

    /// The command with its stdin, run through `wrapper` unless that is empty.
    fn prepare(&self, wrapper: &[&str]) -> io::Result<Command> {
        let own = self.command.iter().map(String::as_str);
        let words: Vec<&str> = wrapper.iter().copied().chain(own).collect();
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).stdin(File::open("input")?);
        Ok(command)
    }

    fn verify(&self) -> io::Result<()> {
        let run = self.prepare(&[])?.output()?;
        self.require(run.status.success() && run.stdout == self.output)
    }

    fn time(&self, sink: Sink) -> io::Result<Duration> {
        let mut command = self.prepare(&[])?;
        match sink {
            Sink::FreshFile => command.stdout(File::create("output")?),
            Sink::DrainedPipe => command.stdout(Stdio::piped()),
        };
        let mut chunk = [0; 64 * 1024];
        let start = Instant::now();
        let mut child = command.spawn()?;
        if let Some(pipe) = &mut child.stdout {
            while pipe.read(&mut chunk)? > 0 {}
        }
        let (status, time) = (child.wait()?, start.elapsed());
        if let Sink::FreshFile = sink {
            fs::remove_file("output")?;
        }
        self.require(status.success()).map(|()| time)
    }

    /// The median peak resident size in KiB, or `None` without GNU time.
    fn peak_memory(&self) -> Option<u64> {
        let measure = |_| {
            let mut command = self.prepare(&["/usr/bin/time", "-v"]).ok()?;
            let report = command.stdout(Stdio::null()).output().ok()?.stderr;
            let report = String::from_utf8(report).ok()?;
            let (_, rest) = report.split_once("Maximum resident set size (kbytes):")?;
            rest.split_whitespace().next()?.parse().ok()
        };
        (0..5).map(measure).collect::<Option<_>>().map(median)
    }

    fn require(&self, right: bool) -> io::Result<()> {
        let fault = || io::Error::other(format!("{} failed or gave a wrong output", self.label));
        right.then_some(()).ok_or_else(fault)
    }
}

fn median<T: Ord + Copy>(mut values: Vec<T>) -> T {
    values.sort();
    values[values.len() / 2]
}

/// Each entry's median time. The order is shuffled every round, from a fixed
/// seed, so that no entry always runs in the wake of the same other one.
fn race(entries: &[Entry], sink: Sink, rounds: usize) -> io::Result<Vec<Duration>> {
    let mut times = vec![Vec::new(); entries.len()];
    let mut order: Vec<usize> = (0..entries.len()).collect();
    let mut seed = 2165u64;
    for round in 0..rounds {
        order.sort_by_cached_key(|_| {
            seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1);
            seed
        });
        for &i in order.iter().filter(|&&i| round % entries[i].every == 0) {
            times[i].push(entries[i].time(sink)?);
        }
    }
    Ok(times.into_iter().map(median).collect())
}

/// Makes further entries, given the right answer.
type Rivals = fn(&[u8]) -> Vec<Entry<'_>>;

/// Prints one table: the floor, `main.rs` and the rivals.
fn compare(format: &str, discs: Discs, rounds: usize, rivals: Rivals) -> io::Result<()> {
    fs::write("input", format!("{discs}\n"))?;
    let answer = reference::answer(format, discs, 3).into_bytes();
    let bytes = answer.len();
    let newlines = vec![b'\n'; bytes];
    let ours = format!("./optimised --to 3 --format {format}");
    let mut entries = vec![
        Entry::new("floor", &format!("./floor {bytes}"), &newlines),
        Entry::new("main.rs", &ours, &answer),
    ];
    entries.extend(rivals(&answer));
    entries.iter().try_for_each(Entry::verify)?;
    let file = race(&entries, Sink::FreshFile, rounds)?;
    let pipe = race(&entries, Sink::DrainedPipe, rounds)?;

    println!("\n{format}, N = {discs}: {bytes} bytes, {rounds} rounds");
    for (i, entry) in entries.iter().enumerate() {
        let cells = |times: &[Duration]| {
            let seconds = times[i].as_secs_f64();
            let (ms, ns_per_byte) = (seconds * 1e3, seconds * 1e9 / bytes as f64);
            let [to_floor, to_ours] = [0, 1].map(|base| seconds / times[base].as_secs_f64());
            format!("{ms:8.2} {ns_per_byte:7.2} {to_floor:7.2} {to_ours:7.2}")
        };
        let peak = entry.peak_memory().map_or("-".into(), |kib| kib.to_string());
        println!("{:20}{}  {} {peak:>10}", entry.label, cells(&file), cells(&pipe));
    }
    Ok(())
}

fn rivals(answer: &[u8]) -> Vec<Entry<'_>> {
    let entry = |label, command| Entry::new(label, command, answer);
    vec![
        entry("main.rs without -O", "./unoptimised --to 3 --format judge"),
        entry("one large buffer", "./one_buffer"),
        Entry { every: 5, ..entry("writeln!, BufWriter", "./bufwriter") },
        Entry { every: 100, ..entry("println!", "./println") },
    ]
}

fn bench() -> io::Result<()> {
    println!("{:20}{:>32}  {:>32}", "medians", "to a fresh file", "to a drained pipe");
    let columns = format!("{:>8} {:>7} {:>7} {:>7}", "ms", "ns/byte", "x floor", "x main");
    println!("{:20}{columns}  {columns} {:>10}", "", "peak KiB");
    compare("judge", 20, 201, rivals)?;
    for format in ["moves", "pairs", "trace", "steps"] {
        compare(format, 20, 101, |_| Vec::new())?;
    }
    compare("moves", 24, 31, |_| Vec::new())
}

fn main() -> ExitCode {
    if let Err(error) = bench() {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
