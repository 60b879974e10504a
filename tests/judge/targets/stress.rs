//! `make stress`: judges the solution on generated inputs until one fails.

use crate::cases::{Case, Folders, Stored, HERE};
use crate::helper::Helper;
use crate::judge::Judge;
use crate::report::{self, Report};
use crate::settings::Settings;
use crate::{files, programs, Result};
use std::io::{self, IsTerminal, Write};

type Seed = u64;

pub fn make(out: &mut impl Write, settings: &Settings) -> Result<bool> {
    let (generator, reference) = (Helper::generator(settings)?, Helper::reference(settings)?);
    let judge = Judge::new(programs::solution(settings)?, settings)?;
    let (rounds, note) = (settings.rounds, settings.note(&[&settings.bin]));
    for seed in 1..=rounds {
        let progress = Progress::show(seed, rounds);
        let trial = trial(&generator, &reference, seed)
            .map_err(|error| format!("on seed {seed}, {error}"))?;
        let judgement = judge.judge(&trial);
        drop(progress);
        if !judgement.verdict.passes() {
            let case = save(&trial)?;
            let report = Report { target: "check", variables: &settings.variables, name_width: 0 };
            report.write(out, &case, &judgement)?;
            let saved = format!("{} and {}", case.input.display(), case.expected.display());
            writeln!(out, "{} passed, 1 failed: seed {seed} is saved as {saved}{note}", seed - 1)?;
            return Ok(false);
        }
    }
    writeln!(out, "{rounds} passed, 0 failed: seeds 1 to {rounds}{note}")?;
    Ok(true)
}

/// The case for this seed, in the run's folder.
fn trial(generator: &Helper, reference: &Helper, seed: Seed) -> Result<Case> {
    let input = generator.output(vec![seed.to_string().into()], files::DEV_NULL.as_ref())?;
    let input = files::scratch("input", &input)?;
    let answer = reference.output(vec![], &input).map_err(|error| {
        let source = generator.source.display();
        let doubt = format!("if the input breaks the problem's rules, mend {source} instead");
        let again = format!("to print it: {} {seed}", generator.program.display());
        [vec![error.to_string()], report::input(&input), vec![doubt, again]].concat().join("\n    ")
    })?;
    let expected = files::scratch("answer", &answer)?;
    Ok(Case { name: format!("stress-{seed}").into(), input, expected })
}

/// Keeps the trial under the first name that is free, or that already holds it.
fn save(trial: &Case) -> Result<Case> {
    let (input, answer) = (std::fs::read(&trial.input)?, trial.read_expected()?);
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
