//! What one seed gives: the generator's input, with the reference's answer.

use crate::cases::{Case, Folders, Seed, Stored, HERE};
use crate::helper::Helper;
use crate::reference::{Answer, Reference};
use crate::{files, Result};
use std::error::Error;

pub struct Trial {
    /// Its files are in the run's folder.
    pub case: Case,
    /// The command that prints its input again.
    pub generate: String,
    pub input: Vec<u8>,
    pub answer: Answer,
}

impl Trial {
    /// With no reference, the answer is empty.
    pub fn new(generator: &Helper, reference: Option<&mut Reference>, seed: Seed) -> Result<Trial> {
        let generate = format!("{} {seed}", generator.program.command());
        let run = generator.run(vec![seed.to_string().into()], files::DEV_NULL.as_ref())?;
        let input = generator.output(run)?;
        let file = files::scratch("input", &input)?;
        let answer = match reference {
            Some(reference) => {
                let run = reference.run(&file)?;
                let doubt = |error| doubt_of_input(error, generator, &generate);
                reference.answer(run, &file).map_err(doubt)?
            }
            None => Answer::default(),
        };
        let expected = files::scratch("answer", &answer.text)?;
        let case = Case { name: format!("stress-{seed}").into(), input: file, expected };
        Ok(Trial { case, generate, input, answer })
    }

    /// Keeps it under the first name that is free, or that already holds it.
    pub fn save(&self) -> Result<Case> {
        let (name, folders) = (&self.case.name, Folders::read(HERE)?);
        let mut case = folders.case(name);
        let mut copy = 1;
        while let Stored::Clash(_) = case.store(&self.input, Some(&self.answer.text))? {
            copy += 1;
            case = folders.case(format!("{}-{copy}", name.to_string_lossy()));
        }
        Ok(case)
    }
}

/// The reference's failure, whose input may be the real fault.
fn doubt_of_input(failure: Box<dyn Error>, generator: &Helper, generate: &str) -> String {
    let source = generator.source.display();
    let mut lines = vec![failure.to_string()];
    lines.push(format!("if the input breaks the problem's rules, mend {source} instead"));
    lines.push(format!("to print it: {generate}"));
    lines.join("\n    ")
}
