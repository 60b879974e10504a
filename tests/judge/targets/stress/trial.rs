//! What one seed gives: the generator's input, with the reference's answer.

use super::Seed;
use crate::cases::{Case, Folders, Stored, HERE};
use crate::helper::Helper;
use crate::reference::Reference;
use crate::{files, report, Result};
use std::fs;

pub struct Trial {
    /// Its files are in the run's folder.
    pub case: Case,
    /// The command that prints its input again.
    pub generate: String,
}

impl Trial {
    /// With no reference, the answer is empty.
    pub fn new(generator: &Helper, reference: Option<&mut Reference>, seed: Seed) -> Result<Trial> {
        let generate = format!("{} {seed}", generator.command());
        let run = generator.run(vec![seed.to_string().into()], files::DEV_NULL.as_ref())?;
        let input = files::scratch("input", &generator.output(run)?)?;
        let doubt_the_input = |error| {
            let source = generator.source.display();
            let mut lines = vec![format!("{error}")];
            lines.extend(report::input(&input));
            lines.push(format!("if the input breaks the problem's rules, mend {source} instead"));
            lines.push(format!("to print it: {generate}"));
            lines.join("\n    ")
        };
        let answer = match reference {
            Some(reference) => {
                let run = reference.run(&input)?;
                reference.helper.output(run).map_err(doubt_the_input)?
            }
            None => Vec::new(),
        };
        let expected = files::scratch("answer", &answer)?;
        let case = Case { name: format!("stress-{seed}").into(), input, expected };
        Ok(Trial { case, generate })
    }

    /// Keeps it under the first name that is free, or that already holds it.
    pub fn save(&self) -> Result<Case> {
        let Case { name, input, expected } = &self.case;
        let (input, answer) = (fs::read(input)?, fs::read(expected)?);
        let folders = Folders::read(HERE)?;
        let mut case = folders.case(name);
        let mut copy = 1;
        while let Stored::Clash(_) = case.store(&input, Some(&answer))? {
            copy += 1;
            case = folders.case(format!("{}-{copy}", name.to_string_lossy()));
        }
        Ok(case)
    }
}
