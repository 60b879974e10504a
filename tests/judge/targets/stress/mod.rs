//! `make stress`: judges the solution on generated inputs until one fails.

mod answers;
mod lone_checker;
mod refusal;
mod saved;
mod trial;
mod unfitted;
mod variety;

use crate::cases::{Case, Seed};
use crate::checker::Checker;
use crate::helper::Helper;
use crate::judge::{Judge, Scope};
use crate::report::stress_answer::Provenance;
use crate::report::{mebibytes, milliseconds, Report};
use crate::run::Usage;
use crate::settings::Settings;
use crate::verdict::{Judgement, Verdict};
use crate::{programs, samples, template, traps, unused, Result};
use answers::Answers;
use lone_checker::LoneChecker;
use saved::SavedCases;
use std::io::{self, IsTerminal, Write};
use std::slice;
use trial::Trial;
use variety::Variety;

pub fn make(out: &mut impl Write, settings: &Settings) -> Result<bool> {
    unused::warn_of_rivals(&settings.generator);
    unused::warn_of_rivals(&settings.reference);
    unused::warn_of_checkers(settings);
    let generator = Helper::generator(settings)?;
    unfitted::refuse(&generator.source, settings)?;
    let mut answers = Answers::choose(out, settings)?;
    let (solution, checker) = (programs::solution(settings)?, Checker::new(settings)?);
    let judge = Judge::new(solution, checker.as_ref(), settings);
    traps::warn(settings)?;
    answers.warn_of_twin(settings);
    let report = Report { target: "check", settings, name_width: 0 };
    let mut lone_checker = match (&checker, &answers) {
        (Some(checker), Answers::Empty) => Some(LoneChecker::new(checker)),
        _ => None,
    };
    let rounds = settings.rounds;
    let note = format!("{}{}", answers.note(), settings.note(&[&settings.bin]));
    let saved = SavedCases::find();
    let mut variety = Variety::default();
    let mut most = Usage::default();
    let mut has_shown_doubts = false;
    for seed in 1..=rounds {
        let progress = Progress::show(seed, rounds);
        let on_seed = |error| format!("on seed {seed}, {error}");
        let trial = Trial::new(&generator, &mut answers, seed).map_err(on_seed)?;
        let judgement = judge.judge(&trial.case, answers.scope());
        if let Some(checker) = &mut lone_checker {
            vet(checker, &trial, &judgement, settings).map_err(on_seed)?;
        }
        drop(progress);
        let answer = trial.provenance(&answers);
        // After an overflow, the saved answer may well be the right one.
        if let (Provenance::Fresh { overflow: None, .. }, Some(fresh)) = (answer, &trial.answer) {
            saved.warn_of_outdated(seed, &trial.input, &fresh.text, &judge);
        }
        if !judgement.verdict.passes() {
            let case = trial.save()?;
            if let Answers::From(reference) = &answers {
                samples::try_reference(&reference.helper, settings);
            }
            report.write(out, &case, &judgement, answer)?;
            // With no answer it is soon deleted, so it cannot take the place of the template's.
            if case.expected.is_file() {
                template::remove_cases(out, slice::from_ref(&case.name))?;
            }
            let files = files_of(&case);
            writeln!(out, "{} passed, 1 failed: seed {seed} is saved as {files}{note}", seed - 1)?;
            return Ok(false);
        }
        if matches!(judgement.verdict, Verdict::Accepted(Some(_))) && !has_shown_doubts {
            report.write(out, &trial.case, &judgement, answer)?;
            has_shown_doubts = true;
        }
        variety.add(&trial.input, &judgement.output);
        most = most.max(judgement.usage.unwrap_or_default());
    }
    variety.warn(rounds, &generator.source, answers.scope());
    if lone_checker.is_some_and(|checker| !checker.has_proved_itself()) {
        return Err(refusal::for_lack_of_proof(settings).into());
    }
    write!(out, "{rounds} passed, 0 failed: seeds 1 to {rounds}, {variety}")?;
    if answers.scope() == Scope::Ending {
        let (time, memory) = (milliseconds(most.time), mebibytes(most.memory));
        write!(out, ", at most {time:.1} ms and {memory:.1} MiB")?;
    }
    writeln!(out, "{note}")?;
    Ok(true)
}

fn files_of(case: &Case) -> String {
    if case.expected.is_file() {
        format!("{} and {}", case.input.display(), case.expected.display())
    } else {
        case.input.display().to_string()
    }
}

/// Fails if the checker's verdict on this trial is a failure that cannot be believed.
fn vet(
    checker: &mut LoneChecker,
    trial: &Trial,
    judgement: &Judgement,
    settings: &Settings,
) -> Result<()> {
    if judgement.verdict.passes() {
        checker.seek_proof(&trial.case.input, &judgement.output);
    } else if let Some(objection) = checker.objection(&trial.case.input, judgement) {
        let refusal = refusal::of_failure(objection, trial, judgement, settings);
        let kept = trial::keep(&trial.case.input, trial.seed);
        return Err(format!("{refusal}\n    {kept}").into());
    }
    Ok(())
}

/// A line on the terminal, if there is one, which is wiped when this is dropped. The cursor
/// waits at its start, so that a warning takes its place.
struct Progress;

impl Progress {
    fn show(seed: Seed, rounds: Seed) -> Option<Progress> {
        io::stdout().is_terminal().then(|| {
            let _ = write!(io::stdout(), "seed {seed} of {rounds}\r").and(io::stdout().flush());
            Progress
        })
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        let _ = write!(io::stdout(), "\r\x1b[K").and(io::stdout().flush());
    }
}
