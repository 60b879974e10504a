//! `make run`: runs the solution once with the user's own streams, and compares nothing.

use crate::report::{self, mebibytes, milliseconds};
use crate::run::{Bytes, Job, Limits, Party};
use crate::settings::Settings;
use crate::verdict::{Hint, Verdict};
use crate::{cases, programs, traps, Result};
use std::env;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::os::fd::AsFd;
use std::time::Duration;

pub fn make(settings: &Settings) -> Result<bool> {
    let input = input(settings)?;
    let is_from_a_file = input.metadata()?.is_file();
    let program = programs::solution(settings)?;
    // These come before the run, as a trap can make a dialogue hang.
    traps::warn(settings)?;
    // There is no time limit, since a person may be typing.
    let limits = Limits { time: Duration::MAX, memory: settings.memory_limit, output: Bytes::MAX };
    // A panic's message advises this variable, so it has to work here.
    let backtrace =
        settings.debug || env::var_os("RUST_BACKTRACE").is_some_and(|value| value != "0");
    let job = Job { party: Party::Solution, program: &program, args: vec![], limits, backtrace };
    if input.is_terminal() {
        eprintln!("Type the input, and end it with Ctrl-D.");
    }
    let ending = job.attach(input.into())?;

    let (time, memory) = (ending.usage.time, ending.usage.memory);
    let mut line = format!("took {:.1} ms and {:.1} MiB", milliseconds(time), mebibytes(memory));
    if is_from_a_file && time > settings.time_limit {
        line += &format!(", past the TIME_LIMIT of {} s", settings.time_limit.as_secs_f64());
    }
    let fault = Verdict::on_ending(ending, limits);
    if let Some(fault) = &fault {
        let details = report::details(Party::Solution, fault, &[]);
        line += &format!("; {}, {}", fault.code(), details.concat());
    }
    // On a terminal, the program's last line may have no end.
    let gap = if io::stderr().is_terminal() { "\n" } else { "" };
    writeln!(io::stderr(), "{gap}{line}{}", settings.note(&[&settings.case, &settings.bin]))?;
    if let Some(hint) = Hint::on_ending(ending, settings) {
        writeln!(io::stderr(), "{}", report::hint(&hint))?;
    }
    Ok(fault.is_none())
}

/// The input of the case that `CASE` names, or else our own stdin.
fn input(settings: &Settings) -> Result<File> {
    match &settings.case {
        Some(name) => Ok(File::open(cases::find(Some(name))?.chosen[0].readable_input()?)?),
        None => Ok(io::stdin().as_fd().try_clone_to_owned()?.into()),
    }
}
