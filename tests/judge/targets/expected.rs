//! `make expected`: writes each missing expected file from the reference.

use crate::cases::{self, Case};
use crate::reference::{Answer, Reference};
use crate::report::stress_answer::IF_UNANSWERED;
use crate::settings::Settings;
use crate::{files, missing_answer, report, samples, unused, Result};
use std::io::Write;

pub fn make(out: &mut impl Write, settings: &Settings) -> Result<bool> {
    unused::warn_of_rivals(&settings.reference);
    let mut reference = Reference::new(settings)?;
    let cases = cases::find(settings.case.as_ref())?.chosen;
    // Such an answer may stand for none at all. It is kept, as the right one may be empty too.
    for case in cases.iter().filter(|case| case.is_from_stress() && case.has_an_empty_answer()) {
        let renewal = missing_answer::renewal(&[case], &settings.variables);
        let file = case.expected.display();
        writeln!(out, "kept {file}, which is empty: {IF_UNANSWERED}, then {renewal}")?;
    }
    if cases.iter().any(|case| !files::exists(&case.expected)) {
        samples::try_reference(&reference.helper, settings);
    }
    let (mut written, mut failed) = (0, 0);
    let mut in_doubt = Vec::new();
    for case in cases.iter().filter(|case| !files::exists(&case.expected)) {
        match write_answer(&mut reference, case) {
            Ok(Some(answer)) => {
                written += 1;
                writeln!(out, "wrote {}", case.expected.display())?;
                report::write_indented(out, &answer.remarks)?;
                if reference.overflow().is_some() {
                    in_doubt.push(case);
                }
            }
            Ok(None) => {}
            Err(error) => {
                failed += 1;
                writeln!(out, "did not write {}: {error}", case.expected.display())?;
            }
        }
    }
    if !in_doubt.is_empty() {
        let renewal = missing_answer::renewal(&in_doubt, &settings.variables);
        writeln!(out, "the overflow may have made an answer wrong: mend that; then {renewal}")?;
    }
    let kept = cases.len() - written - failed;
    let note = settings.note(&[&settings.case]);
    writeln!(out, "{written} written, {kept} kept, {failed} failed{note}")?;
    Ok(failed == 0)
}

/// Gives `None` if someone else wrote the file, in any spelling, while the reference ran.
fn write_answer(reference: &mut Reference, case: &Case) -> Result<Option<Answer>> {
    let run = reference.run(case.readable_input()?)?;
    let answer = reference.answer(run, &case.input)?;
    let is_written = !case.is_answered() && files::create(&case.expected, &answer.text)?;
    Ok(is_written.then_some(answer))
}
