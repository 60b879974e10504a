//! Finds code that goes wrong in silence beside the starter's buffers, by a scan of the text.
//! It knows the starter by what a solution may use, and by the `Io { a: ..` that opens its streams.

mod live;
mod tokens;

use crate::programs::SUBMISSION;
use crate::settings::Settings;
use crate::{files, Result};
use std::collections::BTreeSet;
use tokens::Token;

const READS: [&str; 6] = ["int", "read", "vec", "bytes", "line", "at_end"];

/// Prints the submission's warnings on stderr, unless `BIN` runs in its place.
pub fn warn(settings: &Settings) -> Result<()> {
    if settings.bin.is_some() {
        return Ok(());
    }
    let source = files::read(SUBMISSION.as_ref(), "write it")?;
    for warning in warnings(SUBMISSION, &String::from_utf8_lossy(&source)) {
        eprintln!("warning: {warning}");
    }
    Ok(())
}

/// A warning for each trap, with its line and the remedy.
pub fn warnings(file: &str, source: &str) -> Vec<String> {
    let code = Code::new(source);
    if !(code.has("struct Io") && code.has("fn at_end")) {
        return Vec::new();
    }
    let writes = code.places().any(|at| code.writes_through_io(at));
    let reads = code.places().any(|at| code.reads_through_io(at));
    let mut warnings = Vec::new();
    for (at, &Token { line, text }) in code.tokens.iter().enumerate() {
        let trap = if writes && code.prints(at) {
            let what = if text == "stdout" { "stdout()".into() } else { format!("{text}!") };
            format!("{what} comes out of order with what io holds back: use outln!(io, ..)")
        } else if writes && code.exits(at) && !code.follows_flush(at) {
            "process::exit loses the output that io holds back: use io.quit()".into()
        } else if reads && (code.opens("stdin", at) || code.member_of_io(at) == "stdin") {
            "stdin misses the input that io has read ahead: use io.line()".into()
        } else {
            continue;
        };
        warnings.push(format!("{file}:{line}: {trap}"));
    }
    warnings.dedup();
    warnings
}

/// The code that can run.
struct Code<'a> {
    tokens: Vec<Token<'a>>,
    /// `io`, and any other name that is declared as `&mut Io`.
    names_of_io: BTreeSet<&'a str>,
}

impl<'a> Code<'a> {
    fn new(source: &'a str) -> Self {
        let tokens = live::code(&tokens::split(source));
        let declared = tokens.windows(5).filter(|all| tokens::start_with(&all[1..], ": & mut Io"));
        let names_of_io = declared.map(|all| all[0].text).chain(["io"]).collect();
        Code { tokens, names_of_io }
    }

    fn places(&self) -> impl Iterator<Item = usize> {
        0..self.tokens.len()
    }

    fn word(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    fn is(&self, at: usize, pattern: &str) -> bool {
        tokens::start_with(self.tokens.get(at..).unwrap_or_default(), pattern)
    }

    fn follows(&self, at: usize, pattern: &str) -> bool {
        at.checked_sub(pattern.split(' ').count()).is_some_and(|start| self.is(start, pattern))
    }

    fn has(&self, pattern: &str) -> bool {
        self.places().any(|at| self.is(at, pattern))
    }

    /// The `out` of `io.out`, or else "". In a macro `$io` may be anything.
    fn member_of_io(&self, at: usize) -> &str {
        let is_io = self.names_of_io.contains(self.word(at)) && !self.follows(at, "$");
        if is_io && self.is(at + 1, ".") {
            self.word(at + 2)
        } else {
            ""
        }
    }

    /// Whether this calls the macro on an `Io`. A solution's own macro of that name takes none.
    fn gives_io_to(&self, name: &str, at: usize) -> bool {
        let is_io = |&word: &&str| word == "self" || self.names_of_io.contains(word);
        let words = (at + 3..).map(|at| self.word(at));
        let first_argument = words.take_while(|word| !matches!(*word, "," | ";" | ")" | "}" | ""));
        self.is(at, name) && self.is(at + 1, "!") && first_argument.last().filter(is_io).is_some()
    }

    fn reads_through_io(&self, at: usize) -> bool {
        READS.contains(&self.member_of_io(at)) || self.gives_io_to("input", at)
    }

    fn writes_through_io(&self, at: usize) -> bool {
        self.is(at, "outln !")
            || self.gives_io_to("out", at)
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
        let nearest =
            |made: usize| self.places().filter(is_call).min_by_key(|at| at.abs_diff(made));
        is_call(&at) && self.places().find(|&at| self.makes_io(at)).and_then(nearest) != Some(at)
    }

    /// Whether this is `Io { a: ..`, where no type is being defined.
    fn makes_io(&self, at: usize) -> bool {
        let has_a_field = self.is(at + 3, ":") && !self.is(at + 3, ": :");
        self.is(at, "Io {") && has_a_field && !self.follows(at, "struct")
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
