//! Holds the answers that earlier runs have saved against those that the reference gives now.

use crate::cases::{Case, Folders, Seed, HERE};
use crate::compare::{self, Mode};
use crate::judge::Judge;
use crate::missing_answer::{self, IF_WRONG};

pub struct SavedCases(Vec<Case>);

impl SavedCases {
    /// A folder that cannot be read is no reason to stop a run that saves nothing.
    pub fn find() -> SavedCases {
        let Ok(folders) = Folders::read(HERE) else { return SavedCases(Vec::new()) };
        let cases = folders.cases().into_iter();
        SavedCases(cases.filter(|case| case.is_from_stress() && case.expected.is_file()).collect())
    }

    /// Warns of each case of this seed that has its input, and would fail the reference's answer.
    pub fn warn_of_outdated(&self, seed: Seed, input: &[u8], answer: &[u8], judge: &Judge) {
        for case in self.0.iter().filter(|case| case.seed() == Some(seed)) {
            let has_the_input = compare::file_matches(Mode::Exact, &case.input, input);
            // A checker may want an answer in another form than an output, and so fail even that.
            let has_the_answer = compare::file_matches(Mode::Exact, &case.expected, answer);
            if has_the_input && !has_the_answer && !judge.accepts(case, answer) {
                let fault = format!("the reference now disagrees with {}", case.expected.display());
                let renewal = missing_answer::renewal(&[case], &judge.settings.variables);
                eprintln!("warning: {fault}: {IF_WRONG}, then {renewal}");
            }
        }
    }
}
