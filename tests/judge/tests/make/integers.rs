//! The integers that `input!` reads by the fast way are just those that `parse` accepts.

use super::{starter_with, Project, Random};
use std::str::FromStr;

/// Reads the rest of the input as the shape that comes first, and goes on after a refusal.
/// In `narrow`, `usize` has 32 bits, as it has on some judges.
const DRIVER: &str = r#"
    macro_rules! echo {
        ($io:ident, $shape:tt) => {{ input!($io, value: $shape); value.to_string() }};
    }
    mod narrow {
        use super::*;
        #[allow(non_camel_case_types)]
        type usize = u32;
        pub fn echo(io: &mut Io, from_one: bool) -> String {
            if from_one { echo!(io, Usize1) } else { echo!(io, usize) }
        }
    }
    fn solve(io: &mut Io) {
        std::panic::set_hook(Box::new(|_| {}));
        let shape = io.line().unwrap();
        while !io.at_end() {
            let echoed = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| match &*shape {
                "i64" => echo!(io, i64),
                "i32" => echo!(io, i32),
                "u64" => echo!(io, u64),
                "u32" => echo!(io, u32),
                "usize" => echo!(io, usize),
                "Usize1" => echo!(io, Usize1),
                other => narrow::echo(io, other == "narrow-Usize1"),
            }));
            outln!(io, "{}", echoed.unwrap_or("refused".into()));
        }
    }"#;

type Model = fn(&str) -> Option<i128>;

const SHAPES: [(&str, Model); 8] = [
    ("i64", parsed::<i64>),
    ("i32", parsed::<i32>),
    ("u64", parsed::<u64>),
    ("u32", parsed::<u32>),
    ("usize", parsed::<usize>),
    ("Usize1", less_one::<usize>),
    ("narrow-usize", parsed::<u32>),
    ("narrow-Usize1", less_one::<u32>),
];

fn parsed<T: FromStr + TryInto<i128>>(token: &str) -> Option<i128> {
    token.parse::<T>().ok()?.try_into().ok()
}

fn less_one<T: FromStr + TryInto<i128>>(token: &str) -> Option<i128> {
    parsed::<T>(token).filter(|&value| value > 0).map(|value| value - 1)
}

/// Each type's ends with their neighbours, in several spellings, then random text.
fn tokens() -> Vec<String> {
    let mut tokens = Vec::new();
    for end in [1u128, 1 << 31, 1 << 32, 1 << 33, 10u128.pow(18), 1 << 63, 1 << 64] {
        for size in end - 1..=end + 1 {
            for start in ["", "+", "-", "00", "-00000000"] {
                tokens.push(format!("{start}{size}"));
            }
        }
    }
    let mut random = Random(2165);
    let pieces = ["0", "0", "1", "4", "9", "42", "307", "65536", "9081726"];
    for _ in 0..2000 {
        let flaw = random.text(2, &["", "", "", "", "-", "+", ".", "/", ":", "é"]);
        let sign = random.text(2, &["-", "-", "+"]);
        tokens.push(sign + &random.text(6, &pieces) + &flaw + &random.text(3, &pieces));
    }
    tokens.retain(|token| !token.is_empty());
    tokens
}

#[test]
fn each_type_accepts_and_refuses_what_parse_does() {
    let (project, tokens) = (Project::new(), tokens());
    project.write("src/main.rs", starter_with(DRIVER));
    for (shape, model) in SHAPES {
        let echo = |token: &String| match model(token) {
            Some(value) => format!("{value}\n"),
            None => "refused\n".into(),
        };
        let input = format!("{shape}\n{}", tokens.join("\n"));
        project.case(shape, input, tokens.iter().map(echo).collect::<String>());
    }
    for debug in ["DEBUG=0", "DEBUG=1"] {
        project.make(&["check", debug]).passes_with(&["8 passed"]);
    }
}
