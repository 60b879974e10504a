//! Refuses the template's generator, unless the problem is the template's too.
//!
//! The proof is that the reference, or with none the solution, answers a case of the template.

use super::answers::Answers;
use crate::cases::{Case, Folders};
use crate::compare::Mode;
use crate::judge::{Judge, Scope};
use crate::settings::Settings;
use crate::template::{self, TEMPLATE};
use crate::{helper, programs, samples, Result};
use std::path::Path;

/// Fails if the generator is the template's, and there is no such proof.
pub fn refuse(generator: &Path, answers: &Answers, judge: &Judge) -> Result<()> {
    if !is_the_templates(generator, judge.settings) {
        return Ok(());
    }
    let mut cause = "cannot be tried, as tests/template has no case with an answer";
    for case in answered_cases()? {
        if is_solved(case, answers, judge)? {
            return Ok(());
        }
        cause = "did not answer the template's case";
    }
    let (role, program) = match answers {
        Answers::From(reference) => ("reference", reference.helper.source.clone()),
        Answers::Empty | Answers::Absent => ("solution", programs::solution_file(judge.settings)),
    };
    let (generator, program) = (generator.display(), program.display());
    let lines = [
        format!("{generator} is still the template's generator: fit it to this problem"),
        format!("the {role}, {program}, {cause}"),
        "if the generator already fits, change anything in it, such as a comment".into(),
    ];
    Err(lines.join("\n    ").into())
}

fn is_the_templates(generator: &Path, settings: &Settings) -> bool {
    let usual = settings.variables.get("GENERATOR").setting.default;
    template::is_untouched(generator) || template::is_a_copy(generator, usual.as_ref())
}

/// A blank answer does not count, as any program that prints nothing would give it.
fn answered_cases() -> Result<Vec<Case>> {
    let mut cases = Folders::read(TEMPLATE)?.cases();
    cases.retain(|case| case.input.is_file() && case.differing_answer(Mode::Tokens, b"").is_some());
    Ok(cases)
}

/// Only the tokens count: a checker or a tolerance may pass the output of another problem.
fn is_solved(case: Case, answers: &Answers, judge: &Judge) -> Result<bool> {
    let case = Case { input: helper::clean_input(&case.input)?, ..case };
    let output = match answers {
        Answers::From(reference) => samples::quick_output(&reference.helper, &case).ok(),
        Answers::Empty | Answers::Absent => {
            let judgement = judge.judge(&case, Scope::Ending);
            judgement.verdict.passes().then_some(judgement.output)
        }
    };
    Ok(output.is_some_and(|output| case.differing_answer(Mode::Tokens, &output).is_none()))
}
