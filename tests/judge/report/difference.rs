//! Puts into words how an output differs from the expected one.

use super::{labelled, LABEL_WIDTH};
use crate::compare::{Advice, Difference, Excerpt, Kind};
use crate::template;

/// For a difference that is the reason for the verdict.
pub fn as_the_fault(difference: &Difference) -> Vec<String> {
    describe(difference, "")
}

/// A checker may allow the first difference, and reject the output for a later one.
pub fn beside_a_rejection(difference: &Difference) -> Vec<String> {
    describe(difference, ", which may not be the fault")
}

fn describe(difference: &Difference, caveat: &str) -> Vec<String> {
    let Difference { line, kind, expected, actual, advice } = difference;
    let what = match kind {
        Kind::Differs => "differs",
        Kind::EndsEarly => "ends early",
        Kind::RunsOn => "runs on",
        Kind::StandsAlone => return quoted("actual", actual, false),
    };
    let mut heading = vec![format!("line {line}: the output {what}{caveat}")];
    heading.extend(advice.as_ref().map(advise));
    // Between two single lines, one mark serves both.
    let marks_both = expected.lines.len() > 1 || actual.lines.len() > 1;
    [heading, quoted("expected", expected, marks_both), quoted("actual", actual, true)].concat()
}

fn quoted(label: &str, excerpt: &Excerpt, is_marked: bool) -> Vec<String> {
    let mut lines = labelled(label, &excerpt.lines);
    if let Some((row, column)) = excerpt.mark.filter(|_| is_marked) {
        lines.insert(row + 1, format!("{:LABEL_WIDTH$}{:column$}^", "", ""));
    }
    lines
}

/// Each setting loosens the judge, so it comes with the condition under which that is right.
fn advise(advice: &Advice) -> String {
    let compare = |ignored, mode| {
        format!("only white space differs: if your judge ignores {ignored}, set COMPARE={mode}")
    };
    let checker = || {
        let path = template::checker();
        let ignored = "case, spacing and line breaks";
        format!("if your judge ignores {ignored}, set CHECKER={}", path.display())
    };
    match advice {
        Advice::Lines => compare("that", "lines"),
        Advice::Tokens => compare("spacing and line breaks", "tokens"),
        Advice::Tolerance(error) => format!(
            "the numbers are close: if the statement allows an error, set that, \
            as in TOLERANCE={error:e} (abs:{error:e} if only absolute)"
        ),
        Advice::LetterCase => format!("only letter case differs: {}", checker()),
        Advice::LetterCaseAndSpace => {
            format!("only letter case and white space differ: {}", checker())
        }
        Advice::LetterCaseUnderTolerance => "only letter case differs".into(),
    }
}
