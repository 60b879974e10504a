//! Quotes the place of a difference, however long or unprintable its text is.

use std::str;

/// How much of a long line is shown on each side of the difference.
const CONTEXT_BYTES: usize = 30;
/// A text is shown whole if it fits in this many lines, of this many characters.
pub const SHORT_LINES: usize = 10;
pub const SHORT_COLUMNS: usize = 80;
/// No text of this size is short, so none needs a look past it.
pub const LONG_BYTES: usize = 5 * SHORT_LINES * SHORT_COLUMNS;
const END: &str = "end of output";

pub struct Excerpt {
    pub lines: Vec<String>,
    /// The line of `lines` and the column where the difference is, if the text is shown whole.
    pub mark: Option<(usize, usize)>,
    /// Whether it has all of the text.
    pub is_whole: bool,
}

/// The text, if it is short enough to be shown whole.
pub fn short(text: &[u8]) -> Option<&str> {
    let text = str::from_utf8(text.get(..LONG_BYTES).unwrap_or(text)).ok()?;
    let mut lines = text.lines();
    let is_narrow = |line: &str| line.chars().nth(SHORT_COLUMNS).is_none();
    (lines.by_ref().take(SHORT_LINES).all(is_narrow) && lines.next().is_none()).then_some(text)
}

/// Every line, with byte `at` marked.
pub fn whole(text: &str, at: usize) -> Excerpt {
    let before = &text[..char_start(text.as_bytes(), at)];
    let start_of_line = before.rsplit('\n').next().unwrap_or_default();
    let row = before.matches('\n').count();
    let mut column = format!("{start_of_line:?}").chars().count() - 1;
    let mut lines: Vec<_> = text.split_inclusive('\n').map(|line| format!("{line:?}")).collect();
    if row == lines.len() {
        lines.push(END.into());
        column = 0;
    }
    Excerpt { lines, mark: Some((row, column)), is_whole: true }
}

/// The line that holds byte `at`, clipped around that byte to whole characters.
pub fn around(text: &[u8], at: usize) -> Excerpt {
    let newline = |&byte: &u8| byte == b'\n';
    let line_start = text[..at].iter().rposition(newline).map_or(0, |i| i + 1);
    let line_end = text[at..].iter().position(newline);
    let line_end = line_end.map_or(text.len(), |i| at + i + 1);
    if line_start == line_end {
        return Excerpt { lines: vec![END.into()], mark: None, is_whole: text.is_empty() };
    }
    let line = &text[line_start..line_end];
    let column = at - line_start;
    let start = char_start(line, column.saturating_sub(CONTEXT_BYTES));
    let end = char_start(line, line.len().min(column + CONTEXT_BYTES));
    let shown = match str::from_utf8(&line[start..end]) {
        Ok(text) => format!("{text:?}"),
        Err(_) => format!("\"{}\"", line[start..end].escape_ascii()),
    };
    let dots = |clipped| if clipped { "..." } else { "" };
    let quote = format!("{}{shown}{}", dots(start > 0), dots(end < line.len()));
    Excerpt { lines: vec![quote], mark: None, is_whole: end - start == text.len() }
}

/// Steps back from `at` to the first byte of its UTF-8 character.
fn char_start(text: &[u8], at: usize) -> usize {
    let is_start = |&i: &usize| !matches!(text.get(i), Some(0x80..=0xbf));
    (at.saturating_sub(3)..=at).rfind(is_start).unwrap_or(at)
}
