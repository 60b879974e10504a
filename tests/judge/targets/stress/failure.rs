//! What becomes of the seed that fails: it is saved as a case, unless it may be another problem's.

use super::answers::Answers;
use super::trial::{self, Trial};
use crate::cases::Case;
use crate::report::{self, Quote, Report};
use crate::settings::Settings;
use crate::verdict::Judgement;
use crate::{samples, template, Result};
use std::io::Write;
use std::path::Path;
use std::slice;

pub struct Failure<'a> {
    pub trial: &'a Trial,
    pub judgement: &'a Judgement,
    pub answers: &'a Answers,
}

impl Failure<'_> {
    /// Saves and reports it. Gives the words for the summary.
    pub fn save(&self, out: &mut impl Write, report: &Report) -> Result<String> {
        let case = self.trial.save()?;
        self.try_reference(report.settings);
        report.write(out, &case, self.judgement, self.trial.provenance(self.answers))?;
        // With no answer it is soon deleted, so it cannot take the place of the template's.
        if case.expected.is_file() {
            template::remove_cases(out, slice::from_ref(&case.name))?;
        }
        Ok(format!("seed {} is saved as {}", self.trial.seed, files_of(&case)))
    }

    /// Only reports it, as this `generator` is the template's. Gives the words for the summary.
    pub fn withhold(
        &self,
        out: &mut impl Write,
        report: &Report,
        generator: &Path,
    ) -> Result<String> {
        let Trial { case, seed, .. } = self.trial;
        self.try_reference(report.settings);
        report.write_verdict(out, case, self.judgement)?;
        let mut lines = self.trial.provenance(self.answers).remarks().to_vec();
        lines.extend(Quote::of_input(&case.input).lines);
        lines.push(trial::keep(&case.input, *seed));
        lines.push(format!("it may be another problem's: fit {} to this one", generator.display()));
        lines.push("if that file already fits, change anything in it, such as a comment".into());
        report::write_indented(out, &lines)?;
        Ok(format!("nothing was saved for seed {seed}, as the generator is still the template's"))
    }

    fn try_reference(&self, settings: &Settings) {
        if let Answers::From(reference) = self.answers {
            samples::try_reference(&reference.helper, settings);
        }
    }
}

fn files_of(case: &Case) -> String {
    if case.expected.is_file() {
        format!("{} and {}", case.input.display(), case.expected.display())
    } else {
        case.input.display().to_string()
    }
}
