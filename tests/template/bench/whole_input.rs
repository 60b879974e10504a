//! The usual fast way: read all of the input, then split it.

use std::io::{self, BufWriter, Read, Write};

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut tokens = text.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<i64>().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..next() {
        writeln!(out, "{}", next() + next())?;
    }
    out.flush()
}
