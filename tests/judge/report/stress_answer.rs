//! Puts into words why the answer that `make stress` saved may be at fault, and the way out.

use super::labelled;
use crate::cases::Case;
use crate::overflow::Overflow;
use crate::settings::variables::{shell_word, Variables};
use crate::settings::Settings;
use crate::verdict::Verdict;
use std::ffi::OsStr;
use std::path::Path;

/// Nothing that is stored tells this from an answer that is rightly empty, so it is a condition.
pub const IF_UNANSWERED: &str = "if make stress saved it with no reference or a broken one";
const MAY_BE_STALE: &str = "saved by make stress from the reference of the time, if there was one";

/// What is known of where a case's answer came from.
#[derive(Clone, Copy)]
pub enum Provenance<'a> {
    /// No more than the case's files tell.
    Stored,
    /// The reference has just given it.
    Fresh {
        /// The lines that tell what else it has said.
        remarks: &'a [String],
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
    // A missing file has a remedy of its own, and no answer can be renewed without its input.
    let is_whole = case.input.is_file() && case.expected.is_file();
    if !(case.is_from_stress() && is_whole) {
        return Vec::new();
    }
    let reference = settings.reference.path();
    let renewal = renewal(&[case], &settings.variables);
    match verdict.code() {
        "WA" | "ERR" if case.has_an_empty_answer() => {
            let way_out = if reference.is_file() { renewal } else { writing(case, &reference) };
            let cause = format!("empty: {IF_UNANSWERED}, a right output may fail");
            vec![cause, format!("in that case, {way_out}")]
        }
        "WA" if reference.is_file() => vec![format!("{MAY_BE_STALE}: {renewal}")],
        "WA" => vec![format!("{MAY_BE_STALE}: rerun with REFERENCE set to see how to renew it")],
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

/// How to get an answer while there is no reference to renew it from.
fn writing(case: &Case, reference: &Path) -> String {
    let (file, reference) = (case.expected.display(), reference.display());
    format!("write it in {file}, or write {reference} and rerun to see how to renew it")
}
