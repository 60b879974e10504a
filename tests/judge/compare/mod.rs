//! Compares an output with the expected one, and says where they first part.

mod encoding;
mod excerpt;
mod modes;

pub use encoding::decode;
pub use modes::Mode;

use excerpt::excerpt;
use std::borrow::Cow;

const USUAL_TOLERANCE: Mode = Mode::Within(1e-6);

pub struct Difference {
    /// Counted from 1, in the output.
    pub line: usize,
    pub kind: Kind,
    pub expected: String,
    pub actual: String,
    pub passes_with: Option<Mode>,
}

pub enum Kind {
    Differs,
    EndsEarly,
    RunsOn,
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
    Some(Difference {
        line: 1 + actual[..at.actual].iter().filter(|&&byte| byte == b'\n').count(),
        kind,
        expected: excerpt(expected, at.expected),
        actual: excerpt(actual, at.actual),
        passes_with: looser_mode(mode, expected, actual),
    })
}

/// The strictest mode that finds no difference. A tolerance is offered only for decimals.
fn looser_mode(mode: Mode, expected: &[u8], actual: &[u8]) -> Option<Mode> {
    let looser: &[Mode] = match mode {
        Mode::Exact => &[Mode::Lines, Mode::Tokens, USUAL_TOLERANCE],
        Mode::Lines => &[Mode::Tokens, USUAL_TOLERANCE],
        Mode::Tokens => &[USUAL_TOLERANCE],
        Mode::Within(_) => &[],
    };
    let mut offered =
        looser.iter().filter(|&&mode| mode != USUAL_TOLERANCE || expected.contains(&b'.'));
    offered.find(|mode| mode.first_mismatch(expected, actual).is_none()).copied()
}

fn with_lf_ends(text: &[u8]) -> Cow<'_, [u8]> {
    if !text.contains(&b'\r') {
        return Cow::Borrowed(text);
    }
    let kept = (0..text.len()).filter(|&at| !text[at..].starts_with(b"\r\n"));
    kept.map(|at| text[at]).collect()
}
