//! The usual scanner: a `Vec<String>` for each line.

use std::io::{self, BufWriter, Write};

fn main() -> io::Result<()> {
    let mut tokens: Vec<String> = Vec::new();
    let mut next = || loop {
        if let Some(token) = tokens.pop() {
            break token.parse::<i64>().unwrap();
        }
        let mut line = String::new();
        assert!(io::stdin().read_line(&mut line).unwrap() > 0, "the input ended");
        tokens = line.split_whitespace().rev().map(String::from).collect();
    };
    let mut out = BufWriter::new(io::stdout().lock());
    for _ in 0..next() {
        writeln!(out, "{}", next() + next())?;
    }
    out.flush()
}
