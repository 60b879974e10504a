//! Prints an N for `make stress`. The seeds go round every size, starting above the goldens.

mod reference;

fn main() {
    let seed = std::env::args().nth(1).and_then(|seed| seed.parse::<u64>().ok());
    let seed = seed.expect("the one argument is the seed, a whole number");
    let sizes = match reference::FORMAT {
        "judge" | "count" => 128,
        _ => 23, // The reference holds every move in memory.
    };
    println!("{}", (20 + seed % sizes) % sizes);
}
