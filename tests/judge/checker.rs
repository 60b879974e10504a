//! Asks a checker, the testlib way: `checker input actual expected`.

use crate::compare::{self, Difference, Mode};
use crate::helper::Helper;
use crate::run::{Run, Tail};
use crate::verdict::Verdict;
use crate::{files, Result};
use std::path::Path;

const CALLING_ORDER: &str =
    "a checker is run as `checker input actual expected`: exit 0 is AC, and 1 or 2 is WA";
const KATTIS: &str = "42 and 43 come from a Kattis validator: wrap it in a script that runs \
    `validator \"$1\" \"$3\" folder/ <\"$2\"`, and exits 0 for 42 and 1 for 43";

pub fn verdict(checker: &Helper, input: &Path, actual: &[u8], expected: &[u8]) -> Result<Verdict> {
    let paths = [input, &files::scratch("actual", actual)?, &files::scratch("expected", expected)?];
    let run = checker.run(paths.map(Into::into).into(), files::DEV_NULL.as_ref())?;
    let Some(fault) = checker.fault(&run) else { return Ok(Verdict::Accepted) };
    let blame = checker.blame(&fault, &run);
    let Verdict::RuntimeError(status) = fault else { return Err(blame) };
    match status.code() {
        Some(1 | 2) => {
            // No advice is given, as no other setting counts beside a checker.
            let difference = compare::difference(Mode::Tokens, expected, actual)
                .map(|difference| Difference { advice: None, ..difference });
            Ok(Verdict::Rejected(message(&run), difference))
        }
        Some(42 | 43) => Err(format!("{blame}\n    {CALLING_ORDER}\n    {KATTIS}").into()),
        _ => Err(format!("{blame}\n    {CALLING_ORDER}").into()),
    }
}

/// Testlib explains on stderr, and many a script on stdout.
fn message(run: &Run) -> Vec<String> {
    let mut stdout = Tail::default();
    stdout.push(&run.output);
    let mut message = [stdout.ended().lines(), run.stderr.lines()].concat();
    // Python exits 1 on a crash, just as it does on an `assert` that is meant to reject.
    if message.iter().any(|line| line.starts_with("Traceback (")) {
        message.push(format!("({CALLING_ORDER})"));
    }
    message
}
