//! Puts into words why a checker with no reference is refused.

use super::lone_checker::Objection;
use super::trial::Trial;
use crate::missing_answer;
use crate::report::{self, Quote};
use crate::run::Party;
use crate::settings::Settings;
use crate::verdict::{Judgement, Verdict};
use std::ffi::OsStr;

pub fn for_lack_of_proof(settings: &Settings) -> String {
    let lack = "the checker never proved that it can judge without an answer";
    let lines = [
        format!("nothing crashed on seeds 1 to {}, but {lack}", settings.rounds),
        "it passed a nonsense output too, when the answer was empty or the same nonsense".into(),
        missing_answer::for_lone_checker(&settings.reference),
    ];
    lines.join("\n    ")
}

/// No case is saved, so this shows all that the user needs to judge the output.
pub fn of_failure(
    objection: Objection,
    trial: &Trial,
    failure: &Judgement,
    settings: &Settings,
) -> String {
    let reason = match objection {
        Objection::ErrorBeforeProof => "and has not yet proved that it can judge without an answer",
        Objection::PassesAsItsOwnAnswer => "but passes the same output when it is also the answer",
    };
    let words = match &failure.verdict {
        Verdict::Rejected(words, _) => report::labelled("checker", words),
        error => report::details(Party::Solution, error, &[]),
    };
    // An empty CASE overrides one in the settings, which would take the place of the pipe.
    let run = settings.variables.command("run", OsStr::new(""));
    let solve = format!("{} | {run}", trial.generate);

    let mut lines = vec![format!("the checker gives {}, {reason}", failure.verdict.code())];
    lines.extend(words);
    lines.extend(with_command(Quote::of_input(&trial.case.input), &trial.generate));
    lines.extend(with_command(Quote::of_output(&failure.output), &solve));
    lines.push("the output may truly be wrong, or the checker may need an answer".into());
    let remedy = missing_answer::for_lone_checker(&settings.reference);
    lines.push(format!("to find out, {remedy}"));
    lines.join("\n    ")
}

/// The quote, and if it is cut, the `command` that prints the whole text.
fn with_command(Quote { mut lines, is_cut }: Quote, command: &str) -> Vec<String> {
    if is_cut {
        lines.push(format!("see all   {command}"));
    }
    lines
}
