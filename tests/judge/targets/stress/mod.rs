//! `make stress`: judges the solution on generated inputs until one fails.

mod lone_checker;
mod refusal;
mod saved;
mod trial;
mod variety;

use crate::cases::Seed;
use crate::compare::{self, Mode};
use crate::helper::Helper;
use crate::judge::Judge;
use crate::programs::{self, SUBMISSION};
use crate::reference::Reference;
use crate::report::stress_answer::Provenance;
use crate::report::Report;
use crate::settings::variables::Variable;
use crate::settings::Settings;
use crate::verdict::{Judgement, Verdict};
use crate::{files, template, traps, Result};
use lone_checker::LoneChecker;
use saved::SavedCases;
use std::io::{self, IsTerminal, Write};
use std::{fs, slice};
use trial::Trial;
use variety::Variety;

const NO_ANSWER: &str = "the checker gets an empty expected file, and whatever it takes from the \
    answer, such as the best value or \"there is no solution\", goes unchecked: wrong solutions \
    can pass, and right ones can fail";

pub fn make(out: &mut impl Write, settings: &Settings) -> Result<bool> {
    let (generator, mut reference) = (Helper::generator(settings)?, reference(out, settings)?);
    let judge = Judge::new(programs::solution(settings)?, settings)?;
    traps::warn(settings)?;
    warn_of_copies(settings);
    let report = Report { target: "check", settings, name_width: 0 };
    let mut lone_checker = match (&judge.checker, &reference) {
        (Some(checker), None) => Some(LoneChecker::new(checker)),
        _ => None,
    };
    let lack = if lone_checker.is_some() { ", with no reference" } else { "" };
    let (rounds, note) = (settings.rounds, format!("{lack}{}", settings.note(&[&settings.bin])));
    let saved = SavedCases::find();
    let mut variety = Variety::default();
    let mut has_shown_doubts = false;
    for seed in 1..=rounds {
        let progress = Progress::show(seed, rounds);
        let on_seed = |error| format!("on seed {seed}, {error}");
        let trial = Trial::new(&generator, reference.as_mut(), seed).map_err(on_seed)?;
        let judgement = judge.judge(&trial.case);
        if let Some(checker) = &mut lone_checker {
            vet(checker, &trial, &judgement, settings).map_err(on_seed)?;
        }
        drop(progress);
        // After an overflow, the saved answer may well be the right one.
        if reference.as_ref().is_some_and(|reference| reference.overflow().is_none()) {
            saved.warn_of_outdated(seed, &trial.input, &trial.answer.text, &judge);
        }
        let answer = provenance(&trial, reference.as_ref());
        if !judgement.verdict.passes() {
            let case = trial.save()?;
            report.write(out, &case, &judgement, answer)?;
            template::remove_cases(out, slice::from_ref(&case.name))?;
            let files = format!("{} and {}", case.input.display(), case.expected.display());
            writeln!(out, "{} passed, 1 failed: seed {seed} is saved as {files}{note}", seed - 1)?;
            return Ok(false);
        }
        if matches!(judgement.verdict, Verdict::Accepted(Some(_))) && !has_shown_doubts {
            report.write(out, &trial.case, &judgement, answer)?;
            has_shown_doubts = true;
        }
        variety.add(&trial.input, &judgement.output);
    }
    variety.warn(rounds, &generator.source);
    if lone_checker.is_some_and(|checker| !checker.has_proved_itself()) {
        return Err(refusal::for_lack_of_proof(settings).into());
    }
    writeln!(out, "{rounds} passed, 0 failed: seeds 1 to {rounds}, {variety}{note}")?;
    Ok(true)
}

/// A problem with many right answers seldom has one, and its checker may need none.
fn reference(out: &mut impl Write, settings: &Settings) -> Result<Option<Reference>> {
    let path = settings.reference.path();
    if settings.checker.is_some() && settings.reference.is_unset() && !files::exists(&path) {
        writeln!(out, "there is no {}, so {NO_ANSWER}", path.display())?;
        return Ok(None);
    }
    Reference::new(settings).map(Some)
}

fn provenance<'a>(trial: &'a Trial, reference: Option<&'a Reference>) -> Provenance<'a> {
    match reference {
        Some(reference) => {
            Provenance::Fresh { remarks: &trial.answer.remarks, overflow: reference.overflow() }
        }
        None => Provenance::Stored,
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
        return Err(refusal::of_failure(objection, trial, judgement, settings).into());
    }
    Ok(())
}

/// With a helper that is only a copy, a pass proves nothing.
fn warn_of_copies(settings: &Settings) {
    let (generator, reference) = (settings.generator.path(), settings.reference.path());
    let solution = settings.bin.as_ref().map_or(SUBMISSION.into(), Variable::path);
    let is_unfitted = template::is_untouched(&generator)
        || template::is_a_copy(&generator, settings.generator.setting.default.as_ref());
    if is_unfitted && !template::is_untouched(&solution) {
        let generator = generator.display();
        eprintln!("warning: {generator} is still the template's generator: fit it to this problem");
    }
    let is_the_solution = |text: Vec<u8>| compare::file_matches(Mode::Tokens, &solution, &text);
    if fs::read(&reference).is_ok_and(is_the_solution) {
        let (reference, solution) = (reference.display(), solution.display());
        eprintln!("warning: {reference} is the same text as {solution}, so they always agree");
    }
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
