//! The starter, with a `solve` that reads by `input!`.

#[path = "../src/main.rs"]
mod template;

use template::starter::{self, prelude::*};

fn solve(io: &mut Io) {
    input!(io, pairs: usize);
    for _ in 0..pairs {
        input!(io, a: i64, b: i64);
        outln!(io, "{}", a + b);
    }
}

fn main() -> io::Result<()> {
    starter::run(solve, 0)
}
