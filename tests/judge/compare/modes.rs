//! The rules by which an output matches. Each takes time linear in the texts.

use std::iter;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Exact,
    /// Less white space at the end of a line, and blank lines at the end.
    Lines,
    /// Words, whatever white space parts them.
    Tokens,
    /// Tokens, of which numbers match within this absolute or relative error.
    Within(f64),
}

/// A byte offset into each text.
pub struct Mismatch {
    pub expected: usize,
    pub actual: usize,
}

/// A line or a token, and the offset at which it starts.
type Piece<'a> = (usize, &'a [u8]);

impl Mode {
    pub fn first_mismatch(self, expected: &[u8], actual: &[u8]) -> Option<Mismatch> {
        let same = common_prefix_len(expected, actual);
        if same == expected.len() && same == actual.len() {
            return None;
        }
        // Only the piece that holds the first unequal byte, and those after it, need a look.
        let after_last = |is_break: fn(&u8) -> bool| {
            expected[..same].iter().rposition(is_break).map_or(0, |at| at + 1)
        };
        let ends = Mismatch { expected: expected.len(), actual: actual.len() };
        let tolerance = match self {
            Mode::Exact => return Some(Mismatch { expected: same, actual: same }),
            Mode::Lines => {
                let from = after_last(|&byte| byte == b'\n');
                return first_unequal(lines(expected, from), lines(actual, from), ends, |_, _| {
                    false
                });
            }
            Mode::Tokens => None,
            Mode::Within(tolerance) => Some(tolerance),
        };
        let from = after_last(is_space);
        let is_close = |wanted: &[u8], got: &[u8]| {
            tolerance.is_some_and(|error| is_within(error, wanted, got))
        };
        first_unequal(tokens(expected, from), tokens(actual, from), ends, is_close)
    }
}

/// Whether each token is equal to its counterpart, or else `alike`.
pub fn tokens_match(expected: &[u8], actual: &[u8], alike: fn(&[u8], &[u8]) -> bool) -> bool {
    let ends = Mismatch { expected: expected.len(), actual: actual.len() };
    first_unequal(tokens(expected, 0), tokens(actual, 0), ends, alike).is_none()
}

fn first_unequal<'a, Pieces: Iterator<Item = Piece<'a>>>(
    mut expected: Pieces,
    mut actual: Pieces,
    ends: Mismatch,
    alike: impl Fn(&[u8], &[u8]) -> bool,
) -> Option<Mismatch> {
    loop {
        match (expected.next(), actual.next()) {
            (None, None) => return None,
            (Some((at, _)), None) => return Some(Mismatch { expected: at, ..ends }),
            (None, Some((at, _))) => return Some(Mismatch { actual: at, ..ends }),
            (Some((wanted_at, wanted)), Some((got_at, got))) => {
                if wanted != got && !alike(wanted, got) {
                    let same = common_prefix_len(wanted, got);
                    return Some(Mismatch { expected: wanted_at + same, actual: got_at + same });
                }
            }
        }
    }
}

fn lines(text: &[u8], from: usize) -> impl Iterator<Item = Piece<'_>> {
    let lines = trim_end(&text[from..]).split_inclusive(|&byte| byte == b'\n');
    lines.scan(from, |next, line| {
        *next += line.len();
        Some((*next - line.len(), trim_end(line)))
    })
}

fn tokens(text: &[u8], mut next: usize) -> impl Iterator<Item = Piece<'_>> {
    iter::from_fn(move || {
        let start = next + text[next..].iter().position(|byte| !is_space(byte))?;
        next = text[start..].iter().position(is_space).map_or(text.len(), |length| start + length);
        Some((start, &text[start..next]))
    })
}

pub fn is_within(tolerance: f64, wanted: &[u8], got: &[u8]) -> bool {
    let (Some(target), Some(value)) = (number(wanted), number(got)) else { return false };
    if !target.is_finite() {
        return wanted.eq_ignore_ascii_case(got); // Each language has its own case for `NaN`.
    }
    // Rounding to binary must not fail a decimal that is off by just the tolerance.
    let allowed = tolerance + f64::EPSILON.min(tolerance);
    value.is_finite() && (value - target).abs() <= allowed * target.abs().max(1.0)
}

fn number(token: &[u8]) -> Option<f64> {
    std::str::from_utf8(token).ok()?.parse().ok()
}

/// C's `isspace`, which is what judges use.
fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

fn trim_end(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(|byte| !is_space(byte)).map_or(0, |last| last + 1)]
}

fn common_prefix_len(a: &[u8], b: &[u8]) -> usize {
    // Whole chunks first, which compare many times faster than single bytes.
    let chunks = a.chunks(4096).zip(b.chunks(4096));
    let skipped: usize = chunks.map_while(|(a, b)| (a == b).then_some(a.len())).sum();
    let rest = a[skipped..].iter().zip(&b[skipped..]);
    skipped + rest.take_while(|(a, b)| a == b).count()
}
