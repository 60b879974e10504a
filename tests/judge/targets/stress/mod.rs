//! `make stress`: judges the solution on generated inputs until one fails.

mod lone_checker;
mod refusal;
mod variety;

use crate::cases::{Case, Folders, Stored, HERE};
use crate::compare::{self, Mode};
use crate::helper::Helper;
use crate::judge::Judge;
use crate::programs::{self, REFERENCE, SUBMISSION};
use crate::report::{self, Report};
use crate::settings::Settings;
use crate::verdict::{Judgement, Verdict};
use crate::{files, template, traps, Result};
use lone_checker::LoneChecker;
use std::io::{self, IsTerminal, Write};
use std::{fs, slice};
use variety::Variety;

type Seed = u64;

const NO_ANSWER: &str = "the checker gets an empty expected file, and whatever it takes from the \
    answer, such as the best value or \"there is no solution\", goes unchecked: wrong solutions \
    can pass, and right ones can fail";

/// What one seed gives.
struct Trial {
    /// Its files are in the run's folder.
    case: Case,
    /// The command that prints its input again.
    generate: String,
}

pub fn make(out: &mut impl Write, settings: &Settings) -> Result<bool> {
    let (generator, reference) = (Helper::generator(settings)?, reference(out, settings)?);
    let judge = Judge::new(programs::solution(settings)?, settings)?;
    traps::warn(settings)?;
    warn_of_copies(&generator, settings);
    let report = Report { target: "check", variables: &settings.variables, name_width: 0 };
    let mut lone_checker = match (&judge.checker, &reference) {
        (Some(checker), None) => Some(LoneChecker::new(checker)),
        _ => None,
    };
    let lack = if lone_checker.is_some() { ", with no reference" } else { "" };
    let (rounds, note) = (settings.rounds, format!("{lack}{}", settings.note(&[&settings.bin])));
    let mut variety = Variety::default();
    let mut has_shown_doubts = false;
    for seed in 1..=rounds {
        let progress = Progress::show(seed, rounds);
        let on_seed = |error| format!("on seed {seed}, {error}");
        let trial = trial(&generator, reference.as_ref(), seed).map_err(on_seed)?;
        let judgement = judge.judge(&trial.case);
        if let Some(checker) = &mut lone_checker {
            vet(checker, &trial, &judgement, settings).map_err(on_seed)?;
        }
        drop(progress);
        if !judgement.verdict.passes() {
            let case = save(&trial.case)?;
            report.write(out, &case, &judgement)?;
            template::remove_cases(out, slice::from_ref(&case.name))?;
            let saved = format!("{} and {}", case.input.display(), case.expected.display());
            writeln!(out, "{} passed, 1 failed: seed {seed} is saved as {saved}{note}", seed - 1)?;
            return Ok(false);
        }
        if matches!(judgement.verdict, Verdict::Accepted(Some(_))) && !has_shown_doubts {
            report.write(out, &trial.case, &judgement)?;
            has_shown_doubts = true;
        }
        variety.add(&fs::read(&trial.case.input)?, &judgement.output);
    }
    variety.warn(rounds, &generator.source);
    if let Some(checker) = lone_checker.filter(|checker| !checker.has_proved_itself()) {
        return Err(refusal::for_lack_of_proof(rounds, &checker.probes).into());
    }
    writeln!(out, "{rounds} passed, 0 failed: seeds 1 to {rounds}, {variety}{note}")?;
    Ok(true)
}

/// A problem with many right answers seldom has one, and its checker may need none.
fn reference(out: &mut impl Write, settings: &Settings) -> Result<Option<Helper>> {
    if settings.checker.is_some() && !files::exists(REFERENCE.as_ref()) {
        writeln!(out, "there is no {REFERENCE}, so {NO_ANSWER}")?;
        return Ok(None);
    }
    Helper::reference(settings).map(Some)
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
        return Err(refusal::of_failure(objection, trial, judgement, &settings.variables)?.into());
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

fn trial(generator: &Helper, reference: Option<&Helper>, seed: Seed) -> Result<Trial> {
    let generate = format!("{} {seed}", generator.program.display());
    let input = generator.output(vec![seed.to_string().into()], files::DEV_NULL.as_ref())?;
    let input = files::scratch("input", &input)?;
    let answer = reference.map(|reference| reference.output(vec![], &input)).transpose();
    let answer = answer.map_err(|error| {
        let source = generator.source.display();
        let doubt = format!("if the input breaks the problem's rules, mend {source} instead");
        let again = format!("to print it: {generate}");
        [vec![error.to_string()], report::input(&input), vec![doubt, again]].concat().join("\n    ")
    })?;
    let expected = files::scratch("answer", &answer.unwrap_or_default())?;
    let case = Case { name: format!("stress-{seed}").into(), input, expected };
    Ok(Trial { case, generate })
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
