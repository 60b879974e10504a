//! Splits Rust source into its words and signs, less comments and literals.

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub line: usize,
    pub text: &'a str,
}

pub fn split(mut rest: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut line) = (Vec::new(), 1);
    while let Some(first) = rest.chars().next() {
        let skipped = comment_length(rest).or_else(|| literal_length(rest));
        let word = rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len());
        let (text, after) = rest.split_at(skipped.unwrap_or(word.max(first.len_utf8())));
        if skipped.is_none() && !first.is_whitespace() {
            tokens.push(Token { line, text });
        }
        line += text.matches('\n').count();
        rest = after;
    }
    tokens
}

/// Whether the first tokens are those of the pattern, which spaces part.
pub fn start_with(tokens: &[Token], pattern: &str) -> bool {
    let mut texts = tokens.iter().map(|token| token.text);
    pattern.split(' ').all(|word| texts.next() == Some(word))
}

/// The length of the comment that the text starts with. Block comments nest.
fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("//") {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    let (mut depth, mut at) = (0, 0);
    loop {
        match text.as_bytes().get(at..at + 2)? {
            b"/*" => (depth, at) = (depth + 1, at + 2),
            _ if depth == 0 => return None,
            b"*/" if depth == 1 => return Some(at + 2),
            b"*/" => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
}

/// The length of the string or character that the text starts with.
fn literal_length(text: &str) -> Option<usize> {
    if let Some(raw) = ["r", "br", "cr"].iter().find_map(|prefix| text.strip_prefix(prefix)) {
        let (hashes, quoted) = raw.split_at(raw.find(|c| c != '#')?);
        let (_, after) = quoted.strip_prefix('"')?.split_once(&format!("\"{hashes}"))?;
        return Some(text.len() - after.len());
    }
    let mut letters = text.char_indices();
    let (_, quote) = letters.next().filter(|&(_, c)| c == '"' || c == '\'')?;
    let is_lifetime = !text[1..].starts_with('\\') && text.chars().nth(2) != Some('\'');
    if quote == '\'' && is_lifetime {
        return None;
    }
    loop {
        match letters.next()? {
            (_, '\\') => _ = letters.next(),
            (at, letter) if letter == quote => return Some(at + 1),
            _ => {}
        }
    }
}
