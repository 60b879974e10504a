//! The floor: start, read N, write as many bytes as the argument says, compute nothing.

use std::io::{self, Write};

fn main() -> io::Result<()> {
    io::stdin().read_line(&mut String::new())?;
    let mut left: usize = std::env::args().nth(1).unwrap().parse().unwrap();
    // Newlines, because stdout splits a write that ends in anything else.
    let chunk = [b'\n'; 32 * 1024];
    let mut out = io::stdout().lock();
    while left > 0 {
        let count = left.min(chunk.len());
        out.write_all(&chunk[..count])?;
        left -= count;
    }
    Ok(())
}
