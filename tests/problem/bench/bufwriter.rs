//! The usual submission: `writeln!` per move into a `BufWriter`.

use std::io::{self, BufWriter, Write};

fn solve(out: &mut impl Write, discs: u32, from: u8, to: u8) -> io::Result<()> {
    if discs > 0 {
        let via = 6 - from - to;
        solve(out, discs - 1, from, via)?;
        writeln!(out, "{from} {to}")?;
        solve(out, discs - 1, via, to)?;
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let line = io::stdin().lines().next().unwrap()?;
    let discs: u32 = line.trim().parse().unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "{}", (1u64 << discs) - 1)?;
    solve(&mut out, discs, 1, 3)?;
    out.flush()
}
