//! Tries the reference on the problem's own cases, so that a faulty one is not trusted in silence.
//!
//! It only warns, as the sample may be the one that is wrong.

use crate::cases::{Case, Folders, HERE};
use crate::checker::Checker;
use crate::compare::Mode;
use crate::helper::{self, Helper};
use crate::settings::Settings;
use crate::{template, Result};
use std::time::Duration;

const MOST_CASES: usize = 3;
/// A brute force may be too slow even for a sample.
const PATIENCE: Duration = Duration::from_secs(1);

/// Names the first case that the reference disagrees with.
pub fn try_reference(reference: &Helper, settings: &Settings) {
    match first_disagreement(reference, settings) {
        Ok(None) => {}
        Ok(Some(case)) => {
            let (name, answer) = (case.name.to_string_lossy(), case.expected.display());
            eprintln!(
                "warning: the reference disagrees with case {name}, so its answers may be wrong"
            );
            eprintln!("    mend {}, unless the fault is in {answer}", reference.source.display());
        }
        Err(error) => eprintln!("skipped trying the reference on the samples: {error}"),
    }
}

fn first_disagreement(reference: &Helper, settings: &Settings) -> Result<Option<Case>> {
    for case in smallest()? {
        let Ok(output) = quick_output(reference, &case) else { continue };
        if disagrees(&case, &output, settings)? {
            return Ok(Some(case));
        }
    }
    Ok(None)
}

/// A case from stress has a reference's answer, and the template's is for another problem.
fn smallest() -> Result<Vec<Case>> {
    let mut cases = Folders::read(HERE)?.cases();
    cases.retain(|case| case.input.is_file() && case.expected.is_file());
    cases.retain(|case| !case.is_from_stress() && !template::has_case(case));
    cases.sort_by_cached_key(|case| case.input.metadata().map_or(0, |file| file.len()));
    cases.truncate(MOST_CASES);
    Ok(cases)
}

fn quick_output(reference: &Helper, case: &Case) -> Result<Vec<u8>> {
    let mut reference = reference.clone();
    reference.limits.time = PATIENCE;
    reference.output(reference.run(vec![], &helper::clean_input(&case.input)?)?)
}

fn disagrees(case: &Case, output: &[u8], settings: &Settings) -> Result<bool> {
    // A checker may want an answer in another form than an output, so an exact match spares it.
    let mode = if settings.checker.is_some() { Mode::Exact } else { settings.mode };
    let Some(answer) = case.differing_answer(mode, output) else { return Ok(false) };
    let Some(checker) = Checker::new(settings)? else { return Ok(true) };
    match checker.verdict(&case.input, output, &answer) {
        Ok(verdict) => Ok(!verdict.passes()),
        // A checker that fails on the answer too says nothing of the reference.
        Err(_) => Ok(checker.passes(&case.input, &answer, &answer)),
    }
}
