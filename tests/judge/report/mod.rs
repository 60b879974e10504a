//! Puts a judgement into words.

mod difference;
mod quote;
pub mod stress_answer;

pub use quote::Quote;

use crate::cases::Case;
use crate::run::{Bytes, Party, Run, Usage, MIB};
use crate::settings::variables::shell_word;
use crate::settings::Settings;
use crate::template;
use crate::verdict::{Caveat, Hint, Judgement, Verdict};
use std::io::{self, Write};
use std::sync::Once;
use std::time::Duration;
use stress_answer::Provenance;

const LABEL_WIDTH: usize = 10;
const SECOND_RUN: &str = "this is a second run: the first was past the limit with little CPU time";
const NOT_OK: &str = "the checker's words do not begin with \"ok\", but only its exit status \
    counts, and 0 is AC. If it is another judge's kind, set CHECKER_STYLE";
const SCORED: &str = "scores are not judged here, so AC says only that the output is valid";
const STACK_RULE: &str = "put a large array, and any huge row, in a vec!; \
    for a deep recursion, see \"The stack\" in tests/judge/README.md";

pub struct Report<'a> {
    /// The make target that runs a case again.
    pub target: &'a str,
    pub settings: &'a Settings,
    pub name_width: usize,
}

impl Report<'_> {
    /// The case's line, and below it what is needed to fix a failure.
    pub fn write(
        &self,
        out: &mut impl Write,
        case: &Case,
        judged: &Judgement,
        answer: Provenance,
    ) -> io::Result<()> {
        let (name, width) = (case.name.to_string_lossy(), self.name_width);
        writeln!(out, "{name:width$}  {:3} {}", judged.verdict.code(), figures(judged.usage))?;
        let mut lines = details(Party::Solution, &judged.verdict, &judged.stderr);
        // A checker may have failed on the output, which no difference then shows.
        let is_an_error = matches!(judged.verdict, Verdict::Error(_));
        if is_an_error && judged.usage.is_some() && case.expected.is_file() {
            lines.extend(Quote::of_output(&judged.output).lines);
        }
        lines.extend(judged.hint.as_ref().map(hint));
        if judged.is_second_run {
            lines.push(SECOND_RUN.into());
        }
        if !judged.verdict.passes() {
            lines.extend(self.way_to_all_output(case, judged));
            if let Provenance::Fresh { remarks, .. } = answer {
                lines.extend_from_slice(remarks);
            }
            lines.extend(self.way_forward(case, judged, answer));
        }
        write_indented(out, &lines)?;
        if let Verdict::Accepted(Some(doubt)) = &judged.verdict {
            static ONCE: Once = Once::new();
            ONCE.call_once(|| eprintln!("warning: {}", warning(doubt.caveat)));
        }
        Ok(())
    }

    /// The command that shows what the report leaves out of the program's output and stderr.
    fn way_to_all_output(&self, case: &Case, judged: &Judgement) -> Option<String> {
        let has_more = judged.is_abridged || !case.expected.is_file();
        // `make run` builds as `make check` does, and not as `make portable` does.
        let can_run = case.input.is_file() && self.target == "check";
        let command = self.settings.variables.command("run", &case.name);
        (has_more && can_run).then(|| format!("see all   {command}"))
    }

    /// A failure's input, the command that runs it again, and any doubt of the case.
    fn way_forward(&self, case: &Case, judged: &Judgement, answer: Provenance) -> Vec<String> {
        let variables = &self.settings.variables;
        let mut lines = Quote::of_input(&case.input).lines;
        lines.push(format!("rerun     {}", variables.command(self.target, &case.name)));
        lines.extend(stress_answer::doubts(case, &judged.verdict, answer, self.settings));
        if template::has_case(case) {
            let files = [&case.input, &case.expected].map(shell_word).join(" ");
            lines.push(format!("this is the template's own case: to remove it, `rm {files}`"));
        }
        lines
    }
}

/// Writes lines that belong below a case's own.
pub fn write_indented(out: &mut impl Write, lines: &[String]) -> io::Result<()> {
    lines.iter().try_for_each(|line| writeln!(out, "    {line}"))
}

fn figures(usage: Option<Usage>) -> String {
    let Some(Usage { time, memory, .. }) = usage else { return "   not run".into() };
    format!("{:7.1} ms {:7.1} MiB", milliseconds(time), mebibytes(memory))
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

pub fn mebibytes(memory: Bytes) -> f64 {
    memory as f64 / MIB as f64
}

/// The reason for the verdict, then what the program wrote to stderr.
pub fn details(party: Party, verdict: &Verdict, stderr: &[String]) -> Vec<String> {
    let reason = match verdict {
        Verdict::Accepted(None) => Vec::new(),
        Verdict::Accepted(Some(doubt)) => labelled("checker", &doubt.words),
        Verdict::WrongAnswer(difference) => difference::as_the_fault(difference),
        Verdict::Rejected(message, difference) => {
            let headline = vec!["the checker rejects the output".into()];
            let place = difference.as_ref().map(difference::beside_a_rejection);
            [headline, labelled("checker", message), place.unwrap_or_default()].concat()
        }
        Verdict::RuntimeError(status) => vec![status.to_string()],
        Verdict::TimeLimit { limit, cpu } => {
            let (limit, cpu) = (limit.as_secs_f64(), milliseconds(*cpu));
            let cause = if verdict.is_idle() {
                "the program was waiting, or the machine is busy".into()
            } else {
                let usual = "a slow or endless loop is a usual cause";
                let raise = format!("set TIME_LIMIT={}{}", 2.0 * limit, side_effect(party));
                format!("{usual}; if this program is allowed longer, {raise}")
            };
            vec![format!("past the {limit} s limit, with {cpu:.1} ms of CPU time: {cause}")]
        }
        Verdict::MemoryLimit(limit) => {
            let limit = mebibytes(*limit);
            let cause = "a large table or an endless recursion is a usual cause";
            let raise = format!("raise it with MEMORY_LIMIT={}{}", 2.0 * limit, side_effect(party));
            vec![format!(
                "past the {limit} MiB limit: {cause}; if the problem allows more, {raise}"
            )]
        }
        Verdict::OutputLimit(cap) => vec![format!("past the cap of {cap} bytes")],
        Verdict::Error(why) => vec![why.clone()],
    };
    [reason, labelled("stderr", stderr)].concat()
}

/// What else comes of raising this party's limit, as a helper has no setting of its own.
fn side_effect(party: Party) -> &'static str {
    match party {
        Party::Solution => "",
        Party::Helper => ", which raises the solution's limit too",
    }
}

/// What is worth telling of a run in which the reference gave an answer.
pub fn remarks(reference: &Run) -> Vec<String> {
    let stderr = labelled("reference", &reference.stderr.lines());
    let headline = match (reference.output.is_empty(), stderr.is_empty()) {
        (true, true) => "the reference printed nothing",
        (true, false) => "the reference printed nothing, and wrote this to stderr:",
        (false, false) => "the reference wrote this to stderr:",
        (false, true) => return Vec::new(),
    };
    [vec![headline.into()], stderr].concat()
}

pub fn warning(caveat: Caveat) -> &'static str {
    match caveat {
        Caveat::NotOk => NOT_OK,
        Caveat::Scored => SCORED,
    }
}

pub fn hint(hint: &Hint) -> String {
    match hint {
        Hint::Debug => "DEBUG=1 shows the calling line".into(),
        Hint::StackCap(cap) => format!(
            "this system caps the main stack at {} MiB: if it overflowed, {STACK_RULE}",
            mebibytes(*cap)
        ),
    }
}

/// Each line behind the label, with control characters escaped.
pub fn labelled(label: &str, lines: &[String]) -> Vec<String> {
    let printable = |c: char| match c {
        c if c.is_control() && c != '\t' => c.escape_default().to_string(),
        c => c.to_string(),
    };
    let escaped = lines.iter().map(|line| line.chars().map(printable).collect::<String>());
    escaped.map(|line| format!("{label:LABEL_WIDTH$}{line}")).collect()
}
