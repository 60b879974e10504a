//! Where the answers for the generated inputs come from, if from anywhere.

use crate::choice::Choice;
use crate::judge::Scope;
use crate::missing_answer::SOLUTION_ALONE;
use crate::reference::Reference;
use crate::settings::Settings;
use crate::Result;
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
