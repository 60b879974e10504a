//! Tower of Hanoi: move N discs from peg 1 to peg 3 in the fewest moves, one
//! disc at a time and never onto a smaller one.
//!
//! Input:  N, from 0 to 127.
//! Output: the count K = 2^N - 1 and, up to N = 20, K lines "A B" (from, to).
//! Cost:   time linear in the output, memory flat in N. Needs Rust 1.31.

use std::io::{self, BufWriter, Read, Write};
use std::{env, process};

type Peg = usize; // 1, 2 or 3
type Discs = usize; // the height of a tower, and so the number of its largest disc

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Judge, // K, then "1 3" lines if N <= 20
    Count, // K alone
    Moves, // "1 3" lines alone
    Pairs, // [[1,2],[1,3],[2,3]]
    Trace, // "1 -> 3" lines, with the Korean word for peg
    Steps, // "disc : 1 -> 3" lines
}

// Judges pass no arguments, so these two choose the output.
const FORMAT: Format = Format::Judge;
const TARGET: Peg = 3; // or 2

fn main() {
    let (format, target) = read_options();
    let discs = read_discs(format); // N
    let buffer = BufWriter::with_capacity(BUFFER_BYTES, io::stdout());
    let mut out = WholePages { buffer, filled: 0 };
    exit_after(write_answer(&mut out, format, discs, target).and_then(|()| out.flush()))
}

fn write_answer(out: &mut impl Write, format: Format, discs: Discs, to: Peg) -> io::Result<()> {
    if format == Format::Judge || format == Format::Count {
        writeln!(out, "{}", (1u128 << discs) - 1)?; // K
    }
    let (open, close) = match format {
        Format::Count => return Ok(()),
        Format::Judge if discs > 20 => return Ok(()),
        Format::Pairs => ("[", "]\n"),
        _ => ("", ""),
    };
    out.write_all(open.as_bytes())?;
    Solver { format, memo: Default::default() }.solve(out, discs, 1, to)?;
    out.write_all(close.as_bytes())
}

const MEMO_DISCS: Discs = 11; // 8 KiB of "A B" lines: quick to make, and it stays in cache

struct Solver {
    format: Format,
    memo: [[[Vec<u8>; 4]; 4]; MEMO_DISCS + 1], // the text of the moves, by discs, from and to
}

impl Solver {
    /// The largest disc can move only while all the others wait on the spare
    /// peg. So move them there, move it, and move them back on top of it.
    fn solve(&mut self, out: &mut impl Write, discs: Discs, from: Peg, to: Peg) -> io::Result<()> {
        if discs == 0 {
            return Ok(());
        }
        let via = 6 - from - to; // the spare peg, as 1 + 2 + 3 = 6
        self.recall(out, discs - 1, from, via)?;
        self.write_move(out, discs, from, to)?;
        self.recall(out, discs - 1, via, to)
    }

    /// `solve` with a memo: a small tower's text is made once, then copied. This is the speed.
    fn recall(&mut self, out: &mut impl Write, discs: Discs, from: Peg, to: Peg) -> io::Result<()> {
        if discs > MEMO_DISCS {
            return self.solve(out, discs, from, to);
        }
        if self.memo[discs][from][to].is_empty() {
            let mut text = Vec::new();
            self.solve(&mut text, discs, from, to)?;
            self.memo[discs][from][to] = text;
        }
        out.write_all(&self.memo[discs][from][to])
    }

    fn write_move(&self, out: &mut impl Write, disc: Discs, from: Peg, to: Peg) -> io::Result<()> {
        match self.format {
            Format::Judge | Format::Count | Format::Moves => writeln!(out, "{} {}", from, to),
            Format::Steps => writeln!(out, "{} : {} -> {}", disc, from, to),
            Format::Trace => writeln!(out, "{}{2} -> {}{2}", from, to, "\u{ae30}\u{b465}"),
            // Disc 1 moves first, last and every second time, so the others carry the commas.
            Format::Pairs if disc == 1 => write!(out, "[{},{}]", from, to),
            Format::Pairs => write!(out, ",[{},{}],", from, to),
        }
    }
}

// ---- The solution ends here. A learner may stop; next come the options and the range of N. ----

const HELP: &str = "\
Reads N from stdin and solves the Tower of Hanoi for N discs on peg 1.

Usage: hanoi [--format FORMAT] [--to 2|3] [--help]

  --format judge   the move count K, then \"A B\" lines if N <= 20   N <= 127
  --format count   K alone                                         N <= 127
  --format moves   the \"A B\" lines alone                           N <= 30
  --format pairs   [[A,B],[A,B],...]                               N <= 30
  --format trace   \"A -> B\" lines, with the Korean word for peg    N <= 30
  --format steps   \"disc : A -> B\" lines; disc 1 is the smallest   N <= 30
  --to 2|3         the peg to end on
";

fn read_options() -> (Format, Peg) {
    let (mut format, mut target) = (FORMAT, TARGET);
    let mut args = env::args_os().skip(1).map(|arg| arg.to_string_lossy().into_owned());
    while let Some(arg) = args.next() {
        let (option, value) = match arg.find('=') {
            Some(at) => (&arg[..at], arg[at + 1..].to_string()),
            None => (&arg[..], args.next().unwrap_or_default()),
        };
        match (option, value.as_str()) {
            ("--format", "judge") => format = Format::Judge,
            ("--format", "count") => format = Format::Count,
            ("--format", "moves") => format = Format::Moves,
            ("--format", "pairs") => format = Format::Pairs,
            ("--format", "trace") => format = Format::Trace,
            ("--format", "steps") => format = Format::Steps,
            ("--format", _) => {
                refuse("--format must be judge, count, moves, pairs, trace or steps", &value)
            }
            ("--to", "2") => target = 2,
            ("--to", "3") => target = 3,
            ("--to", _) => refuse("--to must be 2 or 3", &value),
            ("--help", _) | ("-h", _) => exit_after(io::stdout().write_all(HELP.as_bytes())),
            _ => refuse("an option must be --format, --to or --help", &arg),
        }
    }
    (format, target)
}

fn read_discs(format: Format) -> Discs {
    let most = match format {
        Format::Judge | Format::Count => 127, // 2^N fits a u128
        _ => 30,                              // gigabytes of moves
    };
    let line = first_line();
    match line.parse() {
        Ok(discs) if discs <= most => discs,
        _ => refuse(&format!("N must be a whole number from 0 to {}", most), &line),
    }
}

// ---- Streams and exits. No discs or pegs below this line. ----

const BUFFER_BYTES: usize = 32 * 1024; // less is slower to a file, more is slower to a pipe

/// Fills the buffer to the brim, where `BufWriter` alone would flush early
/// rather than split a long text. A file takes whole pages faster than ragged ones.
struct WholePages {
    buffer: BufWriter<io::Stdout>,
    filled: usize,
}

impl Write for WholePages {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let fits = bytes.len().min(BUFFER_BYTES - self.filled);
        let taken = self.buffer.write(&bytes[..fits])?;
        self.filled = (self.filled + taken) % BUFFER_BYTES;
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.buffer.flush()
    }
}

// A line end in each encoding. PowerShell's `>` writes UTF-16, after a byte-order mark.
const UTF8: &[u8] = b"\n";
const UTF16_LE: &[u8] = b"\n\0";
const UTF16_BE: &[u8] = b"\0\n";

/// The first non-blank line of stdin, or "". Does not wait for more input after it.
fn first_line() -> String {
    let (stdin, mut line, mut newline) = (io::stdin(), Vec::new(), UTF8);
    for (index, byte) in stdin.lock().bytes().enumerate() {
        if index == 64 * 1024 {
            refuse("the line for N must end within the first 64 KiB", &decode(&line, newline));
        }
        line.push(byte.unwrap_or_else(|e| fail(2, &format!("cannot read N from stdin: {}", e))));
        let ended = line.ends_with(newline) && line.len() % newline.len() == 0;
        match (index, &line[..]) {
            (1, b"\xff\xfe") => newline = UTF16_LE,
            (1, b"\xfe\xff") => newline = UTF16_BE,
            _ if ended && decode(&line, newline).is_empty() => line.clear(),
            _ if ended => break,
            _ => {}
        }
    }
    decode(&line, newline)
}

/// The line as text, less byte-order mark, white space and closing Ctrl-Z.
fn decode(line: &[u8], newline: &[u8]) -> String {
    let units = line.chunks(2).map(|pair| match (newline, pair) {
        (UTF16_LE, &[lo, hi]) | (UTF16_BE, &[hi, lo]) => u16::from(hi) << 8 | u16::from(lo),
        _ => 0xfffd, // half a character
    });
    let text = match newline {
        UTF8 => String::from_utf8_lossy(line).into_owned(),
        _ => String::from_utf16_lossy(&units.collect::<Vec<_>>()),
    };
    text.trim_start_matches('\u{feff}').trim().trim_end_matches('\x1a').trim().to_string()
}

/// Exits 0 if the output was written, or if its reader, like `head`, wanted no more.
fn exit_after(written: io::Result<()>) -> ! {
    match written.and_then(|()| io::stdout().flush()) {
        Err(ref error) if error.kind() != io::ErrorKind::BrokenPipe => {
            fail(1, &format!("cannot write the output: {}", error))
        }
        _ => process::exit(0),
    }
}

/// Exits 2 with the rule and the text that broke it, clipped and escaped to fit one line.
fn refuse(rule: &str, text: &str) -> ! {
    let shown: String = text.chars().take(20).flat_map(char::escape_default).collect();
    match text.chars().count() {
        0 => fail(2, &format!("{}; got nothing", rule)),
        1..=20 => fail(2, &format!("{}; got \"{}\"", rule, shown)),
        _ => fail(2, &format!("{}; got \"{}\"...", rule, shown)),
    }
}

fn fail(exit_code: i32, why: &str) -> ! {
    let _ = writeln!(io::stderr(), "hanoi: {}", why); // eprintln! can panic
    process::exit(exit_code)
}
