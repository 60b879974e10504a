//! Checks an output by the rules of the puzzle alone, on three simulated pegs.

use crate::reference::{Discs, Peg};

/// Plays the moves in `output`, which must be the fewest that end on `target`.
pub fn replay(output: &str, format: &str, discs: Discs, target: Peg) -> Result<(), &'static str> {
    let fewest = 2u128.pow(discs.into()) - 1;
    let words = output.split(|c: char| !c.is_ascii_digit());
    let mut numbers = words.filter_map(|word| word.parse::<u128>().ok());
    if matches!(format, "judge" | "count") && numbers.next() != Some(fewest) {
        return Err("wrong count");
    }
    if format == "count" {
        return numbers.next().map_or(Ok(()), |_| Err("more than the count"));
    }
    let mut pegs = [(1..=discs).rev().collect(), Vec::new(), Vec::new()];
    let mut moves = 0;
    while let Some(first) = numbers.next() {
        let (named, from) = match format {
            "steps" => (Some(first), numbers.next()),
            _ => (None, Some(first)),
        };
        let disc = move_disc(&mut pegs, index(from)?, index(numbers.next())?)?;
        if named.is_some_and(|named| named != u128::from(disc)) {
            return Err("wrong disc named");
        }
        moves += 1;
    }
    if pegs[usize::from(target) - 1].len() != usize::from(discs) {
        return Err("not all on the target");
    }
    (moves == fewest).then_some(()).ok_or("too many moves")
}

fn index(peg: Option<u128>) -> Result<usize, &'static str> {
    match peg {
        Some(peg @ 1..=3) => Ok(peg as usize - 1),
        _ => Err("no such peg"),
    }
}

fn move_disc(pegs: &mut [Vec<Discs>; 3], from: usize, to: usize) -> Result<Discs, &'static str> {
    let disc = pegs[from].pop().ok_or("empty peg")?;
    if pegs[to].last().is_some_and(|&below| below < disc) {
        return Err("onto a smaller disc");
    }
    pegs[to].push(disc);
    Ok(disc)
}

#[test]
fn wrong_solutions_are_rejected() {
    for (format, output, fault) in [
        ("judge", "4\n1 2\n1 3\n2 3\n", "wrong count"),
        ("count", "3\n1 2\n", "more than the count"),
        ("moves", "1 4\n", "no such peg"),
        ("moves", "2 3\n", "empty peg"),
        ("moves", "1 3\n1 3\n", "onto a smaller disc"),
        ("moves", "1 3\n1 2\n3 2\n", "not all on the target"),
        ("moves", "1 3\n3 2\n1 3\n2 3\n", "too many moves"),
        ("steps", "2 : 1 -> 2\n", "wrong disc named"),
    ] {
        assert_eq!(replay(output, format, 2, 3), Err(fault));
    }
}
