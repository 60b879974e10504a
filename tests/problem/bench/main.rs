//! The benchmark of `src/main.rs`, against the floor and the usual submissions.
//! Make builds the other programs in this folder and runs this one beside them.

#[path = "../reference.rs"]
mod reference;
#[path = "../../judge/for_benchmarks/stopwatch.rs"]
mod stopwatch;

use reference::Discs;
use std::process::ExitCode;
use std::{fs, io};
use stopwatch::Entry;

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
    stopwatch::table(&format!("{format}, N = {discs}"), &entries, rounds)
}

fn rivals(answer: &[u8]) -> Vec<Entry<'_>> {
    let entry = |label, command| Entry::new(label, command, answer);
    vec![
        entry("main.rs without -O", "./unoptimised --to 3 --format judge"),
        entry("one large buffer", "./one_buffer"),
        entry("writeln!, BufWriter", "./bufwriter").every(5),
        entry("println!", "./println").every(100),
    ]
}

fn main() -> ExitCode {
    stopwatch::main(["floor", "main.rs"], || {
        compare("judge", 20, 201, rivals)?;
        for format in ["moves", "pairs", "trace", "steps"] {
            compare(format, 20, 101, |_| Vec::new())?;
        }
        compare("moves", 24, 31, |_| Vec::new())
    })
}
