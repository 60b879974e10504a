//! Where the answers for the generated inputs come from, if from anywhere.

use crate::choice::Choice;
use crate::compare::{self, Mode};
use crate::judge::Scope;
use crate::missing_answer::SOLUTION_ALONE;
use crate::programs::SUBMISSION;
use crate::reference::Reference;
use crate::settings::variables::Variable;
use crate::settings::Settings;
use crate::Result;
use std::fs;
use std::io::Write;

const NO_ANSWER: &str = "the checker gets an empty expected file, and whatever it takes from the \
    answer, such as the best value or \"there is no solution\", goes unchecked: wrong solutions \
    can pass, and right ones can fail";

pub enum Answers {
    From(Reference),
    /// A problem with many right answers seldom has a reference, and its checker may need none.
    Empty,
    /// No output is checked.
    Absent,
}

impl Answers {
    pub fn choose(out: &mut impl Write, settings: &Settings) -> Result<Answers> {
        match (Choice::new(&settings.reference), &settings.checker) {
            (Choice::Off(_), None) => Ok(Answers::Absent),
            (Choice::Off(_), Some(_)) => {
                writeln!(out, "REFERENCE is off, so {NO_ANSWER}")?;
                Ok(Answers::Empty)
            }
            (Choice::Missing(path), Some(_)) => {
                writeln!(out, "there is no {}, so {NO_ANSWER}", path.display())?;
                Ok(Answers::Empty)
            }
            (Choice::Missing(_), None) => Reference::new(settings)
                .map(Answers::From)
                .map_err(|missing| format!("{missing}\n    with none, {SOLUTION_ALONE}").into()),
            _ => Reference::new(settings).map(Answers::From),
        }
    }

    /// Warns if the reference is a copy of the solution, with which a pass proves nothing.
    pub fn warn_of_twin(&self, settings: &Settings) {
        let Answers::From(reference) = self else { return };
        let reference = &reference.helper.source;
        let solution = settings.bin.as_ref().map_or(SUBMISSION.into(), Variable::path);
        let is_the_solution = |text: Vec<u8>| compare::file_matches(Mode::Tokens, &solution, &text);
        if fs::read(reference).is_ok_and(is_the_solution) {
            let (reference, solution) = (reference.display(), solution.display());
            eprintln!("warning: {reference} is the same text as {solution}, so they always agree");
        }
    }

    pub fn scope(&self) -> Scope {
        match self {
            Answers::From(_) | Answers::Empty => Scope::EndingAndOutput,
            Answers::Absent => Scope::Ending,
        }
    }

    /// What a summary says of them.
    pub fn note(&self) -> &'static str {
        match self {
            Answers::From(_) => "",
            Answers::Empty => ", with no reference",
            Answers::Absent => "; the outputs were not checked",
        }
    }
}
