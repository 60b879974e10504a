//! The benchmark of the starter, on a million pairs, against the usual ways to read them.
//! Make builds the other programs in this folder and runs this one beside them.

#[path = "../../judge/for_benchmarks/stopwatch.rs"]
mod stopwatch;

use std::process::ExitCode;
use std::{fs, io};
use stopwatch::{Entry, Random};

const PAIRS: usize = 1_000_000;

/// Prints one table, for numbers that have from `least_digits` to 18 digits, and either sign.
/// The `gap` follows each pair.
fn compare(title: &str, least_digits: u64, gap: char) -> io::Result<()> {
    let mut random = Random(least_digits);
    let mut below = |bound: u64| ((u128::from(random.next()) * u128::from(bound)) >> 64) as u64;
    let mut number = || {
        let least = 10u64.pow((least_digits + below(19 - least_digits)) as u32 - 1);
        (least + below(9 * least)) as i64 * [1, -1][below(2) as usize]
    };
    let (mut input, mut sums) = (format!("{PAIRS}\n"), String::new());
    for (a, b) in (0..PAIRS).map(|_| (number(), number())) {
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

fn main() -> ExitCode {
    stopwatch::main(["fast", "int()"], || {
        compare("a million pairs of 18 digits", 18, '\n')?;
        compare("a million pairs of 1 to 18 digits", 1, '\n')?;
        compare("the same, on one line", 1, ' ')
    })
}
