//! The settings as the values that they stand for, and what each may be.

pub mod ignored;
pub mod table;
pub mod variables;

use crate::compare::{Mode, Tolerance};
use crate::run::{Bytes, MIB};
use crate::{files, Result};
use std::env;
use std::ffi::OsStr;
use std::time::Duration;
use table::SETTINGS;
use variables::{Origin, Variable, Variables};

#[derive(Clone, Copy, PartialEq)]
pub enum CheckerStyle {
    Testlib,
    Kattis,
    Cms,
}

pub type Edition = &'static str;
pub const EDITIONS: [Edition; 4] = ["2015", "2018", "2021", "2024"];

/// What the Makefile has passed on.
pub fn variables() -> Result<Variables> {
    Variables::new(|name| env::var_os(format!("SETTING_{name}")))
}

/// What a target works on. These stand apart so that a fault in `Settings` cannot stop an import.
pub struct Arguments {
    pub case: Option<Variable>,
    pub dir: Option<Variable>,
    pub from: Option<Variable>,
    pub reference: Variable,
}

impl Arguments {
    pub fn new(variables: &Variables, is_a_case: fn(&OsStr) -> bool) -> Arguments {
        Arguments {
            case: naming(variables.get("CASE"), |name| is_a_case(&name.text)),
            dir: path(variables.get("DIR")),
            from: path(variables.get("FROM")),
            reference: variables.get("REFERENCE").clone(),
        }
    }
}

/// How a program is built and judged.
pub struct Settings {
    pub case: Option<Variable>,
    pub time_limit: Duration,
    pub bin: Option<Variable>,
    pub memory_limit: Bytes,
    pub mode: Mode,
    pub checker: Option<Variable>,
    pub checker_style: CheckerStyle,
    pub edition: Edition,
    /// Shell words.
    pub rustc_flags: String,
    pub debug: bool,
    pub rounds: u64,
    pub generator: Variable,
    pub reference: Variable,
    /// Shell words.
    pub portable_rustc: String,
    pub variables: Variables,
}

impl Settings {
    pub fn new(variables: Variables, case: Option<Variable>) -> Result<Settings> {
        let get = |name| variables.get(name);
        let seconds = "a number of seconds above 0, such as 2.5";
        let mebibytes = "a whole number of MiB above 0, such as 256";
        let error =
            "a number above 0 and below 1, such as 1e-6, or abs:1e-6 for absolute error alone";
        let compare = parse(get("COMPARE"), "exact, lines or tokens", mode)?;
        let tolerance = parse(get("TOLERANCE"), error, tolerance)?;
        Ok(Settings {
            case,
            time_limit: parse(get("TIME_LIMIT"), seconds, duration)?,
            bin: path(get("BIN")),
            memory_limit: parse(get("MEMORY_LIMIT"), mebibytes, bytes)?,
            mode: tolerance.map_or(compare, Mode::Within),
            checker: path(get("CHECKER")),
            checker_style: parse(get("CHECKER_STYLE"), "testlib, kattis or cms", style)?,
            edition: parse(get("EDITION"), "2015, 2018, 2021 or 2024", edition)?,
            rustc_flags: rustc_flags(get("RUSTC_FLAGS"))?,
            debug: parse(get("DEBUG"), "1 or 0", switch)?,
            rounds: parse(get("ROUNDS"), "a whole number above 0", count)?,
            generator: get("GENERATOR").clone(),
            reference: get("REFERENCE").clone(),
            portable_rustc: parse(get("PORTABLE_RUSTC"), "a command", |words| Some(words.into()))?,
            variables,
        })
    }

    /// The end of a summary. It owns up to a time limit from the environment, and to those
    /// of `narrowing` that the command line did not set.
    pub fn note(&self, narrowing: &[&Option<Variable>]) -> String {
        let mut noted: Vec<&Variable> = narrowing.iter().copied().flatten().collect();
        let time_limit = self.variables.get("TIME_LIMIT");
        if time_limit.origin == Origin::Environment && !time_limit.text.is_empty() {
            noted.push(time_limit);
        }
        noted.sort_by_key(|noted| SETTINGS.iter().position(|row| row.name == noted.setting.name));
        variables::note(&noted)
    }
}

/// The value, or the error that says what it `must_be`. An empty one stands for the default.
fn parse<T>(variable: &Variable, must_be: &str, read: fn(&str) -> Option<T>) -> Result<T> {
    let value = match variable.text.to_str() {
        Some("") => read(variable.setting.default),
        text => text.and_then(read),
    };
    value.ok_or_else(|| variable.refuse(must_be))
}

/// The variable if it names something. A default such as `off` does only if that thing `exists`.
fn naming(variable: &Variable, exists: impl Fn(&Variable) -> bool) -> Option<Variable> {
    let is_set = !variable.is_unset() && !variable.text.is_empty();
    let names = is_set && (variable.text != variable.setting.default || exists(variable));
    names.then(|| variable.clone())
}

fn path(variable: &Variable) -> Option<Variable> {
    naming(variable, |variable| files::exists(&variable.path()))
}

fn duration(seconds: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds.parse().ok()?).ok().filter(|limit| !limit.is_zero())
}

fn bytes(mib: &str) -> Option<Bytes> {
    count(mib)?.checked_mul(MIB)
}

fn count(digits: &str) -> Option<u64> {
    digits.parse().ok().filter(|&count| count > 0)
}

fn mode(name: &str) -> Option<Mode> {
    match name {
        "exact" => Some(Mode::Exact),
        "lines" => Some(Mode::Lines),
        "tokens" => Some(Mode::Tokens),
        _ => None,
    }
}

fn style(name: &str) -> Option<CheckerStyle> {
    match name {
        "testlib" => Some(CheckerStyle::Testlib),
        "kattis" => Some(CheckerStyle::Kattis),
        "cms" => Some(CheckerStyle::Cms),
        _ => None,
    }
}

fn tolerance(text: &str) -> Option<Option<Tolerance>> {
    let below = |bound, text: &str| text.parse().ok().filter(|&error| 0.0 < error && error < bound);
    match text.strip_prefix("abs:") {
        Some(error) => Some(Some(Tolerance::Absolute(below(f64::INFINITY, error)?))),
        None if text == "off" => Some(None),
        None => Some(Some(Tolerance::AbsoluteOrRelative(below(1.0, text)?))),
    }
}

fn edition(year: &str) -> Option<Edition> {
    EDITIONS.into_iter().find(|&edition| edition == year)
}

/// Here an empty value means no flags.
fn rustc_flags(flags: &Variable) -> Result<String> {
    match flags.text.to_str() {
        Some(words) if !words.contains("--edition") => Ok(words.into()),
        _ => Err(flags.refuse("flags other than --edition, which is set by EDITION")),
    }
}

fn switch(digit: &str) -> Option<bool> {
    matches!(digit, "0" | "1").then_some(digit == "1")
}
