//! Puts into words why the answer that `make stress` saved may be at fault, and the way out.

use super::labelled;
use crate::cases::Case;
use crate::missing_answer::{self, IF_WRONG};
use crate::overflow::Overflow;
use crate::settings::Settings;
use crate::verdict::Verdict;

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
            format!("mend that; then {}", missing_answer::renewal(&[case], &settings.variables)),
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
        let deletion = missing_answer::deletion(case);
        return vec![format!("none, so the case fails make check: {deletion}")];
    }
    let way_out = missing_answer::replacement(case, &settings.variables);
    match verdict {
        Verdict::WrongAnswer(_) | Verdict::Rejected(..) | Verdict::Error(_)
            if case.has_an_empty_answer() =>
        {
            let cause = format!("empty: {IF_UNANSWERED}, a right output may fail");
            vec![cause, format!("in that case, {way_out}")]
        }
        Verdict::WrongAnswer(_) | Verdict::Rejected(..) => {
            vec![format!("{MAY_BE_STALE}; {IF_WRONG}, then {way_out}")]
        }
        _ => Vec::new(),
    }
}
