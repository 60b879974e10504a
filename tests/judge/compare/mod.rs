//! Compares an output with the expected one, and says where they first part.

mod advice;
mod encoding;
mod excerpt;
mod modes;

pub use advice::Advice;
pub use encoding::decode;
pub use excerpt::{Excerpt, LONG_BYTES, SHORT_COLUMNS, SHORT_LINES};
pub use modes::{Mode, Tolerance};

use crate::files;
use excerpt::short;
use std::borrow::Cow;
use std::path::Path;

pub struct Difference {
    /// Counted from 1, in the output.
    pub line: usize,
    pub kind: Kind,
    pub expected: Excerpt,
    pub actual: Excerpt,
    pub advice: Option<Advice>,
}

pub enum Kind {
    Differs,
    EndsEarly,
    RunsOn,
    /// A checker has rejected it, and there is no expected text to hold it against.
    StandsAlone,
}

/// The first difference, if there is one. In every mode CRLF counts as LF.
pub fn difference(mode: Mode, expected: &[u8], actual: &[u8]) -> Option<Difference> {
    let (expected, actual) = (&*with_lf_ends(expected), &*with_lf_ends(actual));
    let at = mode.first_mismatch(expected, actual)?;
    let kind = if at.actual == actual.len() && at.expected < expected.len() {
        Kind::EndsEarly
    } else if at.expected == expected.len() && at.actual < actual.len() {
        Kind::RunsOn
    } else {
        Kind::Differs
    };
    let (expected_part, actual_part) = match (short(expected), short(actual)) {
        (Some(wanted), Some(got)) => {
            (excerpt::whole(wanted, at.expected), excerpt::whole(got, at.actual))
        }
        _ => (excerpt::around(expected, at.expected), excerpt::around(actual, at.actual)),
    };
    Some(Difference {
        line: 1 + actual[..at.actual].iter().filter(|&&byte| byte == b'\n').count(),
        kind,
        expected: expected_part,
        actual: actual_part,
        advice: advice::find(mode, expected, actual),
    })
}

/// Whether the file matches these bytes in this mode.
pub fn file_matches(mode: Mode, file: &Path, bytes: &[u8]) -> bool {
    let Ok(found) = files::read(file, "") else { return false };
    mode.first_mismatch(&with_lf_ends(&found), &with_lf_ends(bytes)).is_none()
}

pub fn with_lf_ends(text: &[u8]) -> Cow<'_, [u8]> {
    if !text.contains(&b'\r') {
        return Cow::Borrowed(text);
    }
    let kept = (0..text.len()).filter(|&at| !text[at..].starts_with(b"\r\n"));
    kept.map(|at| text[at]).collect()
}
