//! Holds the cases that earlier runs have saved against the seeds that pass now.

use crate::cases::{Case, Folders, Seed, HERE};
use crate::compare::{self, Mode};
use crate::judge::Judge;
use crate::report::stress_answer;

pub struct SavedCases(Vec<Case>);

impl SavedCases {
    /// A folder that cannot be read is no reason to stop a run that saves nothing.
    pub fn find() -> SavedCases {
        let Ok(folders) = Folders::read(HERE) else { return SavedCases(Vec::new()) };
        let cases = folders.names().into_iter().map(|name| folders.case(name));
        SavedCases(cases.filter(Case::is_from_stress).collect())
    }

    /// Warns of each case of this seed that has its input, and would fail the output that passed.
    pub fn warn_of_outdated(&self, seed: Seed, input: &[u8], output: &[u8], judge: &Judge) {
        for case in self.0.iter().filter(|case| case.seed() == Some(seed)) {
            let has_the_input = compare::file_matches(Mode::Exact, &case.input, input);
            if has_the_input && judge.finds_wrong(case, output) {
                let file = case.expected.display();
                let renewal = stress_answer::renewal(&[case], &judge.settings.variables);
                eprintln!("warning: seed {seed} passes, but gets WA against {file}: {renewal}");
            }
        }
    }
}
