// Read, write and end only through `io`, never with stdin(), println! or process::exit.
//   io.int()      an i64             io.read()    a token, as any type that parses
//   io.vec(n)     n such tokens      io.bytes()   a token, as a Vec<u8>
//   io.at_end()   no token is left   io.quit()    ends the program, from anywhere
//   io.line()     the next line, or None; after a token, the rest of its line unless blank
//   outln!(io, "{}", spaced(&items))   prints a line such as "1 2 3"
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::str::FromStr;

/// Reads T, then T pairs of integers, and prints each sum, which must fit an i64.
fn solve(io: &mut Io) -> io::Result<()> {
    for _ in 0..io.int() {
        outln!(io, "{}", io.int() + io.int());
    }
    Ok(())
}

// ---- Nobody need read below this line. ----
fn main() -> io::Result<()> {
    let out = BufWriter::with_capacity(64 * 1024, io::stdout());
    let stdin = BufReader::with_capacity(64 * 1024, io::stdin());
    let mut io = Io { out, stdin, buf: String::new(), taken: 0, at: 0 };
    solve(&mut io)?;
    io.out.flush()
}

#[macro_export] // This lets the code above use it. The `match` runs any reads before the write.
macro_rules! outln {
    ($io:expr) => { outln!($io, "") };
    ($io:expr, $($format:tt)+) => {
        match format_args!($($format)+) {
            text => $io.out.write_fmt(text).and($io.out.write_all(b"\n")).unwrap(),
        }
    };
}

#[allow(dead_code)]
fn spaced<T: ToString>(items: &[T]) -> String {
    let mut text: String = items.iter().map(|item| item.to_string() + " ").collect();
    text.pop();
    text
}

struct Io {
    out: BufWriter<io::Stdout>,
    stdin: BufReader<io::Stdin>,
    buf: String,  // whole lines of input, which `refill` adds as they arrive
    taken: usize, // the end of the last token or line
    at: usize,    // how far `at_end` has looked: the start of the next token
}

#[allow(dead_code)]
impl Io {
    fn read<T: FromStr>(&mut self) -> T {
        assert!(!self.at_end(), "the input ended where a token should be");
        self.taken = self.at + self.buf[self.at..].bytes().take_while(|&byte| byte > b' ').count();
        let token = &self.buf[self.at..self.taken];
        token.parse().unwrap_or_else(|_| panic!("the token {:?} does not fit its type", token))
    }

    fn int(&mut self) -> i64 {
        let negative = !self.at_end() && self.buf.as_bytes()[self.at] == b'-';
        let (sign, start) = if negative { (-1, self.at + 1) } else { (1, self.at) };
        let (mut end, mut value) = (start, 0i64);
        while let Some(&digit @ b'0'..=b'9') = self.buf.as_bytes().get(end) {
            value = value.wrapping_mul(10).wrapping_add(i64::from(digit - b'0'));
            end += 1;
        }
        if end == start || end > start + 18 || self.buf.as_bytes().get(end) > Some(&b' ') {
            return self.read(); // The token may overflow, or is no plain number.
        }
        self.taken = end;
        sign * value
    }

    fn vec<T: FromStr>(&mut self, count: usize) -> Vec<T> {
        (0..count).map(|_| self.read()).collect()
    }

    fn bytes(&mut self) -> Vec<u8> {
        self.read::<String>().into_bytes()
    }

    fn line(&mut self) -> Option<String> {
        if self.taken == self.buf.len() && !self.refill() {
            return None;
        }
        let after_token = self.buf[..self.taken].ends_with(|c| c > ' ');
        let mut line = String::new();
        self.taken += (&self.buf.as_bytes()[self.taken..]).read_line(&mut line).unwrap();
        let rest = if after_token { line.trim_start_matches(|c| c <= ' ') } else { &line };
        rest.lines().next().map(String::from).or_else(|| self.line())
    }

    fn at_end(&mut self) -> bool {
        self.at = self.at.max(self.taken);
        while (self.at < self.buf.len() || self.refill()) && self.buf.as_bytes()[self.at] <= b' ' {
            self.at += 1;
        }
        self.at == self.buf.len()
    }

    fn quit(&mut self) -> ! {
        self.out.flush().unwrap();
        std::process::exit(0)
    }

    fn refill(&mut self) -> bool {
        self.out.flush().unwrap(); // Someone who types the input is waiting for the answers so far.
        let last_taken = self.buf[..self.taken].char_indices().last().map_or(0, |(at, _)| at);
        self.buf.drain(..last_taken); // `line` looks back at the last character taken.
        self.taken -= last_taken;
        self.at = self.buf.len();
        let arrived = self.stdin.fill_buf().unwrap().to_vec();
        let whole = arrived.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
        self.buf += std::str::from_utf8(&arrived[..whole]).unwrap_or(""); // none, if one is bad
        self.stdin.consume(self.buf.len() - self.at);
        if self.at == self.buf.len() && !arrived.is_empty() {
            self.stdin.read_line(&mut self.buf).expect("the input is not UTF-8");
        }
        let byte_order_mark = self.taken == 0 && self.buf.starts_with('\u{feff}');
        self.buf.drain(..if byte_order_mark { 3 } else { 0 });
        self.at < self.buf.len()
    }
}
