//! The starter, with a `solve` that keeps a graph's edges. The argument picks their types.

#[path = "../src/main.rs"]
mod template;

use template::starter::{self, prelude::*};

fn as_i64(io: &mut Io) {
    input!(io, edges: [(i64, i64, i64)]);
    let sums = edges.iter().map(|&(from, to, weight)| (from - 1) + (to - 1) + weight);
    outln!(io, "{}", sums.sum::<i64>());
}

fn as_usize1(io: &mut Io) {
    input!(io, edges: [(Usize1, Usize1, u64)]);
    let sums = edges.iter().map(|&(from, to, weight)| (from + to) as u64 + weight);
    outln!(io, "{}", sums.sum::<u64>());
}

fn as_usize(io: &mut Io) {
    input!(io, edges: [(usize, u32, i32)]);
    let sums = edges.iter().map(|&(from, to, weight)| from + to as usize - 2 + weight as usize);
    outln!(io, "{}", sums.map(|sum| sum as u64).sum::<u64>());
}

fn main() -> io::Result<()> {
    match std::env::args().nth(1).as_deref() {
        Some("i64") => starter::run(as_i64, 0),
        Some("Usize1") => starter::run(as_usize1, 0),
        Some("usize") => starter::run(as_usize, 0),
        _ => Err(io::Error::other("the argument is i64, Usize1 or usize")),
    }
}
