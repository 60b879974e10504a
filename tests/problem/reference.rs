//! The naive solution behind `make expected`: list every move, then format each
//! one. It shares no code with the submission, which is tested against it.

use std::io::{self, Read, Write};
use std::process::ExitCode;

// Keep these in step with the two constants at the top of `src/main.rs`.
pub const FORMAT: &str = "judge";
pub const TARGET: Peg = 3;

pub type Peg = u8;
pub type Discs = u8;

struct Move {
    disc: Discs,
    from: Peg,
    to: Peg,
}

fn list_moves(discs: Discs, from: Peg, via: Peg, to: Peg, moves: &mut Vec<Move>) {
    if discs > 0 {
        let disc = discs;
        list_moves(discs - 1, from, to, via, moves);
        moves.push(Move { disc, from, to });
        list_moves(discs - 1, via, from, to, moves);
    }
}

/// The whole output, for a format as `--format` names it.
pub fn answer(format: &str, discs: Discs, target: Peg) -> String {
    let count = (0..discs).fold(0u128, |count, _| 2 * count + 1);
    if format == "count" || (format == "judge" && discs > 20) {
        return format!("{count}\n");
    }
    let mut moves = Vec::new();
    list_moves(discs, 1, 5 - target, target, &mut moves);
    let texts = moves.iter().map(|Move { disc, from, to }| match format {
        "judge" | "moves" => format!("{from} {to}\n"),
        "pairs" => format!("[{from},{to}]"),
        "trace" => format!("{from}기둥 -> {to}기둥\n"),
        "steps" => format!("{disc} : {from} -> {to}\n"),
        _ => unreachable!("no format is named {format}"),
    });
    match format {
        "judge" => format!("{count}\n{}", texts.collect::<String>()),
        "pairs" => format!("[{}]\n", texts.collect::<Vec<_>>().join(",")),
        _ => texts.collect(),
    }
}

fn read_discs() -> io::Result<Discs> {
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input)?;
    if input.starts_with(b"\xff\xfe") || input.starts_with(b"\xfe\xff") {
        // Digits in UTF-16 are ASCII with zero bytes between.
        input = input[2..].iter().copied().filter(|&b| b != 0).collect();
    }
    let text = String::from_utf8_lossy(&input).replace(['\u{feff}', '\x1a'], " ");
    let line = text.trim().lines().next().unwrap_or_default();
    let most = match FORMAT {
        "judge" | "count" => 127,
        _ => 30,
    };
    let discs = line.trim().parse().ok().filter(|&discs| discs <= most);
    discs.ok_or_else(|| io::Error::other(format!("N must be from 0 to {most}")))
}

#[allow(dead_code)] // The tests and the benchmark use this file as a module.
fn main() -> ExitCode {
    let text = read_discs().map(|discs| answer(FORMAT, discs, TARGET));
    if let Err(error) = text.and_then(|text| io::stdout().write_all(text.as_bytes())) {
        eprintln!("reference: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
