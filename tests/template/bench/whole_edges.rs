//! The usual fast way to a graph's edges: read all of the input, then split it.

use std::io;

fn main() -> io::Result<()> {
    let text = io::read_to_string(io::stdin())?;
    let mut tokens = text.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<u64>().unwrap();
    let edges: Vec<(usize, usize, u64)> =
        (0..next()).map(|_| (next() as usize - 1, next() as usize - 1, next())).collect();
    let sums = edges.iter().map(|&(from, to, weight)| (from + to) as u64 + weight);
    println!("{}", sums.sum::<u64>());
    Ok(())
}
