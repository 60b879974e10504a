//! Tries a checker on outputs that it ought to reject.

use super::Checker;
use std::path::Path;
use std::time::Duration;

pub const EMPTY: &[u8] = b"";
/// An output that is hardly ever right, and that a checker can read as a word or a number.
pub const NONSENSE: &[u8] = b"-987654321\n";
/// A sound checker may hang on a bad output, so a probe gets little more time than a good one took.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct Probe<'a> {
    checker: Checker,
    input: &'a Path,
}

impl<'a> Probe<'a> {
    /// The checker has just passed an output for this input.
    pub fn new(checker: &Checker, input: &'a Path) -> Self {
        let mut checker = checker.clone();
        checker.helper.limits.time = PATIENCE + 2 * checker.last_time.get();
        Probe { checker, input }
    }

    /// A crash or a hang counts, as many a good checker ends that way on what it cannot read.
    pub fn rejects(&self, actual: &[u8], answer: &[u8]) -> bool {
        !self.checker.passes(self.input, actual, answer)
    }

    pub fn rejects_a_bad_output(&self, answer: &[u8]) -> bool {
        self.rejects(EMPTY, answer) || self.rejects(NONSENSE, answer)
    }
}
