//! What one seed gives: the generator's input, with the reference's answer.

use super::answers::Answers;
use crate::cases::{Case, Folders, Seed, Stored, HERE};
use crate::helper::Helper;
use crate::missing_answer::SOLUTION_ALONE;
use crate::reference::{Answer, Reference};
use crate::report::stress_answer::Provenance;
use crate::{files, Result};
use std::fs;
use std::path::Path;

pub struct Trial {
    /// Its files are in the run's folder.
    pub case: Case,
    pub seed: Seed,
    /// The command that prints its input again.
    pub generate: String,
    pub input: Vec<u8>,
    pub answer: Option<Answer>,
}

impl Trial {
    pub fn new(generator: &Helper, answers: &mut Answers, seed: Seed) -> Result<Trial> {
        let generate = format!("{} {seed}", generator.program.command());
        let run = generator.run(vec![seed.to_string().into()], files::DEV_NULL.as_ref())?;
        let input = generator.output(run)?;
        let file = files::scratch("input", &input)?;
        let answer = match answers {
            Answers::From(reference) => Some(ask(reference, &file, generator, &generate, seed)?),
            Answers::Empty => Some(Answer::default()),
            Answers::Absent => None,
        };
        let expected = match &answer {
            Some(answer) => files::scratch("answer", &answer.text)?,
            None => files::run_folder().join("no-answer"),
        };
        let case = Case { name: format!("stress-{seed}").into(), input: file, expected };
        Ok(Trial { case, seed, generate, input, answer })
    }

    pub fn provenance<'a>(&'a self, answers: &'a Answers) -> Provenance<'a> {
        match (answers, &self.answer) {
            (Answers::From(reference), Some(answer)) => {
                Provenance::Fresh { remarks: &answer.remarks, overflow: reference.overflow() }
            }
            _ => Provenance::Stored,
        }
    }

    /// Keeps it under the first name that is free, or that already holds it.
    pub fn save(&self) -> Result<Case> {
        let (name, folders) = (&self.case.name, Folders::read(HERE)?);
        let answer = self.answer.as_ref().map(|answer| answer.text.as_slice());
        let mut case = folders.case(name);
        let mut copy = 1;
        while let Stored::Clash(_) = case.store(&self.input, answer)? {
            copy += 1;
            case = folders.case(format!("{}-{copy}", name.to_string_lossy()));
        }
        Ok(case)
    }
}

/// The reference's answer, or else its failure, whose input may be the real fault.
fn ask(
    reference: &mut Reference,
    input: &Path,
    generator: &Helper,
    generate: &str,
    seed: Seed,
) -> Result<Answer> {
    let run = reference.run(input)?;
    reference.answer(run, input).map_err(|failure| {
        let source = generator.source.display();
        let mut lines = vec![failure.to_string()];
        lines.push(format!("if the input breaks the problem's rules, mend {source} instead"));
        lines.push(format!("if it is too large for any reference, {SOLUTION_ALONE}"));
        lines.push(keep(input, seed));
        lines.push(format!("to print it: {generate}"));
        lines.join("\n    ").into()
    })
}

/// Keeps an input that is to be no case, as a generator that ignores its seed cannot print it
/// again. Gives the line that says where.
pub fn keep(input: &Path, seed: Seed) -> String {
    let kept = format!("target/input-of-seed-{seed}.txt");
    match fs::copy(input, &kept) {
        Ok(_) => format!("the input is kept in {kept}"),
        Err(error) => format!("cannot keep the input in {kept}: {error}"),
    }
}
