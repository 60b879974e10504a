//! The make variables as text, each with the place where it was set.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::{env, error::Error};

/// Only these are taken from the environment, where names like `DEBUG` are common.
const INHERITED: [&str; 4] = ["CASE", "TIME_LIMIT", "BIN", "PORTABLE_RUSTC"];
/// The settings that a rerun needs, besides the case.
const REPEATED: &str = "TIME_LIMIT BIN MEMORY_LIMIT COMPARE TOLERANCE CHECKER \
    EDITION RUSTC_FLAGS DEBUG PORTABLE_RUSTC";

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    CommandLine,
    Environment,
    File,
}

pub struct Variable {
    name: &'static str,
    origin: Origin,
    pub text: OsString,
}

/// The variable, unless it is unset or empty.
pub fn get(name: &'static str) -> Option<Variable> {
    exported(name).filter(|variable| !variable.text.is_empty())
}

/// Reads the Makefile's `SETTING_NAME=origin:value`.
fn exported(name: &'static str) -> Option<Variable> {
    let exported = env::var_os(format!("SETTING_{name}"))?;
    let mut parts = exported.as_bytes().splitn(2, |&byte| byte == b':');
    let (origin, mut text) = (parts.next()?, parts.next()?);
    let origin = match origin {
        b"command line" => Origin::CommandLine,
        b"file" | b"override" => Origin::File,
        b"environment" | b"environment override" if INHERITED.contains(&name) => {
            Origin::Environment
        }
        _ => return None,
    };
    // Make keeps the space between a value and a comment.
    while let (Origin::File, [rest @ .., b' ' | b'\t' | b'\r']) = (origin, text) {
        text = rest;
    }
    Some(Variable { name, origin, text: OsStr::from_bytes(text).into() })
}

impl Variable {
    /// The value as a path. Make leaves a leading `~` as it is, and so do some shells.
    pub fn path(&self) -> PathBuf {
        match (Path::new(&self.text).strip_prefix("~"), env::var_os("HOME")) {
            (Ok(rest), Some(home)) => Path::new(&home).join(rest),
            _ => PathBuf::from(&self.text),
        }
    }

    /// The error for a value that is not what it `must_be`.
    pub fn refuse(&self, must_be: &str) -> Box<dyn Error> {
        let place = match self.origin {
            Origin::CommandLine => "",
            Origin::Environment => " from the environment",
            Origin::File => " from tests/problem/settings.mk",
        };
        format!("{} must be {must_be}; got {:?}{place}", self.name, self.text).into()
    }

    fn assignment(&self) -> String {
        format!("{}={}", self.name, shell_word(&self.text))
    }
}

/// The end of a summary line, which owns up to those of `names` that came from the environment.
pub fn environment_note(names: &[&'static str]) -> String {
    let variables = names.iter().filter_map(|name| get(name));
    let inherited = variables.filter(|variable| variable.origin == Origin::Environment);
    match inherited.map(|variable| variable.assignment()).collect::<Vec<_>>().as_slice() {
        [] => String::new(),
        assignments => format!(" ({} from the environment)", assignments.join(" ")),
    }
}

/// The command that runs one case again, with every setting that no file holds.
pub fn rerun_command(target: &str, case: &OsStr) -> String {
    let variables = REPEATED.split(' ').filter_map(exported);
    let repeated = variables.filter(|variable| variable.origin != Origin::File);
    let settings: String = repeated.flat_map(|set| [" ".into(), set.assignment()]).collect();
    format!("make {target} CASE={}{settings}", shell_word(case))
}

/// The text, quoted if a shell would otherwise split or expand it.
pub fn shell_word(text: impl AsRef<OsStr>) -> String {
    let text = text.as_ref().to_string_lossy();
    let plain = |c: char| c.is_alphanumeric() || "_-./".contains(c);
    if text.chars().all(plain) {
        text.into_owned()
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}
