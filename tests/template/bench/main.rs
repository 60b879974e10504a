//! The benchmark of the starter, on a million pairs or edges, against the usual ways to read them.
//! Make builds the other programs in this folder and runs this one beside them.

#[path = "../../judge/for_benchmarks/stopwatch.rs"]
mod stopwatch;

use std::process::ExitCode;
use std::{fs, io};
use stopwatch::{Entry, Random};

const LINES: usize = 1_000_000;
const VERTICES: u64 = 200_000;
const MOST_WEIGHT: u64 = 1_000_000_000;

fn below(random: &mut Random, bound: u64) -> u64 {
    ((u128::from(random.next()) * u128::from(bound)) >> 64) as u64
}

/// Prints one table, for numbers that have from `least_digits` to 18 digits, and either sign.
/// The `gap` follows each pair.
fn compare_sums(title: &str, least_digits: u64, gap: char) -> io::Result<()> {
    let mut random = Random(least_digits);
    let mut below = |bound| below(&mut random, bound);
    let mut number = || {
        let least = 10u64.pow((least_digits + below(19 - least_digits)) as u32 - 1);
        (least + below(9 * least)) as i64 * [1, -1][below(2) as usize]
    };
    let (mut input, mut sums) = (format!("{LINES}\n"), String::new());
    for (a, b) in (0..LINES).map(|_| (number(), number())) {
        input += &format!("{a} {b}{gap}");
        sums += &format!("{}\n", a + b);
    }
    fs::write("input", input)?;
    let entries = [
        Entry::new("read_to_string", "./whole_input", sums.as_bytes()),
        Entry::new("io.int()", "./int", sums.as_bytes()),
        Entry::new("input! of i64", "./declared", sums.as_bytes()),
        Entry::new("Vec<String> scanner", "./scanner", sums.as_bytes()).every(3),
    ];
    stopwatch::table(title, &entries, 21)
}

/// Prints one table, for programs that keep the edges of a graph and print only their total.
fn compare_edges() -> io::Result<()> {
    let mut random = Random(0);
    let (mut input, mut total) = (format!("{LINES}\n"), 0);
    for _ in 0..LINES {
        let bounds = [VERTICES, VERTICES, MOST_WEIGHT];
        let [from, to, weight] = bounds.map(|most| 1 + below(&mut random, most));
        input += &format!("{from} {to} {weight}\n");
        total += (from - 1) + (to - 1) + weight;
    }
    fs::write("input", input)?;
    let total = format!("{total}\n");
    let entries = [
        Entry::new("read_to_string", "./whole_edges", total.as_bytes()),
        Entry::new("i64, i64, i64", "./edges i64", total.as_bytes()),
        Entry::new("Usize1, Usize1, u64", "./edges Usize1", total.as_bytes()),
        Entry::new("usize, u32, i32", "./edges usize", total.as_bytes()),
    ];
    stopwatch::table("a million edges, by input!", &entries, 101)
}

fn main() -> ExitCode {
    stopwatch::main(["row 1", "row 2"], || {
        compare_sums("a million pairs of 18 digits", 18, '\n')?;
        compare_sums("a million pairs of 1 to 18 digits", 1, '\n')?;
        compare_sums("the same, on one line", 1, ' ')?;
        compare_edges()
    })
}
