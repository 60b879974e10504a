//! Helpers that are only copies, with which a pass proves nothing.

use crate::compare::{self, Mode};
use crate::programs::SUBMISSION;
use crate::settings::variables::Variable;
use crate::settings::Settings;
use crate::template;
use std::fs;
use std::path::{Path, PathBuf};

/// Whether the generator is still the template's, though the solution is not.
pub fn is_unfitted(generator: &Path, settings: &Settings) -> bool {
    let usual = settings.variables.get("GENERATOR").setting.default;
    let is_the_templates =
        template::is_untouched(generator) || template::is_a_copy(generator, usual.as_ref());
    is_the_templates && !template::is_untouched(&solution(settings))
}

pub fn warn_of_unfitted(generator: &Path) {
    let generator = generator.display();
    eprintln!("warning: {generator} is still the template's generator: fit it to this problem");
}

/// Warns if the reference is a copy of the solution.
pub fn warn_of_twin(reference: &Path, settings: &Settings) {
    let solution = solution(settings);
    let is_the_solution = |text: Vec<u8>| compare::file_matches(Mode::Tokens, &solution, &text);
    if fs::read(reference).is_ok_and(is_the_solution) {
        let (reference, solution) = (reference.display(), solution.display());
        eprintln!("warning: {reference} is the same text as {solution}, so they always agree");
    }
}

fn solution(settings: &Settings) -> PathBuf {
    settings.bin.as_ref().map_or(SUBMISSION.into(), Variable::path)
}
