//! Tries the reference on the problem's own cases, so that a faulty one is not trusted in silence.
//!
//! It only warns, as the sample may be the one that is wrong.

use crate::cases::{Case, Folders, HERE};
use crate::checker::Checker;
use crate::compare::Mode;
use crate::helper::{self, Helper};
use crate::settings::Settings;
use crate::{template, Result};
use std::time::{Duration, Instant};

/// No case is started after this.
const BUDGET: Duration = Duration::from_secs(2);
/// A brute force may be too slow even for a sample.
const PATIENCE: Duration = Duration::from_secs(1);
const MAY_BE_SOUND: &str =
    "all is well if the reference prints only what the checker needs of an answer";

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
            if settings.checker.is_some() {
                eprintln!("    {MAY_BE_SOUND}");
            }
        }
        Err(error) => eprintln!("skipped trying the reference on the samples: {error}"),
    }
}

fn first_disagreement(reference: &Helper, settings: &Settings) -> Result<Option<Case>> {
    let cases = smallest_first()?;
    if cases.is_empty() {
        return Ok(None);
    }
    let checker = Checker::new(settings)?;
    let deadline = Instant::now() + BUDGET;
    let mut in_time = cases.into_iter().take_while(|_| Instant::now() < deadline);
    Ok(in_time.find(|case| disagrees(reference, case, checker.as_ref(), settings.mode)))
}

/// A case from stress has a reference's answer, and the template's is for another problem.
fn smallest_first() -> Result<Vec<Case>> {
    let mut cases = Folders::read(HERE)?.cases();
    cases.retain(|case| case.input.is_file() && case.expected.is_file());
    cases.retain(|case| !case.is_from_stress() && !template::has_case(case));
    cases.sort_by_cached_key(|case| case.input.metadata().map_or(0, |file| file.len()));
    Ok(cases)
}

fn disagrees(reference: &Helper, case: &Case, checker: Option<&Checker>, mode: Mode) -> bool {
    let Ok(output) = quick_output(reference, case) else { return false };
    match checker {
        Some(checker) => rejects(checker, case, &output),
        None => case.differing_answer(mode, &output).is_some(),
    }
}

fn quick_output(reference: &Helper, case: &Case) -> Result<Vec<u8>> {
    let mut reference = reference.clone();
    reference.limits.time = PATIENCE;
    reference.output(reference.run(vec![], &helper::clean_input(&case.input)?)?)
}

fn rejects(checker: &Checker, case: &Case, output: &[u8]) -> bool {
    // A checker may want an answer in another form than an output, so an exact match spares it.
    let Some(answer) = case.differing_answer(Mode::Exact, output) else { return false };
    match checker.verdict(&case.input, output, &answer) {
        Ok(verdict) => !verdict.passes(),
        // A checker that fails on the answer too says nothing of the reference.
        Err(_) => checker.passes(&case.input, &answer, &answer),
    }
}
