//! Times whole processes, interleaved, and prints medians and ratios. This is a module
//! of each benchmark's `main`, which runs beside its programs and the file `input`.

use std::fs::{self, File};
use std::io::{self, Read};
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

/// Runs a benchmark under the head of its tables. `bases` name the first two entries of each.
pub fn main(bases: [&str; 2], tables: fn() -> io::Result<()>) -> ExitCode {
    println!("\n{:20}{:>36}  {:>36}", "medians", "to a fresh file", "to a drained pipe");
    let [first, second] = bases.map(|base| format!("x {base}"));
    let columns = format!("{:>8} {:>7} {first:>9} {second:>9}", "ms", "ns/byte");
    println!("{:20}{columns}  {columns} {:>10}", "", "peak KiB");
    if let Err(error) = tables() {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// Checks each entry's output, then times them all.
pub fn table(title: &str, entries: &[Entry], rounds: usize) -> io::Result<()> {
    entries.iter().try_for_each(Entry::verify)?;
    let file = race(entries, Sink::FreshFile, rounds)?;
    let pipe = race(entries, Sink::DrainedPipe, rounds)?;
    let bytes = fs::metadata("input")?.len() + entries[0].output.len() as u64;
    println!("\n{title}: {bytes} bytes in and out, {rounds} rounds");
    for (i, entry) in entries.iter().enumerate() {
        let cells = |times: &[Duration]| {
            let seconds = times[i].as_secs_f64();
            let (ms, ns_per_byte) = (seconds * 1e3, seconds * 1e9 / bytes as f64);
            let [to_first, to_second] = [0, 1].map(|base| seconds / times[base].as_secs_f64());
            format!("{ms:8.2} {ns_per_byte:7.2} {to_first:9.2} {to_second:9.2}")
        };
        let peak = entry.peak_memory().map_or("-".into(), |kib| kib.to_string());
        println!("{:20}{}  {} {peak:>10}", entry.label, cells(&file), cells(&pipe));
    }
    Ok(())
}

/// A program, with the output that it must give for the file `input`.
pub struct Entry<'a> {
    label: &'static str,
    command: Vec<String>,
    output: &'a [u8],
    every: usize,
}

#[derive(Clone, Copy)]
enum Sink {
    FreshFile,
    DrainedPipe,
}

impl<'a> Entry<'a> {
    pub fn new(label: &'static str, command: &str, output: &'a [u8]) -> Self {
        Entry { label, command: command.split(' ').map(String::from).collect(), output, every: 1 }
    }

    /// Runs it only once in this many rounds: a slow program needs fewer samples.
    pub fn every(self, every: usize) -> Self {
        Entry { every, ..self }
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
    let mut random = Random(1);
    for round in 0..rounds {
        order.sort_by_cached_key(|_| random.next());
        for &i in order.iter().filter(|&&i| round % entries[i].every == 0) {
            times[i].push(entries[i].time(sink)?);
        }
    }
    Ok(times.into_iter().map(median).collect())
}

/// A seeded sequence, whose high bits are the random ones.
pub struct Random(pub u64);

impl Random {
    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1);
        self.0
    }
}
