//! Quotes the place of a difference, however long or unprintable its line is.

/// How much of a long line is shown on each side of the difference.
const CONTEXT_BYTES: usize = 30;

pub struct Excerpt {
    pub quote: String,
    /// Whether it has all of the text.
    pub is_whole: bool,
}

/// The line that holds byte `at`, clipped around that byte to whole characters.
pub fn excerpt(text: &[u8], at: usize) -> Excerpt {
    let newline = |&byte: &u8| byte == b'\n';
    let line_start = text[..at].iter().rposition(newline).map_or(0, |i| i + 1);
    let line_end = text[at..].iter().position(newline);
    let line_end = line_end.map_or(text.len(), |i| at + i + 1);
    if line_start == line_end {
        return Excerpt { quote: "end of output".into(), is_whole: text.is_empty() };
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
    let quote = format!("{}{shown}{}", dots(start > 0), dots(end < line.len()));
    Excerpt { quote, is_whole: end - start == text.len() }
}

/// Steps back from `at` to the first byte of its UTF-8 character.
fn char_start(text: &[u8], at: usize) -> usize {
    let is_start = |&i: &usize| !matches!(text.get(i), Some(0x80..=0xbf));
    (at.saturating_sub(3)..=at).rfind(is_start).unwrap_or(at)
}
