//! The problem's settings: what each may be, and its default.

use crate::compare::Mode;
use crate::run::{Bytes, MIB};
use crate::variables;
use crate::Result;
use std::time::Duration;

pub type Edition = &'static str;
pub const EDITIONS: [Edition; 4] = ["2015", "2018", "2021", "2024"];

pub struct Settings {
    pub time_limit: Duration,
    pub memory_limit: Bytes,
    pub mode: Mode,
    pub edition: Edition,
    /// Shell words.
    pub rustc_flags: String,
    pub debug: bool,
    pub rounds: u64,
}

impl Settings {
    pub fn read() -> Result<Settings> {
        let seconds = "a number of seconds above 0, such as 2.5";
        let flags = "flags other than --edition, which is set by EDITION";
        let mib = "a whole number of MiB above 0, such as 256";
        let compare = parse("COMPARE", "exact, lines or tokens", mode)?;
        let tolerance = parse("TOLERANCE", "a number above 0, such as 1e-6", tolerance)?;
        Ok(Settings {
            time_limit: parse("TIME_LIMIT", seconds, duration)?.unwrap_or(Duration::from_secs(1)),
            memory_limit: parse("MEMORY_LIMIT", mib, bytes)?.unwrap_or(2048 * MIB),
            mode: tolerance.or(compare).unwrap_or(Mode::Exact),
            edition: parse("EDITION", "2015, 2018, 2021 or 2024", edition)?.unwrap_or("2015"),
            rustc_flags: parse("RUSTC_FLAGS", flags, rustc_flags)?.unwrap_or_default(),
            debug: parse("DEBUG", "1 or 0", switch)?.unwrap_or(false),
            rounds: parse("ROUNDS", "a whole number above 0", count)?.unwrap_or(1000),
        })
    }
}

/// The value of a variable that is set, or the error that says what it `must_be`.
fn parse<T>(name: &'static str, must_be: &str, read: fn(&str) -> Option<T>) -> Result<Option<T>> {
    let Some(variable) = variables::get(name) else { return Ok(None) };
    variable.text.to_str().and_then(read).map(Some).ok_or_else(|| variable.refuse(must_be))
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

fn tolerance(error: &str) -> Option<Mode> {
    error.parse().ok().filter(|&error: &f64| error > 0.0 && error.is_finite()).map(Mode::Within)
}

fn edition(year: &str) -> Option<Edition> {
    EDITIONS.into_iter().find(|&edition| edition == year)
}

fn rustc_flags(flags: &str) -> Option<String> {
    (!flags.contains("--edition")).then(|| flags.into())
}

fn switch(digit: &str) -> Option<bool> {
    matches!(digit, "0" | "1").then_some(digit == "1")
}
