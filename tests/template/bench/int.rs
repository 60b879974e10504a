//! The starter, with a `solve` that reads by `io.int()`.

#[path = "../src/main.rs"]
mod template;

use template::starter::{self, prelude::*};

fn solve(io: &mut Io) {
    for _ in 0..io.int() {
        outln!(io, "{}", io.int() + io.int());
    }
}

fn main() -> io::Result<()> {
    starter::run(solve, 0)
}
