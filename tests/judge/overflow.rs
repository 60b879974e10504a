//! Finds where a Rust program has overflowed, in what it or rustc has said.

use crate::run::{Frame, Tail};
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

/// rustc's error for a constant that cannot be worked out.
const BAD_CONSTANT: &str = ": error[E0080]";
/// Begins the name of each function of a helper, as `build.sh` names the crate.
const OWN_CRATE: &str = "program::";

/// Shown as its place, such as `reference.rs:3`.
pub struct Overflow {
    file: PathBuf,
    line: Option<u32>,
}

impl Overflow {
    /// The one that caused a run's first panic, whose backtrace is the one that is kept.
    /// Inside std, as in `sum()`, the place is the call's.
    pub fn in_run(stderr: &Tail, source: &Path) -> Option<Overflow> {
        let lines = stderr.lines();
        let mut lines = lines.iter();
        let (_, panic) = lines.find_map(|line| line.split_once("panicked at "))?;
        if !is_about_overflow(lines.next()?) {
            return None;
        }
        let frames = stderr.frames.iter().take_while(|frame| !has_lost_its_line(frame));
        let places = [panic].into_iter().chain(frames.filter_map(|frame| frame.place.as_deref()));
        let own = places.map(Overflow::at).find(|place| place.is_part_of(source));
        Some(own.unwrap_or(Overflow { file: source.into(), line: None }))
    }

    /// The one in a `const fn`, among the short errors of a build that only the checks have failed.
    pub fn in_build(errors: &str) -> Option<Overflow> {
        let (place, _) = errors.lines().find_map(|line| line.split_once(BAD_CONSTANT))?;
        Some(Overflow::at(place))
    }

    /// Reads a place such as `./reference.rs:3:20`.
    fn at(place: &str) -> Overflow {
        let file = place.trim_end_matches(|c: char| c == ':' || c.is_ascii_digit());
        let line = place[file.len()..].split(':').nth(1).and_then(|line| line.parse().ok());
        Overflow { file: file.trim_start_matches("./").into(), line }
    }

    /// Whether it lies in the source, or in a module that is a file of this project.
    fn is_part_of(&self, source: &Path) -> bool {
        self.file == source || (self.file.is_relative() && self.file.is_file())
    }
}

impl Display for Overflow {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "{}:{line}", self.file.display()),
            None => write!(out, "{}", self.file.display()),
        }
    }
}

/// Two calls that the optimiser has merged have no line, and their caller's would mislead.
fn has_lost_its_line(frame: &Frame) -> bool {
    frame.place.is_none() && frame.function.contains(OWN_CRATE)
}

fn is_about_overflow(message: &str) -> bool {
    message.starts_with("attempt to ") && message.ends_with(" with overflow")
}
