//! Finds out a checker that passes anything, and so would give a wrong solution AC.
//!
//! Until it rejects a probe, it is probed on each pass of an output that differs from the answer,
//! unless that pass comes with a score.

use super::probe::Probe;
use super::Checker;
use crate::cases::Case;
use crate::compare::Mode;
use crate::report;
use crate::verdict::Verdict;

impl Checker {
    /// The verdict that it has just given, or an ERR if that is a pass which proves nothing.
    pub fn confirm(&self, verdict: Verdict, case: &Case, output: &[u8]) -> Verdict {
        if !verdict.passes() || !self.needs_probing.get() {
            return verdict;
        }
        // A sound validator may give nonsense a score of 0, and never reject it.
        if verdict.is_a_scored_pass() {
            return verdict;
        }
        // Every judge would pass an output whose lines match.
        let Some(answer) = case.differing_answer(Mode::Lines, output) else { return verdict };
        if Probe::new(self, &case.input).rejects_a_bad_output(&answer) {
            self.stop_probing();
            return verdict;
        }
        Verdict::Error(self.complaint(case, verdict))
    }

    /// From now on, `confirm` lets each pass stand.
    pub fn stop_probing(&self) {
        self.needs_probing.set(false);
    }

    fn complaint(&self, case: &Case, pass: Verdict) -> String {
        let (source, name) = (self.helper.source.display(), case.name.to_string_lossy());
        let fault = format!("{source} passes nonsense and an empty output too, on case {name}");
        let headline = format!("{fault}, so its AC proves nothing: make it reject them");
        let mut lines = vec![headline, self.protocol()];
        if let Verdict::Accepted(Some(doubt)) = pass {
            lines.extend(report::labelled("checker", &doubt.words));
            lines.push(report::warning(doubt.caveat).into());
        }
        lines.join("\n    ")
    }
}
