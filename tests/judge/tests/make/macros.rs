//! The starter's macros, and a user's own code beside them, on every edition.

use super::{starter_with, Project};

/// The code must print just this, with no warning.
#[track_caller]
fn assert_prints(code: &str, input: &str, output: &str) {
    let project = Project::new();
    project.write("src/main.rs", starter_with(code));
    project.case("a", input, output);
    for target in ["portable", "check"] {
        let report = project.make(&[target]);
        report.passes_with(&["1 passed"]);
        report.lacks("warning");
    }
}

#[test]
fn input_reads_every_shape() {
    let code = r#"
        #[derive(Debug)]
        struct Both<A, B>(A, B);
        impl<A: FromStr, B: FromStr> FromStr for Both<A, B> {
            type Err = ();
            fn from_str(text: &str) -> Result<Self, ()> {
                Ok(Both(text.parse().or(Err(()))?, text.parse().or(Err(()))?))
            }
        }
        fn solve(io: &mut Io) {
            input!(io, h: usize, w: usize, grid: [Bytes; h], mut a: [[i32; w]; h - 1],);
            a[0][0] += 1;
            outln!(io, "{:?} {:?}", grid, a);
            input! { io, _: char, (x, y): (i64, (char,)), edges: [(Usize1, Usize1, f64); 2] }
            outln!(io, "{} {:?} {:?} {:?}", x, y, edges, io.line());
            input!(io, mut both: Both<u8, f32>, list: [std::num::NonZeroU8; io.int()]);
            input!(io, mixed: (Usize1, Both<u8, i8>, [String; 1]), none: [u8; 0], last: Both<u8, u8>);
            both.0 += 1;
            outln!(io, "{:?} {:?} {:?} {:?} {:?}", both, list, mixed, none, last);
        }"#;
    let input = "2 1\n#\né\n5\n? -7 é\n1 2 .5\n3 1 2\nred fox\n1 2 8 9\n4 5 word 6\n";
    let output = "[[35], [195, 169]] [[6]]\n\
        -7 ('é',) [(0, 1, 0.5), (2, 0, 2.0)] Some(\"red fox\")\n\
        Both(2, 1.0) [8, 9] (3, Both(5, 5), [\"word\"]) [] Both(6, 6)\n";
    assert_prints(code, input, output);
}

#[test]
fn a_failed_input_gives_the_cause_the_name_and_the_line() {
    let project = Project::new();
    let source =
        starter_with("fn solve(io: &mut Io) {\ninput!(io, n: i64, _edges: [Usize1; n]);\n}");
    let line = 1 + source.lines().position(|line| line.starts_with("input!")).unwrap();
    project.write("src/main.rs", source);
    for (input, cause, name) in [
        ("2 1 0", "a Usize1 counts from 1, but the token is 0", "_edges"),
        ("2 1 -1", "\"-1\" does not fit", "_edges"),
        ("2 1", "the input ended", "_edges"),
        ("x", "\"x\" does not fit", "n"),
    ] {
        project.case("a", input, "");
        let place = format!("input! was reading {name} at src/main.rs:{line}\n");
        project.make(&["check"]).fails_with(&["a  RE", cause, &place]);
    }
    project.case("a", "1 1", "");
    project.make(&["check", "DEBUG=1"]).lacks("was reading");
}

#[test]
fn out_and_outln_work_wherever_println_does() {
    let code = r#"
        fn solve(io: &mut Io) {
            for _ in 0..3 {
                match io.int() {
                    0 => outln!(io),
                    1 => out!(io, "{0}{0}", io.int()),
                    _ => outln!(io, "{word}", word = "other",),
                }
            }
            (1..3).for_each(|number| out!(io, "{} ", number));
            {
                let cell = std::cell::RefCell::new(3);
                out!(io, "{}", cell.borrow())
            }
            if !io.at_end() {
                return;
            }
            let lock = std::sync::Mutex::new(4);
            outln!(io, "{}", lock.lock().unwrap())
        }"#;
    assert_prints(code, "1 7 0 2", "77\nother\n1 2 34\n");
}

#[test]
fn a_solutions_own_macros_win_and_outln_still_works() {
    for attribute in ["", "#[macro_export]"] {
        let code = format!(
            r#"{attribute} macro_rules! input {{ () => {{ 7 }} }}
            {attribute} macro_rules! out {{ ($io:expr, $x:expr) => {{ outln!($io, "own {{}}", $x) }} }}
            fn solve(io: &mut Io) {{ out!(io, input!()); outln!(io); }}"#
        );
        assert_prints(&code, "", "own 7\n\n");
    }
}

#[test]
fn pasted_helpers_and_use_lines_neither_clash_nor_warn() {
    let code = r#"
        use std::collections::HashMap;
        use std::fmt::Write;
        use std::io::{self, *};
        use std::str::FromStr;
        const MODULUS: u64 = 7;
        struct Usize1;
        struct Digits { sum: u64 }
        macro_rules! show { ($x:expr) => { println!("{:?}", $x) } }
        fn read() { show!(io::stdin()); }
        fn run() {}
        fn spaced() -> &'static str { "own" }
        impl Io { fn twice(&mut self) -> i64 { 2 * self.int() } }
        mod inner {
            use super::*;
            pub fn echo(io: &mut Io) { input!(io, word: Bytes); outln!(io, "{:?}", word); }
        }
        fn solve(io: &mut Io) -> io::Result<()> {
            let mut text = String::new();
            write!(text, "{} {}", spaced(), io.twice()).unwrap();
            inner::echo(io);
            writeln!(io.out, "{}", text)
        }"#;
    assert_prints(code, "4 a", "[97]\nown 8\n");
}

#[test]
fn a_library_that_comes_by_a_glob_keeps_the_names_of_the_starters_inner_parts() {
    let code = r#"
        mod library {
            #[derive(Debug)]
            pub enum Outcome { Won }
            pub struct InputPlace(pub Outcome);
            pub fn run() -> InputPlace { InputPlace(Outcome::Won) }
            pub fn prelude() -> u8 { 1 }
        }
        use self::library::*;
        fn solve(io: &mut Io) {
            input!(io, n: u8);
            let InputPlace(outcome): InputPlace = run();
            let outcome: Outcome = outcome;
            outln!(io, "{:?} {}", outcome, n + prelude());
        }"#;
    assert_prints(code, "6", "Won 7\n");
}
