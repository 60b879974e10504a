//! When to believe a checker that has no reference beside it, and so gets an empty answer.
//!
//! Its passes count once it has proved that it can reject an output. To that end it is probed
//! with bad outputs on each seed that passes. If the seeds run out first, it is refused.
//!
//! Its WA or ERR counts, and is saved, unless there is an `Objection`. Then the checker is
//! refused and nothing is saved, though the output may still be wrong. The solution's own RE,
//! TLE, MLE or OLE is never doubted.
//!
//! A checker that takes only a part of the truth from the answer, such as the best value, is
//! not found out. Made-up answers would miss some, and one that is read as a count costs GiBs.

use crate::checker::probe::{Probe, EMPTY, NONSENSE};
use crate::checker::Checker;
use crate::verdict::{Judgement, Verdict};
use std::path::Path;

pub struct LoneChecker<'a> {
    checker: &'a Checker,
    has_proved_itself: bool,
}

/// Why a WA or ERR may be due to the empty answer.
pub enum Objection {
    ErrorBeforeProof,
    PassesAsItsOwnAnswer,
}

impl<'a> LoneChecker<'a> {
    /// Its probes take the place of the judge's.
    pub fn new(checker: &'a Checker) -> Self {
        checker.stop_probing();
        LoneChecker { checker, has_proved_itself: false }
    }

    pub fn has_proved_itself(&self) -> bool {
        self.has_proved_itself
    }

    /// Takes an output that has passed. Once there is a proof, this runs nothing.
    pub fn seek_proof(&mut self, input: &Path, output: &[u8]) {
        if !self.has_proved_itself {
            self.has_proved_itself = self.rejects_a_probe(input, output);
        }
    }

    /// What speaks against this failure. Nothing does if the solution crashed, broke a limit
    /// or did not start, as the checker had no part in that.
    pub fn objection(&self, input: &Path, failure: &Judgement) -> Option<Objection> {
        let has_run = failure.usage.is_some();
        let output = &failure.output;
        match failure.verdict {
            Verdict::Error(_) if !has_run => None,
            Verdict::Error(_) if !self.has_proved_itself => Some(Objection::ErrorBeforeProof),
            Verdict::Error(_) | Verdict::Rejected(..)
                if self.checker.passes(input, output, output) =>
            {
                Some(Objection::PassesAsItsOwnAnswer)
            }
            _ => None,
        }
    }

    /// Whether it rejects a bad output in place of this one.
    fn rejects_a_probe(&self, input: &Path, output: &[u8]) -> bool {
        let probe = Probe::new(self.checker, input);
        let is_blank = output.iter().all(u8::is_ascii_whitespace);
        if !is_blank {
            return probe.rejects_a_bad_output(EMPTY);
        }
        if probe.rejects(NONSENSE, EMPTY) {
            // So far, one that only compares with the answer would have done the same.
            return probe.rejects(NONSENSE, NONSENSE);
        }
        // It may still tell a blank line from no output.
        !output.is_empty() && probe.rejects(EMPTY, EMPTY)
    }
}
