//! Tries the reference on the problem's own cases, so that a faulty one is not trusted in silence.
//!
//! It only warns, as the sample may be the one that is wrong.

use crate::cases::{Case, Folders, HERE};
use crate::checker::Checker;
use crate::compare::Mode;
use crate::helper::{self, Helper};
use crate::settings::Settings;
use crate::{template, Result};
use std::path::Path;
use std::time::{Duration, Instant};

/// No case is started after this.
const BUDGET: Duration = Duration::from_secs(2);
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
    // A checker may want an answer in another form than an output, so an exact match spares it.
    let mode = if settings.checker.is_some() { Mode::Exact } else { settings.mode };
    let cases = smallest_first()?;
    let mut deadline = Instant::now() + BUDGET;
    let mut checker = None;
    for case in cases {
        if Instant::now() >= deadline {
            break;
        }
        let Ok(output) = quick_output(reference, &case) else { continue };
        let Some(answer) = case.differing_answer(mode, &output) else { continue };
        if checker.is_none() {
            let start_of_build = Instant::now();
            checker = Checker::new(settings)?;
            deadline += start_of_build.elapsed();
        }
        let Some(checker) = &checker else { return Ok(Some(case)) };
        if fails_both_ways(checker, &case.input, &output, &answer) {
            return Ok(Some(case));
        }
    }
    Ok(None)
}

/// A case from stress has a reference's answer, and the template's is for another problem.
fn smallest_first() -> Result<Vec<Case>> {
    let mut cases = Folders::read(HERE)?.cases();
    cases.retain(|case| case.input.is_file() && case.expected.is_file());
    cases.retain(|case| !case.is_from_stress() && !template::has_case(case));
    cases.sort_by_cached_key(|case| case.input.metadata().map_or(0, |file| file.len()));
    Ok(cases)
}

fn quick_output(reference: &Helper, case: &Case) -> Result<Vec<u8>> {
    let mut reference = reference.clone();
    reference.limits.time = PATIENCE;
    reference.output(reference.run(vec![], &helper::clean_input(&case.input)?)?)
}

/// A reference may print only what the checker needs of an answer, and so fail as an output.
fn fails_both_ways(checker: &Checker, input: &Path, output: &[u8], answer: &[u8]) -> bool {
    let output_fails = match checker.verdict(input, output, answer) {
        Ok(verdict) => !verdict.passes(),
        // A checker that fails on the answer too says nothing of the reference.
        Err(_) => checker.passes(input, answer, answer),
    };
    output_fails && !checker.passes(input, answer, output)
}
