//! Puts into words why the answer that `make stress` saved may be at fault, and the way out.

use super::labelled;
use crate::cases::Case;
use crate::settings::variables::{shell_word, Variables};
use crate::settings::Settings;
use crate::verdict::Judgement;
use std::path::Path;

pub const EMPTY: &str = "empty, as make stress saves it when there is no reference";
const MAY_BE_STALE: &str = "saved by make stress from the reference of the time, if there was one";

/// The lines for a failure's report. There are none unless it is a WA or ERR on a stress case.
pub fn doubts(case: &Case, judged: &Judgement, settings: &Settings) -> Vec<String> {
    // A missing file has a remedy of its own, and no answer can be renewed without its input.
    let is_whole = case.input.is_file() && case.expected.is_file();
    if !(case.is_from_stress() && is_whole && matches!(judged.verdict.code(), "WA" | "ERR")) {
        return Vec::new();
    }
    let (reference, variables) = (settings.reference.path(), &settings.variables);
    let has_reference = reference.is_file();
    let has_run = judged.usage.is_some();
    let lines = if case.has_an_empty_answer() {
        let way_out =
            if has_reference { renewal(case, variables) } else { writing(case, &reference) };
        vec![format!("{EMPTY}, so a right output may fail"), way_out]
    } else if has_reference && has_run {
        vec![format!("{MAY_BE_STALE}: {}", renewal(case, variables))]
    } else {
        Vec::new()
    };
    labelled("answer", &lines)
}

/// How to replace the case's answer with the reference's.
pub fn renewal(case: &Case, variables: &Variables) -> String {
    let write = variables.command("expected", &case.name);
    format!("to renew it, `rm {} && {write}`", shell_word(&case.expected))
}

/// How to get an answer while there is no reference to renew it from.
fn writing(case: &Case, reference: &Path) -> String {
    let (file, reference) = (case.expected.display(), reference.display());
    format!("write it in {file}, or write {reference} and rerun to see how to renew it")
}
