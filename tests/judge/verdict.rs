//! Turns the outcome of a run into a verdict, with the lines that explain it.

use crate::diff;
use crate::run::{Limits, Outcome};

const STDERR_TAIL_LINES: usize = 10;

pub struct Failure {
    pub verdict: &'static str,
    pub details: Vec<String>,
}

/// The output of a run that ended well, or else its RE, TLE or OLE.
pub fn output_of(outcome: Outcome, limits: Limits) -> Result<Vec<u8>, Failure> {
    let (verdict, details) = match outcome {
        Outcome::Output(output) => return Ok(output),
        Outcome::Crash(status, stderr) => {
            let details = [status.to_string()].into_iter().chain(tail(&stderr));
            ("RE", details.collect())
        }
        Outcome::TooSlow => {
            let seconds = limits.time.as_secs_f64();
            let remedy = format!("raise it with TIME_LIMIT={}", 2.0 * seconds);
            ("TLE", vec![format!("past the {seconds} s limit: {remedy}")])
        }
        Outcome::TooMuchOutput => {
            let cap = limits.output_bytes;
            ("OLE", vec![format!("past the cap of {cap} bytes")])
        }
    };
    Err(Failure { verdict, details })
}

/// Nothing for AC, or else the WA.
pub fn compare(expected: &[u8], output: &[u8]) -> Result<(), Failure> {
    let verdict = "WA";
    diff::describe(expected, output).map_or(Ok(()), |details| Err(Failure { verdict, details }))
}

/// The last lines of stderr, with control characters escaped.
fn tail(stderr: &[u8]) -> Vec<String> {
    let printable = |c: char| match c {
        c if c.is_control() => c.escape_default().to_string(),
        c => c.to_string(),
    };
    let text = String::from_utf8_lossy(stderr);
    let lines: Vec<&str> = text.trim().lines().collect();
    let last = lines[lines.len().saturating_sub(STDERR_TAIL_LINES)..].iter();
    last.map(|line| line.chars().map(printable).collect::<String>())
        .map(|line| format!("stderr    {line}"))
        .collect()
}
