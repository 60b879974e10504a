//! Puts a judgement into words.

use crate::cases::Case;
use crate::compare::{Difference, Kind, Mode};
use crate::files;
use crate::run::{Usage, MIB};
use crate::variables::Variables;
use crate::verdict::{Judgement, Verdict};
use std::io::{self, Read, Write};
use std::path::Path;

/// An input is shown if it fits in this many lines, of this many characters.
const INPUT_LINES: usize = 10;
const INPUT_COLUMNS: usize = 80;

pub struct Report<'a> {
    /// The make target that runs a case again.
    pub target: &'a str,
    pub variables: &'a Variables,
    pub name_width: usize,
}

impl Report<'_> {
    /// The case's line, and below it what is needed to fix a failure.
    pub fn write(&self, out: &mut impl Write, case: &Case, judged: &Judgement) -> io::Result<()> {
        let (name, width) = (case.name.to_string_lossy(), self.name_width);
        writeln!(out, "{name:width$}  {:3} {}", judged.verdict.code(), figures(judged.usage))?;
        let mut lines = details(&judged.verdict, &judged.stderr);
        if !judged.verdict.passes() {
            lines.extend(input(&case.input));
            lines.push(format!("rerun     {}", self.variables.command(self.target, &case.name)));
        }
        lines.iter().try_for_each(|line| writeln!(out, "    {line}"))
    }
}

fn figures(usage: Option<Usage>) -> String {
    let Some(Usage { time, memory }) = usage else { return "   not run".into() };
    format!("{:7.1} ms {:7.1} MiB", time.as_secs_f64() * 1e3, memory as f64 / MIB as f64)
}

/// The reason for the verdict, then what the program wrote to stderr.
pub fn details(verdict: &Verdict, stderr: &[String]) -> Vec<String> {
    let reason = match verdict {
        Verdict::Accepted => vec![],
        Verdict::WrongAnswer(difference) => describe(difference),
        Verdict::Rejected(message, difference) => {
            let headline = vec!["the checker rejects the output".into()];
            let difference = difference.as_ref().map(describe).unwrap_or_default();
            [headline, labelled("checker", message), difference].concat()
        }
        Verdict::RuntimeError(status) => vec![status.to_string()],
        Verdict::TimeLimit(limit) => vec![past(limit.as_secs_f64(), "s", "TIME_LIMIT")],
        Verdict::MemoryLimit(limit) => vec![past((limit / MIB) as f64, "MiB", "MEMORY_LIMIT")],
        Verdict::OutputLimit(cap) => vec![format!("past the cap of {cap} bytes")],
        Verdict::Error(why) => vec![why.clone()],
    };
    [reason, labelled("stderr", stderr)].concat()
}

fn past(limit: f64, unit: &str, setting: &str) -> String {
    format!("past the {limit} {unit} limit: raise it with {setting}={}", 2.0 * limit)
}

fn describe(Difference { line, kind, expected, actual, passes_with }: &Difference) -> Vec<String> {
    let what = match kind {
        Kind::Differs => "differs",
        Kind::EndsEarly => "ends early",
        Kind::RunsOn => "runs on",
    };
    let remedy = match passes_with {
        Some(Mode::Lines) => " (only white space differs: COMPARE=lines passes it)".into(),
        Some(Mode::Tokens) => " (only white space differs: COMPARE=tokens passes it)".into(),
        Some(Mode::Within(error)) => {
            format!(" (the numbers are close: TOLERANCE={error:e} passes it)")
        }
        Some(Mode::Exact) | None => String::new(),
    };
    vec![
        format!("line {line}: the output {what}{remedy}"),
        format!("expected  {expected}"),
        format!("actual    {actual}"),
    ]
}

/// The lines of the input, if they are few and short.
pub fn input(path: &Path) -> Vec<String> {
    labelled("input", &short_text(path).unwrap_or_default())
}

fn short_text(path: &Path) -> Option<Vec<String>> {
    let file = files::open(path, "").ok()?;
    let most = 4 * INPUT_LINES * INPUT_COLUMNS;
    let text = io::read_to_string(file.take(most as u64)).ok().filter(|text| text.len() < most)?;
    let lines = text.trim_start_matches('\u{feff}').trim_end().lines();
    let lines: Vec<String> = lines.map(String::from).collect();
    let short = lines.iter().all(|line| line.chars().count() <= INPUT_COLUMNS);
    (short && lines.len() <= INPUT_LINES).then_some(lines)
}

/// Each line behind the label, with control characters escaped.
fn labelled(label: &str, lines: &[String]) -> Vec<String> {
    let printable = |c: char| match c {
        c if c.is_control() && c != '\t' => c.escape_default().to_string(),
        c => c.to_string(),
    };
    let escaped = lines.iter().map(|line| line.chars().map(printable).collect::<String>());
    escaped.map(|line| format!("{label:10}{line}")).collect()
}
