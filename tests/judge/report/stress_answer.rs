//! Puts into words why the answer that `make stress` saved may be at fault, and the way out.

use super::labelled;
use crate::cases::Case;
use crate::overflow::Overflow;
use crate::reference::Answer;
use crate::settings::variables::{shell_word, Variables};
use crate::settings::Settings;
use crate::verdict::Verdict;
use std::ffi::OsStr;

/// Nothing that is stored tells this from an answer that is rightly empty, so it is a condition.
pub const IF_UNANSWERED: &str = "if make stress saved it with no reference or a broken one";
const MAY_BE_STALE: &str = "saved by make stress from the reference of the time, if there was one";
const RERUN: &str = "rerun to see how to renew it";

/// What is known of where a case's answer came from.
#[derive(Clone, Copy)]
pub enum Provenance<'a> {
    /// No more than the case's files tell.
    Stored,
    /// The reference has just given it.
    Fresh {
        answer: &'a Answer,
        /// Where it has overflowed, on this input or an earlier one.
        overflow: Option<&'a Overflow>,
    },
}

/// The lines for a failure's report, if there is cause to doubt the answer.
pub fn doubts(
    case: &Case,
    verdict: &Verdict,
    provenance: Provenance,
    settings: &Settings,
) -> Vec<String> {
    let lines = match provenance {
        Provenance::Stored => doubts_of_stored(case, verdict, settings),
        Provenance::Fresh { overflow: None, .. } => Vec::new(),
        Provenance::Fresh { overflow: Some(overflow), .. } => vec![
            format!("may be the wrong one, as the reference overflows at {overflow}"),
            format!("mend that; then {}", renewal(&[case], &settings.variables)),
        ],
    };
    labelled("answer", &lines)
}

fn doubts_of_stored(case: &Case, verdict: &Verdict, settings: &Settings) -> Vec<String> {
    // No answer can be renewed without its input, which has a remedy of its own.
    if !(case.is_from_stress() && case.input.is_file()) {
        return Vec::new();
    }
    if !case.expected.is_file() {
        let deletion = format!("once it ends well, delete it by `rm {}`", shell_word(&case.input));
        return vec![format!("none, so the case fails make check: {deletion}")];
    }
    let is_empty = case.has_an_empty_answer();
    let way_out = match settings.reference.step_to_a_reference() {
        None => renewal(&[case], &settings.variables),
        Some(step) if is_empty => {
            format!("write it in {}, or {step} and {RERUN}", case.expected.display())
        }
        Some(_) => format!("with REFERENCE set to the right file, {RERUN}"),
    };
    match verdict.code() {
        "WA" | "ERR" if is_empty => {
            let cause = format!("empty: {IF_UNANSWERED}, a right output may fail");
            vec![cause, format!("in that case, {way_out}")]
        }
        "WA" => vec![format!("{MAY_BE_STALE}: {way_out}")],
        _ => Vec::new(),
    }
}

/// How to replace the answers of these cases with the reference's.
pub fn renewal(cases: &[&Case], variables: &Variables) -> String {
    let (them, name) = match cases {
        [case] => ("it", case.name.as_os_str()),
        _ => ("them", OsStr::new("")), // An empty CASE stands for all.
    };
    let files: Vec<String> = cases.iter().map(|case| shell_word(&case.expected)).collect();
    let write = variables.command("expected", name);
    format!("to renew {them}, `rm {} && {write}`", files.join(" "))
}
