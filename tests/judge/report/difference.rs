//! Puts into words how an output differs from the expected one.

use super::{labelled, LABEL_WIDTH};
use crate::compare::{Advice, Difference, Excerpt, Kind};
use crate::template;

pub fn describe(Difference { line, kind, expected, actual, advice }: &Difference) -> Vec<String> {
    let what = match kind {
        Kind::Differs => "differs",
        Kind::EndsEarly => "ends early",
        Kind::RunsOn => "runs on",
        Kind::StandsAlone => return quoted("actual", actual, false),
    };
    let advice = advice.as_ref().map_or(String::new(), |advice| format!(" ({})", advise(advice)));
    let headline = vec![format!("line {line}: the output {what}{advice}")];
    // Between two single lines, one mark serves both.
    let marks_both = expected.lines.len() > 1 || actual.lines.len() > 1;
    [headline, quoted("expected", expected, marks_both), quoted("actual", actual, true)].concat()
}

fn quoted(label: &str, excerpt: &Excerpt, is_marked: bool) -> Vec<String> {
    let mut lines = labelled(label, &excerpt.lines);
    if let Some((row, column)) = excerpt.mark.filter(|_| is_marked) {
        lines.insert(row + 1, format!("{:LABEL_WIDTH$}{:column$}^", "", ""));
    }
    lines
}

fn advise(advice: &Advice) -> String {
    let checker = || {
        format!("the template's checker passes it, as CHECKER={}", template::checker().display())
    };
    match advice {
        Advice::Lines => "only white space differs: COMPARE=lines passes it".into(),
        Advice::Tokens => "only white space differs: COMPARE=tokens passes it".into(),
        Advice::Tolerance(error) => format!("the numbers are close: TOLERANCE={error:e} passes it"),
        Advice::LetterCase => format!("only letter case differs: {}", checker()),
        Advice::LetterCaseAndSpace => {
            format!("only letter case and white space differ: {}", checker())
        }
    }
}
