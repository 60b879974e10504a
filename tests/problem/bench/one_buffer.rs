//! The usual fast submission: four bytes per move into one buffer, written once.

use std::io::{self, Write};

fn solve(text: &mut Vec<u8>, discs: u32, from: u8, to: u8) {
    if discs > 0 {
        let via = 6 - from - to;
        solve(text, discs - 1, from, via);
        text.extend_from_slice(&[b'0' + from, b' ', b'0' + to, b'\n']);
        solve(text, discs - 1, via, to);
    }
}

fn main() -> io::Result<()> {
    let line = io::stdin().lines().next().unwrap()?;
    let discs: u32 = line.trim().parse().unwrap();
    let mut text = Vec::with_capacity((4 << discs) + 32);
    writeln!(text, "{}", (1u64 << discs) - 1)?;
    solve(&mut text, discs, 1, 3);
    io::stdout().write_all(&text)
}
