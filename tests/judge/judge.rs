//! Judges one program on one case.

use crate::cases::Case;
use crate::checker::Checker;
use crate::compare::{self, Mode};
use crate::run::{Bytes, Job, Limits, Party, Run, MIB};
use crate::settings::Settings;
use crate::verdict::{Hint, Judgement, Verdict};
use crate::{files, helper, missing_answer, Result};
use std::path::PathBuf;

pub struct Judge<'a> {
    program: PathBuf,
    checker: Option<&'a Checker>,
    pub settings: &'a Settings,
    /// The advice for a case with no answer, which takes a search for the reference.
    if_unanswered: String,
}

/// How much of a run is judged.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// Any run that ends well passes.
    Ending,
    EndingAndOutput,
}

impl<'a> Judge<'a> {
    pub fn new(program: PathBuf, checker: Option<&'a Checker>, settings: &'a Settings) -> Self {
        let if_unanswered = missing_answer::when_judging(&settings.reference);
        Judge { program, checker, settings, if_unanswered }
    }

    /// A busy machine, a slow first launch or a Ctrl-Z is no fault of the program's, so a TLE
    /// that used little CPU time gets one more run.
    pub fn judge(&self, case: &Case, scope: Scope) -> Judgement {
        let first = self.judge_once(case, scope);
        if first.verdict.is_idle() {
            return Judgement { is_second_run: true, ..self.judge_once(case, scope) };
        }
        first
    }

    /// Whether the checker, or else the comparison, passes this output on the case.
    pub fn accepts(&self, case: &Case, output: &[u8]) -> bool {
        let expected = self.read_expected(case);
        let verdict = expected.and_then(|expected| self.on_output(case, &expected, output));
        verdict.is_ok_and(|verdict| verdict.passes())
    }

    fn judge_once(&self, case: &Case, scope: Scope) -> Judgement {
        self.run(case, scope).unwrap_or_else(|error| Judgement {
            verdict: Verdict::Error(error.to_string()),
            hint: None,
            usage: None,
            output: Vec::new(),
            stderr: Vec::new(),
            is_abridged: false,
            is_second_run: false,
        })
    }

    fn run(&self, case: &Case, scope: Scope) -> Result<Judgement> {
        // A case with no answer still runs, as people add one just to time it.
        let input = case.readable_input()?;
        let expected = self.read_expected(case);
        let (limits, debug) = (self.limits(expected.as_deref().ok()), self.settings.debug);
        let job = Job {
            party: Party::Solution,
            program: &self.program,
            args: vec![],
            limits,
            backtrace: debug,
        };
        let Run { ending, output, stderr } = job.capture(input)?;
        let verdict = match Verdict::on_ending(ending, limits) {
            Some(fault) => fault,
            None if scope == Scope::Ending => Verdict::PASS,
            None => expected
                .and_then(|expected| self.on_output(case, &expected, &output))
                .map(|verdict| match self.checker {
                    Some(checker) => checker.confirm(verdict, case, &output),
                    None => verdict,
                })
                .unwrap_or_else(|error| Verdict::Error(error.to_string())),
        };
        Ok(Judgement {
            hint: Hint::on_ending(ending, self.settings),
            usage: Some(ending.usage),
            stderr: if debug || !verdict.passes() { stderr.lines() } else { Vec::new() },
            is_abridged: stderr.is_abridged || !(output.is_empty() || verdict.quotes_output()),
            is_second_run: false,
            verdict,
            output,
        })
    }

    fn read_expected(&self, case: &Case) -> Result<Vec<u8>> {
        files::read(&case.expected, &self.if_unanswered)
    }

    /// CRLF may double an exact output. Any other may be far longer than the expected one.
    fn limits(&self, expected: Option<&[u8]>) -> Limits {
        let exact = self.settings.mode == Mode::Exact && self.checker.is_none();
        let spare = if exact { MIB } else { 64 * MIB };
        let output = expected.map_or(helper::LIMITS.output, |text| 2 * text.len() as Bytes + spare);
        Limits { time: self.settings.time_limit, memory: self.settings.memory_limit, output }
    }

    fn on_output(&self, case: &Case, expected: &[u8], output: &[u8]) -> Result<Verdict> {
        let expected = compare::decode(expected, output)
            .map_err(|fault| format!("{} {fault}", case.expected.display()))?;
        match self.checker {
            Some(checker) => checker.verdict(&case.input, output, &expected),
            None => Ok(compare::difference(self.settings.mode, &expected, output)
                .map_or(Verdict::PASS, Verdict::WrongAnswer)),
        }
    }
}
