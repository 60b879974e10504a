use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::str::FromStr;

/// Reads T, then T pairs of integers, and prints each sum, which must fit an i64.
fn solve(io: &mut Io) -> io::Result<()> {
    let tests: usize = io.read();
    for _ in 0..tests {
        let (a, b) = (io.int(), io.int());
        writeln!(io.out, "{}", a + b)?;
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let out = BufWriter::with_capacity(64 * 1024, io::stdout());
    let stdin = BufReader::with_capacity(64 * 1024, io::stdin());
    let mut io = Io { out, stdin, lines: String::new(), at: 0 };
    solve(&mut io)?;
    io.out.flush()
}

/// The output, and the input as tokens: the UTF-8 words between white space.
struct Io {
    out: BufWriter<io::Stdout>,
    stdin: BufReader<io::Stdin>,
    lines: String,
    at: usize, // the first unread byte of `lines`
}

#[allow(dead_code)] // A solution needs only some of these.
impl Io {
    fn read<T: FromStr>(&mut self) -> T {
        assert!(!self.at_end(), "the input ended where a token should be");
        let rest = &self.lines[self.at..];
        let token = &rest[..rest.bytes().position(|byte| byte <= b' ').unwrap_or(rest.len())];
        self.at += token.len();
        token.parse().unwrap_or_else(|_| panic!("the token {:?} does not fit its type", token))
    }

    /// A faster `read` for an i64: up to 18 digits, which cannot overflow, take one pass.
    fn int(&mut self) -> i64 {
        let negative = !self.at_end() && self.lines.as_bytes()[self.at] == b'-';
        let (sign, start) = if negative { (-1, self.at + 1) } else { (1, self.at) };
        let (end, value) = (self.lines[start..].bytes().take(18).take_while(u8::is_ascii_digit))
            .fold((start, 0), |(end, value), byte| (end + 1, 10 * value + i64::from(byte - b'0')));
        if end == start || self.lines.as_bytes().get(end) > Some(&b' ') {
            return self.read(); // The token is longer, or is no plain number.
        }
        self.at = end;
        sign * value
    }

    fn vec<T: FromStr>(&mut self, count: usize) -> Vec<T> {
        (0..count).map(|_| self.read()).collect()
    }

    fn bytes(&mut self) -> Vec<u8> {
        self.read::<String>().into_bytes()
    }

    /// Skips white space, and tells whether there was nothing after it.
    fn at_end(&mut self) -> bool {
        while self.at < self.lines.len() || self.refill().expect("stdin or stdout failed") {
            if self.lines.as_bytes()[self.at] > b' ' {
                return false;
            }
            self.at += 1;
        }
        true
    }

    /// Takes the next whole lines, as many as have arrived, and tells whether there were any.
    fn refill(&mut self) -> io::Result<bool> {
        self.out.flush()?; // Someone who types the input is waiting for the answers so far.
        let mut lines = self.stdin.fill_buf()?.to_vec();
        self.stdin.consume(lines.len());
        if !lines.is_empty() && !lines.ends_with(b"\n") {
            self.stdin.read_until(b'\n', &mut lines)?;
        }
        self.lines = String::from_utf8(lines).unwrap_or_else(|_| panic!("the input is not UTF-8"));
        self.at = if self.lines.starts_with('\u{feff}') { 3 } else { 0 }; // a byte-order mark
        Ok(self.at < self.lines.len())
    }
}
