//! `make help`: lists the targets, the settings and the verdicts.

use crate::settings::table::{Setting, SETTINGS};
use crate::Result;
use std::io::Write;

const NAME_WIDTH: usize = 15;
const DEFAULT_WIDTH: usize = 8;

const TARGETS: &str = "\
make new DIR=path [FROM=folder]   make a project for the next problem
make case [CASE=name]             store a sample that you paste, or an input from <file
make import FROM=folder           make cases of a judge's tests, such as 1.in with 1.out
make update DIR=path              give an older project this Makefile and judge
make check      judge src/main.rs on every case in inputs/ and expected/
make run        run it on your own stdin, or on CASE=name, and show all that it prints
make stress     judge it on inputs from GENERATOR, with answers from REFERENCE, until one fails
make expected   write each missing expected file from REFERENCE
make portable [PORTABLE_RUSTC=command]   judge a build for every edition, with warnings denied
make test       make check, then every other test
make lint       the format check and clippy
make bench      run tests/problem/bench, then the starter's benchmark
make help       this list

Settings go in tests/problem/settings.mk, or on the command line, which wins.
  setting        default   does";

const VERDICTS: &str = "
The verdict is the first that applies.
  ERR   the case cannot be judged: its input is missing, say, or the checker failed;
        with no expected file it is still run, and is ERR if it ends well
  OLE   far more output than expected
  MLE   past the memory limit
  TLE   past the time limit
  RE    a non-zero exit or a signal
  WA    the output does not match, or the checker rejects it
  AC    none of these; stderr never counts";

const MANUAL: &str = "The judge's rules and limits are in its reference, tests/judge/README.md";

pub fn make(out: &mut impl Write) -> Result<bool> {
    let mut help = format!("{TARGETS}\n");
    for setting in SETTINGS.iter().filter(|setting| !setting.does.is_empty()) {
        help += &row(setting);
    }
    help += &format!("{VERDICTS}\n\n{MANUAL}\n");
    out.write_all(help.as_bytes())?; // In one piece, so that `make help | head` does not fail.
    Ok(true)
}

/// A default that is too long for its column sends the rest to a second line.
fn row(Setting { name, default, does, .. }: &Setting) -> String {
    if default.len() <= DEFAULT_WIDTH {
        return format!("  {name:NAME_WIDTH$}{default:DEFAULT_WIDTH$}  {does}\n");
    }
    let indent = " ".repeat(NAME_WIDTH + DEFAULT_WIDTH);
    format!("  {name:NAME_WIDTH$}{default}\n  {indent}  {does}\n")
}
