//! Asks a checker, the testlib way: `checker input actual expected`.

use crate::compare::{self, Difference, Mode};
use crate::helper::Helper;
use crate::run::Tail;
use crate::verdict::Verdict;
use crate::{files, Result};
use std::path::Path;

pub fn verdict(checker: &Helper, input: &Path, actual: &[u8], expected: &[u8]) -> Result<Verdict> {
    let paths = [input, &files::scratch("actual", actual)?, &files::scratch("expected", expected)?];
    let run = checker.run(paths.map(Into::into).into(), files::DEV_NULL.as_ref())?;
    match checker.fault(&run) {
        None => Ok(Verdict::Accepted),
        Some(Verdict::RuntimeError(status)) if matches!(status.code(), Some(1 | 2)) => {
            // Testlib explains on stderr, and many a script on stdout.
            let mut stdout = Tail::default();
            stdout.push(&run.output);
            let message = [stdout.into_lines(), run.stderr.into_lines()].concat();
            // No looser mode is offered, as a checker outranks them all.
            let difference = compare::difference(Mode::Tokens, expected, actual)
                .map(|difference| Difference { passes_with: None, ..difference });
            Ok(Verdict::Rejected(message, difference))
        }
        Some(fault) => Err(checker.blame(&fault, run)),
    }
}
