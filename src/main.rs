//! Tower of Hanoi: move N discs from peg 1 to peg 3 in the fewest moves, one
//! disc at a time and never onto a smaller one.
//!
//! Input:  N, from 0 to 127.
//! Output: the count K = 2^N - 1 and, up to N = 20, K lines "A B" (from, to).
//! Cost:   time linear in the output, memory flat in N. Needs Rust 1.31.

use std::io::{self, BufRead, BufWriter, Write};
use std::{env, process};

// Judges pass no arguments: to retarget, edit these two.
const FORMAT: Format = Format::Judge;
const TARGET: Peg = 3; // or 2

/// 1, 2 or 3.
type Peg = usize;
/// The height of a tower, which is also the number of its largest disc.
type Discs = u32;

/// Moving a small tower between two given pegs always gives the same text, so
/// the solver keeps that text as a block and copies it: this is the speed.
struct Solver {
    format: Format,
    block_discs: Discs,
    /// The text that moves `block_discs` discs, by source peg and target peg.
    blocks: [[Vec<u8>; 3]; 3],
}

impl Solver {
    /// The largest disc can move only while all the others wait on the spare
    /// peg. So move them there, move it, and move them back on top of it.
    fn solve<W: Write>(&self, out: &mut W, discs: Discs, from: Peg, to: Peg) -> io::Result<()> {
        if discs == self.block_discs {
            return out.write_all(&self.blocks[from - 1][to - 1]);
        }
        let via = 6 - from - to; // the spare peg, as 1 + 2 + 3 = 6
        self.solve(out, discs - 1, from, via)?;
        self.write_move(out, discs, from, to)?;
        self.solve(out, discs - 1, via, to)
    }

    fn write_move<W: Write>(&self, out: &mut W, disc: Discs, from: Peg, to: Peg) -> io::Result<()> {
        match self.format {
            Format::Judge | Format::Count | Format::Moves => writeln!(out, "{} {}", from, to),
            Format::Steps => writeln!(out, "{} : {} -> {}", disc, from, to),
            Format::Trace => writeln!(out, "{}{peg} -> {}{peg}", from, to, peg = KOREAN_PEG),
            // Disc 1 moves first, last and every second time, so the others carry the commas.
            Format::Pairs if disc == 1 => write!(out, "[{},{}]", from, to),
            Format::Pairs => write!(out, ",[{},{}],", from, to),
        }
    }

    /// Renders the blocks, starting from no discs and no text, a disc at a time.
    fn new(format: Format, block_discs: Discs) -> io::Result<Solver> {
        let empty = |block_discs| Solver { format, block_discs, blocks: Default::default() };
        let mut solver = empty(0);
        for discs in 1..=block_discs {
            let mut taller = empty(discs);
            for &(from, to) in &[(1, 2), (1, 3), (2, 1), (2, 3), (3, 1), (3, 2)] {
                solver.solve(&mut taller.blocks[from - 1][to - 1], discs, from, to)?;
            }
            solver = taller;
        }
        Ok(solver)
    }
}

const BLOCK_DISCS: Discs = 10; // six blocks of 4 KiB: quick to render, and they stay in cache
const BUFFER_BYTES: usize = 32 * 1024; // less is slower to a file, more is slower to a pipe
const MAX_INPUT_BYTES: usize = 64 * 1024;
const KOREAN_PEG: &str = "\u{ae30}\u{b465}";

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Judge,
    Count,
    Moves,
    Pairs,
    Trace,
    Steps,
}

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

enum Request {
    Help,
    Answer(Format, Discs, Peg),
}

fn main() {
    let request = read_request().unwrap_or_else(|why| fail(2, &why));
    let stdout = io::stdout();
    let buffer = BufWriter::with_capacity(BUFFER_BYTES, stdout.lock());
    let mut out = WholePages { buffer, filled: 0 };
    let written = match request {
        Request::Help => out.write_all(HELP.as_bytes()),
        Request::Answer(format, discs, to) => write_answer(&mut out, format, discs, to),
    };
    if let Err(error) = written.and_then(|()| out.flush()) {
        // A reader that closed the pipe, like `head`, has all that it wanted.
        if error.kind() != io::ErrorKind::BrokenPipe {
            fail(1, &format!("cannot write the output: {}", error));
        }
    }
}

fn write_answer<W: Write>(out: &mut W, format: Format, discs: Discs, to: Peg) -> io::Result<()> {
    if format == Format::Judge || format == Format::Count {
        writeln!(out, "{}", (1u128 << discs) - 1)?;
    }
    let (open, close) = match format {
        Format::Count => return Ok(()),
        Format::Judge if discs > 20 => return Ok(()),
        Format::Pairs => ("[", "]\n"),
        _ => ("", ""),
    };
    out.write_all(open.as_bytes())?;
    Solver::new(format, discs.min(BLOCK_DISCS))?.solve(out, discs, 1, to)?;
    out.write_all(close.as_bytes())
}

/// Fills the buffer to the brim, where `BufWriter` alone would flush early
/// rather than split a block. A file takes whole pages faster than ragged ones.
struct WholePages<W: Write> {
    buffer: BufWriter<W>,
    filled: usize,
}

impl<W: Write> Write for WholePages<W> {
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

/// Takes the options from the arguments, then N from stdin.
fn read_request() -> Result<Request, String> {
    let (mut format, mut to) = (FORMAT, TARGET);
    let mut args = env::args_os().skip(1).map(|arg| arg.to_string_lossy().into_owned());
    while let Some(arg) = args.next() {
        let mut parts = arg.splitn(2, '=').map(String::from);
        let option = parts.next().unwrap_or_default();
        let value = parts.chain(&mut args).next().unwrap_or_default();
        match option.as_str() {
            "--format" => format = parse_format(&value)?,
            "--to" if value == "2" => to = 2,
            "--to" if value == "3" => to = 3,
            "--to" => return Err(refusal("--to must be 2 or 3", &value)),
            "--help" | "-h" => return Ok(Request::Help),
            _ => return Err(refusal("an option must be --format, --to or --help", &arg)),
        }
    }
    let stdin = io::stdin();
    let line = first_line(stdin.lock())?;
    Ok(Request::Answer(format, parse_discs(&line, format)?, to))
}

fn parse_format(name: &str) -> Result<Format, String> {
    match name {
        "judge" => Ok(Format::Judge),
        "count" => Ok(Format::Count),
        "moves" => Ok(Format::Moves),
        "pairs" => Ok(Format::Pairs),
        "trace" => Ok(Format::Trace),
        "steps" => Ok(Format::Steps),
        _ => Err(refusal("--format must be judge, count, moves, pairs, trace or steps", name)),
    }
}

fn parse_discs(line: &str, format: Format) -> Result<Discs, String> {
    let most = match format {
        Format::Judge | Format::Count => 127, // 2^N fits a u128
        _ => 30,                              // gigabytes of moves
    };
    let discs = line.parse().ok().filter(|&discs| discs <= most);
    discs.ok_or_else(|| refusal(&format!("N must be a whole number from 0 to {}", most), line))
}

/// The first non-blank line, or "" if there is none. Never reads past its end.
fn first_line<R: BufRead>(input: R) -> Result<String, String> {
    let (mut seen, mut start) = (Vec::new(), 0);
    for byte in input.bytes() {
        if seen.len() == MAX_INPUT_BYTES {
            let rule = "the line for N must end within the first 64 KiB";
            return Err(refusal(rule, &decode(&seen, start)));
        }
        seen.push(byte.map_err(|error| format!("cannot read N from stdin: {}", error))?);
        if seen.ends_with(newline(&seen)) && seen.len() % newline(&seen).len() == 0 {
            if !decode(&seen, start).is_empty() {
                break;
            }
            start = seen.len();
        }
    }
    Ok(decode(&seen, start))
}

/// A line end in the input's encoding: UTF-16 after its byte-order mark, else UTF-8.
fn newline(input: &[u8]) -> &'static [u8] {
    match input.get(..2) {
        Some(b"\xff\xfe") => b"\n\0",
        Some(b"\xfe\xff") => b"\0\n",
        _ => b"\n",
    }
}

/// The text from byte `start` on, less byte-order mark, white space and closing Ctrl-Z.
fn decode(input: &[u8], start: usize) -> String {
    let utf16 = |high: usize| {
        let units = input[start..].chunks(2).map(|pair| match pair.len() {
            2 => u16::from(pair[high]) << 8 | u16::from(pair[1 - high]),
            _ => 0xfffd, // half a character
        });
        String::from_utf16_lossy(&units.collect::<Vec<_>>())
    };
    let text = match newline(input) {
        b"\n\0" => utf16(1),
        b"\0\n" => utf16(0),
        _ => String::from_utf8_lossy(&input[start..]).into_owned(),
    };
    let text = text.trim_start_matches('\u{feff}').trim();
    text.trim_end_matches('\x1a').trim().to_string()
}

/// The rule, then the text that broke it, clipped and escaped to fit one line.
fn refusal(rule: &str, text: &str) -> String {
    let shown: String = text.chars().take(20).flat_map(char::escape_default).collect();
    match text.chars().count() {
        0 => format!("{}; got nothing", rule),
        1..=20 => format!("{}; got \"{}\"", rule, shown),
        _ => format!("{}; got \"{}\"...", rule, shown),
    }
}

fn fail(exit_code: i32, why: &str) -> ! {
    let _ = writeln!(io::stderr(), "hanoi: {}", why); // eprintln! can panic
    process::exit(exit_code)
}
