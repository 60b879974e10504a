//! Holds the cases that earlier runs have saved against the seeds that pass now.

use super::trial::Trial;
use crate::cases::{Case, Folders, HERE};
use crate::compare::{self, Mode};
use crate::judge::Judge;
use crate::report::stress_answer;
use std::fs;

pub struct SavedCases(Vec<Case>);

impl SavedCases {
    /// A folder that cannot be read is no reason to stop a run that saves nothing.
    pub fn find() -> SavedCases {
        let Ok(folders) = Folders::read(HERE) else { return SavedCases(Vec::new()) };
        let cases = folders.names().into_iter().map(|name| folders.case(name));
        SavedCases(cases.filter(Case::is_from_stress).collect())
    }

    /// Warns of each case that has the trial's input, and would fail the output that passed it.
    pub fn warn_of_outdated(&self, trial: &Trial, output: &[u8], judge: &Judge) {
        for case in self.0.iter().filter(|case| case.seed() == Some(trial.seed)) {
            if has_input_of(case, trial) && judge.finds_wrong(case, output) {
                let (seed, file) = (trial.seed, case.expected.display());
                let renewal = stress_answer::renewal(&[case], &judge.settings.variables);
                eprintln!("warning: seed {seed} passes, but gets WA against {file}: {renewal}");
            }
        }
    }
}

fn has_input_of(case: &Case, trial: &Trial) -> bool {
    let is_the_cases = |input: Vec<u8>| compare::file_matches(Mode::Exact, &case.input, &input);
    fs::read(&trial.case.input).is_ok_and(is_the_cases)
}
