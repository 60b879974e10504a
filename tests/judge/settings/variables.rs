//! The make variables as text, each with the place where it was set.

use super::table::{Setting, SETTINGS};
use crate::Result;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::{env, error::Error};

pub const PROBLEM: &str = "tests/problem";
pub const FILE: &str = "tests/problem/settings.mk";

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    Default,
    CommandLine,
    Environment,
    File,
}

#[derive(Clone)]
pub struct Variable {
    pub setting: &'static Setting,
    pub origin: Origin,
    pub text: OsString,
}

impl Variable {
    /// Reads the Makefile's `origin:value`.
    fn new(setting: &'static Setting, exported: &[u8]) -> Variable {
        let mut parts = exported.splitn(2, |&byte| byte == b':');
        let origin = match parts.next().unwrap_or_default() {
            b"command line" => Origin::CommandLine,
            b"file" | b"override" => Origin::File,
            b"environment" | b"environment override" if setting.inherited => Origin::Environment,
            _ => return Variable::unset(setting),
        };
        let mut text = parts.next().unwrap_or_default();
        // Make keeps the space between a value and a comment.
        while let (Origin::File, [rest @ .., b' ' | b'\t' | b'\r']) = (origin, text) {
            text = rest;
        }
        Variable { setting, origin, text: OsStr::from_bytes(text).into() }
    }

    fn unset(setting: &'static Setting) -> Variable {
        Variable { setting, origin: Origin::Default, text: setting.default.into() }
    }

    /// An empty value counts as none.
    pub fn or_default(&self) -> Variable {
        if self.text.is_empty() {
            Variable::unset(self.setting)
        } else {
            self.clone()
        }
    }

    pub fn is_unset(&self) -> bool {
        self.origin == Origin::Default
    }

    /// The value as a path. Make leaves a leading `~` as it is, and so do some shells.
    pub fn path(&self) -> PathBuf {
        match (Path::new(&self.text).strip_prefix("~"), env::var_os("HOME")) {
            (Ok(rest), Some(home)) => Path::new(&home).join(rest),
            _ => PathBuf::from(&self.text),
        }
    }

    /// The file that is likely meant, if the value is a path only from `tests/problem`.
    pub fn likely_path(&self) -> Option<PathBuf> {
        let likely = Path::new(PROBLEM).join(self.path());
        (!self.path().exists() && likely.is_file()).then_some(likely)
    }

    /// The error for a value that is not what it `must_be`.
    pub fn refuse(&self, must_be: &str) -> Box<dyn Error> {
        let (name, place) = (self.setting.name, self.origin.place());
        format!("{name} must be {must_be}; got {:?}{place}", self.text).into()
    }

    /// What a make command must end with to get this value again, if anything.
    pub fn argument(&self) -> String {
        match self.origin {
            Origin::CommandLine | Origin::Environment => format!(" {}", self.assignment()),
            Origin::Default | Origin::File => String::new(),
        }
    }

    fn assignment(&self) -> String {
        format!("{}={}", self.setting.name, shell_word(&self.text))
    }
}

impl Origin {
    /// Words for a place that the user does not have before their eyes.
    fn place(self) -> String {
        match self {
            Origin::Default | Origin::CommandLine => String::new(),
            Origin::Environment => " from the environment".into(),
            Origin::File => format!(" from {FILE}"),
        }
    }
}

/// One for each setting.
pub struct Variables(Vec<Variable>);

impl Variables {
    /// `exported` gives the Makefile's `origin:value` for a name.
    pub fn new(exported: impl Fn(&str) -> Option<OsString>) -> Result<Variables> {
        let mut variables = Vec::new();
        for setting in SETTINGS {
            let text = exported(setting.name);
            let text = text.ok_or(format!(
                "the Makefile did not pass on {}: is it older than the judge?",
                setting.name
            ))?;
            variables.push(Variable::new(setting, text.as_bytes()));
        }
        Ok(Variables(variables))
    }

    pub fn get(&self, name: &str) -> &Variable {
        self.0.iter().find(|variable| variable.setting.name == name).expect("it is a setting")
    }

    /// The command that runs one case again, with every setting that no file holds.
    pub fn command(&self, target: &str, case: &OsStr) -> String {
        let repeated = self.0.iter().filter(|variable| variable.setting.repeated);
        let arguments: String = repeated.map(Variable::argument).collect();
        format!("make {target} CASE={}{arguments}", shell_word(case))
    }
}

/// Such as " (BIN=a.out from the environment)", for those that were not set on the command line.
pub fn note(variables: &[&Variable]) -> String {
    let mut note = String::new();
    for origin in [Origin::Environment, Origin::File] {
        let from_there = variables.iter().filter(|variable| variable.origin == origin);
        let assignments: Vec<String> = from_there.map(|variable| variable.assignment()).collect();
        if !assignments.is_empty() {
            note += &format!(" ({}{})", assignments.join(" "), origin.place());
        }
    }
    note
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
