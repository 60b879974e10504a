//! Finds code that goes wrong in silence beside the starter's buffers, by a scan of the text.

const READS: [&str; 6] = ["int", "read", "vec", "bytes", "line", "at_end"];

/// A warning for each trap, with its line and the remedy.
pub fn warnings(file: &str, source: &str) -> Vec<String> {
    let code = Code::new(source);
    if !(code.has("struct Io") && code.has("fn refill")) {
        return Vec::new();
    }
    // An earlier starter lacks the methods that are the best remedy.
    let (print, end, read) = if code.has("fn quit") {
        ("use outln!(io, ..)", "use io.quit()", "use io.line()")
    } else {
        ("use writeln!(io.out, ..)?", "call io.out.flush()? first", "read only through io")
    };
    let writes = code.places().any(|at| code.writes_through_io(at));
    let reads = code.places().any(|at| READS.contains(&code.member_of_io(at)));
    let mut warnings = Vec::new();
    for (at, &(line, word)) in code.tokens.iter().enumerate() {
        let trap = if writes && code.prints(at) {
            let what = if word == "stdout" { "stdout()".into() } else { format!("{word}!") };
            format!("{what} comes out of order with what io holds back: {print}")
        } else if writes && code.exits(at) && !code.follows_flush(at) {
            format!("process::exit loses the output that io holds back: {end}")
        } else if reads && (code.opens("stdin", at) || code.member_of_io(at) == "stdin") {
            format!("stdin misses the input that io has read ahead: {read}")
        } else {
            continue;
        };
        warnings.push(format!("{file}:{line}: {trap}"));
    }
    warnings.dedup();
    warnings
}

/// Each word and sign outside comments and literals, with its line.
struct Code<'a> {
    tokens: Vec<(usize, &'a str)>,
}

impl<'a> Code<'a> {
    fn new(mut rest: &'a str) -> Self {
        let (mut tokens, mut line) = (Vec::new(), 1);
        while let Some(first) = rest.chars().next() {
            let skipped = comment_length(rest).or_else(|| literal_length(rest));
            let word = rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len());
            let (text, after) = rest.split_at(skipped.unwrap_or(word.max(first.len_utf8())));
            if skipped.is_none() && !first.is_whitespace() {
                tokens.push((line, text));
            }
            line += text.matches('\n').count();
            rest = after;
        }
        Code { tokens }
    }

    fn places(&self) -> impl Iterator<Item = usize> {
        0..self.tokens.len()
    }

    fn word(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |&(_, word)| word)
    }

    /// Whether the tokens from `at` on are those of the pattern, which spaces part.
    fn is(&self, at: usize, pattern: &str) -> bool {
        pattern.split(' ').zip(at..).all(|(word, at)| self.word(at) == word)
    }

    fn follows(&self, at: usize, pattern: &str) -> bool {
        at.checked_sub(pattern.split(' ').count()).is_some_and(|start| self.is(start, pattern))
    }

    fn has(&self, pattern: &str) -> bool {
        self.places().any(|at| self.is(at, pattern))
    }

    /// The `out` of `io.out`, under any name for an `Io`, or else "".
    fn member_of_io(&self, at: usize) -> &str {
        let is_io = |name| name == "io" || self.has(&format!("{name} : & mut Io"));
        let member = self.word(at + 2);
        let matters = READS.contains(&member) || member == "out" || member == "stdin";
        if matters && self.is(at + 1, ".") && !self.follows(at, "$") && is_io(self.word(at)) {
            member
        } else {
            ""
        }
    }

    fn writes_through_io(&self, at: usize) -> bool {
        let is_the_macro_itself = self.is(at, "outln ! ( $ io , )");
        (self.is(at, "outln !") && !is_the_macro_itself)
            || (self.member_of_io(at) == "out" && !self.is(at + 3, ". flush"))
            || self.is(at, "! ( self . out ,")
    }

    fn prints(&self, at: usize) -> bool {
        let is_a_macro = self.is(at, "print !") || self.is(at, "println !");
        is_a_macro || (self.opens("stdout", at) && !self.is(at + 3, ". flush"))
    }

    /// Whether this calls `stream()`, and is not the call nearest to where the `Io` is made.
    fn opens(&self, stream: &str, at: usize) -> bool {
        let is_call = |at: &usize| self.is(*at, stream) && self.is(at + 1, "( )");
        let is_made = |&at: &usize| self.is(at, "Io { out") && !self.follows(at, "struct");
        let nearest =
            |made: usize| self.places().filter(is_call).min_by_key(|at| at.abs_diff(made));
        is_call(&at) && self.places().find(is_made).and_then(nearest) != Some(at)
    }

    fn exits(&self, at: usize) -> bool {
        let is_own = || self.follows(at, ".") || self.has("fn exit") || self.has("exit = |");
        self.is(at, "exit (") && (self.follows(at, "process : :") || !is_own())
    }

    /// Whether the statement before this one flushes `io.out`.
    fn follows_flush(&self, at: usize) -> bool {
        let start_of = |end: usize| (0..end).rfind(|&at| matches!(self.word(at), ";" | "{" | "}"));
        let Some(end) = start_of(at).filter(|&end| self.is(end, ";")) else { return false };
        (start_of(end).unwrap_or(0)..end).any(|at| self.is(at, ". out . flush"))
    }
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
