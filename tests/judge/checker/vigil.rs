//! Watches for a checker that passes anything, and so would give a wrong solution AC in silence.
//!
//! It is probed once in a run, when it first passes an output that differs from the answer.
//! No verdict changes, as a real judge would give the same.

use super::probe::Probe;
use super::{Checker, HOW_TO_REJECT};
use crate::cases::Case;
use crate::compare::Mode;
use crate::settings::CheckerStyle;
use crate::verdict::Judgement;

#[derive(Default)]
pub enum Vigil {
    #[default]
    Waiting,
    Content,
    /// With this warning.
    Alarmed(String),
}

impl Vigil {
    /// Takes a case that has just been judged.
    pub fn watch(&mut self, checker: &Checker, case: &Case, judged: &Judgement) {
        if !(matches!(self, Vigil::Waiting) && judged.verdict.passes()) {
            return;
        }
        // Every judge would pass an output whose lines match.
        let Some(answer) = case.differing_answer(Mode::Lines, &judged.output) else { return };
        *self = if Probe::new(checker, &case.input).rejects_a_bad_output(&answer) {
            Vigil::Content
        } else {
            Vigil::Alarmed(warning(checker, case))
        };
    }

    pub fn warn(&self) {
        if let Vigil::Alarmed(warning) = self {
            eprintln!("warning: {warning}");
        }
    }
}

fn warning(checker: &Checker, case: &Case) -> String {
    let (source, name) = (checker.helper.source.display(), case.name.to_string_lossy());
    let fault = format!("{source} passes nonsense and an empty output too, on case {name}");
    let mut lines = vec![format!("{fault}, so its AC proves nothing"), checker.protocol()];
    if checker.style == CheckerStyle::Testlib {
        lines.push(HOW_TO_REJECT.into());
    }
    lines.join("\n    ")
}
