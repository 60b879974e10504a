//! The rules by which an output matches. Each takes time linear in the texts.

use std::iter;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Exact,
    /// Less white space at the end of a line, and blank lines at the end.
    Lines,
    /// Words, whatever white space parts them.
    Tokens,
    /// Tokens, of which numbers may be a little off.
    Within(Tolerance),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tolerance {
    Absolute(f64),
    /// The relative error is taken of the expected number.
    AbsoluteOrRelative(f64),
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
        match self {
            Mode::Exact => unequal_byte(expected, actual),
            Mode::Lines => unequal_line(expected, actual),
            Mode::Tokens => unequal_token(expected, actual, never_alike),
            Mode::Within(tolerance) => {
                unequal_token(expected, actual, |wanted, got| is_within(tolerance, wanted, got))
            }
        }
    }
}

fn unequal_byte(expected: &[u8], actual: &[u8]) -> Option<Mismatch> {
    let same = common_prefix_len(expected, actual);
    let is_equal = same == expected.len() && same == actual.len();
    (!is_equal).then_some(Mismatch { expected: same, actual: same })
}

fn unequal_line(expected: &[u8], actual: &[u8]) -> Option<Mismatch> {
    let from = first_in_doubt(expected, actual, |&byte| byte == b'\n')?;
    let ends = Mismatch { expected: expected.len(), actual: actual.len() };
    first_unequal(lines(expected, from), lines(actual, from), ends, never_alike)
}

/// The first token that is neither equal to its counterpart nor `alike`.
pub fn unequal_token(
    expected: &[u8],
    actual: &[u8],
    alike: impl Fn(&[u8], &[u8]) -> bool,
) -> Option<Mismatch> {
    let from = first_in_doubt(expected, actual, is_space)?;
    let ends = Mismatch { expected: expected.len(), actual: actual.len() };
    first_unequal(tokens(expected, from), tokens(actual, from), ends, alike)
}

fn never_alike(_wanted: &[u8], _got: &[u8]) -> bool {
    false
}

/// The start of the piece that holds the first unequal byte. Those before it need no look.
fn first_in_doubt(expected: &[u8], actual: &[u8], is_break: fn(&u8) -> bool) -> Option<usize> {
    let same = unequal_byte(expected, actual)?.expected;
    Some(expected[..same].iter().rposition(is_break).map_or(0, |at| at + 1))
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

pub fn is_within(tolerance: Tolerance, wanted: &[u8], got: &[u8]) -> bool {
    let (Some(target), Some(value)) = (number(wanted), number(got)) else { return false };
    if !target.is_finite() || !value.is_finite() {
        // Each language has its own case for `NaN`, but `INF` is a word that a statement asks for.
        return target.is_nan() && wanted.eq_ignore_ascii_case(got);
    }
    let size = target.abs().max(1.0);
    let allowed = match tolerance {
        Tolerance::Absolute(error) => error,
        Tolerance::AbsoluteOrRelative(error) => error * size,
    };
    // Rounding to binary could fail an output that is off by just the tolerance. The allowance is
    // capped, so on a large answer such an output may still fail, as in any comparison of doubles.
    let rounding = (f64::EPSILON * size).min(allowed / 1000.0);
    (value - target).abs() <= allowed + rounding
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
