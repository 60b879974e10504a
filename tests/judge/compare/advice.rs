//! Whether an output that differs would pass under another setting, which may be the judge's.

use super::modes::{is_within, unequal_token, Mode, Tolerance};

const USUAL_TOLERANCE: f64 = 1e-6;

#[derive(Debug, PartialEq)]
pub enum Advice {
    Lines,
    Tokens,
    Tolerance(f64),
    LetterCase,
    LetterCaseAndSpace,
    /// No setting helps: a checker would replace the tolerance, by which other cases may pass.
    LetterCaseUnderTolerance,
}

/// What to advise on an output that fails in this mode: the strictest setting that passes it and
/// fails no other, or, for letter case under a tolerance, that no setting helps.
pub fn find(mode: Mode, expected: &[u8], actual: &[u8]) -> Option<Advice> {
    let passes = |mode: Mode| mode.first_mismatch(expected, actual).is_none();
    let passes_if =
        |alike: fn(&[u8], &[u8]) -> bool| unequal_token(expected, actual, alike).is_none();
    let has_tolerance = matches!(mode, Mode::Within(_));
    if mode == Mode::Exact && passes(Mode::Lines) {
        Some(Advice::Lines)
    } else if matches!(mode, Mode::Exact | Mode::Lines) && passes(Mode::Tokens) {
        Some(Advice::Tokens)
    } else if passes_if(<[u8]>::eq_ignore_ascii_case) {
        if has_tolerance {
            return Some(Advice::LetterCaseUnderTolerance);
        }
        let (expected, actual) = (expected.to_ascii_lowercase(), actual.to_ascii_lowercase());
        match mode.first_mismatch(&expected, &actual) {
            None => Some(Advice::LetterCase),
            Some(_) => Some(Advice::LetterCaseAndSpace),
        }
    } else if !has_tolerance && passes_if(is_close_decimal) {
        Some(Advice::Tolerance(USUAL_TOLERANCE))
    } else {
        None
    }
}

/// A tolerance would also pass a large integer that is slightly off, which is plain wrong.
fn is_close_decimal(wanted: &[u8], got: &[u8]) -> bool {
    wanted.contains(&b'.') && is_within(Tolerance::AbsoluteOrRelative(USUAL_TOLERANCE), wanted, got)
}
