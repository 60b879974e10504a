//! Finds where an output first differs from the expected one, and shows it.

use std::borrow::Cow;

/// How much of a long line is shown on each side of the difference.
const CONTEXT_BYTES: usize = 30;

/// Lines that describe the first difference, if there is one. CRLF counts as LF.
pub fn describe(expected: &[u8], actual: &[u8]) -> Option<Vec<String>> {
    let (expected, actual) = (&*with_lf_ends(expected), &*with_lf_ends(actual));
    let at = common_prefix_len(expected, actual);
    let (wanted, got) = (&expected[at..], &actual[at..]);
    let what = match (wanted, got) {
        ([], []) => return None,
        (_, []) => "the output ends early",
        ([], _) => "the output runs on",
        _ => "the output differs",
    };
    let line = 1 + expected[..at].iter().filter(|&&byte| byte == b'\n').count();
    let mut headline = format!("line {line}: {what}");
    if visible(wanted).eq(visible(got)) {
        headline += " (only white space differs)";
    }
    Some(vec![
        headline,
        format!("expected  {}", excerpt(expected, at)),
        format!("actual    {}", excerpt(actual, at)),
    ])
}

fn with_lf_ends(text: &[u8]) -> Cow<'_, [u8]> {
    if !text.contains(&b'\r') {
        return Cow::Borrowed(text);
    }
    let kept = (0..text.len()).filter(|&at| !text[at..].starts_with(b"\r\n"));
    kept.map(|at| text[at]).collect()
}

fn common_prefix_len(a: &[u8], b: &[u8]) -> usize {
    // Whole chunks first, which compare many times faster than single bytes.
    let chunks = a.chunks(4096).zip(b.chunks(4096));
    let skipped: usize = chunks.map_while(|(a, b)| (a == b).then_some(a.len())).sum();
    let rest = a[skipped..].iter().zip(&b[skipped..]);
    skipped + rest.take_while(|(a, b)| a == b).count()
}

fn visible(text: &[u8]) -> impl Iterator<Item = &u8> {
    text.iter().filter(|byte| !byte.is_ascii_whitespace())
}

/// The line that holds byte `at`, clipped around that byte to whole characters.
fn excerpt(text: &[u8], at: usize) -> String {
    let newline = |&byte: &u8| byte == b'\n';
    let line_start = text[..at].iter().rposition(newline).map_or(0, |i| i + 1);
    let line_end = text[at..].iter().position(newline);
    let line_end = line_end.map_or(text.len(), |i| at + i + 1);
    if line_start == line_end {
        return "end of output".into();
    }
    let line = &text[line_start..line_end];
    let column = at - line_start;
    let start = char_start(line, column.saturating_sub(CONTEXT_BYTES));
    let end = char_start(line, line.len().min(column + CONTEXT_BYTES));
    let shown = match std::str::from_utf8(&line[start..end]) {
        Ok(text) => format!("{text:?}"),
        Err(_) => format!("\"{}\"", line[start..end].escape_ascii()),
    };
    let dots = |clipped| if clipped { "..." } else { "" };
    format!("{}{shown}{}", dots(start > 0), dots(end < line.len()))
}

/// Steps back from `at` to the first byte of its UTF-8 character.
fn char_start(text: &[u8], at: usize) -> usize {
    let is_start = |&i: &usize| !matches!(text.get(i), Some(0x80..=0xbf));
    (at.saturating_sub(3)..=at).rfind(is_start).unwrap_or(at)
}
