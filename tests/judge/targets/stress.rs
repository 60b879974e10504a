//! `make stress`: judges the solution on generated inputs until one fails.

use crate::cases::{Case, Folders, Stored, HERE};
use crate::checker::Checker;
use crate::compare::{self, Mode};
use crate::helper::{Helper, REFERENCE};
use crate::judge::Judge;
use crate::programs::{self, SUBMISSION};
use crate::report::{self, Report};
use crate::settings::Settings;
use crate::verdict::{Judgement, Verdict};
use crate::{files, template, Result};
use std::collections::BTreeSet;
use std::io::{self, IsTerminal, Write};
use std::{fs, slice};

type Seed = u64;

pub fn make(out: &mut impl Write, settings: &Settings) -> Result<bool> {
    let (generator, reference) = (Helper::generator(settings)?, reference(out, settings)?);
    let judge = Judge::new(programs::solution(settings)?, settings)?;
    warn_of_copies(&generator, settings);
    let report = Report { target: "check", variables: &settings.variables, name_width: 0 };
    let lone_checker = judge.checker.as_ref().filter(|_| reference.is_none());
    let lack = if lone_checker.is_some() { ", with no reference" } else { "" };
    let (rounds, note) = (settings.rounds, format!("{lack}{}", settings.note(&[&settings.bin])));
    let (mut first_inputs, mut has_shown_doubts) = (BTreeSet::new(), false);
    let mut has_printed = false;
    for seed in 1..=rounds {
        let progress = Progress::show(seed, rounds);
        let on_seed = |error| format!("on seed {seed}, {error}");
        let trial = trial(&generator, reference.as_ref(), seed).map_err(on_seed)?;
        let judgement = judge.judge(&trial);
        let has_failed = !judgement.verdict.passes();
        drop(progress);
        // The checker is tried up to the first output, and again before a failure is believed.
        if let Some(checker) = lone_checker.filter(|_| !has_printed || has_failed) {
            require_alone(checker, &trial, &judgement).map_err(on_seed)?;
            has_printed = !judgement.output.iter().all(u8::is_ascii_whitespace);
        }
        if has_failed {
            let case = save(&trial)?;
            report.write(out, &case, &judgement)?;
            template::remove_cases(out, slice::from_ref(&case.name))?;
            let saved = format!("{} and {}", case.input.display(), case.expected.display());
            writeln!(out, "{} passed, 1 failed: seed {seed} is saved as {saved}{note}", seed - 1)?;
            return Ok(false);
        }
        if matches!(judgement.verdict, Verdict::Accepted(Some(_))) && !has_shown_doubts {
            report.write(out, &trial, &judgement)?;
            has_shown_doubts = true;
        }
        if first_inputs.len() < 2 {
            first_inputs.insert(fs::read(&trial.input)?);
        }
    }
    if rounds > 1 && first_inputs.len() == 1 {
        let source = generator.source.display();
        eprintln!("warning: every seed gave the same input: {source} must use its argument");
    }
    writeln!(out, "{rounds} passed, 0 failed: seeds 1 to {rounds}{note}")?;
    Ok(true)
}

/// A problem with many right answers seldom has one, and its checker may need none.
fn reference(out: &mut impl Write, settings: &Settings) -> Result<Option<Helper>> {
    if settings.checker.is_some() && !files::exists(REFERENCE.as_ref()) {
        writeln!(out, "there is no {REFERENCE}, so the checker gets an empty expected file")?;
        return Ok(None);
    }
    Helper::reference(settings).map(Some)
}

/// With no reference, a verdict counts only if the checker can do without an answer.
fn require_alone(checker: &Checker, trial: &Case, judgement: &Judgement) -> Result<()> {
    let remedy = format!("write a slow but sure solution as {REFERENCE}");
    if let Verdict::Error(why) = &judgement.verdict {
        let advice = format!("if the checker reads the expected file, which is empty, {remedy}");
        let lines = [vec![why.clone()], report::input(&trial.input), vec![advice]];
        return Err(lines.concat().join("\n    ").into());
    }
    if checker.needs_an_answer(&trial.input, &judgement.output) {
        return Err(format!("the checker cannot judge without an answer: {remedy}").into());
    }
    Ok(())
}

/// With a helper that is only a copy, a pass proves nothing.
fn warn_of_copies(generator: &Helper, settings: &Settings) {
    let is_judged = settings.bin.is_none();
    let is_the_templates = is_judged && template::is_untouched(SUBMISSION.as_ref());
    if template::is_untouched(&generator.source) && !is_the_templates {
        let source = generator.source.display();
        eprintln!("warning: {source} is still the template's generator: fit it to this problem");
    }
    let is_the_solution =
        |text: Vec<u8>| compare::file_matches(Mode::Tokens, SUBMISSION.as_ref(), &text);
    if is_judged && fs::read(REFERENCE).is_ok_and(is_the_solution) {
        eprintln!("warning: {REFERENCE} is the same text as {SUBMISSION}, so they always agree");
    }
}

/// The case for this seed, in the run's folder.
fn trial(generator: &Helper, reference: Option<&Helper>, seed: Seed) -> Result<Case> {
    let input = generator.output(vec![seed.to_string().into()], files::DEV_NULL.as_ref())?;
    let input = files::scratch("input", &input)?;
    let answer = reference.map(|reference| reference.output(vec![], &input)).transpose();
    let answer = answer.map_err(|error| {
        let source = generator.source.display();
        let doubt = format!("if the input breaks the problem's rules, mend {source} instead");
        let again = format!("to print it: {} {seed}", generator.program.display());
        [vec![error.to_string()], report::input(&input), vec![doubt, again]].concat().join("\n    ")
    })?;
    let expected = files::scratch("answer", &answer.unwrap_or_default())?;
    Ok(Case { name: format!("stress-{seed}").into(), input, expected })
}

/// Keeps the trial under the first name that is free, or that already holds it.
fn save(trial: &Case) -> Result<Case> {
    let (input, answer) = (fs::read(&trial.input)?, trial.read_expected()?);
    let folders = Folders::read(HERE)?;
    let mut case = folders.case(&trial.name);
    let mut copy = 1;
    while let Stored::Clash(_) = case.store(&input, Some(&answer))? {
        copy += 1;
        case = folders.case(format!("{}-{copy}", trial.name.to_string_lossy()));
    }
    Ok(case)
}

/// A line on the terminal, if there is one, which is wiped when this is dropped.
struct Progress;

impl Progress {
    fn show(seed: Seed, rounds: Seed) -> Option<Progress> {
        io::stdout().is_terminal().then(|| {
            let _ = write!(io::stdout(), "seed {seed} of {rounds}").and(io::stdout().flush());
            Progress
        })
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        let _ = write!(io::stdout(), "\r\x1b[K").and(io::stdout().flush());
    }
}
