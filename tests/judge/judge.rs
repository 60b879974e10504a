//! Judges one program on one case.

use crate::cases::Case;
use crate::compare::{self, Mode};
use crate::helper::Helper;
use crate::run::{Bytes, Job, Limits, Run, MIB};
use crate::settings::Settings;
use crate::verdict::{Judgement, Verdict};
use crate::{checker, Result};
use std::path::PathBuf;

pub struct Judge<'a> {
    program: PathBuf,
    checker: Option<Helper>,
    pub settings: &'a Settings,
}

impl<'a> Judge<'a> {
    pub fn new(program: PathBuf, settings: &'a Settings) -> Result<Self> {
        Ok(Judge { program, checker: Helper::checker(settings)?, settings })
    }

    pub fn judge(&self, case: &Case) -> Judgement {
        self.run(case).unwrap_or_else(|error| Judgement {
            verdict: Verdict::Error(error.to_string()),
            usage: None,
            stderr: Vec::new(),
        })
    }

    fn run(&self, case: &Case) -> Result<Judgement> {
        let (input, expected) = (case.readable_input()?, case.read_expected()?);
        let (limits, debug) = (self.limits(&expected), self.settings.debug);
        let run =
            Job { program: &self.program, args: vec![], input, limits, backtrace: debug }.run()?;
        let verdict = Verdict::on_ending(&run, limits).unwrap_or_else(|| {
            let verdict = self.on_output(case, &expected, &run);
            verdict.unwrap_or_else(|error| Verdict::Error(error.to_string()))
        });
        let stderr = if debug || !verdict.passes() { run.stderr.into_lines() } else { Vec::new() };
        Ok(Judgement { verdict, usage: Some(run.usage), stderr })
    }

    /// CRLF may double an exact output. Any other may be far longer than the expected one.
    fn limits(&self, expected: &[u8]) -> Limits {
        let exact = self.settings.mode == Mode::Exact && self.checker.is_none();
        let output = 2 * expected.len() as Bytes + if exact { MIB } else { 64 * MIB };
        Limits { time: self.settings.time_limit, memory: self.settings.memory_limit, output }
    }

    fn on_output(&self, case: &Case, expected: &[u8], Run { output, .. }: &Run) -> Result<Verdict> {
        let expected = compare::decode(expected, output)
            .map_err(|fault| format!("{} {fault}", case.expected.display()))?;
        match &self.checker {
            Some(program) => checker::verdict(program, &case.input, output, &expected),
            None => Ok(compare::difference(self.settings.mode, &expected, output)
                .map_or(Verdict::Accepted, Verdict::WrongAnswer)),
        }
    }
}
